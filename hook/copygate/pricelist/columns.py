"""Which column of a price list holds what, judged by its header."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from copygate.base.messages import BadInput, Message, quoted, suggestion
from copygate.language.words import composed, unaccented

HEADER_ROWS = 30
"""How far down a header is looked for."""

ROLES = {
    "code": "kod",
    "name": "nazev",
    "variant": "varianta",
    "price": "cena",
    "currency": "mena",
    "sale_price": "akcni_cena",
    "sale_from": "akce_od",
    "sale_until": "akce_do",
}
"""What `columns` can name, in English and Czech."""

_PRICE = (
    r"(?:cen[ay]|prices?|castka|sazba|kc|czk|eur|usd|gbp|amount|rate|fee|moc"
    r"|kurzovne|skolne|jizdne|najemne|pujcovne|vstupne|poplatek)"
)
_SALE = r"(?:akc[ei]|akcni|sale|action|slev\w+|zlevnen\w+|zvyhodnen\w+|special|discount\w*|promo\w*|vyprodej\w*)"
_NO_VAT = r"(?:bez (?:dph|dane)|(?:excl?\w*|without|before) (?:vat|tax)|net|netto)"


def _with(*words: str) -> str:
    return "".join(rf"(?=.*\b{word}\b)" for word in words) + ".*"


# The first match decides. Of several columns with one role, the lowest rank wins.
_HEADERS = (
    (
        None,
        0,
        _with(
            r"(?:nakup\w*|porizovaci|naklad(?:y|ov\w+)|purchase|cost|buy\w*"
            r"|wholesale|velkoobch\w+|vo|voc|supplier|dodavatel\w*|marze|margin)"
        ),
    ),
    (
        None,
        0,
        _with(
            r"(?:delivery|shipping|doprav\w+|lowest|nejnizsi|ratio|meta|seo|pair|group|parent|image|(?<!\d )min|max)",
            _PRICE,
        ),
    ),
    (
        None,
        0,
        r"(?:price|compare at price) (?:international|[a-z]+ (?:republic|states|kingdom))|unit price .+ measure.*",
    ),
    ("sale_from", 0, _with(_SALE, "(?:od|from|starts?|zacatek|begins?)")),
    ("sale_until", 0, _with(_SALE, "(?:do|until|to|till|ends?|konec|konci|expires)")),
    ("sale_until", 1, r"(?:plati|platnost|valid) (?:do|until|to)"),
    ("sale_from", 1, r"(?:plati|platnost|valid) (?:od|from)"),
    ("sale_until", 2, r"platnost|(?:platnost|trvani|termin) (?:akce|slevy)|do|until|konec|ends?|end date|expires"),
    ("sale_from", 2, r"od|from|zacatek|starts?|start date"),
    ("vat_rate", 0, r"(?:sazba |percent )?(?:dph|vat)(?: rate| sazba)?"),
    ("old_price", 0, r"(?:variant )?compare at price|" + _with(_PRICE, "(?:puvodni|original|old|pred slevou|was)")),
    ("sale_price", 1, _with(_SALE, _PRICE, _NO_VAT)),
    ("sale_price", 0, _with(_SALE, _PRICE) + "|po sleve|v akci"),
    ("net_price", 0, _with(_PRICE, _NO_VAT) + "|" + _NO_VAT),
    (
        "price",
        3,
        _with(
            _PRICE, "(?:standard|doporucena|recommended|msrp|rrp|jednotkova|unit|merna|(?:za|per) (?:kg|l|100 \\w+))"
        ),
    ),
    (
        "price",
        0,
        r"variant price|price vat|(?:s|vc|vcetne) dph|"
        + _with(_PRICE, r"(?:(?:s|vc|vcetne) dph|(?:incl?\w*|with) (?:vat|tax)|gross)"),
    ),
    ("price", 1, _with(r"(?:cen[ay]|prices?)")),
    ("price", 2, rf"{_PRICE}(?: \w+)?"),
    ("currency", 0, r"mena|currency(?: code)?"),
    (
        "code",
        0,
        r"(?:variant )?sku|(?:kod|code)(?: (?:zbozi|produktu|polozky|sluzby))?|(?:product|item) (?:code|id|no|number)",
    ),
    ("code", 1, r"(?:katalogove|objednaci|kat|obj) (?:cislo|c)|cislo (?:zbozi|polozky)|plu"),
    ("code", 2, r"id"),
    ("name", 0, r"(?:nazev|jmeno)(?: (?:zbozi|produktu|polozky|sluzby|kurzu|tarifu))?|(?:product ?|item )?name|title"),
    (
        "name",
        1,
        r"produkt|product|polozka|item|sluzba|service|zbozi|vyrobek|tarif|plan|kurz|course|procedura|model|ukon",
    ),
    ("name", 2, _with("(?:nazev|polozka|sluzba|produkt)")),
    ("name", 3, r"popis|description"),
    ("variant", 0, r"variant[ay]?|variant (?!sku|grams|inventory|fulfil|requires|tax|barcode|image|weight)\D+"),
    ("variant", 0, r"option ?\d value|attribute \d+ value s|hodnota vlastnosti \d+|baleni|velikost|size|barva|colou?r"),
    (
        "variant",
        0,
        r"provedeni|objem|volume|gramaz|rozmery?|delka(?: trvani)?|trvani|doba|duration|obdobi|sezona|season|rocnik",
    ),
    (
        "variant",
        0,
        r"(?:billing )?period|billing|fakturace|platba|pack|package|packaging|rozsah|pocet (?:vstupu|lekci|osob|noci)",
    ),
    ("variant", 1, r"hmotnost|vaha|weight|jednotka|mj|unit|mnozstvi"),
)
_COMPILED = [(role, rank, re.compile(pattern)) for role, rank, pattern in _HEADERS]


def plain_header(header: str) -> str:
    """ "Cena s DPH (Kč)" is "cena s dph kc", and "actionPrice" is "action price"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unaccented(composed(header[:200])))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


