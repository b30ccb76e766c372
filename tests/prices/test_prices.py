"""Amounts against the price list."""

import shutil
from collections import Counter

import pytest

import copygate
from copygate.prices import doubts
from project import PRICES, ROOT, Project, briefly, messages, read_tsv

TRADES = sorted(path.name for path in (ROOT / "tests/trades").iterdir() if path.is_dir())
SITES = sorted(path.name for path in (ROOT / "tests/sites").iterdir() if path.is_dir())
KNOWN_FAULTS = read_tsv(ROOT / "tests/known-faults.tsv")


def known_faults(name):
    return sorted((row["fault"], row["text"]) for row in KNOWN_FAULTS if row["set"] == name)


@pytest.fixture
def priced(project):
    return project.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}")


def faults_in(row, amounts):
    labels = row["verdicts"].split(",")
    if len(amounts) != len(labels):
        yield "miscounted"
        return
    items = row["items"].split(",") if "items" in row else [None] * len(labels)
    for label, codes, amount in zip(labels, items, amounts, strict=True):
        if (label == "wrong") != (amount["verdict"] == "disagrees"):
            yield "missed" if label == "wrong" else "false alarm"
        elif codes and amount["item"] and amount["item"] not in codes.split("|"):
            yield "other item"


@pytest.mark.parametrize("trade", TRADES)
def test_sentences_of_a_trade(project, trade):
    shutil.copy(ROOT / "tests/trades" / trade / "cenik.csv", project.root)
    rows = read_tsv(ROOT / "tests/trades" / trade / "sentences.tsv")
    for number, row in enumerate(rows):
        project.write(f"{number}.md", row["text"])
    amounts = project.rules("prices: {file: cenik.csv}").json("prices")["amounts"]
    faults = [
        (fault, row["text"])
        for number, row in enumerate(rows)
        for fault in faults_in(row, [amount for amount in amounts if amount["path"] == f"{number}.md"])
    ]
    assert sorted(faults) == known_faults(trade)


def test_the_known_faults_stay_within_the_bar():
    rows = [row for trade in TRADES for row in read_tsv(ROOT / "tests/trades" / trade / "sentences.tsv")]
    labels = Counter(label for row in rows for label in row["verdicts"].split(","))
    faults = Counter(row["fault"] for row in KNOWN_FAULTS if row["set"] in TRADES)
    assert faults["missed"] <= 0.08 * labels["wrong"]
    assert faults["false alarm"] <= 0.01 * labels["ok"]


@pytest.mark.parametrize("doubt", doubts.DOUBTS, ids=lambda doubt: doubt.name)
def test_each_doubt_alone_spares_its_example(project, monkeypatch, doubt):
    project.write("list.csv", "Name,Price\nTeapot,400\nMug,300\nEngraving,from 100\nCast Iron Kettle,380\n")
    project.rules(f"language: {'de' if doubt.name == 'unread words' else 'en'}\nprices: {{file: list.csv}}")
    rules = copygate.load_rules(project.root / "copygate.yaml")
    assert copygate.check_text(doubt.example, rules).ok
    monkeypatch.setattr(doubts, "DOUBTS", [other for other in doubts.DOUBTS if other is not doubt])
    assert copygate.check_text(doubt.example, rules).findings


@pytest.mark.parametrize("site", SITES)
def test_a_whole_site_with_every_kind_of_rule(site):
    project = Project(ROOT / "tests/sites" / site)
    truth = {
        f"{row['path']}:{row['line']}:{row['column']} {row['kind']}"
        for row in read_tsv(project.root / "truth.tsv")
        if row["expect"] == "finding"
    }
    answer = project.check()
    found = {f"{f['path']}:{f['line']}:{f['column']} {f['kind']}" for f in answer["findings"]}
    assert answer["errors"] == []
    assert sorted(
        [("missed", place) for place in truth - found] + [("false alarm", place) for place in found - truth]
    ) == known_faults(site)


SPELLINGS = {
    "1 290 Kč": "1290 CZK", "1.290,- Kč": "1290 CZK", "290,–": "290 CZK", "Kč 290,–": "290 CZK", "19,90kč": "19.9 CZK",
    "2.347,60 CZK": "2347.6 CZK", "3,4 mil. korun": "3400000 CZK", "od 35 do 40 tisíc Kč": "35000..40000 CZK",
    "55–110 €": "55..110 EUR", "€12.50": "12.5 EUR", "$1,290": "1290 USD", "$12 to $42": "12..42 USD",
    "£5k": "5000 GBP", "costs 42 pounds": "42 GBP", "velikost 42 – 1 290 Kč": "1290 CZK", "weighs 3 pounds": None,
    "Korunní 48": None, "Euro 6": None, "5 tis. lidí": None, "---\nprice: 1290\n---": "1290 CZK",
    "309 ,- Kč": "309 CZK", "309,= Kč": "309 CZK", "19€99": "19.99 EUR", "89¢": "0.89 USD", "80p": "0.8 GBP",
    "720p": None, "k 31.1.- nic": None, "309 Kč¹": "309 CZK", "$19<sup>1</sup>": "19 USD",
    "$0.0000000477": "0.0000000477 USD",
    "<span>Káva</span><span>309 Kč</span><b>s DPH</b>": "309 CZK",
    "| Cena (EUR) |\n|-|\n| 12 |": "12 EUR", "| Počet |\n|-|\n| 12 |": None,
}  # fmt: skip


