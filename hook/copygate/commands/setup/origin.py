"""Where this copygate came from, which is where `init` points pre-commit and GitHub."""

from __future__ import annotations

import json
import os
import re
from importlib import metadata
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from copygate.run.git import Git


class Origin(NamedTuple):
    address: str
    revision: str

    @property
    def action(self) -> str | None:
        """`owner/name@revision`, if the address is on GitHub."""
        found = re.fullmatch(
            r"(?:\w+://(?:git@)?github\.com/|git@github\.com:)([\w.-]+/[\w.-]+?)(?:\.git)?/?", self.address
        )
        return f"{found[1]}@{self.revision}" if found else None


def find_origin(address: str | None, revision: str | None) -> Origin | None:
    """None for a wheel or a plain folder: pre-commit can install only from a git repository."""
    installed = _installed_from()
    if installed and not address:
        address = installed.address
    if not address:
        return None
    address = _without_credentials(address)
    folder = _folder(address)
    if folder and not address.startswith("file:"):
        address = os.path.abspath(folder)
    return Origin(address, revision or _likeliest_revision(address, folder, installed))


def _without_credentials(address: str) -> str:
    """A token in the address must not end up in a committed file."""
    return re.sub(r"^(https?://)[^/@]*@", r"\1", address.removeprefix("git+"))


def _likeliest_revision(address: str, folder: str | None, installed: Origin | None) -> str:
    without_scheme = address.partition("://")[2] or address
    if installed and installed.address.endswith(without_scheme):
        return installed.revision
    if folder and (head := Git(folder).commit("HEAD")):
        return head
    return installed.revision if installed else "main"


def _folder(address: str) -> str | None:
    path = url2pathname(urlsplit(address).path) if address.startswith("file:") else address
    return path if os.path.isdir(path) else None


def _installed_from() -> Origin | None:
    try:
        record = json.loads(metadata.distribution("copygate").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    if "vcs_info" in record:
        return Origin(record["url"], record["vcs_info"]["commit_id"])
    folder = _folder(record["url"]) if "dir_info" in record else None
    commit = Git(folder).commit("HEAD") if folder and os.path.exists(os.path.join(folder, ".git")) else None
    return Origin(folder, commit) if folder and commit else None
