"""What a terminal shows."""

import pytest

from project import HEAL, printed


def test_a_finding_shows_its_place_reason_and_rule(tea_site):
    done = tea_site.run("check")
    assert done.returncode == 1
    assert done.stdout.startswith(
        "caj.md:3:20: Health claim.\n"
        "  3 | Léčebna: náš čaj **léčí**.\n"
        "    |                    ^^^^\n"
        "    = Rule heal, by legal (copygate.yaml:2)\n"
    )
    assert done.stdout.endswith("1 finding. Checked 1 page against 1 rule.\n")


def test_a_clean_run_claims_no_more_than_it_covered(tea_site):
    done = tea_site.write("caj.md", "Čaj voní.").write("kava.md", "Káva voní.").run("check")
    assert (done.returncode, done.output) == (0, "No written rule was broken. Checked 2 pages against 1 rule.\n")


@pytest.mark.parametrize(("number", "said"), [(1, "1 nález."), (3, "3 nálezy."), (5, "5 nálezů.")])
def test_czech_plurals(tea_site, number, said):
    assert said in tea_site.write("caj.md", "Čaj léčí. " * number).run("check", "--lang=cs").stdout


def test_wide_characters_and_accents_keep_the_underline_in_place(tea_site):
    lines = tea_site.write("caj.md", "茶 🍵 c\u030caj léčí").run("check").stdout.split("\n")
    assert lines[2] == "    | " + " " * 10 + "^^^^"


def test_a_long_line_is_trimmed_around_the_hit(tea_site):
    lines = tea_site.write("caj.md", "slovo " * 500 + "léčí" + " slovo" * 500).run("check").stdout.split("\n")
    assert len(lines[1]) < 120
    assert lines[1].startswith("  1 | …")
    assert lines[1].index("léčí") == lines[2].index("^^^^")


def test_no_exception_is_suggested_that_is_only_the_hit(tea_site):
    assert "except:" not in tea_site.run("check", "--exceptions", "-", stdin="# Léčí").stdout
    assert 'except: ["Čas léčí"]' in tea_site.run("check", "--exceptions", "-", stdin="# Léčí\n\nČas léčí.").stdout


def test_a_suggested_exception_says_what_the_amount_is_for(sale):
    output = sale.run("check", "-", "--exceptions", stdin="Kurz přípravy Matchy Premium stojí 550 Kč.").stdout
    assert 'vyjimky: ["Kurz přípravy Matchy Premium stojí 550 Kč"]' in output


def test_a_footer_on_many_html_pages_is_shown_once(project):
    project.rules(HEAL)
    for number in range(8):
        project.write(f"dist/{number}.html", "\n" * number + "<footer>Čaj léčí.</footer>")
    project.write("dist/other.html", "Káva léčí.").write("a.md", "Čaj léčí.").write("b.md", "Čaj léčí.")
    said = project.run("check", "--lang=en", "dist", "a.md", "b.md").stdout
    assert printed(said) == ["a.md:1:5 heal", "b.md:1:5 heal", "dist/0.html:1:13 heal", "dist/other.html:1:6 heal"]
    assert "= The same is on 8 pages in all, also at dist/1.html:2:13, dist/2.html:3:13, " in said
    assert "11 findings." in said
    assert len(project.check("dist")["findings"]) == 9


@pytest.mark.parametrize(
    ("language", "count", "said"),
    [
        ("en", 1, "1 amount was NOT CHECKED against the price list, and may be wrong."),
        ("cs", 2, "2 částky NEBYLY ZKONTROLOVÁNY podle ceníku. Mohou být chybné."),
        ("cs", 20, "20 částek NEBYLO ZKONTROLOVÁNO podle ceníku. Mohou být chybné."),
    ],
)
def test_every_summary_says_how_many_amounts_were_not_checked(priced, language, count, said):
    priced.write("a.md", "Keňa Nyeri stojí 329 Kč.\n\n" + "Kurz stojí 890 Kč.\n\n" * count)
    for command in (["check"], ["hook", "a.md"], ["prices"]):
        assert priced.run(*command, f"--lang={language}").stdout.splitlines()[-1] == said
    priced.run("check", "--format=github", f"--lang={language}", GITHUB_STEP_SUMMARY="summary.txt")
    assert f"**{said}**" in priced.read("summary.txt")
    assert "NOT CHECKED" not in priced.write("a.md", "Keňa Nyeri stojí 329 Kč.").run("check").stdout