def test_spellings_are_read_with_no_rules_at_all(project):
    for number, text in enumerate(SPELLINGS):
        project.write(f"{number}.md", text)
    found = {
        a["path"]: "..".join(filter(None, (a["value"], a["value_to"]))) + " " + a["currency"]
        for a in project.json("prices")["amounts"]
    }
    assert {text: found.get(f"{number}.md") for number, text in enumerate(SPELLINGS)} == SPELLINGS


def test_a_finding_settles_the_matter(priced):
    (finding,) = priced.findings("Brazílie Santos 250 g stojí 779 Kč.")
    assert (finding["rule"], finding["kind"], finding["expected"]) == ("price", "price", "189 Kč")
    assert finding["detail"] == (
        "Brazílie Santos 250 g costs 219 Kč, on sale 189 Kč (cenik.csv:3)."
        ' The amount given is the price of Brazílie Santos 1 kg. The item is named by "Brazílie Santos 250 g" in the'
        " sentence."
    )


def test_numbers_that_share_a_currency(project):
    amounts = project.write("a.md", "1 300/1 600 Kč\n\nz 219 na 149 Kč\n\n2/590 Kč").json("prices")["amounts"]
    assert [(a["text"], a["value"]) for a in amounts] == [
        ("1 300", "1300"), ("1 600 Kč", "1600"), ("219", "219"), ("149 Kč", "149"), ("590 Kč", "590"),
    ]  # fmt: skip


def test_no_price_is_dictated_unless_one_row_clearly_wins(priced):
    (finding,) = priced.findings("Brazílie Santos stojí 250 Kč.")
    assert finding["expected"] is None
    assert finding["detail"].startswith("No row that fits has this price. Brazílie Santos 250 g costs 219 Kč")
    assert "Brazílie Santos 1 kg costs 779 Kč (cenik.csv:4)" in finding["detail"]


def test_a_size_that_is_not_sold_is_named(priced):
    (finding,) = priced.findings("Keňa Nyeri 100 g za 329 Kč.")
    assert 'The list does not sell it as "100 g".' in finding["detail"]


def test_an_amount_agrees_only_where_a_slip_would_be_caught(priced):
    (amount,) = priced.write("a.md", "Dnes jen 329 Kč.").json("prices")["amounts"]
    assert (amount["verdict"], amount["item"]) == ("unattributed", None)
    assert amount["why"].startswith("It equals the price of Keňa Nyeri 250 g (cenik.csv:2), but a slip here would")


CARD = '<div class="card"><div class="price">{}</div><h3>{}</h3><p>Lepší než Brazílie Santos.</p></div>'


def test_layouts_name_the_item(priced):
    priced.expect(
        {
            CARD.format("309 Kč", "Keňa Nyeri") + CARD.format("779 Kč", "Brazílie Santos 1 kg"): ["329 Kč"],
            "| | |\n|-|-|\n| | 250 g |\n| Keňa Nyeri | 329 Kč |\n| | 1 kg |\n| Brazílie Santos | 219 Kč |": ["779 Kč"],
            "<table><tr><td><td colspan=2>Brazílie Santos<tr><td><td>250 g<td>1 kg<tr><td>Cena<td>219<td>797</table>": [
                "779 Kč"
            ],
            "### Keňa Nyeri\n\n### 309 Kč": ["329 Kč"],
            "309 Kč Keňa Nyeri\n779 Kč Brazílie Santos 1 kg": ["329 Kč"],
            '<Card name="Keňa Nyeri" price="309" />': ["329 Kč"],
        },
        "expected",
    )
    assert priced.hits("<p>Keňa Nyeri: {{ from }} 309 Kč</p>", "page.njk") == ["309 Kč"]


def test_a_list_in_a_currency_that_no_page_uses_says_so(priced):
    answer = priced.write("a.md", "Keňa Nyeri costs €14.").check()
    assert "The price list is in CZK and the checked pages quote only EUR" in messages(answer["notes"])
    assert priced.write("b.md", "Keňa Nyeri stojí 329 Kč.").check()["notes"] == []


def test_the_closed_gate(priced):
    priced.rules("prices: {file: cenik.csv, unattributed: finding}").expect(
        {
            "Záloha na Keňu Nyeri je 329 Kč.": [],
            "Ušetříte 40 Kč.": [],
            "Záloha na Keňu Nyeri je 300 Kč.": ["300 Kč"],
            "Dnes jen 329 Kč.": ["329 Kč"],
        }
    )


