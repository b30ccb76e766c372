import pytest

from examples import DISCOUNT_RULES, commit_list
from project import in_full, messages, reported

LIST = """\
Název;Cena;Akční cena;Akce od;Akce do;Nejnižší cena za 30 dní
Jitřní rosa;200;160;21. 12. 2026;10. 1. 2027;200
Olej Šípenka;400;280;21. 12. 2026;10. 1. 2027;400
Konvice Volavka;1000;600;21. 12. 2026;10. 1. 2027;800
Hrnek Čáp;300;150;1. 2. 2027;10. 2. 2027;300
Doprava;89;;;;
"""
ROSA, OLEJ = "\n\n- Jitřní rosa ~~200 Kč~~ 160 Kč", "\n\n- Olej Šípenka ~~400 Kč~~ 280 Kč"
TOO_MUCH = [
    "Slevy až 40 %", "Až 40% sleva", "Až −40 %", "Zlevnili jsme až o 40 %.", "Ušetřete až 40 %!", "Slevy 10–40 %",
    "Slevy od 10 do 40 %.", "Sleva až do výše 40 procent.", "Až o 40 % levněji", "# Výprodej\n\nAž 40 %",
    "Slevy na vybrané čaje až 40 %", "Až 40 % sleva na vše", "Up to 40% off", "Save up to 40% on teas.", "10–40% off",
    "Discounts of up to 40 per cent", "Výprodej: až 40 % na vybrané zboží", "Čaje až se slevou 40 %",
    "Up to half price", "Slevy 20 % až 40 %", "Nakupte se slevou až 40 %.", "Ušetřete až 40 % z ceny.",
    "Sleva až 40 % z původní ceny", "Zimní čaje až −40 %", "Tento týden u nás dostanete až −40 % na čaje.",
    "Slevy až 40 %, bez slevového kódu!", "Slevy až 40 %. Žádný kód nepotřebujete.", "Up to 40% off, no coupon needed.",
    "Up to 40% off\n\nNo promo code needed.", "Slevy až 40 % a doprava zdarma při nákupu nad 1 000 Kč.",
    "Up to 40% off, and free delivery on orders over £30.",
]  # fmt: skip
PASSING = [
    "# Sleva 30 % na vše\n\nStačí zadat kód ZIMA." + ROSA, "## Pro členy klubu\n\nSlevy až 50 %", "Slevy až 30 %",
    "Slevy 10–25 %", "Ušetříte až 45 % elektřiny.", "Ušetříte až 45 % na energiích.", "Až 80 % bylinek",
    "Ve slevě jsou směsi s až 60 % máty.", "Up to 70% less plastic", "Save up to 60% on your heating bills.",
    "Save up to 40% with annual billing.", "S kódem ZIMA sleva až 50 %.", "Loni byly slevy až 70 %.",
    "Vlhkost 40–60 %.", "Až o 50 % levnější než konkurence.", "Od 1. 2. slevy až 50 %.",
    "# Slevy až 50 %\n\nAkce platí od 1. 2. 2027.", "# Výprodej\n\nČaj obsahuje až 60 %.",
    "Latency is reduced by up to 60%.", "Množstevní sleva až 50 %.", "Sleva 50 % na vše",
    "# Sleva 20 % na vše" + ROSA + OLEJ + "\n\nDoprava stojí 89 Kč.", "DPH 21 % na vše" + ROSA,
    "# Sleva 30 % na vše" + OLEJ + "\n\n# Čaje" + ROSA, "# Sleva 30 % na všechny oleje" + OLEJ + ROSA,
    "# Sleva 30 % na vše kromě čajů" + OLEJ + ROSA, "# S kódem ZIMA 30 % na vše" + ROSA,
    "# Slevy až 30 % na vše" + ROSA, "# Sleva 30 % na vybrané zboží" + OLEJ + ROSA,
    "Slevy až 30 %, třeba na čaj Jitřní rosa.", "Storno poplatek činí až 50 % z ceny.", "Záloha je 30–50 % z ceny.",
    "Výdrž baterie se v mrazu mění až −40 %.", "Akce na čaje s obsahem máty až 60 %.", "Slevy až 40 % skončily.",
    "Sleva až 40 % při nákupu nad 1 000 Kč a doprava zdarma.", "Slevy až 40 % bez omezení s kódem ZIMA.",
    "Up to 40% off, no minimum with code WINTER.",
]  # fmt: skip
ON_EVERYTHING = [
    "Sleva 30 % na vše", "30 % na všechno", "−30 % na celý sortiment", "Vše se slevou 30 %", "Všechno o 30 % levněji",
    "30% sleva na veškeré zboží", "30% off everything", "Everything is 30% off", "30% off sitewide",
    "Black Friday: 30 % na vše", "Save 30% on all products", "Sleva na vše 30 %", "Sleva 30 % z ceny na vše",
]  # fmt: skip


