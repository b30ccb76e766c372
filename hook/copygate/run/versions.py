"""The price list's earlier versions, from git's first-parent history. Nothing is asked of git until it is needed."""

from __future__ import annotations

import datetime
import os
import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.pricelist.reading import ListFile
from copygate.prices.history import Version
from copygate.rulebook.files import repository_of
from copygate.run.git import Git

_ENTRY = re.compile(
    r"\x01(?P<commit>\w+) (?P<day>[\d-]+)\0\n:\d+ \d+ \w+ (?P<blob>\w+) (?:[RC]\d+\0[^\0]*|\w+)\0(?P<name>[^\0]*)\0"
)


class _Saved(NamedTuple):
    version: Version
    blob: str
    name: str


class CommittedVersions:
    def __init__(self, files: Sequence[ListFile]) -> None:
        self._files = files

    @cached_property
    def _logs(self) -> list[tuple[ListFile, Git, list[_Saved]]]:
        logs = []
        for file in self._files:
            path = os.path.realpath(file.path)
            git = Git(repository_of(os.path.dirname(path)) or os.path.dirname(path))
            log = git.ask(
                "log", "--first-parent", "-m", "--follow", "--raw", "--no-abbrev", "--no-show-signature", "-z",
                "--format=%x01%H %cd", "--date=short", "--", path,
            )  # fmt: skip
            saved = [
                _Saved(
                    Version(datetime.date.fromisoformat(found["day"]), found["commit"]), found["blob"], found["name"]
                )
                for found in _ENTRY.finditer(os.fsdecode(log or b""))
            ]
            logs.append((file, git, saved))
        return logs

    @cached_property
    def all(self) -> list[Version]:
        by_day = {one.version.day: one.version for *_, saved in self._logs for one in reversed(saved)}
        return sorted(by_day.values(), reverse=True)

    @cached_property
    def are_cut_short(self) -> bool:
        return any(git.is_shallow() for _, git, _ in self._logs)

    def files(self, version: Version) -> list[ListFile]:
        files = []
        for file, git, saved in self._logs:
            then = next((one for one in saved if one.version.day <= version.day), None)
            if then is None or not then.blob.strip("0"):
                continue
            data = git.ask("cat-file", "blob", then.blob)
            if data is None or len(data) > limits.PRICE_LIST_BYTES:
                name = f"{then.version.commit[:7]}:{then.name}"
                raise BadInput(
                    Message(
                        f"The price list {name} is too large, or not in this clone. Clone with no filter.",
                        f"Ceník {name} je potřeba, ale je příliš velký, nebo v klonu chybí. Klonujte bez filtru.",
                    )
                )
            files.append(file._replace(data=data))
        return files
