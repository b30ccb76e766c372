"""`formats`, `lengths` and `facts`."""

import pytest


def test_phones(project):
    project.rules("formats: [{phone: '+420 123 456 789'}]")
    wrong = [
        "+420601123456",
        "601 123 456",
        "(+420) 601-123-456",
        "00420 601 123 456",
        "tel. 601123456",
        "601 12 34 56",
        "Tel.601 123 456",
        "Objednávky: 601 123 456",
        "+420 601 123 456/601 123 456",
    ]
    innocent = [
        "+420\u00a0601\u00a0123\u00a0456", "objednávka č. 601123456", "OBJ-601123456", "IČO 123 45 678", "120 00 Praha",
        "601 123 456 Kč", "300 000 000 lidí", "účet 601123456/0100", "+49 30 1234567", "EAN 8594001234567",
        "Č. obj. 601123456", "Objednávka má číslo 601123456.", "|Číslo objednávky|601123456|\n|-|-|",
        "Kód produktu 601123456",
    ]  # fmt: skip
    project.expect({text: ["+420 601 123 456"] for text in wrong} | {text: [] for text in innocent}, "expected")


def test_dates(project):
    project.rules("formats: [{date: 31. 12. 2026}]")
    wrong = {"4.1.2027": "4. 1. 2027", "04/01/2027": "4. 1. 2027", "2027-01-04": "4. 1. 2027", "do 31.12.": "31. 12."}
    innocent = [
        "4. 1. 2027",
        "4. ledna 2027",
        "verze 1.2.26",
        "v 10.30",
        "od 8.00 do 12.10.",
        "**4.7.** Ceny",
        "192.168.1.20",
        "634/1992 Sb.",
        "OBJ-2026-01-04",
    ]
    project.expect({text: [right] for text, right in wrong.items()} | {text: [] for text in innocent}, "expected")


def test_money(project):
    project.rules("formats: [{money: 1 290 Kč}]")
    wrong = {
        "1290 Kč": "1 290 Kč",
        "1.290,- Kč": "1 290 Kč",
        "290,-": "290 Kč",
        "Kč 290": "290 Kč",
        "19.90 CZK": "19,90 Kč",
        "900–1200Kč": "900–1 200 Kč",
    }
    innocent = [
        "1\u202f290\u00a0Kč",
        "119,90 Kč",
        "500 korun",
        "1,5 mil. Kč",
        "1200 €",
        "100Kč poukaz",
        "v 7.– 9. třídě",
    ]
    project.expect({text: [right] for text, right in wrong.items()} | {text: [] for text in innocent}, "expected")


def test_other_house_styles(project):
    project.rules("formats: [{money: '$1,290'}, {date: '2026-12-31'}, {phone: 601 123 456}]")
    project.expect(
        {"1290.50 USD": ["$1,290.50"], "Do 4. 1. 2027": ["2027-01-04"], "+420 601 123 456": ["601 123 456"]}, "expected"
    )


def test_the_web_address(project):
    project.rules("formats: [{web: example.cz}]").expect(
        {
            "Na www.example.cz.": ["example.cz"],
            "https://example.cz/caj": ["example.cz/caj"],
            "[example.cz](https://www.example.cz), www.jiny.cz": [],
        },
        "expected",
    )


@pytest.mark.parametrize(
    ("count", "text", "length"),
    [
        ("characters", "Če\u0301 👨‍👩‍👧 **a**", 6),
        ("words", "Čaj – jen 1 290 Kč", 4),
        ("x", "Čaj 👨‍👩‍👧 € https://example.cz/a/very/long/address/indeed", 4 + 3 + 3 + 23),
        ("sms", "Caj 5€", 7),
        ("sms", "Čaj 5€ 😀", 9),
    ],
)
def test_both_limits_are_inclusive(project, count, text, length):
    limits = {"exact": (length, length), "short": (length + 1, 99), "long": (0, length - 1)}
    project.rules(
        "lengths:\n"
        + "".join(
            f"  - {{id: {name}, of: paragraph, count: {count}, min: {low}, max: {high}}}\n"
            for name, (low, high) in limits.items()
        )
    )
    assert [finding["rule"] for finding in project.findings(text)] == ["long", "short"]


