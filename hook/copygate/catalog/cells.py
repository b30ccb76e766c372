"""A row's cells by their headers, as an item keeps them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


class Cells:
    """The cells of one row. Nothing is copied: the texts are the row's own, and a table's rows share their headers.

    Any two are equal, which keeps them out of the comparison of items: a new stock count or description is no change of
    a price. To compare what they hold, compare `by_header()`.
    """

    __slots__ = ("_headers", "_texts")

    def __init__(self, headers: Sequence[str], texts: Sequence[str]) -> None:
        """The headers must differ, as `distinct_headers` makes them."""
        self._headers = headers
        self._texts = texts

    def by_header(self) -> dict[str, str]:
        """The cells that are not empty, in the order of their columns."""
        return {header: text for header, text in zip(self._headers, self._texts, strict=False) if text}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cells)

    def __hash__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return f"Cells({self.by_header()!r})"


NO_CELLS = Cells((), ())


def distinct_headers(headers: Iterable[str]) -> list[str]:
    """A header that is missing or repeated gets its column's number, so that no cell hides another."""
    names: dict[str, None] = {}
    for number, header in enumerate(headers, 1):
        name = header.strip() or str(number)
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)
