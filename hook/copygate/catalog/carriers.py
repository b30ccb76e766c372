"""The carriers of Heureka's and Zboží.cz's feeds, under the names that a page calls them by."""

from __future__ import annotations

_CARRIERS = {
    "BALIKOVNA": "Balíkovna",
    "CESKA_POSTA_BALIKOVNA": "Balíkovna",
    "CESKA_POSTA": "Česká pošta",
    "SLOVENSKA_POSTA": "Slovenská pošta",
    "ZASILKOVNA": "Zásilkovna",
    "ZASIELKOVNA": "Zásielkovňa",
    "Z_BOX": "Z-BOX",
    "BALIKOVO": "Balíkovo",
    "BALIKO_BOX": "BalíkoBOX",
    "ULOZENKA": "Uloženka",
    "123KURIER": "123 Kuriér",
    "EXPRES_KURIER": "Expres Kuriér",
    "EXPRESS_ONE": "Express One",
    "PALET_EXPRESS": "Palet Express",
    "GEBRUDER_WEISS": "Gebrüder Weiss",
    "DB_SCHENKER": "DB Schenker",
    "VLASTNI_PREPRAVA": "Vlastní přeprava",
    "VLASTNA_PREPRAVA": "Vlastná preprava",
    "VLASTNI_VYDEJNI_MISTA": "Vlastní výdejní místa",
    "ONLINE": "Doručení online",
}
"""By how their ids begin. Any other id begins with the carrier's own name, as "PPL_PARCELSHOP" does."""
_SERVICES = {"NAPOSTU": "na poštu", "NA_POSTU": "na poštu", "DOPORUCENA_ZASILKA": "doporučená zásilka"}
_LONGEST_INITIALS = 4


def carrier_and_service(delivery_id: str) -> tuple[str, str]:
    """ "ZASILKOVNA_NA_ADRESU" is Zásilkovna's service "na adresu"."""
    words = [word for word in delivery_id.upper().split("_") if word != "DEPOTAPI"] or [delivery_id]
    length = next((length for length in range(len(words), 1, -1) if "_".join(words[:length]) in _CARRIERS), 1)
    carrier, service = "_".join(words[:length]), "_".join(words[length:])
    plain = carrier if len(carrier) <= _LONGEST_INITIALS else carrier.capitalize()
    return _CARRIERS.get(carrier, plain), _SERVICES.get(service, service.replace("_", " ").lower())