def test_what_is_measured(project):
    parts = ("seo.title", "slug", "h1", "heading", "sentence", "page")
    project.rules("lengths:\n" + "".join(f"  - {{id: {part}, of: {part}, max: 6}}\n" for part in parts))
    findings = project.findings(
        "---\nseo: {title: Dlouhý.}\nslug: dlouha-adresa\n---\n# Nadpis 1\n## Nadpis 2\nAno. Delší věta.\n"
    )
    assert [(f["rule"], f["line"], f["column"]) for f in findings] == [
        ("sentence", 2, 14), ("seo.title", 2, 14), ("slug", 3, 7), ("h1", 5, 3), ("heading", 5, 3), ("page", 5, 3),
        ("heading", 6, 4), ("sentence", 7, 6),
    ]  # fmt: skip


def test_known_contacts(project):
    project.rules(
        "facts: [{phone: '+420 601 123 456'}, {email: info@example.cz}, "
        "{ico: '00123456'}, {account: 19-123456789/0100}]"
    )
    project.expect(
        {
            "Volejte 601123456 nebo +420 601 123 465.": ["+420 601 123 465"],
            "+421 601 123 456": ["+421 601 123 456"],
            "Info@example.cz, ahoj@example.cz.": ["ahoj@example.cz"],
            "IČO: 001 23 456, IČ 87654321": ["87654321"],
            "CZ65 0100 0000 1901 2345 6789, 19-123456789/0100, 123456789/0100": ["123456789/0100"],
            "Zákon č. 634/1992 Sb., sezóna 2026/2027, faktura 20260012/2026, logo@2x.png": [],
            "| IČO | 87654321 |\n|-|-|": ["87654321"],
            "| IČO | Firma |\n|-|-|\n| 87654321 | A |": ["87654321"],
            "---\nico: 87654321\n---": ["87654321"],
        }
    )


def test_stated_values(project):
    project.write("firm.json", '{"returns": {"days": 30}, "city": "Brno"}').rules(r"""
        facts:
          - {when: '(od|v) roce (\d{4})', equals: 2014}
          - {when: '(\d+) dn\w+ na vrácení', equals: "firm.json#returns.days"}
          - {when: 'sídlo: (\w+)', equals: "firm.json#city"}
    """)
    project.expect(
        {
            "V roce 2014, 30 dní na vrácení, sídlo: BRNO": [],
            "Máte 14 dní na vrácení.": ["30 dní na vrácení"],
            "v roce 2012": ["v roce 2014"],
        },
        "expected",
    )
    (error,) = project.replace("copygate.yaml", "returns.days", "returns.day").check()["errors"]
    assert (error["line"], 'Did you mean "days"?' in error["message"]) == (3, True)


def test_an_empty_field_is_too_short(project):
    project.rules("lengths: [{of: title, min: 5}]").expect({'---\ntitle: ""\n---': [2], "---\na: b\n---": []}, "line")


@pytest.mark.parametrize(
    ("reference", "content"),
    [
        ("produkty.csv#SAM.Hmotnost", "Kód;Název;Hmotnost\nMYD;Mýdlo;90 g\nSAM;Šampon;60 g\n"),
        ("produkty.csv#Šampon č. 1.hmotnost", "Sortiment\n\nNázev,Hmotnost\nŠampon č. 1,60 g\n"),
        ("produkty.csv#SAM.Hmotnost", "Kód;Hmotnost;Patří k\nVIK;90 g;SAM\nSAM;60 g;\n"),
        ("produkty.toml#SAM.hmotnost", '[SAM]\nhmotnost = "60 g"\n'),
    ],
)
def test_a_known_value_from_a_table_or_toml(project, reference, content):
    project.rules(f"facts: [{{when: 'váží (\\d+ g)', equals: '{reference}'}}]").write(reference.split("#")[0], content)
    project.expect({"Šampon váží 60 g.": [], "Šampon váží 90 g.": ["váží 60 g"]}, "expected")


@pytest.mark.parametrize(
    ("path", "said"), [("SAM.Váha", "no such row and column"), ("MYD.Hmotnost", "p.csv:3: The cell")]
)
def test_a_cell_that_is_not_there_is_a_mistake_in_the_rules(project, path, said):
    project.rules(f"facts: [{{when: 'váží (.+)', equals: 'p.csv#{path}'}}]").write("a.md", "Šampon.")
    [error] = project.write("p.csv", "Kód;Hmotnost\nSAM;60 g\nMYD;\n").check()["errors"]
    assert (error["path"], said in error["message"]) == ("copygate.yaml", True)


def test_other_text_with_a_hash_is_the_value(project):
    project.rules("facts: [{when: 'viz (\\S+)', equals: 'faq.html#cena'}]")
    project.expect({"viz faq.html#cena": [], "viz faq.html": ["viz faq.html"]})
