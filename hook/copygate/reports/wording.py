"""What every format for people says in the same words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from copygate.base.messages import Lang, Message, Plural, quoted, sentences
from copygate.base.model import Finding, Result
from copygate.base.patterns import lazy_pattern
from copygate.reports import Report
from copygate.run.engine import UNNAMED

VERDICTS = {
    "agrees": Message("agrees"),
    "disagrees": Message("disagrees"),
    "unattributed": Message("not checked"),
    "not_a_list_price": Message("skipped on purpose"),
}
NOTE = Message("note")
UNCOMPARED = Message("These amounts were not compared with the price list")
GATE_CHANGED = Message("This change alters what is checked")

_LONGEST_QUOTE = 80
_ACTS_ON_A_TERMINAL = lazy_pattern("[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """Text that neither a terminal nor a CI runner takes for a command. Every character keeps its place."""
    if not text.isprintable():
        text = _ACTS_ON_A_TERMINAL.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
    return re.sub(r"^(\s*):(?=:)", "\\1\u2236", text.replace("##[", "#\uff03[").replace("\t", " "))


def explanation(finding: Finding, message_language: Lang) -> Iterator[str]:
    yield finding.reason
    if finding.expected:
        yield Message("Should be: {text}", text=quoted(finding.expected)).say(message_language)
    if finding.detail:
        yield finding.detail


def in_one_line(finding: Finding, report: Report) -> str:
    return f"{report.say(quoted(finding.text, _LONGEST_QUOTE))}: " + " ".join(
        explanation(finding, report.message_language)
    )


def credit(finding: Finding, report: Report) -> str:
    rule = report.rules.by_id.get(finding.rule) if report.rules else None
    if finding.author:
        named = Message("Rule {rule}, by {author}", rule=finding.rule, author=finding.author)
    else:
        named = Message("Rule {rule}", rule=finding.rule)
    return f"{report.say(named)} ({rule.place})" if rule else report.say(named)


def how_to_answer(report: Report) -> Message:
    """It names the command for the first finding that can be excused."""
    for finding in report.result.findings:
        if can_be_excused(finding, report):
            is_shared = sum(other.place == finding.place for other in report.result.findings) > 1
            return Message(
                "Fix the text. If a finding is a false alarm, the rule owner can add an exception: {command}",
                command=excuse_command(finding, is_shared),
            )
    return Message("Fix the text. If a finding is a false alarm, ask the rule owner.")


def can_be_excused(finding: Finding, report: Report) -> bool:
    rule = report.rules.by_id.get(finding.rule) if report.rules else None
    return finding.path != UNNAMED and not (rule and rule.locked)


def excuse_command(finding: Finding, names_the_rule: bool = False, rules_names: Sequence[str] = ()) -> str:
    """The rule must be named where another reports the same place. `rules_names` are those given with --rules."""
    path = f"./{finding.path}" if finding.path.startswith("-") else finding.path
    words = ["copygate", "excuse", f"{path}:{finding.line}:{finding.column}"]
    if names_the_rule:
        words += ["--rule", finding.rule]
    for name in rules_names:
        words += ["--rules", name]
    return " ".join(map(_as_an_argument, words)) + ' --reason "…"'


def _as_an_argument(text: str) -> str:
    """Double quotes suit every shell, but only single ones disarm some characters."""
    if re.fullmatch(r"[\w./:-]+", text):
        return text
    from shlex import quote

    return quote(text) if re.search(r'[$`"\\!]', text) else f'"{text}"'


def summary(report: Report, emphasised: Callable[[str], str] = str) -> Iterator[str]:
    """If some amounts were not checked, the last line says so, and is `emphasised`."""
    result = report.result
    yield report.say(sentences(*_outcome(result), *_coverage(report)))
    if result.amounts:
        yield report.say(amounts_summary(result))
    if result.verdicts()["disagrees"] and not any(finding.kind == "price" for finding in result.findings):
        yield report.say(
            Message(
                "The amounts that disagree do not stop the commit: they are accepted findings, or sales that ended on "
                "other pages."
            )
        )
    if warning := unchecked_amounts(result):
        yield emphasised(report.say(warning))


def _outcome(result: Result) -> Iterator[Message]:
    if result.errors:
        yield Plural(
            "{count} error: not everything could be checked.",
            "{count} errors: not everything could be checked.",
            len(result.errors),
        )
    if result.findings:
        yield Plural("{count} finding.", "{count} findings.", len(result.findings))
    if result.ok and result.pages:
        yield Message("No new finding.") if result.accepted else Message("No written rule was broken.")


def _coverage(report: Report) -> Iterator[Message]:
    result = report.result
    if report.rules or result.pages:
        rules = Plural("{count} rule", "{count} rules", result.rules)
        yield Plural(
            "Checked {count} page against {rules}.", "Checked {count} pages against {rules}.", result.pages, rules=rules
        )
    if result.accepted:
        yield Plural("{count} accepted finding.", "{count} accepted findings.", result.accepted)


def amounts_summary(result: Result) -> Message:
    counts = result.verdicts()
    agree, disagree, unattributed, other = (counts[verdict] for verdict in VERDICTS)
    return Message(
        "Amounts: {agree} agreeing, {disagree} disagreeing, {unattributed} not checked, {other} skipped on purpose.",
        agree=agree,
        disagree=disagree,
        unattributed=unattributed,
        other=other,
    )


def unchecked_amounts(result: Result) -> Message | None:
    """It is a sentence of its own, since one more number in the tally is read as a part of a clean result."""
    count = result.verdicts()["unattributed"]
    if not count:
        return None
    return Plural(
        "{count} amount was NOT CHECKED against the price list, and may be wrong.",
        "{count} amounts were NOT CHECKED against the price list, and may be wrong.",
        count,
    )
