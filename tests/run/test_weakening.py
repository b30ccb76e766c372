"""`--base`: what a change does to the gate itself."""

import pytest

from examples import BASE_RULES
from project import HEAL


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


def changes(repo, **options):
    repo.git("add", "-A")
    return repo.check("--base=HEAD", **options)["gate_changes"]


def test_patterns_are_judged_by_their_effect(based):
    based.rules(BASE_RULES + "pages: {exclude: ['*.md', '!caj.md', '!santos.md']}").commit()
    assert changes(based.rules(BASE_RULES + "pages: {exclude: [draft/**]}")) == []
    based.rules(BASE_RULES + "pages: {exclude: ['!caj.md', '*.md', '!santos.md']}")
    assert changes(based) == ["These pages are no longer checked: caj.md."]


def test_a_page_moved_out_of_scope(based):
    based.rules(BASE_RULES + "pages: {exclude: [draft/**]}").write("draft/keep", "").commit()
    based.git("mv", "caj.md", "draft/caj.md")
    assert changes(based) == ["These pages are no longer checked: draft/caj.md."]


def test_a_page_named_as_a_data_file(based):
    based.rules(BASE_RULES.replace("claims.txt}", "claims.txt}, {when: xyz, approved: caj.md}"))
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
