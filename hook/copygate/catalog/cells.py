"""A row's cells by their headers, as an item keeps them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence


class Cells:
    """The cells of one row. Nothing is copied: the texts are the row's own, and a table's rows share their headers.

    Any two are equal, which keeps them out of the comparison of items: a new stock count or description is no change of
    a price. To compare what they hold, compare `by_header()`.
    """

    __slots__ = ("_details", "_headers", "_texts")

    def __init__(self, headers: Sequence[str], texts: Sequence[str], details: Mapping[str, str]) -> None:
        """The headers must differ, as `distinct_headers` makes them. The details are those of the `Row`."""
        self._headers = headers
        self._texts = texts
        self._details = details

    @property
    def headers(self) -> Sequence[str]:
        """Those of its table, also over its empty cells."""
        return self._headers

    def by_header(self) -> dict[str, str]:
        """The cells that are not empty, in the order of their columns."""
        cells = dict(zip(self._headers, self._texts, strict=False))
        cells.update(self._details)
        return {header: text for header, text in cells.items() if text}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cells)

    # It is always 0. Items are hashed all the time, and a method written in Python would nearly double the cost.
    __hash__ = staticmethod(int)

    def __repr__(self) -> str:
        return f"Cells({self.by_header()!r})"


NO_CELLS = Cells((), (), {})


def distinct_headers(headers: Iterable[str]) -> list[str]:
    """A header that is missing or repeated gets its column's number, so that no cell hides another."""
    names: dict[str, None] = {}
    for number, header in enumerate(headers, 1):
        name = header.strip() or str(number)
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)
