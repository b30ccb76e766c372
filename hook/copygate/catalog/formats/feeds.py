"""Price lists in XML: Heureka, Zboží.cz, Google Merchant and Shoptet feeds."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message, with_technical_detail
from copygate.catalog.table import Delivery, Record, Table, table_of, too_many_rows
from copygate.language.price_cells import is_no
from copygate.sources.xml_events import XML_ERRORS, XmlReader

_ITEM_ELEMENTS = ("shopitem", "item", "entry", "product", "variant")
_PARAMETER_VALUES = (("param", "val"), ("parameter", "value"))
_PARAMETER_NAMES = (("param", "param_name"), ("parameter", "name"), ("product_detail", "attribute_name"))
_DETAIL_VALUE = ("product_detail", "attribute_value")
"""Google's details describe a product, and never name its variant."""
_DELIVERY_ELEMENTS = ("delivery", "shipping")
_SLOVAK_ADDRESS = re.compile(r"https?://[^/?#]+\.sk(?:[/?#]|$)", re.IGNORECASE)
_INHERITED = ("name", "visibility", "currency", "vat")
"""What a variant takes over from its product."""
_DECLARES_ENCODING = re.compile(rb"(?:\xef\xbb\xbf)?\s*<\?xml[^>]*encoding")


class _Item(NamedTuple):
    line: int
    depth: int
    record: Record
    parameters: list[str]
    parameters_by_name: Record


class _Feed(XmlReader):
    """Only an item's own children are its cells, so the price inside `g:shipping` is never taken for its own."""

    def __init__(self) -> None:
        super().__init__()
        self.items: list[_Item] = []
        self.deliveries: dict[tuple[tuple[str, str], ...], Delivery] = {}
        """By their fields, since every product repeats them."""
        self.is_for_zbozi = False
        self._unclosed: list[_Item] = []
        self._deliveries_of_item: list[Delivery] = []
        self._pieces: list[str] = []
        self._parameter_name = ""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._pieces.clear()
        if not self.path:
            self.is_for_zbozi = "zbozi.cz" in attributes.get("xmlns", "")
        if self._unclosed and name.lower() in _DELIVERY_ELEMENTS:
            self._deliveries_of_item.append(Delivery(self.line, {}))
        if name.lower() not in _ITEM_ELEMENTS:
            return
        if not self._unclosed:
            self._unclosed.append(_Item(self.line, len(self.path), {}, [], {}))
        elif self.path[-1].lower() == "variants":
            inherited = {key: text for key, text in self._unclosed[-1].record.items() if key in _INHERITED}
            self._unclosed.append(_Item(self.line, len(self.path), inherited, [], {}))

    def text(self, text: str) -> None:
        self._pieces.append(text)

    def end(self, name: str) -> None:
        text = " ".join("".join(self._pieces).split())
        self._pieces.clear()
        if not self._unclosed:
            return
        item = self._unclosed[-1]
        if len(self.path) == item.depth:
            self._close_item()
        elif len(self.path) == item.depth + 1:
            item.record.setdefault(name.lower(), text)
        elif self.path[-1].lower() in _DELIVERY_ELEMENTS:
            self._deliveries_of_item[-1].fields[name.lower()] = text
        elif (self.path[-1].lower(), name.lower()) in _PARAMETER_VALUES:
            item.parameters.append(text)
            self._name_parameter(item, text)
        elif (self.path[-1].lower(), name.lower()) == _DETAIL_VALUE:
            self._name_parameter(item, text)
        elif (self.path[-1].lower(), name.lower()) in _PARAMETER_NAMES:
            self._parameter_name = text

    def _name_parameter(self, item: _Item, value: str) -> None:
        """A parameter with several values, such as its colours, is repeated for each."""
        if name := self._parameter_name:
            earlier = item.parameters_by_name.get(name)
            item.parameters_by_name[name] = f"{earlier}, {value}" if earlier else value
        self._parameter_name = ""

    def _close_item(self) -> None:
        item = self._unclosed.pop()
        if self._unclosed:  # It is a Shoptet variant, whose parameters are all its own.
            item.record["variant"] = ", ".join(item.parameters)
        elif not is_no(item.record.get("visibility", "")):
            for delivery in self._deliveries_of_item:
                self.deliveries.setdefault(tuple(delivery.fields.items()), delivery)
        if not self._unclosed:
            self._deliveries_of_item.clear()
        if "variants" not in item.record:
            self.items.append(item)
        if len(self.items) > limits.PRICE_LIST_ROWS:
            raise too_many_rows(item.line)


def read(data: bytes, _path: str, decoder: Decoder) -> list[Table]:
    feed = _Feed()
    try:
        feed.parse([_document(data, decoder)])
    except XML_ERRORS as error:
        message = with_technical_detail(Message("This is not valid XML. Export the feed again, in UTF-8."), error)
        raise BadInput(message, getattr(error, "lineno", None)) from None
    _name_variants(feed.items)
    records = [(item.line, _with_usual_keys(item.record), "") for item in feed.items]
    table = table_of(records, [item.parameters_by_name for item in feed.items])
    return [table._replace(deliveries=list(feed.deliveries.values()), currency="EUR" if _is_slovak(feed) else None)]


def _is_slovak(feed: _Feed) -> bool:
    """A feed for Heureka.sk names no currency. Its categories give it away, or else the shop's address."""
    offers = [item.record for item in feed.items if "price_vat" in item.record]
    services = {offer.get("categorytext", "").partition("|")[0].strip().lower() for offer in offers}
    if feed.is_for_zbozi or "heureka.cz" in services:
        return False
    return "heureka.sk" in services or any(_SLOVAK_ADDRESS.match(offer.get("url", "")) for offer in offers[:1])


def _document(data: bytes, decoder: Decoder) -> bytes | str:
    """XML names its own encoding, so the rules decide only for a feed that does not."""
    is_utf_16 = b"\0" in data[:4]
    if is_utf_16:
        return data
    if decoder.encoding and not _DECLARES_ENCODING.match(data):
        return decoder.decode(data).text
    return data.lstrip(b" \t\r\n")  # The parser allows nothing before the declaration.


def _name_variants(items: Sequence[_Item]) -> None:
    """A parameter is a variant if it tells a group's items apart or ends the name, and not if it is only a material."""
    shared: dict[str, set[str]] = {}
    for item in items:
        group = item.record.get("itemgroup_id", "")
        shared[group] = shared.get(group, set(item.parameters)) & set(item.parameters)
    for item in items:
        group, name = item.record.get("itemgroup_id", ""), item.record.get("productname", "")
        telling = [
            text for text in item.parameters if (group and text not in shared[group]) or name.endswith(" " + text)
        ]
        item.record.setdefault("variant", ", ".join(telling))


def _with_usual_keys(record: Record) -> Record:
    """The record with its name and price under the keys that the other feeds use, and no empty value."""
    if "vat" in record and "code" in record:  # Shoptet's PRICE beside a VAT is without it.
        record["including_vat"] = "1" if "price_vat" in record else "0"
    if "name" in record and "price_vat" in record:
        record["price"], record["including_vat"] = record.pop("price_vat"), "1"
    if "product" in record:
        record.setdefault("productname", record["product"])
    return {key: text for key, text in record.items() if text}
