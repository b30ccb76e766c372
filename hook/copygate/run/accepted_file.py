"""Writes the accepted-findings file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from copygate.run.accepted import OPTIONAL_KEYS, AcceptedEntry
from copygate.run.saving import replace_file
from copygate.sources.yaml_writing import double_quoted

_COMMENT = (
    "# Findings in old text that do not block. "
    "`copygate accept` writes this file; review it like a change of the rules."
)


def write_accepted(path: str, entries: Sequence[AcceptedEntry]) -> None:
    """The entries are sorted, so that two branches seldom touch the same lines. The file is replaced in one step."""
    # The oldest format that can hold the entries is written, since a colleague's hook may run an older copygate.
    version = "2" if any(entry.prices for entry in entries) else "1"
    lines = [_COMMENT, f"version: {version}", "accepted:" if entries else "accepted: []"]
    for entry in sorted(entries):
        lines.append("  - " + "\n    ".join(_lines_of(entry)))
    replace_file(path, ("\n".join(lines) + "\n").encode())


def _lines_of(entry: AcceptedEntry) -> Iterator[str]:
    for key, value in entry._asdict().items():
        if key in OPTIONAL_KEYS and not value:
            continue
        if key == "prices":
            yield "prices:"
            yield from (f"  - {double_quoted(row)}" for row in value)
        else:
            yield f"{key}: {double_quoted(value)}"
