"""`text`: what a copywriter reads in a terminal."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from copygate.base.messages import Message, Plural, first_few
from copygate.base.model import Finding, Notice
from copygate.pages.readers import BUILT_PAGES
from copygate.reports import Report
from copygate.reports.wording import GATE_CHANGED, NOTE, UNCOMPARED, credit, explanation, how_to_answer, inert, summary

_BEFORE_HIT = 40
_LINE = 100
_WORDS_BEFORE_A_HIT = 2
_WORDS_BEFORE_AN_AMOUNT = 12
"""An exception for an amount should say what it is the price of, which takes more words."""
_NEIGHBOURS_REACH = 150
_PUNCTUATION = " .,;:!?"
_SHORTEST_SENTENCE = 2
_MANY_FINDINGS = 10
_MOST_REPEATS_NAMED = 5
_STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "32", "yellow": "33"}


def render(report: Report) -> str:
    """Errors are not here: they go to standard error, in `error_lines`."""
    result = report.result
    lines = []
    if result.gate_changes:
        lines += [
            styled(report.say(GATE_CHANGED) + ":", "yellow", report),
            *(f"  - {inert(change)}" for change in result.gate_changes),
            "",
        ]
    for first, *repeats in _with_their_repeats(result.findings):
        lines += [*_finding(first, repeats, report), ""]
    if result.uncompared:
        lines += [
            styled(report.say(UNCOMPARED) + ":", "yellow", report),
            *(inert(f"  {one.path}:{one.line}:{one.column}: {one.text}: {one.why}") for one in result.uncompared),
            "",
        ]
    lines += [notice_line(note, report.say(NOTE), "yellow", report) for note in result.notes]
    if advice := list(_false_alarm_advice(report)):
        if result.notes:
            lines.append("")
        lines += [*(styled(inert(line), "dim", report) for line in advice), ""]
    headline, *rest = summary(report, lambda line: styled(line, "yellow", report))
    return "\n".join([*lines, styled(headline, "green" if result.ok else "red", report), *rest]) + "\n"


def error_lines(report: Report) -> str:
    return "".join(
        notice_line(error, report.say(Message("error")), "red", report) + "\n" for error in report.result.errors
    )


def styled(text: str, style: str, report: Report) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if report.colour else text


def notice_line(notice: Notice, label: str, style: str, report: Report) -> str:
    return f"{styled(label + ':', style, report)} {inert(str(notice))}"


def _with_their_repeats(findings: Iterable[Finding]) -> list[list[Finding]]:
    """A built site has its footer on every page. The same finding on other HTML pages follows the first."""
    groups: dict[Hashable, list[Finding]] = {}
    on_its_page: Counter[Hashable] = Counter()
    for number, finding in enumerate(findings):
        wording = finding.rule, finding.before, finding.text, finding.after, finding.expected, finding.detail
        on_its_page[finding.path, wording] += 1
        key = (wording, on_its_page[finding.path, wording]) if finding.path.lower().endswith(BUILT_PAGES) else number
        groups.setdefault(key, []).append(finding)
    return list(groups.values())


def _repeated_on(repeats: Sequence[Finding]) -> Message:
    places = [f"{one.path}:{one.line}:{one.column}" for one in repeats]
    return Plural(
        "The same is on {count} page in all, also at {places}",
        "The same is on {count} pages in all, also at {places}",
        len(repeats) + 1,
        places=first_few(places, _MOST_REPEATS_NAMED),
    )


def _finding(finding: Finding, repeats: Sequence[Finding], report: Report) -> Iterator[str]:
    reason, *more = map(inert, explanation(finding, report.message_language))
    yield styled(inert(f"{finding.path}:{finding.line}:{finding.column}:"), "bold", report) + " " + reason
    before, hit, after = _source_line(finding)
    margin = " " * len(str(finding.line))
    yield f"  {finding.line} | {before}{styled(hit, 'red', report)}{after}"
    yield f"  {margin} | {' ' * _width(before)}{styled('^' * max(1, _width(hit)), 'red', report)}"
    yield from (f"  {margin} = {line}" for line in more)
    if repeats:
        yield f"  {margin} = {inert(report.say(_repeated_on(repeats)))}"
    yield styled(f"  {margin} = {inert(credit(finding, report))}", "dim", report)


def _source_line(finding: Finding) -> tuple[str, str, str]:
    """The part of the line before the hit, the hit, and the part after it. A long line is cut around the hit."""
    # The line is printed after a bar, where colons at its start are no command and may stay as they are.
    line = inert("|" + finding.excerpt).removeprefix("|")
    start = finding.column - finding.excerpt_column
    end = finding.end_column - finding.excerpt_column if finding.end_line == finding.line else len(line)
    first = 0 if len(line) <= _LINE else max(0, start - _BEFORE_HIT)
    last = first + _LINE
    opening = "…" if first > 0 or finding.excerpt_column > 1 else ""
    closing = "…" if len(line) > last else ""
    return opening + line[first:start], line[start : min(end, last)], line[end:last] + closing


def _width(text: str) -> int:
    """Terminal cells: none for an accent or a joiner, two for CJK and emoji."""
    if text.isascii():
        return len(text)
    joined = re.sub("\u200d.|[\U0001f3fb-\U0001f3ff]", "", text)
    visible = (
        character
        for character in joined
        if unicodedata.category(character) not in ("Mn", "Me", "Cf") or character == "\xad"
    )
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in visible)


def _with_neighbours(finding: Finding) -> str:
    words = _WORDS_BEFORE_AN_AMOUNT if finding.kind in ("price", "discount") else _WORDS_BEFORE_A_HIT
    before = re.search(rf"(?:[^\s…]+\s+){{0,{words}}}[^\s…]*$", finding.before[-_NEIGHBOURS_REACH:])
    after = re.match(r"[^\s…]*(?:\s+[^\s…]+)?", finding.after)
    opening = before[0].lstrip(_PUNCTUATION) if before else ""
    closing = after[0].rstrip(_PUNCTUATION) if after else ""
    return opening + finding.text + closing


def _false_alarm_advice(report: Report) -> Iterator[str]:
    if not report.result.findings or not report.advises:
        return
    if report.shows_exceptions:
        yield from _exceptions(report)
        return
    yield report.say(how_to_answer(report))
    # Many wrong prices come of a change in the list, and should be corrected.
    if sum(finding.kind != "price" for finding in report.result.findings) >= _MANY_FINDINGS:
        yield report.say(Message("To let findings in old pages stay, the rule owner can run `copygate accept`."))


def _exceptions(report: Report) -> Iterator[str]:
    """Each exception is a whole `adjust` section, since a rules file may have any number of those."""
    import json

    yield report.say(Message("# For a false alarm, add its lines to the end of the rules file."))
    for finding, *_ in _with_their_repeats(report.result.findings):
        context = _with_neighbours(finding)
        # An exception that is only the hit would excuse it on every page. For a whole sentence that is what is meant.
        is_a_sentence = finding.kind == "banned" and len(finding.text.split()) >= _SHORTEST_SENTENCE
        if finding.kind != "length" and (context != finding.text or is_a_sentence):
            rule, exception = (json.dumps(text, ensure_ascii=False) for text in (finding.rule, context))
            yield f"# {finding.path}:{finding.line}"
            yield report.say(Message("adjust:"))
            yield report.say(Message("- {{rule: {rule}, except: [{exception}]}}", rule=rule, exception=exception))
