"""The parsers written here, on input that nobody would write. None may fail in a way that it has no message for."""

import contextlib
import datetime
import json
import tempfile
from decimal import Decimal
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

import copygate
from copygate.base.messages import ManyBadInputs
from copygate.catalog.reading import ListFile
from copygate.language.amounts import find_amounts
from copygate.language.dates import find_dates
from copygate.language.language import language_named
from copygate.language.shown import ShownMoney
from copygate.lists.reading import read_price_list
from pages.strategies import PAGES
from project import HEAL, PRICES, ROOT

TODAY = datetime.date(2026, 12, 25)
SHOP = copygate.load_rules(ROOT / "tests/sites/shop/copygate.yaml")


def soup(pieces, size=30):
    return st.lists(st.sampled_from(pieces), max_size=size).map("".join)


PLACES = [
    "{}", "# {}", "{}\n===", "> {}", "- a\n  - {}", "1. **{}**", "[{}](u)", '[a](u "{}")', "![{}](u)", "~~{}~~",
    "| a | b |\n| - | - |\n| c\\|d | {} |", "a[^n]\n\n[^n]: {}", "<p>{}</p>", '<img alt="{}">', "a <b>{}</b>",
    "!!! tip\n    {}", '{{{{< box title="Ano {}" >}}}}', "{{% if a %}}{}{{% endif %}}", "😀 &amp; \\* {}",
]  # fmt: skip
FRONT_PLACES = ["---\ntitle: {}\n---\n", "---\na:\n  - b: 'x {}'\n---\n", '+++\nt = "{}"\n+++\n', '{{\n"t": "{}"\n}}\n']
NOISE = [
    "Text.",
    "# Nadpis",
    "- a\n- b",
    "```\nkód\n```",
    "<div>a</div>",
    "{{ a }}",
    "<!-- a -->",
    "> a",
    "* * *",
    "a * b [c",
    "`a",
]


@given(st.lists(st.sampled_from(NOISE), max_size=5), st.sampled_from(PLACES + FRONT_PLACES), PAGES)
def test_a_planted_word_is_found_at_its_place_or_the_page_is_an_error(noise, place, rest):
    above = [] if place in FRONT_PLACES else ["Úvod.", *noise, "Dál."]
    text = "\n\n".join([*above, place.format("zázrak"), rest])
    result = copygate.check_text(text, SHOP, today=TODAY)
    before = text[: text.index("zázrak")].split("\n")
    assert result.errors or (len(before), len(before[-1]) + 1) in [(f.line, f.column) for f in result.findings]


COPY = [
    *"0123456789 ,.-–/()+%:;|×\n", "000", " Kč", ",-", " €", "$", " mil. ", " za ", " od ", " do ", " až ", " a ",
    " místo ", "~~", "Keňa Nyeri", "Santos", " kilo ", "250 g", " půl ", " dva ", " ks", "Doprava", " zdarma ", " nad ",
    " stojí ", " bez DPH", "KEN-250", " platí do ", "31. ", "29. 2.", "2027", " ledna ", "+420 ", "IČO ", "@",
    "respektive ", "\n\n# ", "\n- ", "\n|-|-|\n", " měsíčně", "Pražírna ", "Modrý ", "jezevec", "ß", "İ", "²", "٣",
    " for ", " the ", " krát", " konce roku",
]  # fmt: skip


@given(st.sampled_from(["", "---\nprice: ", "---\nsku: KEN-250\nvalid_until: "]), soup(COPY, 40), soup(COPY))
@example("---\nprice: ", "\n0 mil. : 0", "")
@example("---\nprice: ", "\n- 0", "")
def test_every_kind_of_rule_survives_any_copy(front, first, second):
    text = front + first + "\n---\n" * bool(front) + second
    result = copygate.check_text(text, SHOP, name=ROOT / "tests/sites/shop/content/blog/a.md", today=TODAY)
    assert result.errors == []
    lines = text.split("\n")
    assert all(1 <= finding.column <= len(lines[finding.line - 1]) + 1 for finding in result.findings)


