"""`copygate init`."""

from __future__ import annotations

import json
import os
import posixpath
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from argparse import Namespace
from collections.abc import Iterator

from copygate.base.messages import BadInput, Message, joined, verbatim
from copygate.commands import survey
from copygate.commands.console import Console, cannot_write
from copygate.commands.origin import Origin, find_origin
from copygate.commands.prices import item_lines
from copygate.commands.usage import Parser
from copygate.rulebook.files import RULES_NAMES, is_within, relative, repository_of, rules_file_above, shown
from copygate.run.accepted import FILE_NAME
from copygate.run.git import Git
from copygate.run.hookconfig import CONFIG
from copygate.run.unread import patterns_for_archive, patterns_for_copy
from copygate.sources.yaml_tree import parse_yaml

_BLANK_LINE = verbatim("")
_WORKFLOW = ".github/workflows/copygate.yml"
_DAILY = ".github/workflows/copygate-daily.yml"
_INSTALL = ["install", "-t", "pre-commit", "-t", "pre-merge-commit"]


def configure(parser: Parser) -> None:
    parser.end_help_with(
        Message(
            "It changes no file that is already there, except to add its entry to the end of .pre-commit-config.yaml."
        )
    )
    parser.add_argument(
        "--lang", choices=("cs", "en"), default="cs", help=Message("the language of the copy and rules; by default cs")
    )
    parser.add_argument(
        "--repo", metavar="URL", help=Message("copygate's git address; by default where it was installed from")
    )
    parser.add_argument(
        "--rev", metavar="REF", help=Message("the tag or commit to pin; by default the installed commit")
    )
    parser.add_argument("--price-list", metavar="FILE", help=Message("compare prices with this list"))


def execute(arguments: Namespace, console: Console) -> int:
    setup = _Setup(arguments, console)
    try:
        for message in setup.steps():
            console.lines(message.say(console.lang).split("\n"))
    except OSError as error:
        raise cannot_write(error, shown(error.filename or setup.root)) from None
    return 0


