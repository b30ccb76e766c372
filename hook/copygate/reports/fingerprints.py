"""A name for each finding that survives its line moving, and differs between two equal findings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256

from copygate.base.model import Finding
from copygate.reports import in_repository
from copygate.run.accepted import wording_of


def fingerprint(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


def fingerprints(findings: Iterable[Finding]) -> Iterator[tuple[Finding, str]]:
    seen: Counter[tuple[str, ...]] = Counter()
    for finding in findings:
        key = (in_repository(finding.path), *wording_of(finding))
        seen[key] += 1
        yield finding, fingerprint(*key, seen[key])