@given(st.integers(0, 10**11), st.sampled_from(["CZK", "EUR", "USD", "GBP"]), st.sampled_from(["cs", "en"]))
def test_an_amount_reads_back(hellers, currency, language):
    value = Decimal(hellers) / 100
    (amount,) = find_amounts(f"Stojí {ShownMoney(value, currency).say(language)}.")
    assert (amount.value, amount.currency) == (value, currency)


@given(
    st.dates(datetime.date(1990, 1, 1), datetime.date(2099, 1, 1)),
    st.sampled_from(["%d.%m.%Y", "%d. %m. %Y", "%Y-%m-%d", "%d/%m/%Y", "%B %d, %Y"]),
)
def test_a_date_reads_back(day, shape):
    (date,) = find_dates(f"Do {day.strftime(shape)}.")
    assert date.in_year(2000) == day


@given(st.text("aábcčdďeéěhijklmnňoprřsštťuůvyýzž", min_size=1, max_size=8), st.sampled_from(["cs", "en"]))
@example("nout", "cs")
def test_any_word_matches_itself(word, language):
    grammar = language_named(language).grammar
    assert word in grammar.forms(word, negated=True)
    assert word in grammar.name_forms(word)
    assert word not in grammar.dictionary_forms(word)


KEYS = """banned names required claims formats lengths prices validity facts use adjust pages language words pattern
    reason id except only correct wrong when must_have within approved phone date money web of max count file columns
    aliases equals rule leave_out add_forms drop_forms when_words include ico account only_listed""".split()
VALUES = ["", "1 Kč", "a b*c", "\0", *"a léčit ( * a* 1 0 cs/starter cenik.csv x.yaml#a ../x ! [ ² a…".split()]
TREES = st.recursive(
    st.sampled_from([*VALUES, None, True, 3]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=10,
)
RULES = st.dictionaries(
    st.sampled_from(KEYS[:13]),
    TREES | st.dictionaries(st.sampled_from(KEYS[13:]), st.sampled_from(VALUES), max_size=4),
    max_size=3,
)


@given(
    RULES.map(json.dumps)
    | st.tuples(st.integers(0, len(HEAL)), soup(list(":-[]{}&*!|>'\"#\n \t?%"), 4)).map(
        lambda edit: HEAL[: edit[0]] + edit[1] + HEAL[edit[0] :]
    )
)
@example('{"banned": {"language": "a"}}')
def test_a_rules_file_loads_or_says_what_is_wrong(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cenik.csv").write_text(PRICES, encoding="utf-8")
        Path(folder, "copygate.yaml").write_text(text, encoding="utf-8")
        try:
            rules = copygate.load_rules(Path(folder, "copygate.yaml"))
        except copygate.RulesError as error:
            assert all(notice.path and notice.message for notice in error.errors)
        else:
            assert copygate.check_text("Čaj a léčí za 1 Kč.", rules, today=TODAY).errors == []


LISTS = {
    path.name: path.read_bytes() for path in sorted((ROOT / "tests/exports").iterdir()) if path.suffix != ".tsv"
} | {
    "a.csv": PRICES.encode(),
    "a.yaml": b"items:\n- name: A\n  variants:\n  - {size: S, price: 10}\n"
    b"- {name: B, price: {amount: 1, currency: EUR}}\n",
    "a.json": b'{"A": {"name": "A", "price": 10.5, "sale_price": 9, "sale_until": "2027-01-01"}}',
    "a.md": b"| Name | Price |\n| - | - |\n| A | 10 |\n",
}


@given(
    st.sampled_from(sorted(LISTS)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), soup(list(';,"\n\r<>&|:-{}[]0.e\0 '), 3)), max_size=4),
)
def test_a_price_list_is_read_or_says_what_is_wrong(name, edits):
    data = LISTS[name]
    for place, length, text in edits:
        start = int(place * len(data))
        data = data[:start] + text.encode() + data[start + length :]
    with contextlib.suppress(ManyBadInputs):
        items = read_price_list(ListFile(name, data)).items
        assert all(item.name and (item.price is None or item.price >= 0) for item in items)
