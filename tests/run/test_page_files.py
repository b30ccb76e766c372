from examples import BANNED
from project import HEAL, reported


def test_a_pattern_with_no_extension_covers_markdown_html_and_text(project):
    for extension in ("md", "html", "txt", "njk", "vue", "yaml"):
        project.write(f"content/a.{extension}", "A miracle")
    answer = project.rules(BANNED + "pages: {include: ['content/**']}").check()
    assert reported(answer) == [f"content/a.{extension}:1:3 banned-miracle" for extension in ("html", "md", "txt")]


def test_rules_are_no_pages(project):
    project.rules(BANNED + "pages: {include: ['*.yaml']}").write("a.yaml", "A miracle")
    assert reported(project.check()) == ["a.yaml:1:3 banned-miracle"]


def test_which_files_are_pages(repo):
    repo.rules(HEAL).write(".gitignore", "public/")
    for name in ("a.md", "b.MARKDOWN", "c.mdx", "d.html", "e.txt", "public/f.md", "draft/g.md", "-h.md"):
        repo.write(name, "Léčí.")

    def checked(*paths):
        return [finding.removesuffix(":1:1 heal") for finding in reported(repo.check(*paths))]

    assert checked() == ["-h.md", "a.md", "b.MARKDOWN", "c.mdx", "draft/g.md"]
    assert checked("d.html", "e.txt", "-h.md", "public") == ["-h.md", "d.html", "e.txt", "public/f.md"]
    repo.rules(HEAL + "pages: {include: ['*.html', 'draft/**', a.md], exclude: [draft]}")
    assert checked() == ["a.md", "d.html"]


def test_a_pattern_that_looks_like_an_extension_covers_a_folder(repo):
    repo.rules(HEAL + 'pages: {include: ["sites/*.cz"]}').write("sites/obchod.cz/a.md", "Léčí.").write("b.md", "Léčí.")
    answer = repo.check()
    assert reported(answer) == ["sites/obchod.cz/a.md:1:1 heal"]
