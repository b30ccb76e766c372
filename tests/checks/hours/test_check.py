import pytest

from project import in_full, reported

SHOP = 'facts: [{hours: "Po–Pá 9–17, So 9–12"}]'
HEADING = "## Otevírací doba\n\n"
RIGHT = [
    "Otevřeno máme od pondělí do soboty, v sobotu jen do 12 hodin.",
    "Otevřeno Po-Pá 9.00-17.00 hod., So 9-12 h, Ne zavřeno.", "Po. – Pá. 9 – 17, So. 9 – 12", "po–pá 9–17, so 9–12",
    "Otevřeno máme od devíti do pěti, v sobotu do poledne.", "Otevřeno 9–17 (v sobotu 9–12).",
    "V neděli nemáme otevřeno.", "Otevřeno denně 9–17, v sobotu 9–12, v neděli zavřeno.",
    "Otevřeno máme každý den kromě neděle.", "Otevřeno denně kromě víkendu 9–17.",
    "Otevíráme v 9, zavíráme v 17 hodin.", "Otevřeno máme i v sobotu.",
    "We are open 9–5 Monday to Friday and Saturday 9am–noon.", "Open weekdays between 9 and 5. Closed Sundays.",
    "Po, Út, St, Čt, Pá: 09:00–17:00", "Otevřeno Po–Pá 9–17, Ne po domluvě.", "Otevřeno Po–So od 9 hodin.",
    "Máte otevřeno v neděli?", "V neděli a o svátcích máme zavřeno.", "V sobotu máme odpoledne zavřeno.",
    HEADING + "| Po | Út | So | Ne |\n|-|-|-|-|\n| 9–17 | 9–17 | 9–12 | zavřeno |",
    HEADING + "| Den | Od | Do |\n|-|-|-|\n| Po–Pá | 9:00 | 17:00 |",
    "Otevřeno Po–Pá 9–17, o víkendu jen v sobotu 9–12.", "O víkendu máme otevřeno v sobotu od 9 do 12.",
    "Otevřeno máme i o víkendu.", "Ve všední dny je po 17:00 zavřeno.",
    HEADING + "| Den | Prodejna | Kurýr |\n|-|-|-|\n| Po–Pá | 9–17 | 18–21 |", "Otevřeno od pondělí do soboty.",
    HEADING + "| Den | Kurýr | Prodejna |\n|-|-|-|\n| Po–Pá | 8–20 | 9–17 |", "Otevřeno 9–17 Po–Pá, 9–12 So",
]  # fmt: skip
OTHER_HOURS = [
    "## Výdejní místo\n\nOtevřeno Po–Ne 7–22", "## Jarmark\n\nOtevřeno máme v sobotu 9–14.",
    "Na Silvestra zavíráme dřív. Otevřeno 9–11.", "Hledáme prodavačku. Pracovní doba Po–Pá 9–15.",
    "Po–Pá 9–17\n\nChleba pečeme každý den od 5 do 7.", "The day is open to children aged 8 to 18.",
    "Od 23. do 26. je zavřeno.", "Kurýr jezdí Po–Pá 9–20.", "## Doprava\n\nPo–Pá 9–20",
    "Rozvoz:\n\n- Po–Pá 9–20\n- So 9–14", "E-shop je otevřen nonstop.",
    "Prodejna je otevřena Po–Pá 9–17, kurýr jezdí Po–So 9–20.", "Ochutnávka v prodejně: sobota 14–16",
    "## Vánoční otevírací doba\n\nPo–St 9–14", "Ve čtvrtek 31. 12. máme otevřeno 9–12.", "Tuto sobotu máme zavřeno.",
    "Na Silvestra končíme o něco dřív. Otevřeno máme od 9 do 12.", "V červenci máme otevřeno Po–Pá 9–15.",
    HEADING + "- Po–Pá 9–17\n- 24.12. 9–11\n- Štědrý den: zavřeno", "## Polední nabídka\n\nPo–Pá 11–14",
    "Jóga: pondělí 15:30–17:00", "Doručíme za 2–3 pracovní dny.", "Pijte denně 2–3 šálky.", "Po 9–10 minutách sceďte.",
    "Sazenicím přisvěcujte 12–14 hodin denně.",
    "Otevřený sáček spotřebujte do 6 týdnů.", "Otevřeno máme od 2. ledna.", "Our monitors run 24/7.",
    "Support replies within 1–2 business days.", "Výdejní místo je otevřeno Po–Ne 7–22.", "Po 8–12 hodinách je hotovo.",
    "## Farmářské trhy\n\nOtevřeno v sobotu 8–14.", "Objednávky přijaté v pracovní dny do 14:00 posíláme ihned.",
    "Nechte nádobu otevřenou 2–3 hodiny.", "Láhev nechte otevřené 2–3 hodiny.", "Open the jar daily.",
    "V sobotu od 10 do 11 vám v prodejně předvede přípravu čaje mistr z Kjóta.", "Pleť čistěte denně 1–2×.",
    "Čaj louhujte každý den 8–9 hodin.", "## Provoz o svátcích\n\n### Prodejna\n\nPo–St 9–14",
    "V neděli zavíráme.", "The shop closes on Sunday.", "Máme otevřeno až do neděle.", "Applications open on Sunday.",
    "Hlasování je otevřené i v neděli.", "Server je v provozu nonstop.", "Our API is open 24/7.",
]  # fmt: skip
WRONG = {
    "# Slevy\n\nOtevřeno Po–Pá 9–18.": "9–18",
    "Veselé Vánoce!\n\nOtevřeno Po–Pá 9–18.": "9–18",
    "Doprava zdarma | Prodejna Po–Pá 9–19": "9–19",
    "V sobotu můžete přijít pro svůj čaj mezi 9. a 14. hodinou.": "mezi 9. a 14. hodinou",
    "Otevřeno Po–Pá 9–18.": "9–18",
    "Po–Pá 8:30–17:00": "8:30–17:00",
    "Po. – Pá. 9 – 18": "9 – 18",
    "Otevřeno Po–Pá 9–12 a 13–17.": "9–12 a 13–17",
    "Otevřeno denně 9–17.": "denně 9–17",
    "V sobotu máme zavřeno.": "sobotu máme zavřeno",
    "O víkendu zavřeno.": "víkendu zavřeno",
    "Otevřeno máme i v neděli.": "neděli",
    "V sobotu jsme tu do 13:00.": "sobotu jsme tu do 13:00",
    "Ve všední dny zavíráme v 18 hodin.": "všední dny zavíráme v 18 hodin",
    "Otevíráme v sobotu v 8.": "sobotu v 8",
    "V sobotu máme otevřeno od devíti do půl jedné.": "od devíti do půl jedné",
    "Otevírací doba: 10–18": "10–18",
    "Otevřeno Po–Pá 9–18 (mimo svátky).": "9–18",
    "Otevřeno Po–Pá 9–18, o svátcích zavřeno.": "9–18",
    "Přijďte na ochutnávku, otevřeno máme Po–Pá 9–18.": "9–18",
    "Rádi vás uvidíme od pondělí do pátku od 9 do 18 hodin.": "od 9 do 18 hodin",
    "Prodejna: So 9–13": "9–13",
    "Osobní odběr v prodejně je možný ve všední dny od 8 do 16.": "od 8 do 16",
    "Otevřeno:<br>Po–Pá 9–17<br>Ne 9–12": "Ne 9–12",
    "Open Mon–Fri 9am–6pm, except public holidays.": "9am–6pm",
    "We're open on Saturdays until 2 p.m.": "Saturdays until 2 p.m.",
    "## Doprava\n\nProdejna je otevřena Po–Pá 9–18.": "9–18",
    "## Provoz o svátcích\n\nJinak máme otevřeno Po–Pá 9–18.": "9–18",
    "# Vánoční čaje\n\nOtevřeno Po–Pá 9–18.": "9–18",
    "# Ochutnávka\n\nTěšíme se.\n\nOtevírací doba: Po–Pá 9–18": "9–18",
    "---\noteviraci_doba: Po–Pá 10–18\n---": "10–18",
    "<dl><dt>Po–Pá</dt><dd>9–17</dd><dt>Sobota</dt><dd>10–13</dd></dl>": "10–13",
    "<p>Po–Pá 9–17</p><p>So zavřeno</p>": "So zavřeno",
    HEADING + "- 24. 12. zavřeno\n- So 9–13": "9–13",
    HEADING + "| Po | So |\n|-|-|\n| 9–17 | 9–13 |": "9–13",
    HEADING + "| Den | Od | Do |\n|-|-|-|\n| Středa | 9:00 | 18:00 |": "9:00 18:00",
    HEADING + "| Den | Prodejna | Kurýr |\n|-|-|-|\n| Po–Pá | 9–18 | 8–20 |": "9–18",
}