class _Setup:
    def __init__(self, arguments: Namespace, console: Console) -> None:
        self._console = console
        self._repository = repository_of(os.getcwd())
        self.root = self._repository or os.getcwd()
        self._lang: str = arguments.lang
        self._origin = find_origin(arguments.repo, arguments.rev)
        self._chosen_list = bool(arguments.price_list)
        self._lists = (
            [survey.open_price_list(arguments.price_list, self.root)]
            if arguments.price_list
            else survey.price_lists(self._files(), self.root)
        )
        self._price_list = self._lists[0].paths[0] if self._lists else None
        found = rules_file_above(os.getcwd())
        self._rules = relative(found, self.root) if found and is_within(found, self.root) else RULES_NAMES[0]
        self._next: list[Message] = []

    def steps(self) -> Iterator[Message]:
        yield self._create(self._rules, self._rules_text())
        yield self._add_hook_entry()
        yield self._install_hook()
        yield from self._add_workflows()
        yield from self._show_lists()
        self._propose_pages()
        self._propose_archive()
        owned = [
            self._rules,
            posixpath.join(posixpath.dirname(self._rules), FILE_NAME),
            CONFIG,
            ".github/",
            *filter(None, [self._price_list]),
        ]
        yield _BLANK_LINE
        yield joined(
            "\n  ",
            [
                Message(
                    "So that nobody weakens the gate unseen, put this in .github/CODEOWNERS, with your rule owner's "
                    "account:"
                ),
                *("/" + name.replace(" ", "\\ ") + " @OWNER" for name in owned),
            ],
        )
        yield _BLANK_LINE
        yield Message("Next:")
        self._next += [
            Message("See what the pages hold today: copygate check"),
            Message("Add your own rules to {rules}.", rules=self._rules),
            Message("Commit: git add -A && git commit"),
        ]
        yield from (joined(" ", [f"  {number}.", step]) for number, step in enumerate(self._next, 1))

    def _path(self, name: str) -> str:
        return os.path.join(self.root, name)

    def _create(self, name: str, content: str) -> Message:
        if os.path.lexists(self._path(name)):
            return Message("Kept {name} as it is.", name=name)
        os.makedirs(os.path.dirname(self._path(name)), exist_ok=True)
        with open(self._path(name), "x", encoding="utf-8", newline="\n") as file:
            file.write(content)
        return Message("Created {name}.", name=name)

    def _rules_text(self) -> str:
        text = _template(f"rules.{self._lang}.yaml")
        name = self._price_list or Message("data/prices.csv").say(self._lang)
        is_new = not os.path.lexists(self._path(self._rules))
        if self._chosen_list and not is_new:
            entry = Message(
                "Unless {rules} names the list, add: prices: {{file: {name}}}", rules=self._rules, name=_yaml_text(name)
            )
            self._next.append(entry)
        elif self._chosen_list:
            text = re.sub(r"(?m)^#(cenik:|prices:|platnost:|validity:|  (?:soubor|file|rozsah|within):)", r"\1", text)
        elif self._price_list and is_new:
            self._next.append(
                Message(
                    "{name} looks like a price list. To check prices against it, remove the # from the last four "
                    "lines of {rules}.",
                    name=name,
                    rules=self._rules,
                )
            )
        return text.replace("PRICE_LIST", _yaml_text(name))

    def _files(self) -> list[str]:
        listed = Git(self.root).not_ignored(self.root) if self._repository else None
        return listed or [self._path(name) for name in os.listdir(self.root)]

    def _propose_pages(self) -> None:
        lists = {price_list.paths[0] for price_list in self._lists}
        names = [name for path in self._files() if (name := relative(path, self.root)) not in lists]
        if patterns := patterns_for_copy(names):
            listed = json.dumps(["*.md", *patterns], ensure_ascii=False)
            self._next.append(
                Message(
                    "More files look like copy. To check them too, add to {rules}: pages: {{include: {listed}}}",
                    rules=self._rules,
                    listed=listed,
                )
            )

    def _propose_archive(self) -> None:
        if patterns := patterns_for_archive(relative(path, self.root) for path in self._files()):
            listed = json.dumps(patterns, ensure_ascii=False)
            self._next.append(
                Message(
                    "To judge the prices in dated posts on their own day, add under `pages`: archive: {listed}",
                    listed=listed,
                )
            )

    def _show_lists(self) -> Iterator[Message]:
        if not self._lists:
            return
        first, *others = self._lists
        lines = "".join("\n  " + line for line in item_lines(first.items[:5], self._console))
        yield _BLANK_LINE
        yield Message("The first items of {paths}:{lines}", paths=first.paths[0], lines=lines)
        if names := ", ".join(other.paths[0] for other in others[:5]):
            yield Message("These could be the price list too: {names}.", names=names)

    def _add_hook_entry(self) -> Message:
        entry = _hook_entry(self._origin)
        if not os.path.lexists(self._path(CONFIG)):
            return self._create(CONFIG, "repos:\n" + textwrap.indent(entry, "  "))
        with open(self._path(CONFIG), encoding="utf-8", errors="replace", newline="") as file:
            existing = file.read()
        if re.search(r"""(?m)^[^#\n]*\bid:\s*["']?copygate\b""", existing):
            return self._create(CONFIG, "")
        addition = _addition(existing, entry)
        if addition is None or os.path.islink(self._path(CONFIG)):
            self._next.append(
                Message(
                    "Add this under `repos:` in {config}:\n{entry}",
                    config=CONFIG,
                    entry=textwrap.indent(entry.rstrip(), " " * 7),
                )
            )
            return self._create(CONFIG, "")
        with open(self._path(CONFIG), "a", encoding="utf-8", newline="") as file:
            file.write(addition)
        return Message("Added copygate to the end of {config}.", config=CONFIG)

    def _install_hook(self) -> Message:
        command = "pre-commit " + " ".join(_INSTALL)
        program = shutil.which("pre-commit") or shutil.which("pre-commit", path=os.path.dirname(sys.executable))
        if not self._repository or not program:
            first = "git init" if not self._repository else "pip install pre-commit"
            both = f"{first} && {command}"
            self._next.append(Message("Install the git hook: {command}", command=both))
            return (
                Message("The git hook is not installed: pre-commit is not installed.")
                if self._repository
                else Message("The git hook is not installed: this is no git repository.")
            )
        done = subprocess.run([program, *_INSTALL], cwd=self.root, capture_output=True, text=True, errors="replace")
        if done.returncode:
            self._next.append(Message("Install the git hook: {command}", command=command))
            return Message("The git hook is not installed: {output}", output=(done.stdout + done.stderr).strip())
        return Message("Installed the git hook.")

    def _add_workflows(self) -> Iterator[Message]:
        action = self._origin.action if self._origin else None
        is_new = not os.path.lexists(self._path(_WORKFLOW))
        if action or not is_new:
            yield self._create(_WORKFLOW, _template("workflow.yml").replace("ACTION", action or ""))
            if is_new:
                yield self._create(_DAILY, _template("workflow-daily.yml").replace("ACTION", action or ""))
            return
        yield Message(
            "Left the GitHub workflow out: copygate did not come from a GitHub address. `init --repo URL` adds it."
        )


def _template(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), "templates", name), encoding="utf-8") as file:
        return file.read()


def _yaml_text(text: str) -> str:
    return text if re.fullmatch(r"(?=.*[a-z/])[\w/][\w./:@-]*\w", text) else json.dumps(text, ensure_ascii=False)


def _hook_entry(origin: Origin | None) -> str:
    if origin:
        address, revision = _yaml_text(origin.address), json.dumps(origin.revision)
        return f"- repo: {address}\n  rev: {revision}\n  hooks:\n    - id: copygate\n"
    # With no repository to install from, the hook calls the copygate that is installed here.
    command = "copygate hook" if shutil.which("copygate") else f"{shlex.quote(sys.executable)} -I -m copygate hook"
    return _template("local-hook.yaml").replace("COMMAND", json.dumps(command, ensure_ascii=False))


def _addition(existing: str, entry: str) -> str | None:
    """The text to append, if that does put the entry under `repos` and changes nothing else."""
    first_item = re.search(r"(?m)^( *)- +repo:", existing)
    addition = "\n" * (not existing.endswith("\n")) + textwrap.indent(entry, first_item[1] if first_item else "  ")
    try:
        before, after, added = (
            node.plain() if (node := parse_yaml(text)) else None for text in (existing, existing + addition, entry)
        )
    except BadInput:
        return None
    if not isinstance(before, dict) or after != before | {"repos": [*(before.get("repos") or ()), *(added or ())]}:
        return None
    return addition.replace("\n", "\r\n") if "\r\n" in existing else addition
