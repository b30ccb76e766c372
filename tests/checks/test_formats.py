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


def test_a_line_break_parts_two_numbers(project):
    assert project.rules("formats: [{money: 1 290 Kč}]").hits("Balení č. 1<br>329 Kč a balení č. 2\\\n1290 Kč") == [
        "1290 Kč"
    ]


def test_a_slovak_phone_is_not_rewritten_as_a_czech_one(project):
    text = "Volejte 0601 123 456. Volajte 0905 123 456."
    czech = project.rules("formats: [{phone: '+420 123 456 789'}]").findings(text)
    assert [finding["expected"] for finding in czech] == ["+420 601 123 456"]
    slovak = project.rules("formats: [{phone: '+421 900 123 456'}]").findings("Volajte 0905 123 456.")
    assert [finding["expected"] for finding in slovak] == ["+421 905 123 456"]


def test_an_amount_may_be_in_capitals_only_where_its_whole_sentence_is(project):
    project.rules("formats: [{money: 1 290 Kč}]").expect(
        {"HRNEK ZA 300 KČ": [], "Hrnek za 300 KČ": ["300 KČ"], "300 KČ": ["300 KČ"], "HRNEK ZA 300,- KČ": ["300,- KČ"]}
    )