def test_the_known_hours_in_other_words(project):
    project.rules(SHOP).expect({text: [] for text in RIGHT})


def test_the_hours_of_something_else(project):
    project.rules(SHOP).expect({text: [] for text in OTHER_HOURS})


def test_hours_stated_otherwise(project):
    project.rules(SHOP).expect({text: [hit] for text, hit in WRONG.items()})


def test_split_shifts(project):
    project.rules('facts: [{hours: "Po–Pá 8–12 a 13–16:30"}]').expect(
        {
            "Otevřeno Po–Pá 8:00–12:00, 13:00–16:30.": [],
            "Otevřeno Po–Pá 8–16:30, polední pauza 12–13.": [],
            "Open Mon–Fri 8–12 and 1–4:30.": [],
            "Open Mon–Fri 8am–4:30pm (closed for lunch 12–1).": [],
            "Ve všední dny máme dopoledne otevřeno od 8 do 12.": [],
            "Otevřeno Po–Pá dopoledne 8–12, odpoledne 13–16:30.": [],
            "Mezi 12 a 13 hodinou máme zavřeno.": [],
            "Ve všední dny máme od 12 do 13 zavřeno.": [],
            HEADING + "| Den | Dopoledne | Odpoledne |\n|-|-|-|\n| Po | 8–12 | 13–16:30 |": [],
            HEADING + "Pondělí<br>8–12<br>13–16:30": [],
            HEADING + "Po–Pá 8–16:30<br>Polední pauza 12–13": [],
            "Otevřeno Po–Pá 8–16:30.": ['1:16 fact-hours "8–16:30" → 8–12 a 13–16:30'],
            "Otevřeno Po–Pá 8–12, 14–16:30.": ['1:16 fact-hours "8–12, 14–16:30" → 8–12 a 13–16:30'],
        },
        in_full,
    )


def test_an_accepted_finding_returns_when_the_known_hours_change(repo):
    repo.rules(SHOP).write("a.md", "Otevřeno Po–Pá 9–18, Ne 9–12.").commit()
    assert repo.run("accept", "--reason", "Old.").returncode == 0
    assert reported(repo.check()) == []
    assert reported(repo.replace("copygate.yaml", "9–17", "9–16").check()) == ["a.md:1:16 fact-hours → 9–16"]


@pytest.mark.parametrize("text", ["otevřeno Po–Pá 9–17 " * 7000, "Po. " * 3000], ids=["no full stop", "full stops"])
def test_the_work_on_a_line_does_not_grow_with_its_statements(project, text):
    assert project.rules(SHOP).write("a.md", text).check()["errors"] == []
