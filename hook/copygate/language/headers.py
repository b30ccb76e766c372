"""The Czech and English headers that a price list is known to use. Others are understood from their cells."""

from __future__ import annotations

import re
from functools import lru_cache

from copygate.language.amounts import CURRENCY
from copygate.language.words import composed, unaccented

ROLES = {
    "code": "kod",
    "name": "nazev",
    "variant": "varianta",
    "price": "cena",
    "currency": "mena",
    "sale_price": "akcni_cena",
    "sale_from": "akce_od",
    "sale_until": "akce_do",
    "lowest_price": "nejnizsi_cena",
    "ignore": "vynechat",
}
"""What `columns` can name, in English and Czech."""

_PRICE = (
    r"(?:cen[ay]|prices?|pricing|castka|sazba|kc|czk|eur|usd|gbp|amount|rate|fee|moc"
    r"|kurzovne|skolne|jizdne|najemne|pujcovne|vstupne|poplatek)"
)
_SALE = r"(?:akc[ei]|akcni|sale|action|slev\w+|zlevnen\w+|special|discount\w*|promo\w*|vyprodej\w*)"
_NO_VAT = r"(?:bez (?:dph|dane)|(?:excl?\w*|ex|without|before) (?:vat|tax|gst)|tax excl\w*|net|netto)"


def _with(*words: str) -> str:
    return "".join(rf"(?=.*\b{word}\b)" for word in words) + ".*"


