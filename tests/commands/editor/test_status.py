"""The server says of each open file whether it is checked, and why not."""

from editor_client import Editor
from project import HEAL, PRICES

RULES = """\
use: [legal.yaml]
pages: {include: [web/**], exclude: [web/old/**]}
prices: {file: cenik.csv}
claims: [{when_words: [imunita], approved: claims.txt, reason: r}]
"""


def statuses(editor, names):
    for name in names:
        editor.open(name) if (editor.project.root / name).exists() else editor.type(name, "text")
    return {name: (editor.statuses[name].state, editor.statuses[name].label) for name in names}


def test_each_kind_of_file(project):
    project.rules(RULES).write("legal.yaml", HEAL).write("cenik.csv", PRICES).write("claims.txt", "Zinek a imunita.")
    expected = {
        "web/a.md": ("checked", "checked"),
        "web/old/a.md": ("skipped", "excluded"),
        "notes.md": ("skipped", "not a page"),
        "web/app.py": ("skipped", "not a page"),
        "copygate.yaml": ("source", "rules"),
        "legal.yaml": ("source", "rules"),
        "web/pravidla.yaml": ("warning", "unused rules"),
        "cenik.csv": ("source", "price list"),
        "claims.txt": ("source", "not a page"),
        "untitled:Untitled-1": ("skipped", "not checked"),
    }
    with Editor(project) as editor:
        assert statuses(editor, expected) == expected
        assert editor.statuses["web/a.md"].detail == "This page is checked against 3 rules from copygate.yaml."
        assert "add it to `include`" in editor.statuses["notes.md"].detail
        assert "format" in editor.statuses["web/app.py"].detail

        editor.type("web/a.md", "Dort stojí 55 Kč.")
        assert "1 amount was NOT CHECKED" in editor.statuses["web/a.md"].detail
        editor.type("web/a.md", "\0")
        assert editor.statuses["web/a.md"].state == "error"

        editor.type("copygate.yaml", RULES + "banned: [")
        told = {name: editor.statuses[name] for name in ("web/a.md", "legal.yaml", "copygate.yaml")}
        assert [status.label for status in told.values()] == ["not checked", "broken rules", "broken rules"]
        assert all(status.state == "error" and "copygate.yaml:" in status.detail for status in told.values())


def test_with_no_rules_it_speaks_the_editors_language(repo):
    for locale, label in (("en-US", "no rules"), ("cs", "bez pravidel"), ("de", "no rules")):
        with Editor(repo, locale=locale) as editor:
            assert statuses(editor, ["a.md"]) == {"a.md": ("skipped", label)}
            assert editor.underlines == {"a.md": []}


def test_a_file_outside_the_folder_of_named_rules(project):
    with Editor(project.write("web/copygate.yaml", HEAL), "--rules=web/copygate.yaml") as editor:
        editor.type("a.md", "Čaj léčí.")
        assert editor.statuses["a.md"].detail.endswith("outside the folder of web/copygate.yaml.")


def test_a_page_that_is_a_link_goes_by_its_own_name(project):
    project.rules(HEAL + "pages: {include: [content/**]}").write("shared/a.md", "Čaj léčí.").write("content/b.md", "")
    (project.root / "content/a.md").symlink_to("../shared/a.md")
    with Editor(project) as editor:
        assert [underline.code for underline in editor.open("content/a.md")] == ["heal"]
