"""Adds copygate to pre-commit's configuration, and installs the git hook."""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from typing import Any

from copygate.base.messages import BadInput, Message
from copygate.commands.setup.origin import Origin
from copygate.commands.setup.project import Project, Step, as_yaml, kept, template
from copygate.run.hookconfig import CONFIG
from copygate.sources.yaml_tree import parse_yaml

_INSTALL = ["install", "-t", "pre-commit", "-t", "pre-merge-commit"]
_INDENT_UNDER_A_STEP = "       "


def add_hook_entry(project: Project, origin: Origin | None) -> Step:
    entry, path = _hook_entry(origin), project.path(CONFIG)
    if not project.has(CONFIG):
        return Step([project.create(CONFIG, "repos:\n" + textwrap.indent(entry, "  "))])
    with open(path, encoding="utf-8", errors="replace", newline="") as file:
        existing = file.read()
    if re.search(r"""(?m)^[^#\n]*\bid:\s*["']?copygate\b""", existing):
        return Step([kept(CONFIG)])
    addition = _addition(existing, entry)
    if addition is None or os.path.islink(path):
        indented = textwrap.indent(entry.rstrip(), _INDENT_UNDER_A_STEP)
        by_hand = Message("Add this under `repos:` in {config}:\n{entry}", config=CONFIG, entry=indented)
        return Step([kept(CONFIG)], [by_hand])
    with open(path, "a", encoding="utf-8", newline="") as file:
        file.write(addition)
    return Step([Message("Added copygate to the end of {config}.", config=CONFIG)])


def install_hook(project: Project) -> Step:
    if not project.is_in_git:
        return _not_installed(Message("The git hook is not installed: this is no git repository."), "git init")
    program = shutil.which("pre-commit") or shutil.which("pre-commit", path=os.path.dirname(sys.executable))
    if not program:
        missing = Message("The git hook is not installed: pre-commit is not installed.")
        return _not_installed(missing, "pip install pre-commit")
    done = subprocess.run([program, *_INSTALL], cwd=project.root, capture_output=True, text=True, errors="replace")
    if done.returncode:
        output = (done.stdout + done.stderr).strip()
        return _not_installed(Message("The git hook is not installed: {output}", output=output))
    return Step([Message("Installed the git hook.")])


def _not_installed(why: Message, *commands_to_run_first: str) -> Step:
    command = " && ".join([*commands_to_run_first, " ".join(["pre-commit", *_INSTALL])])
    return Step([why], [Message("Install the git hook: {command}", command=command)])


def _hook_entry(origin: Origin | None) -> str:
    if origin:
        address, revision = as_yaml(origin.address), json.dumps(origin.revision)
        return f"- repo: {address}\n  rev: {revision}\n  hooks:\n    - id: copygate\n"
    # With no repository to install from, the hook calls the copygate that is installed here.
    command = "copygate hook" if shutil.which("copygate") else f"{shlex.quote(sys.executable)} -I -m copygate hook"
    return template("local-hook.yaml").replace("COMMAND", json.dumps(command, ensure_ascii=False))


def _addition(existing: str, entry: str) -> str | None:
    """The text to append, if that does put the entry under `repos` and changes nothing else."""
    first_item = re.search(r"(?m)^( *)- +repo:", existing)
    addition = textwrap.indent(entry, first_item[1] if first_item else "  ")
    if not existing.endswith("\n"):
        addition = "\n" + addition
    before = _parsed(existing)
    if not isinstance(before, dict):
        return None
    if _parsed(existing + addition) != before | {"repos": [*(before.get("repos") or ()), *_parsed(entry)]}:
        return None
    return addition.replace("\n", "\r\n") if "\r\n" in existing else addition


def _parsed(text: str) -> Any:
    """None if the text is empty or is not YAML."""
    try:
        node = parse_yaml(text)
    except BadInput:
        return None
    return node.plain() if node else None
