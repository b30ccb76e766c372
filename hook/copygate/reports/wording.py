"""What every format for people says in the same words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from copygate.base.messages import Message, counted, joined, quoted
from copygate.base.model import Finding, Result
from copygate.reports import Report

VERDICTS = {
    "agrees": Message("agrees", "souhlasí"),
    "disagrees": Message("disagrees", "nesouhlasí"),
    "unattributed": Message("unattributed", "nepřiřazeno"),
    "not_a_list_price": Message("not a list price", "mimo ceník"),
}
UNCOMPARED = Message("These amounts were not compared with the price list", "Tyto částky se s ceníkem neporovnaly")
GATE_CHANGED = Message("This change alters the gate itself", "Tato změna mění samotnou kontrolu")

_ACTS_ON_A_TERMINAL = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """Text that neither a terminal nor a CI runner takes for a command. Every character keeps its place."""
    text = _ACTS_ON_A_TERMINAL.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
    return re.sub(r"^(\s*):(?=:)", "\\1\u2236", text.replace("##[", "#\uff03[").replace("\t", " "))


def explanation(finding: Finding, report: Report) -> Iterator[str]:
    yield finding.reason
    if finding.expected:
        yield (Message("Should be: ", "Má být: ") + quoted(finding.expected)).say(report.lang)
    if finding.detail:
        yield finding.detail


def in_one_line(finding: Finding, report: Report) -> str:
    return f"{quoted(finding.text, 80).say(report.lang)}: " + " ".join(explanation(finding, report))


def credit(finding: Finding, report: Report) -> str:
    rule = report.rules.by_id.get(finding.rule) if report.rules else None
    author = report.say(f", by {finding.author}", f", autor: {finding.author}") if finding.author else ""
    return report.say("Rule ", "Pravidlo ") + finding.rule + author + (f" ({rule.place})" if rule else "")


def summary(report: Report) -> Iterator[str]:
    result = report.result
    outcome = []
    if result.errors:
        outcome.append(
            counted(len(result.errors), "error|errors", "chyba|chyby|chyb")
            + Message(": not everything could be checked.", ": nešlo zkontrolovat všechno.")
        )
    if result.findings:
        outcome.append(counted(len(result.findings), "finding|findings", "nález|nálezy|nálezů") + ".")
    if not outcome and result.pages:
        nothing_new = Message("No new finding.", "Žádný nový nález.")
        outcome.append(
            nothing_new
            if result.accepted
            else Message("No written rule was broken.", "Žádné zapsané pravidlo nebylo porušeno.")
        )
    if report.rules or result.pages:
        pages = counted(result.pages, "page|pages", "stránka|stránky|stránek")
        rules = counted(result.rules, "rule|rules", "pravidlo|pravidla|pravidel")
        outcome.append(Message("Checked ", "Zkontrolováno: ") + pages + Message(" against ", ", ") + rules + ".")
    if result.accepted:
        outcome.append(
            counted(
                result.accepted, "accepted finding|accepted findings", "přijatý nález|přijaté nálezy|přijatých nálezů"
            )
            + "."
        )
    yield joined(" ", outcome).say(report.lang)
    if result.amounts:
        yield amounts_summary(result).say(report.lang)
    if result.verdicts()["disagrees"] and not any(finding.kind == "price" for finding in result.findings):
        yield report.say(
            "The amounts that disagree do not block: they are accepted findings, or sales that ended on other pages.",
            "Nesouhlasící částky neblokují: jde o přijaté nálezy, nebo o skončené akce na jiných stránkách.",
        )


def amounts_summary(result: Result) -> Message:
    counts = result.verdicts()
    agree, disagree, unattributed, other = (counts[verdict] for verdict in VERDICTS)
    return Message(
        f"Amounts: {agree} agreeing, {disagree} disagreeing, {unattributed} unattributed, {other} not list prices.",
        f"Částky: souhlasí {agree}, nesouhlasí {disagree}, nepřiřazeno {unattributed}, mimo ceník {other}.",
    )