def test_structure_ties_an_amount_to_its_item(priced):
    priced.expect(
        {
            "---\nsku: KEN-250\nprice: 309\n---": ["309"],
            "---\nitems:\n  - {name: Keňa Nyeri, cena: 309}\n  - {name: Brazílie Santos, size: 1 kg, cena: 779}\n---": [
                "309"
            ],
            "| Káva | Cena |\n|-|-|\n| Keňa Nyeri | 309 |": ["309"],
            "| Káva | Cena | Sleva | Členové |\n|-|-|-|-|\n| Keňa Nyeri | 329 Kč | 300 Kč | 299 Kč |": [],
            "<table><tr><td rowspan=2>Brazílie Santos<td>250 g<td>219 Kč<tr><td>1 kg<td>219 Kč</table>": ["219 Kč"],
            "- Brazílie Santos\n  - 1 kg … 797 Kč\n- Keňa Nyeri … 329 Kč": ["797 Kč"],
            "## Keňa Nyeri\n\nCena: 309 Kč\n\nGravírování: 300 Kč\n\nKurz stojí 350 Kč.": ["309 Kč"],
            "| Káva | Balení | Cena |\n|-|-|-|\n| Brazílie Santos | 250 g | 219 |\n| | 1 kg | 797 |": ["797"],
            "Keňa Nyeri za 329<sup>00</sup> Kč": [],
            "Odměrka na Keňa Nyeri stojí 349 Kč.": [],
            "KEN-250 za 309 Kč": ["309 Kč"],
            "Keňa Nyeri stojí 14 €.": [],
        }
    )


def test_a_sale_price_is_right_only_between_its_dates(priced):
    text = "Brazílie Santos 250 g za 189 Kč."
    assert priced.hits(text, "a.md", "--today", "2027-01-31") == []
    (finding,) = priced.findings(text, "a.md", "--today", "2027-02-01")
    assert (finding["expected"], "The sale ended on 31. 1. 2027." in finding["detail"]) == ("219 Kč", True)
    priced.write("cenik.csv", PRICES.replace("Akce do", "Akce od"))
    assert "The sale starts on 31. 1. 2027." in priced.findings(text)[0]["detail"]


def test_unattributed_amounts_are_counted_or_block(priced):
    text = "Keňa Nyeri stojí 329 Kč. Kurz stojí 890 Kč. Ušetříte 40 Kč."
    assert (
        "1 agreeing, 0 disagreeing, 1 unattributed, 1 not list prices"
        in priced.write("page.md", text).run("check").stdout
    )
    assert priced.rules("prices: {file: cenik.csv, unattributed: finding}").hits(text) == ["890 Kč"]
    assert (
        priced.rules("prices: {file: cenik.csv, unattributed: finding, except: [Kurz stojí 890 Kč]}").hits(text) == []
    )


def test_aliases(priced):
    priced.rules("prices: {file: cenik.csv, aliases: {BRA-1000: [velký pytel], Keňa Nyeri: [Afričanka]}}")
    priced.expect({"Velký pytel stojí 219 Kč.": ["779 Kč"], "Afričanku máte za 309 Kč.": ["329 Kč"]}, "expected")
    assert "no code or name" in messages(priced.replace("copygate.yaml", "BRA-1000", "BRA-100").check()["errors"])


def test_which_pages_quote_an_item_and_next_months_list(priced):
    priced.write("a.md", "Keňa Nyeri stojí 329 Kč.").write("b.md", "Brazílie Santos 1 kg stojí 779 Kč.")
    for query in ("KEN-250", "keňu"):
        assert [(a["path"], a["item"], a["verdict"]) for a in priced.json("prices", "--item", query)["amounts"]] == [
            ("a.md", "KEN-250", "agrees")
        ]
    priced.write("../next.csv", PRICES.replace("779", "799"))
    assert [(f["path"], f["expected"]) for f in priced.check("--price-list", "../next.csv")["findings"]] == [
        ("b.md", "799 Kč")
    ]


def test_pieces_count_after_any_word_but_the_preposition(priced):
    priced.expect(
        {
            "You can have 2 bags of Keňa Nyeri for 329 CZK.": ["329 CZK"],
            "Keňa Nyeri ve dvou baleních: 250 g za 329 Kč.": [],
        }
    )


def test_a_lone_word_names_nothing_in_a_very_long_list(priced):
    page = "Tento hrnec stojí 250 Kč."
    priced.write("cenik.csv", PRICES + "H;Hrnec Titan;;200;;\n")
    assert briefly(priced.findings(page)) == ["page.md:1:19 price → 200 Kč"]
    many = "".join(f"K{number};Díl {number};;10;;\n" for number in range(1001))
    assert priced.write("cenik.csv", priced.read("cenik.csv") + many).findings(page) == []
    assert priced.hits("Hrnec Titan stojí 250 Kč.") == ["250 Kč"]
