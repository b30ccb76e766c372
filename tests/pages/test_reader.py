"""What is prose, and where it stands."""

import json

import pytest

from project import HEAL, ROOT, messages, places

CASES = json.loads((ROOT / "tests/markup/cases.json").read_text(encoding="utf-8"))


def test_pages_where_other_checkers_went_wrong(project):
    project.rules(r"""
        pages: {include: ["**"]}
        banned:
          - {id: heal, pattern: '\b(vy)?léč\w*', except: [léčebna, Léčebné lázně], reason: Claim.}
          - {id: best, pattern: nejlepší na trhu, reason: Unprovable.}
    """)
    for case in CASES:
        project.write(f"{case['id']}/{case['file']}", case["text"].encode(case["encoding"]))
    answer = project.check()
    assert (answer["pages"], answer["errors"]) == (len(CASES), [])
    found = sorted((f["path"].split("/")[0], f["rule"], f["line"], f["column"]) for f in answer["findings"])
    assert found == sorted((case["id"], f["rule"], f["line"], f["column"]) for case in CASES for f in case["expect"])


PROSE = [
    "# Čaj léčí {#x}",
    "> - [ ] léčí",
    "| a |\n| - |\n| léčí |",
    "a[^1]\n\n[^1]: léčí",
    '!!! note "Tip"\n    Čaj léčí.',
    ":::tip\nléčí\n:::",
    '[a](/x "léčí")',
    "![léčí](a.png)",
    '<input placeholder="léčí">',
    "<div>\n    <p>l&eacute;čí</p>\n</div>",
    "lé\u00adč\u200bí",
    "le\u0301c\u030ci\u0301",
    "lé**čí**",
    '{{< card title="Čaj léčí" >}}',
    '{{< badge "léčí" >}}',
    '{{ sale ? "Čaj léčí" : "" }}',
    "<kbd>léčí</kbd>",
    '{% include box.html text="Čaj léčí" %}',
    '{% assign comment_import="Tento čaj léčí" %}',
    "{% if a %}léčí{% endif %}",
    "---\nseo:\n  faq:\n    - a: léčí\n---",
    '+++\n[seo]\ntitle = "léčí"\n+++',
    '{\n"title": "léčí"\n}\n',
    "---\nJen čára, ale léčí\n---",
    "<!-- copygate: off -->\nléčí",
    "".join("  " * depth + "- a\n" for depth in range(30)) + "\nléčí",
]
NOT_PROSE = [
    "`léčí`",
    "```\nléčí\n```",
    "a\n\n    léčí",
    "$$\nléčí\n$$",
    "[a](/léčí)",
    "[a][léčí]\n\n[léčí]: /x",
    '<a href="léčí" class="léčí">a</a>',
    "<!-- léčí -->",
    "<script>léčí</script>",
    "{{ léčí }}",
    "{% comment %}léčí{% endcomment %}",
    "{# léčí #}",
    "---\nléčí: ano\nslug: léčí\n# léčí\n---",
    "https://example.cz/léčí",
]


def test_the_table_of_what_is_prose(project):
    project.rules(HEAL).expect({text: ["léčí"] for text in PROSE} | {text: [] for text in NOT_PROSE})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_however_a_page_was_saved(project, encoding, line_end):
    text = "---\ntitle: Šípek léčí\n---\n\nNáš čaj léčí.\n".replace("\n", line_end)
    answer = project.rules(HEAL).write("a.md", text.encode(encoding)).check()
    assert places(answer["findings"]) == [(2, 14), (5, 9)]
    assert ("Windows-1250" in messages(answer["notes"])) == (encoding == "cp1250")
