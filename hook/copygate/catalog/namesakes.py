"""Rows that share a name: whatever tells them apart becomes their variant, and what nothing does is an error."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from copygate.base.messages import BadInput, ManyBadInputs, Message, quoted
from copygate.catalog.items import Item
from copygate.catalog.rows import MOST_PROBLEMS, Entry
from copygate.language.headers import names_an_edition


def told_apart(entries: Sequence[Entry]) -> tuple[list[Item], set[str]]:
    """The items, each once, and the marks that were needed. Raises ManyBadInputs."""
    entries = _with_sections(entries)
    groups: dict[tuple[str, str | None, str], list[int]] = {}
    for number, (item, _) in enumerate(entries):
        groups.setdefault((item.name.lower(), item.variant, item.currency), []).append(number)
    items, used = [entry.item for entry in entries], set()
    for numbers in (numbers for numbers in groups.values() if len(numbers) > 1):
        marks = _telling_marks([entries[number] for number in numbers])
        used.update(marks)
        for number in numbers:
            parts = (items[number].variant, *(entries[number].marks.get(mark) for mark in marks))
            items[number] = items[number]._replace(variant=", ".join(filter(None, parts)) or None)
    kept: dict[tuple[str | None, ...], Item] = {}
    problems = [problem for item, entry in zip(items, entries, strict=True) for problem in _add(kept, item, entry)]
    if problems:
        raise ManyBadInputs(problems[:MOST_PROBLEMS])
    return list(kept.values()), used


def _with_sections(entries: Sequence[Entry]) -> Sequence[Entry]:
    """A name that stands under two sections takes each one's, whatever else tells its rows apart."""
    sections: dict[str, set[str]] = {}
    for item, marks in entries:
        if marks["section"] and not names_an_edition(marks["section"]):
            sections.setdefault(item.name, set()).add(marks["section"])
    return (
        [
            Entry(item._replace(variant=", ".join(filter(None, (item.variant, marks["section"]))) or None), marks)
            if len(sections.get(item.name, ())) > 1
            else Entry(item, marks)
            for item, marks in entries
        ]
        if sections
        else entries
    )


def _telling_marks(group: Sequence[Entry]) -> list[str]:
    """As few as tell all the prices apart. Last year's sheet is no variant of this year's."""
    chosen: list[str] = []
    for mark in dict.fromkeys(mark for entry in group for mark in entry.marks):
        is_an_edition = mark in ("sheet", "section") and any(names_an_edition(one.marks.get(mark, "")) for one in group)
        if not is_an_edition and _clashes(group, [*chosen, mark]) < _clashes(group, chosen):
            chosen.append(mark)
    return chosen


def _clashes(group: Iterable[Entry], marks: Sequence[str]) -> int:
    readings = {(tuple(map(entry.marks.get, marks)), *entry.item.prices) for entry in group}
    return len(readings) - len({reading[0] for reading in readings})


def _add(kept: dict[tuple[str | None, ...], Item], item: Item, entry: Entry) -> Iterator[BadInput]:
    earlier = kept.setdefault((item.currency, item.code, item.name.lower(), item.variant), item)
    if earlier.prices == item.prices:
        return
    name = quoted(item.code or item.label)
    if sheet := entry.marks.get("sheet"):
        remedy = Message(
            'If only one sheet is in force, name it in the rules, such as prices: sheet: "{sheet}".', sheet=sheet
        )
    else:
        remedy = Message("Or tell them apart by a variant.")
    message = Message(
        "{name} already has another price in row {row} of {path}. Keep one. {remedy}",
        name=name,
        row=earlier.row,
        path=earlier.path,
        remedy=remedy,
    )
    yield BadInput(message, item.row, item.path)
