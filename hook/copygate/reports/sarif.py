"""`sarif`: SARIF 2.1.0, with the fields that GitHub code scanning needs."""

from __future__ import annotations

import os
from typing import Any
from urllib.parse import quote

from copygate.base.model import Finding, Notice
from copygate.base.version import VERSION
from copygate.reports import Report, in_repository
from copygate.reports.as_json import dumps
from copygate.reports.fingerprints import fingerprints
from copygate.reports.wording import in_one_line

_LONGEST_DESCRIPTION = 500


def render(report: Report) -> str:
    result = report.result
    rules = [_rule(rule.id, report.say(rule.reason)) for rule in report.rules.rules] if report.rules else []
    notifications = [_notification("error", error) for error in result.errors] + [
        _notification("note", note) for note in result.notes
    ]
    run = {
        "tool": {"driver": {"name": "copygate", "version": VERSION, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": not result.errors, "toolExecutionNotifications": notifications}],
        "results": [_result(finding, fingerprint, report) for finding, fingerprint in fingerprints(result.findings)],
    }
    return dumps({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]})


def _message(text: str) -> dict[str, str]:
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _rule(name: str, reason: str) -> dict[str, Any]:
    described = _message(reason[:_LONGEST_DESCRIPTION])
    return {"id": name, "shortDescription": described, "fullDescription": described, "help": _message(reason)}


def _location(path: str, region: dict[str, int]) -> dict[str, Any]:
    artifact = {"uri": quote(os.fsencode(in_repository(os.path.realpath(path))))}
    return {"physicalLocation": {"artifactLocation": artifact} | ({"region": region} if region else {})}


def _result(finding: Finding, fingerprint: str, report: Report) -> dict[str, Any]:
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.end_line,
        "endColumn": finding.end_column,
    }
    return {
        "ruleId": finding.rule,
        "level": "error",
        # In a result's message, square brackets would make a link.
        "message": _message(in_one_line(finding, report).replace("[", "\\[").replace("]", "\\]")),
        "locations": [_location(finding.path, region)],
        "partialFingerprints": {"copygate/v1": fingerprint},
    }


def _notification(level: str, notice: Notice) -> dict[str, Any]:
    locations = [_location(notice.path, {"startLine": notice.line} if notice.line else {})] if notice.path else []
    return {"level": level, "message": _message(notice.message), "locations": locations}
