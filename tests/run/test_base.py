"""`--base`: what a change does to the gate itself."""

import pytest

from project import HEAL, PRICES, briefly, messages

RULES = HEAL + "use: [cs/green]\nclaims: [{when_words: imunita, approved: claims.txt}]\nprices: {file: cenik.csv}\n"


@pytest.fixture
def based(repo):
    repo.rules(RULES).write("claims.txt", "Zinek podporuje imunitu.\n").write("cenik.csv", PRICES)
    repo.write("caj.md", "Čaj léčí.\n").write("santos.md", "Brazílie Santos 250 g za 189 Kč.\n").commit()
    return repo


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("copygate.yaml", "use: [cs/green]\n", "", "was removed"),
        ("copygate.yaml", "[léčit]", "[hojit]", '"heal" was changed: words'),
        ("copygate.yaml", "    author", "    skip: [caj.md]\n    author", "no longer covers caj.md."),
        ("copygate.yaml", "    author", "    only: [blog/**]\n    author", "no longer covers caj.md, santos.md."),
        ("copygate.yaml", "use:", "pages: {exclude: [caj.md]}\nuse:", "no longer checked: caj.md."),
        ("copygate.yaml", "use:", "pages: {include: [santos.md]}\nuse:", "no longer checked: caj.md."),
        ("copygate.yaml", "use:", "pages: {technical_fields: [title]}\nuse:", '"title" is no longer read'),
        ("copygate.yaml", "use:", "adjust: [{rule: heal, leave_out: Too strict.}]\nuse:", "left out"),
        ("claims.txt", "Zinek", "Čaj", "claims.txt. It now has: Čaj podporuje imunitu."),
    ],
)
def test_a_weakening_is_named(based, name, old, new, said):
    assert said in "\n".join(based.replace(name, old, new).check("--base=HEAD")["gate_changes"])


def test_a_newly_accepted_finding_is_named(based):
    based.run("accept", "--reason=Old.")
    assert based.check("--base=HEAD")["gate_changes"] == ["Newly accepted: 1 finding (copygate-accepted.yaml)"]


def test_a_new_rule_reason_or_price_weakens_nothing(based):
    based.replace("copygate.yaml", "Health claim.", "No cures.").replace("cenik.csv", "329", "349")
    based.replace("copygate.yaml", "[cs/green]", "[cs/green, cs/discounts]")
    assert based.check("--base=HEAD")["gate_changes"] == []


def test_a_sale_that_ended_is_a_note_unless_the_page_is_touched(based):
    def kinds(*arguments):
        return [finding["kind"] for finding in based.check("--today=2027-02-01", *arguments)["findings"]]

    assert kinds() == ["banned", "price"]
    assert kinds("--base=HEAD") == ["banned"]
    based.write("santos.md", "Teď Brazílie Santos 250 g za 189 Kč.\n")
    assert kinds("--base=HEAD") == ["banned", "price"]


@pytest.mark.parametrize("base", ["nowhere", "--output=x", "HEAD:caj.md"])
def test_a_base_that_is_not_found_spares_nothing(based, base):
    answer = based.check("--today=2027-02-01", f"--base={base}")
    assert briefly(answer["findings"]) == ["caj.md:1:5 heal", "santos.md:1:26 price → 219 Kč"]
    assert "was not found" in messages(answer["notes"])


def test_amounts_on_changed_lines_that_nothing_compared_are_listed(repo):
    repo.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}").write("a.md", "Kurz stojí 890 Kč.\n").commit()
    repo.write("a.md", "Kurz stojí 890 Kč.\n\nKeňa Nyeri stojí 329 Kč, hrnek 150 Kč.\n").write("b.md", "Kauce 50 Kč.")
    listed = repo.check("--base", "HEAD")["uncompared"]
    assert [(one["path"], one["line"], one["text"]) for one in listed] == [("a.md", 3, "150 Kč"), ("b.md", 1, "50 Kč")]
    repo.run("check", "--base", "HEAD", "--format", "github", GITHUB_STEP_SUMMARY="../summary")
    assert "- b.md:1: 50 Kč: It is a fee, deposit or instalment." in repo.read("../summary")
    repo.git("add", "-A")
    said = repo.run("hook", "a.md", "b.md").stdout
    assert "a.md:3:32: 150 Kč" in said
    assert "890" not in said


def test_a_changed_list_blocks_the_one_end_of_a_range_and_bare_numbers(repo):
    repo.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}").write("a.md", "Brazílie Santos: 219–779 Kč")
    repo.write("b.md", "| | |\n|-|-|\n| Keňa Nyeri | 329 |\n| Brazílie Santos 1 kg | 779 |").commit()
    findings = repo.write("cenik.csv", PRICES.replace("779", "799").replace("329", "349")).check("--base", "HEAD")[
        "findings"
    ]
    assert [(f["path"], f["text"], f["expected"]) for f in findings] == [
        ("a.md", "779", "799 Kč"), ("b.md", "329", "349 Kč"), ("b.md", "779", "799 Kč"),
    ]  # fmt: skip


def changes(repo, **options):
    repo.git("add", "-A")
    return repo.check("--base=HEAD", **options)["gate_changes"]


def test_patterns_are_judged_by_their_effect(based):
    based.rules(RULES + "pages: {exclude: ['*.md', '!caj.md', '!santos.md']}").commit()
    assert changes(based.rules(RULES + "pages: {exclude: [draft/**]}")) == []
    based.rules(RULES + "pages: {exclude: ['!caj.md', '*.md', '!santos.md']}")
    assert changes(based) == ["These pages are no longer checked: caj.md."]


def test_a_page_moved_out_of_scope(based):
    based.rules(RULES + "pages: {exclude: [draft/**]}").write("draft/keep", "").commit()
    based.git("mv", "caj.md", "draft/caj.md")
    assert changes(based) == ["These pages are no longer checked: draft/caj.md."]


def test_a_page_named_as_a_data_file(based):
    based.rules(RULES.replace("claims.txt}", "claims.txt}, {when: xyz, approved: caj.md}"))
    assert changes(based) == ["These pages are no longer checked: caj.md."]


def test_a_moved_rules_file(repo):
    repo.rules(HEAL).write("a.md", "Léčí.").write("web/b.md", "Voní.").commit()
    repo.git("mv", "copygate.yaml", "web")
    assert changes(repo) == ["These pages are no longer checked: a.md."]


def test_a_relinked_rules_file(repo):
    repo.write("strict.yaml", HEAL).write("lax.yaml", HEAL.replace("[léčit]", "[hojit]")).write("a.md", "Léčí.")
    link = repo.root / "copygate.yaml"
    link.symlink_to("strict.yaml")
    repo.commit()
    link.unlink()
    link.symlink_to("lax.yaml")
    assert changes(repo) == ['Rule "heal" was changed: words']


def test_a_sites_rules_file_removed(repo):
    repo.write("cz/copygate.yaml", HEAL).write("sk/copygate.yaml", HEAL).write("cz/a.md", "Voní.").commit()
    repo.git("rm", "-q", "sk/copygate.yaml")
    assert changes(repo) == ["The rules file sk/copygate.yaml was removed."]


def test_amounts_that_are_no_longer_compared(based):
    based.replace("cenik.csv", "Cena s DPH;Akční cena", "Cena s DPH (EUR);Akční cena (EUR)")
    assert changes(based) == ["These amounts are no longer compared with the price list: santos.md:1 (189 Kč)."]