# The first match decides. Of several columns with one role, the lowest rank wins.
_HEADERS = (
    ("lowest_price", 0, _with("(?:lowest|nejnizsi)", "(?:30|before|pred)") + "|price before discount"),
    ("quantity", 0, _with(_PRICE, "(?:id|show|range|level|formulas?|type|typ)")),
    ("price", 2, "cost|retail|maloobchod\\w*"),
    ("sale_until", 0, _with(r"zvyhodnen\w+", "do")),
    ("concession", 0, _with(r"zvyhodnen\w+", _PRICE)),
    (
        "other_price",
        0,
        _with(
            r"(?:nakup\w*|porizovaci|naklad(?:y|ov\w+)|purchase|cost|buy\w*"
            r"|wholesale|trade|costing|kalkulace|velkoobch\w+|vo|voc|supplier|dodavatel\w*|marze|margin)"
        ),
    ),
    (
        "other_price",
        0,
        _with(
            r"(?:delivery|shipping|doprav\w+|lowest|nejnizsi|ratio|meta|seo|pair|group|parent|image)",
            _PRICE,
        ),
    ),
    (
        "discount",
        0,
        r"(?:vyse )?(?:slevy|sleva|discount|rabat)(?: (?:v|in|amount|percent\w*|procent\w*|kc|czk|eur|usd))*",
    ),
    ("sale_from", 0, _with(_SALE, "(?:od|from|starts?|zacatek|zacina|begins?)")),
    ("sale_until", 0, _with(_SALE, "(?:do|until|to|till|ends?|konec|konci|expires)")),
    ("sale_until", 1, r"(?:plati|platnost|valid) (?:do|until|to)"),
    ("sale_from", 1, r"(?:plati|platnost|valid) (?:od|from)"),
    ("sale_until", 0, r"sale price effective date"),
    ("sale_until", 2, r"platnost|(?:platnost|trvani|termin) (?:akce|slevy)|do|until|konec|ends?|end date|expires"),
    ("sale_from", 2, r"od|from|zacatek|starts?|start date"),
    ("vat_rate", 0, r"(?:sazba |percent |castka |vyse )?(?:dph|vat|tax)(?: rate| sazba| amount| \d+| kc)?"),
    ("old_price", 0, r"(?:variant )?compare at price|" + _with(_PRICE, "(?:puvodni|original|old|pred slevou|was)")),
    ("sale_price", 1, _with(_SALE, _PRICE, _NO_VAT)),
    ("sale_price", 0, _with(_SALE, _PRICE) + "|po sleve|v akci"),
    ("net_price", 0, _with(_PRICE, _NO_VAT) + "|" + _NO_VAT),
    (
        "price",
        3,
        _with(
            _PRICE,
            "(?:doporucena|recommended|msrp|rrp|jednotkova|unit|merna|celkem|total|(?:za|per) (?:kg|l|100 \\w+))",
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
    ("group", 0, r"kategorie|category|skupina|group|sekce|section|oddeleni|department|znacka|brand|vyrobce|vendor"),
    ("note", 0, r"(?:pozn|poznamk[ay]|notes?|comments?|info|detaily?|details|slozeni|alergeny|allergens|features)"),
    ("note", 0, _with("(?:popis|description|url|link|odkaz|image|img|obrazek|foto|slug|icon)")),
    ("on_offer", 0, r"aktivni|active|enabled|visible|viditeln\w+|zobraz\w+|published|publikov\w+|v nabidce"),
    ("status", 0, r"stav|status"),
    ("hidden", 0, r"draft|hidden|skryt\w*|archived?|archiv\w*|koncept|disabled"),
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
        r"(?:billing )?period|billing|interval|fakturace|platba|pack|package|packaging|rozsah|pocet (?:vstupu"
        r"|lekci|osob|noci)",
    ),
    ("variant", 1, r"hmotnost|vaha|weight|jednotka|mj|unit|mnozstvi"),
    (
        "quantity",
        0,
        r"(?:c|cislo|no|nr|poradi|order|position|pozice|index|rok|year|ks|kusu|kcal|kj|min|minut\w*|cas|time)|"
        + _with(
            "(?:sklad\\w*|stock|inventory|pocet|qty|quantity|kapacita|capacity|ean|gtin|isbn|barcode|telefon|phone"
            "|ico|psc|id|rating|hodnoceni|luzek|prodano|sold)"
        ),
    ),
)
_COMPILED = [(role, rank, re.compile(pattern)) for role, rank, pattern in _HEADERS]

_SAYS_ONLY_PRICE = re.compile(
    rf"(?<!\w)(?:cen[ay]|prices?|pricing|(?:in )?cents|(?:v |in )?{CURRENCY}"
    r"|(?:\+ ?|(?:bez|s|vč|včetně|incl?|excl?|ex|with|without)\.? )"
    r"(?:\d+ ?% )?(?:dph|vat|tax|gst))(?!\w)",
    re.IGNORECASE,
)
_EDITION = re.compile(
    r"\b(?:(?:19|20)\d\d|loni|letos|lonsk\w+|letosn\w+|star[aye]|nov[aye]|aktualni|archiv\w*|kopie|zaloha|navrh"
    r"|old|new|current|next|last|copy|backup|draft|(?:list|sheet) ?\d+)\b"
)


def plain_header(header: str) -> str:
    """ "Cena s DPH (Kč)" is "cena s dph kc", and "actionPrice" is "action price"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unaccented(composed(header[:200])))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


@lru_cache(maxsize=2048)
def classify(header: str) -> tuple[str | None, int]:
    """A unit in brackets, "Délka (min)", is passed over if the header is not known with it."""
    readings = map(plain_header, (header, re.sub(r"[(\[]\w+[)\]]\s*$", "", header)))
    roles = ((role, rank) for plain in readings for role, rank, pattern in _COMPILED if pattern.fullmatch(plain))
    return next(roles, (None, 0))


def role_of(header: str) -> str | None:
    return classify(header)[0]


def includes_vat(text: str) -> bool | None:
    """None where a header or cell does not say."""
    plain = plain_header(text.replace("+", " plus "))
    if re.search(rf"\b(?:{_NO_VAT}|plus (?:\d+ )?(?:dph|vat|tax|gst))\b", plain):
        return False
    return True if re.search(r"\b(?:dph|vat|tax|gst|gross)\b", plain) else None


def telling_part(header: str) -> str:
    """What a price's header says beyond that it is a price: the "32 cm" of "Cena 32 cm (Kč)"."""
    rest = _SAYS_ONLY_PRICE.sub(" ", re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", header))
    return " ".join(re.sub(r"[(\[]\W*[)\]]", " ", rest).split()).strip(" ,:/-–*")


def names_an_edition(text: str) -> bool:
    """Whether it tells one issue of a list from another, and not a variant: "2026", "loni", "List2"."""
    return _EDITION.search(plain_header(text)) is not None


def is_in_cents(header: str) -> bool:
    return re.search(r"\b(?:cents|pence|haler\w*)\b", plain_header(header)) is not None


def holds_variants(key: str) -> bool:
    return re.match(r"varia|balen|velikost|sizes|options|ceny|prices", key, re.IGNORECASE) is not None


def holds_prices(key: str) -> bool:
    return re.search(r"\b(?:cen[aiy]\w*|pric\w+|rates|fees|tarif\w*|vstupne)\b", plain_header(key)) is not None