@lru_cache(maxsize=2048)
def _classify(header: str) -> tuple[str | None, int]:
    """A unit in brackets, "Délka (min)", is passed over if the header is not known with it."""
    readings = map(plain_header, (header, re.sub(r"[(\[]\w+[)\]]\s*$", "", header)))
    roles = ((role, rank) for plain in readings for role, rank, pattern in _COMPILED if pattern.fullmatch(plain))
    return next(roles, (None, 0))


def role_of(header: str) -> str | None:
    return _classify(header)[0]


def header_score(cells: list[str], named: Mapping[str, list[str]] | None = None) -> int:
    """How many roles a row's cells name."""
    plain = set(map(plain_header, cells)) if named else set()
    chosen = {role for role, headers in (named or {}).items() if plain_header(headers[0]) in plain}
    return len((set(map(role_of, cells)) | chosen) - {None})


def find_columns(header: list[str], named: Mapping[str, list[str]]) -> dict[str, list[int]]:
    """Each role's columns. Only `variant` may have several."""
    columns = {role: [_index(header, name) for name in names] for role, names in named.items()}
    taken = {index for indexes in columns.values() for index in indexes}
    ranked: dict[str, list[tuple[int, int]]] = {}
    for index, (role, rank) in enumerate(map(_classify, header)):
        if role and role not in named and index not in taken:
            ranked.setdefault(role, []).append((rank, index))
    for role, candidates in ranked.items():
        columns[role] = [index for rank, index in candidates if rank == min(candidates)[0]]
    for stand_in in ("old_price", "net_price"):
        if "price" not in columns and stand_in in columns:
            columns["price"] = columns.pop(stand_in)
    if "name" not in columns and "price" in columns:  # "Káva | Balení | Cena"
        taken.update(index for indexes in columns.values() for index in indexes)
        columns["name"] = [index for index in range(columns["price"][0]) if index not in taken and header[index]][:1]
    for role in ("name", "price", "sale_price"):
        _need_one(role, [header[index] for index in columns.get(role, ())], header)
    return columns


def includes_vat(price_header: str) -> bool | None:
    if role_of(price_header) == "net_price":
        return False
    return True if re.search(r"\b(?:dph|vat|tax|gross)\b", plain_header(price_header)) else None


def _index(header: list[str], name: str) -> int:
    for index, cell in enumerate(header):
        if plain_header(cell) == plain_header(name):
            return index
    message = Message("There is no column ", "Není tu sloupec ") + quoted(name) + "."
    raise BadInput(message + suggestion(name, map(str.lower, header)) + _listing(header))


def _need_one(role: str, found: list[str], header: list[str]) -> None:
    remedy = Message(
        f" Name the right one in the rules, under prices: columns: {{{role}: …}}.",
        f" Určete správný v pravidlech: cenik: sloupce: {{{ROLES[role]}: …}}.",
    )
    if len(found) > 1 and role != "name":
        several = " / ".join(found)
        raise BadInput(
            Message(
                f"Several columns could be the {role}: {several}.",
                f"Sloupcem „{ROLES[role]}“ může být víc sloupců: {several}.",
            )
            + remedy
        )
    if not found and role != "sale_price":
        missing = Message(f"No column was recognised as the {role}.", f"Sloupec „{ROLES[role]}“ se nepodařilo poznat.")
        raise BadInput(missing + _listing(header) + remedy)


def _listing(header: list[str]) -> Message:
    shown = ", ".join(filter(None, header))[:300]
    return Message(f" The header has: {shown}.", f" V záhlaví je: {shown}.")
