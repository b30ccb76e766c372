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


def test_numbers_that_share_a_currency(project):
    amounts = project.write("a.md", "1 300/1 600 Kč\n\nz 219 na 149 Kč\n\n2/590 Kč").json("prices")["amounts"]
    assert [(a["text"], a["value"]) for a in amounts] == [
        ("1 300", "1300"), ("1 600 Kč", "1600"), ("219", "219"), ("149 Kč", "149"), ("590 Kč", "590"),
    ]  # fmt: skip
