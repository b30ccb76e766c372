"""Reads the files in tests/cases, and builds the repositories that they describe. tests/README.md gives the format."""

import re
import shlex
import unicodedata
from typing import NamedTuple

from office_files import add_sheet, write_document

_HEADER = re.compile(r"(?m)^(-- .+ --|== .+ ==)\n")
_FILE = re.compile(r"-- (?P<name>\S+)(?: \((?P<options>.+)\))? --")
_COMMIT = re.compile(r"== commit on (?P<day>\d{4}-\d\d-\d\d) ==")
_CHECK = re.compile(r"== copygate check(?P<arguments>(?: .+)?) ==")
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")
_NO_FINDINGS = "No findings.\n"


class File(NamedTuple):
    name: str
    text: str
    options: dict


class Commit(NamedTuple):
    day: str


class Case(NamedTuple):
    steps: list
    """Files and commits, in the order in which they are made."""
    arguments: list
    findings: str
    """What is expected, as `describe` writes it."""
    opening: str
    """The case's text up to its findings."""

    def wrong_files(self):
        return {step.name for step in self.steps if isinstance(step, File) and "wrong" in step.name}


def read_case(path):
    text = path.read_text(encoding="utf-8")
    purpose, *parts = _HEADER.split(text)
    assert purpose.strip(), "A case opens with a sentence that says what it shows."
    assert parts and _CHECK.fullmatch(parts[-2]), "A case ends with `== copygate check ==` and its findings."
    *sections, (check, findings) = zip(parts[::2], parts[1::2], strict=True)
    return Case(
        steps=[_read_step(header, body) for header, body in sections],
        arguments=shlex.split(_CHECK.fullmatch(check)["arguments"]),
        findings=findings,
        opening=text.removesuffix(findings),
    )


def _read_step(header, body):
    if commit := _COMMIT.fullmatch(header):
        assert not body.strip(), f"The text under `{header}` belongs to no file."
        return Commit(commit["day"])
    file = _FILE.fullmatch(header)
    assert file, f"`{header}` is neither a file nor a commit."
    options = {}
    if file["options"]:
        for option in file["options"].split("; "):
            name, _, value = option.partition(": ")
            options[name] = value
    return File(file["name"], body.rstrip("\n") + "\n", options)


def build(case, project):
    """Makes the case's repository, and gives the day of each commit by its hash."""
    days = {}
    for step in case.steps:
        if isinstance(step, Commit):
            project.git("init", "-q", "-b", "main")
            days[project.commit(day=step.day)] = step.day
        else:
            path = project.root / step.name
            path.parent.mkdir(parents=True, exist_ok=True)
            write = {".xlsx": add_sheet, ".docx": write_document}.get(path.suffix, _write_text)
            write(path, step.text, **step.options)
    return days


def _write_text(path, text, encoding="utf-8", escapes=None):
    if escapes is not None:
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    path.write_bytes(text.encode(encoding))


def describe(findings, commit_days):
    """The findings as a case shows them."""
    return "\n".join(_describe_one(finding, commit_days) for finding in findings) or _NO_FINDINGS


def _describe_one(finding, commit_days):
    lines = ['{path}:{line}:{column} {rule} "{text}"'.format(**finding)]
    if finding["expected"] is not None:
        lines.append(f"    expected: {finding['expected']}")
    if finding["detail"] is not None:
        detail = _with_commits_named_by_day(finding["detail"], commit_days)
        lines += [f"    {sentence}" for sentence in _sentences(detail)]
    return "".join(_visible(line) + "\n" for line in lines)


def _with_commits_named_by_day(text, commit_days):
    """A hash would change with every edit of the case, and would tell its reader nothing."""
    for commit, day in commit_days.items():
        text = re.sub(rf"\b{commit[:7]}[0-9a-f]*", f"<{day}>", text)
    return text


def _sentences(text):
    return re.split(r"(?<=\.) (?=[A-Z\"])", text)


def _visible(text):
    """Odd spaces and control characters are written as escapes, so that a reader sees them."""
    return "".join(f"\\u{ord(character):04x}" if _is_unseen(character) else character for character in text)


def _is_unseen(character):
    return character != " " and unicodedata.category(character).startswith(("C", "Z"))
