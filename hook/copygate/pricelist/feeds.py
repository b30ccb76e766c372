"""Price lists in XML: Heureka, Zboží.cz, Google Merchant and Shoptet feeds."""

from __future__ import annotations

from xml.parsers import expat

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.pricelist.table import Table, table_of

_RECORDS = ("shopitem", "item", "entry", "product", "variant")
_VARIANT_PARAMETERS = ("val", "value")


class _Feed:
    """Takes only an item's own children, so the price inside `g:shipping` is never seen."""

    def __init__(self) -> None:
        self.records: list[tuple[int, dict[str, str]]] = []
        self._path: list[str] = []
        self._open: list[tuple[int, int, dict[str, str]]] = []
        self._text: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text.append
        self.parser.StartDoctypeDeclHandler = self._refuse_doctype

    def _refuse_doctype(self, *_: object) -> None:
        message = Message(
            "The feed has a DOCTYPE, whose entities could expand without end. Remove it.",
            "Feed obsahuje DOCTYPE, jehož entity by se mohly rozbalovat bez konce. Odstraňte ho.",
        )
        raise BadInput(message, self.parser.CurrentLineNumber)

    def _start(self, tag: str, _attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2].lower()
        if len(self._path) >= limits.NESTING:
            raise limits.too_deep(self.parser.CurrentLineNumber)
        if name in _RECORDS and (not self._open or self._path[-1] == "variants"):
            product = {key: value for key, value in self._open[-1][2].items() if key == "name"} if self._open else {}
            self._open.append((len(self._path), self.parser.CurrentLineNumber, product))
        self._path.append(name)
        self._text.clear()

    def _end(self, _tag: str) -> None:
        name, text = self._path.pop(), " ".join("".join(self._text).split())
        self._text.clear()
        if not self._open:
            return
        depth, line, record = self._open[-1]
        if depth == len(self._path):
            self._open.pop()
            if "variants" not in record:
                self.records.append((line, record))
        elif depth + 1 == len(self._path):
            record.setdefault(name, text)
        elif name in _VARIANT_PARAMETERS and ("itemgroup_id" in record or len(self._open) > 1):
            record["variant"] = ", ".join(filter(None, (record.get("variant"), text)))
        elif name in _VARIANT_PARAMETERS and text and record.get("productname", "").endswith(text):
            record["variant"] = text


def read_feed(data: bytes) -> list[Table]:
    feed = _Feed()
    try:
        feed.parser.Parse(data.lstrip(b" \t\r\n") if data[1:2] != b"\0" else data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        message = Message(
            f"This is not valid XML ({error}). Export the feed again, in UTF-8.",
            f"Toto není platné XML ({error}). Vyexportujte feed znovu, v UTF-8.",
        )
        raise BadInput(message, getattr(error, "lineno", None)) from None
    for _, record in feed.records:
        record["sale from"], _, record["sale until"] = record.pop("sale_price_effective_date", "").partition("/")
    return [table_of([(line, {key: text for key, text in record.items() if text}) for line, record in feed.records])]
