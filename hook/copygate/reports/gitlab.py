"""`gitlab`: a Code Quality report."""

from __future__ import annotations

from typing import Any

from copygate.reports import Report, in_repository
from copygate.reports.as_json import dumps
from copygate.reports.fingerprints import fingerprint, fingerprints
from copygate.reports.wording import in_one_line


def render(report: Report) -> str:
    result = report.result
    issues = [
        _issue(in_one_line(finding, report), finding.rule, name, "major", finding.path, finding.line)
        for finding, name in fingerprints(result.findings)
    ]
    # The format has no place for errors, and an empty report would look like a pass.
    issues += [
        _issue(error.message, "copygate-error", fingerprint(*error), "blocker", error.path or ".", error.line or 1)
        for error in result.errors
    ]
    return dumps(issues)


def _issue(description: str, check: str, name: str, severity: str, path: str, line: int) -> dict[str, Any]:
    location = {"path": in_repository(path), "lines": {"begin": line}}
    return {
        "description": description,
        "check_name": check,
        "fingerprint": name,
        "severity": severity,
        "location": location,
    }
