"""Price lists in XML: Heureka, Zboží.cz, Google Merchant and Shoptet feeds."""

from __future__ import annotations

from collections.abc import Sequence
from xml.parsers import expat

from copygate.base import limits
from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message
from copygate.catalog.table import Record, Table, table_of, too_many_rows

_RECORDS = ("shopitem", "item", "entry", "product", "variant")
_PARAMETERS = (["param", "val"], ["parameter", "value"])
_INHERITED = ("name", "visibility", "currency", "vat")


class _Feed:
    """Takes only an item's own children, so the price inside `g:shipping` is never seen."""

    def __init__(self) -> None:
        self.records: list[tuple[int, Record, list[str]]] = []
        """Each with its line and its parameters' values."""
        self._path: list[str] = []
        self._open: list[tuple[int, int, Record, list[str]]] = []
        self._text: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text.append
        self.parser.StartDoctypeDeclHandler = self._refuse_doctype

    def _refuse_doctype(self, *_: object) -> None:
        message = Message("The feed has a DOCTYPE, whose entities could expand without end. Remove it.")
        raise BadInput(message, self.parser.CurrentLineNumber)

    def _start(self, tag: str, _attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2].lower()
        if len(self._path) >= limits.NESTING:
            raise limits.too_deep(self.parser.CurrentLineNumber)
        if name in _RECORDS and (not self._open or self._path[-1] == "variants"):
            product = (
                {key: value for key, value in self._open[-1][2].items() if key in _INHERITED} if self._open else {}
            )
            self._open.append((len(self._path), self.parser.CurrentLineNumber, product, []))
        self._path.append(name)
        self._text.clear()

    def _end(self, _tag: str) -> None:
        name, text = self._path.pop(), " ".join("".join(self._text).split())
        self._text.clear()
        if not self._open:
            return
        depth, line, record, parameters = self._open[-1]
        if depth == len(self._path):
            self._open.pop()
            if self._open:  # A Shoptet variant, whose parameters are all its own.
                record["variant"] = ", ".join(parameters)
            if "variants" not in record:
                self.records.append((line, record, parameters))
            if len(self.records) > limits.PRICE_LIST_ROWS:
                raise too_many_rows(line)
        elif depth + 1 == len(self._path):
            record.setdefault(name, text)
        elif [self._path[-1], name] in _PARAMETERS:
            parameters.append(text)


def _name_variants(records: Sequence[tuple[int, Record, list[str]]]) -> None:
    """A parameter is a variant if it tells a group's items apart or ends the name, and not if it is only a material."""
    shared: dict[str, set[str]] = {}
    for _, record, parameters in records:
        group = record.get("itemgroup_id", "")
        shared[group] = shared.get(group, set(parameters)) & set(parameters)
    for _, record, parameters in records:
        group, name = record.get("itemgroup_id", ""), record.get("productname", "")
        telling = [text for text in parameters if (group and text not in shared[group]) or name.endswith(" " + text)]
        record.setdefault("variant", ", ".join(telling))


def read(data: bytes, _path: str, _decoder: Decoder) -> list[Table]:
    feed = _Feed()
    try:
        feed.parser.Parse(data.lstrip(b" \t\r\n") if data[1:2] != b"\0" else data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        message = Message("This is not valid XML ({error}). Export the feed again, in UTF-8.", error=error)
        raise BadInput(message, getattr(error, "lineno", None)) from None
    _name_variants(feed.records)
    for _, record, _ in feed.records:
        if "vat" in record and "code" in record:  # Shoptet's PRICE beside a VAT is without it.
            record["including_vat"] = "1" if "price_vat" in record else "0"
        if "name" in record and "price_vat" in record:
            record["price"], record["including_vat"] = record.pop("price_vat"), "1"
        if "product" in record:
            record.setdefault("productname", record["product"])
    return [
        table_of([(line, {key: text for key, text in record.items() if text}, "") for line, record, _ in feed.records])
    ]
