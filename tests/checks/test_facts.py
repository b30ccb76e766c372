from project import in_full


def test_known_contacts(project):
    project.rules(
        "facts: [{phone: '+420 601 123 456'}, {email: info@example.cz}, "
        "{ico: '00123456'}, {account: 19-123456789/0100}]"
    )
    project.expect(
        {
            "Volejte 601123456 nebo +420 601 123 465.": ['1:24 fact-phone "+420 601 123 465" → +420 601 123 456'],
            "+421 601 123 456": ['1:1 fact-phone "+421 601 123 456" → +420 601 123 456'],
            "Info@example.cz, ahoj@example.cz.": ['1:18 fact-email "ahoj@example.cz" → info@example.cz'],
            "IČO: 001 23 456, IČ 87654321": ['1:21 fact-ico "87654321"'],
            "CZ65 0100 0000 1901 2345 6789, 19-123456789/0100, 123456789/0100": [
                '1:51 fact-account "123456789/0100" → 19-123456789/0100'
            ],
            "Zákon č. 634/1992 Sb., sezóna 2026/2027, faktura 20260012/2026, logo@2x.png": [],
            "| IČO | 87654321 |\n|-|-|": ['1:9 fact-ico "87654321"'],
            "| IČO | Firma |\n|-|-|\n| 87654321 | A |": ['3:3 fact-ico "87654321"'],
            "---\nico: 87654321\n---": ['2:6 fact-ico "87654321"'],
        },
        in_full,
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


def test_a_number_with_no_label_is_a_slovak_phone_only_beside_a_known_one(project):
    text = "Povolení 02/12345678, potom 0912 345 678."
    assert project.rules("facts: [{phone: '+420 601 123 456'}]").hits(text) == []
    assert project.hits("Dovoláte se na 221345678.") == ["221345678"]
    assert project.rules("facts: [{phone: '0905 123 456'}]").hits(text) == ["02/12345678", "0912 345 678"]


def test_only_a_contact_that_is_like_a_known_one_gets_advice(project):
    project.rules("language: en\nfacts: [{phone: '01632 960123', email: joe@plumber.example}]")
    project.expect(
        {
            "Call 01632 960132.": ["01632 960123"],
            "Smell gas? Call 0800 111 999.": [None],
            "Write to joe@plumbers.example.": ["joe@plumber.example"],
            "Write to joe@council.example.": [None],
        },
        "expected",
    )


def test_british_phones_are_read_in_brackets_and_ungrouped(project):
    project.rules("language: en\nfacts: [{phone: '01632 960123'}]").expect(
        {
            "Call (01632) 960132.": ["(01632) 960132"],
            "Call (020) 7946 0000.": ["(020) 7946 0000"],
            "Call 01632960132.": ["01632960132"],
            "Call (01632) 960123 or 01632960123.": [],
            "Call us on 01632960132.": ["01632960132"],
            "Call us about barcode 03600029145.": [],
        }
    )
