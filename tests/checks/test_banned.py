import pytest

from project import in_full, messages, reported


def test_instead_is_the_advice(project):
    project.rules("zakazane: [{id: shop, slova: [e-shop], misto: obchod, duvod: r}]")
    project.expect({"V našem e-shopu.": ['1:9 shop "e-shopu" → obchod']}, in_full)
    assert 'Should be: "obchod"' in project.run("check", "--lang=en").stdout


def test_text_is_literal(project):
    project.rules("""banned: [{text: ["?", "...", " - ", "(c)", "www.", "❤️"], except: ["Proč?"], reason: r}]""")
    project.expect(
        {
            "Ano? Ne... (C)": ["?", "...", "(C)"],
            "Čaj - káva, černo-bílý": [" - "],
            "Proč? example.cz/?q=1 `a?`": [],
            "www.example.cz": ["www."],
            "❤ a ❤️": ["❤", "❤️"],
            "A\n\n\\- b": [],
        }
    )


def test_a_rule_of_signs_is_named_after_them(project):
    assert project.rules('banned: [{text: "!", reason: r}]').findings("Ano!")[0]["rule"] == "banned-exclamation-mark"


def test_an_emoji_counts_once_however_it_is_composed(project):
    composed = ["👨‍👩‍👧‍👦", "🇸🇰", "🇨🇿", "👍🏽", "❤️", "❤", "1️⃣", "➡️", "✅", "⭐", "🏳️‍🌈", "✔️"]
    project.rules("banned: [{emoji: true, reason: r}]")
    project.expect({"".join(composed): composed, "® ©️ ™ → ↔ 1 # * • ✓ ☑ ✔ ★ ▶ ° € – … № ½": []})


def test_only_hits_beyond_the_allowance_are_findings(project):
    project.rules(
        "banned: [{words: [skvělý], pattern: skvěl., except: [Skvělý den], at_most: 1, within: section, reason: r}]"
    )
    project.expect(
        {
            "Skvělý den a skvělá káva.": [],
            "# A\n\nSkvělá.\n\n# B\n\nSkvělé.": [],
            "# Skvělá\n\nSkvělé, skvělý.": ["Occurrences in this section: 3. The most allowed is 1."] * 2,
        },
        "detail",
    )


def test_an_accepted_surplus_does_not_cover_a_new_one(repo):
    repo.rules('banned: [{id: calm, text: "!", at_most: 1, reason: r}]').write("a.md", "Ano! Ne!").commit()
    assert (repo.run("accept", "--reason", "Old.").returncode, reported(repo.check())) == (0, [])
    assert reported(repo.write("a.md", "Ano! Ne! Snad!").check()) == ["a.md:1:14 calm"]


def test_a_larger_allowance_is_shown_to_the_reviewer_and_new_advice_is_not(repo):
    repo.rules('banned: [{id: calm, text: "!", at_most: 1, instead: a, reason: r}]').write("a.md", "Ano.").commit()
    output = repo.replace("copygate.yaml", "1, instead: a", "2, instead: b").run("check", "--base=HEAD").output
    assert 'Rule "calm" was changed: at_most\n' in output


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ("emoji: false", "checks nothing"),
        ("text: []", "Add an entry"),
        ('text: "\\u200b"', "cannot see"),
        ("text: x, within: page", "Add at_most"),
        ("text: x, at_most: -1", "whole number"),
        ("instead: x", "A key is missing"),
    ],
)
def test_mistakes(project, keys, remedy):
    assert remedy in messages(project.rules(f"banned: [{{{keys}, reason: r}}]").check()["errors"])


def test_a_banned_spelling_leaves_its_doublet_alone(project):
    project.rules("banned: [{words: [vitamín, organizmus, milion], reason: r}]")
    text = "Vitamíny, vitaminy, organizmu, organismu, milionů, miliónů."
    assert project.hits(text) == ["Vitamíny", "organizmu", "milionů"]
    assert "vitaminu" not in project.run("forms", "vitamín").stdout
    assert project.rules("required: [{when_words: [vitamin], must_have: x, reason: r}]").hits(text) == ["Vitamíny"]
