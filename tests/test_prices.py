"""Amounts against the price list."""

import shutil

import pytest

from project import PRICES, ROOT, Project, messages, read_tsv

TRADES = sorted(path.name for path in (ROOT / "tests/trades").iterdir() if path.is_dir())
SITES = sorted(path.name for path in (ROOT / "tests/sites").iterdir() if path.is_dir())
KNOWN_FAULTS = read_tsv(ROOT / "tests/known-faults.tsv")


def known_faults(name):
    return sorted((row["fault"], row["text"]) for row in KNOWN_FAULTS if row["set"] == name)


@pytest.fixture
def priced(project):
    return project.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}")


@pytest.mark.parametrize("trade", TRADES)
def test_sentences_of_a_trade(project, trade):
    shutil.copy(ROOT / "tests/trades" / trade / "cenik.csv", project.root)
    rows = read_tsv(ROOT / "tests/trades" / trade / "sentences.tsv")
    for number, row in enumerate(rows):
        project.write(f"{number}.md", row["text"])
    amounts = project.rules("prices: {file: cenik.csv}").json("prices")["amounts"]
    faults = []
    for number, row in enumerate(rows):
        found = [
            "wrong" if amount["verdict"] == "disagrees" else "ok"
            for amount in amounts
            if amount["path"] == f"{number}.md"
        ]
        labels = row["verdicts"].split(",")
        if len(found) != len(labels):
            faults.append(("miscounted", row["text"]))
        else:
            faults += [
                ("missed" if label == "wrong" else "false alarm", row["text"])
                for label, got in zip(labels, found, strict=True)
                if label != got
            ]
    assert sorted(faults) == known_faults(trade)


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
        "Brazílie Santos 250 g costs 219 Kč, on sale 189 Kč (cenik.csv:3). The amount given is the price of 1 kg."
        " Tied to the item because the same clause names it."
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
    assert len(priced.findings(page)) == 1
    many = "".join(f"K{number};Díl {number};;10;;\n" for number in range(1001))
    assert priced.write("cenik.csv", priced.read("cenik.csv") + many).findings(page) == []
    assert priced.hits("Hrnec Titan stojí 250 Kč.") == ["250 Kč"]
