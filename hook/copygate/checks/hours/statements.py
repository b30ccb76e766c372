"""Which hours a line gives to which days."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from copygate.checks.hours.days import EVERY_DAY, Days, find_days, joined_days
from copygate.checks.hours.times import Hours, find_hours
from copygate.language.lexicon import Lexicon

_CLAUSE_END = r"[,;(•·]|\s@hours.clause_joints\s"
_WORD = re.compile(r"[^\W\d]+")
_MOST_WORDS_IN_A_CLAUSE = 8
_MOST_WORDS_ACROSS_CLAUSES = 2
_LONGEST_GAP = 100

_Part = Days | Hours


class Statement(NamedTuple):
    """It has at least one of its two parts."""

    days: Days | None
    hours: Hours | None

    @property
    def parts(self) -> list[_Part]:
        return [part for part in self if part]

    @property
    def start(self) -> int:
        return min(part.start for part in self.parts)

    @property
    def end(self) -> int:
        return max(part.end for part in self.parts)

    @property
    def day_numbers(self) -> frozenset[int]:
        return self.days.numbers if self.days else frozenset()


def find_statements(line: str, lexicon: Lexicon) -> list[Statement]:
    parts = _without_days_left_out(_parts(line, lexicon))
    paired: dict[int, Statement] = {}
    # Parts of one clause go together first. Only then does a comma count for little, as in "Mon–Fri, 9–5".
    for crosses_clauses in (False, True):
        for index, (first, second) in enumerate(pairwise(parts)):
            statement = _as_a_statement(first, second)
            is_free = index not in paired and index + 1 not in paired
            if statement and is_free and _are_near(line[first.end : second.start], crosses_clauses, lexicon):
                paired[index] = paired[index + 1] = statement
    statements = [paired.get(index) or _alone(part) for index, part in enumerate(parts)]
    return list(_without_their_exceptions(list(dict.fromkeys(statements))))


def _parts(line: str, lexicon: Lexicon) -> list[_Part]:
    found: list[_Part] = [*find_days(line, lexicon), *find_hours(line, lexicon)]
    found.sort(key=lambda part: part.start)
    parts: list[_Part] = []
    for index, part in enumerate(found):
        previous = parts[-1] if parts else None
        if isinstance(previous, Days) and isinstance(part, Days):
            whole = joined_days(previous, part, line, lexicon)
            if whole and not _parts_two_statements(found, index, line):
                parts[-1] = whole
                continue
        # The days in "24/7" and the "po" of "po domluvě" are a part of the hours.
        if previous is None or part.start >= previous.end:
            parts.append(part)
        elif isinstance(part, Hours):
            parts[-1] = part
    return parts


def _without_days_left_out(parts: Sequence[_Part]) -> list[_Part]:
    """Takes the Sunday of "daily 9–17 except Sunday" from the days before it, or else from the whole week."""
    kept: list[_Part] = []
    latest: int | None = None
    for part in parts:
        earlier = kept[latest] if latest is not None else None
        if isinstance(part, Hours):
            kept.append(part)
        elif part.is_left_out and latest is not None and isinstance(earlier, Days):
            end = part.end if latest == len(kept) - 1 else earlier.end
            kept[latest] = earlier._replace(end=end, numbers=earlier.numbers - part.numbers)
        else:
            latest = len(kept)
            kept.append(part._replace(numbers=EVERY_DAY - part.numbers) if part.is_left_out else part)
    return kept


def _parts_two_statements(parts: Sequence[_Part], index: int, line: str) -> bool:
    """In "9–5 Mon–Fri and Saturday 9–12", the days on each side of "and" have hours of their own."""
    if index != 2 or len(parts) != 4 or not isinstance(parts[0], Hours) or not isinstance(parts[3], Hours):
        return False
    return "," not in line[parts[0].end : parts[1].start]


def _as_a_statement(first: _Part, second: _Part) -> Statement | None:
    days, hours = (first, second) if isinstance(first, Days) else (second, first)
    return Statement(days, hours) if isinstance(days, Days) and isinstance(hours, Hours) else None


def _alone(part: _Part) -> Statement:
    return Statement(part, None) if isinstance(part, Days) else Statement(None, part)


def _are_near(gap: str, crosses_clauses: bool, lexicon: Lexicon) -> bool:
    if len(gap) > _LONGEST_GAP:
        return False
    if crosses_clauses:
        return len(_WORD.findall(gap)) <= _MOST_WORDS_ACROSS_CLAUSES
    is_one_clause = lexicon.regex(_CLAUSE_END, re.IGNORECASE).search(gap) is None
    return is_one_clause and len(_WORD.findall(gap)) <= _MOST_WORDS_IN_A_CLAUSE


def _without_their_exceptions(statements: Sequence[Statement]) -> Iterator[Statement]:
    """In "daily 9–17, Saturday until 12", the first hours are not Saturday's."""
    others = {one.day_numbers for one in statements if one.hours}
    for statement in statements:
        if statement.days:
            own = statement.days.numbers
            numbers = own.difference(*(other for other in others if other < own))
            yield statement._replace(days=statement.days._replace(numbers=numbers))
        else:
            yield statement