@pytest.fixture
def shop(project):
    return project.write("cenik.csv", LIST).rules(DISCOUNT_RULES)


def test_up_to_needs_an_item_with_that_discount(shop):
    shop.expect({text: ["30 %"] for text in TOO_MUCH} | {"Konvice Volavka se slevou až 30 %": ["25 %"]}, "expected")


def test_true_banners_and_other_percentages_pass(shop):
    shop.expect({text: [] for text in PASSING})


def test_on_everything_needs_it_of_each_item_beneath(shop):
    shop.expect({f"# {text}{OLEJ}{ROSA}": ["20 %"] for text in ON_EVERYTHING}, "expected")
    (finding,) = shop.findings(f"Sleva 20 % na vše\n\n# Zboží{ROSA}\n- Hrnek Čáp 300 Kč")
    assert (in_full(finding), "Hrnek Čáp (0 %)" in finding["detail"]) == ('1:7 discount "20 %"', True)
    assert shop.hits(f"# Sleva 30 % na všechny čaje{ROSA}") == ["30 %"]


def test_a_banner_ends_with_the_sale(shop):
    shop.write("a.md", "Slevy až 30 %")
    assert [one["from"] for one in shop.json("upcoming", "--days=20")["findings"]] == ["2027-01-11"]


def test_history_gives_the_discount(repo):
    repo.rules(DISCOUNT_RULES)
    commit_list(repo, "2026-09-01", "Matcha;500;;;", "Sencha;200;;;")
    commit_list(repo, "2026-12-01", "Matcha;400;;;", "Sencha;200;;;")
    commit_list(repo, "2026-12-20", "Matcha;500;300;;", "Sencha;140;;;")
    assert repo.hits("Slevy až 30 %") == []
    assert reported(repo.write("page.md", "Slevy až 40 %").check()) == ["page.md:1:10 discount → 30 %"]
    repo.commit()
    assert (repo.run("accept", "--reason", "Old.").returncode, reported(repo.check())) == (0, [])


def test_missing_history_is_an_error_only_where_it_decides(project):
    project.write("cenik.csv", "Název;Cena;Akční cena\nMatcha;500;300\n").rules(DISCOUNT_RULES)
    assert project.hits("Slevy až 50 %") == ["50 %"]
    assert "Historie ceníku nesahá" in messages(project.write("page.md", "Slevy až 40 %").check()["errors"])
    assert project.rules(DISCOUNT_RULES.replace("{}", "{exempt: [Matcha]}")).hits("Slevy až 40 %") == []


def test_on_everything_needs_no_history_where_an_item_falls_short_anyway(project):
    project.write("cenik.csv", "Název;Cena;Akční cena\nMatcha;500;300\nSencha;200;\n").rules(DISCOUNT_RULES)
    assert project.hits("# 50 % na vše\n\nMatcha 300 Kč") == ["50 %"]
    assert project.hits("# 40 % na vše\n\nMatcha 300 Kč\n\nSencha 200 Kč") == ["40 %"]
    assert project.write("page.md", "# 40 % na vše\n\nMatcha 300 Kč").check()["errors"]


def test_many_banners_over_a_long_list(project):
    rows = "".join(f"Čaj {number};200;160;200\n" for number in range(10_000))
    project.write("cenik.csv", "Název;Cena;Akční cena;Nejnižší cena za 30 dní\n" + rows).rules(DISCOUNT_RULES)
    assert project.hits("slevy až 20 % " * 1000) == []
