"""Hovers on amounts, findings and the keys of the rules."""

import json
import shlex

from markdown_it import MarkdownIt

from editor_client import Editor
from project import HEAL, PRICES

RULES = HEAL + "  - {id: best, words: [nejlepší], reason: r, locked: true}\nprices: {file: cenik.csv}\n"


def test_a_finding_names_its_rule_and_the_answer_to_a_false_alarm(project):
    with Editor(project.rules(RULES).write("cenik.csv", PRICES)) as editor:
        editor.type("web/náš čaj.md", "🍵 Čaj léčí a je nejlepší.")
        assert editor.hover("web/náš čaj.md", 8).split("\n") == [
            "Rule heal, by legal (copygate.yaml:2)",
            "If this is a false alarm, save the page and run:",
            'copygate excuse "web/náš čaj.md:1:7" --reason "…"',
        ]
        assert editor.hover("web/náš čaj.md", 20).split("\n") == [
            "Rule best (copygate.yaml:8)",
            "The rule is locked, so it takes no exception.",
        ]
        assert editor.hover("web/náš čaj.md", 3) is None


def test_an_amount_has_its_verdict(project):
    with Editor(project.rules(RULES).write("cenik.csv", PRICES), "--rules=copygate.yaml") as editor:
        editor.type("a.md", "Keňa Nyeri stojí 339&nbsp;Kč.\n\nBrazílie Santos 1 kg stojí 779 Kč.")
        verdict, rule, _, command = editor.hover("a.md", 27).split("\n")
        assert verdict.startswith('339\xa0Kč: disagrees. For "Keňa Nyeri 250 g", the price list says 329')
        assert rule == "Rule price (copygate.yaml:9)"
        assert shlex.split(command) == ["copygate", "excuse", "a.md:1:18", "--rules", "copygate.yaml", "--reason", "…"]
        assert editor.hover("a.md", 28, line=2).startswith("779 Kč: agrees.")


def test_where_two_rules_report_one_place_each_command_names_its_rule(project):
    with Editor(project.rules(HEAL + "  - {id: verb, text: léčí, reason: r}")) as editor:
        editor.type("a.md", "Čaj léčí.")
        commands = [line for line in editor.hover("a.md", 5).split("\n") if line.startswith("copygate")]
    assert commands == [f'copygate excuse a.md:1:5 --rule {rule} --reason "…"' for rule in ("heal", "verb")]


def test_a_users_text_stays_text_in_markdown(project):
    author = "[a](command:x) ![b](c) <img src=x> **d** &amp; ``e ~~f~~\n\n# g"
    project.rules(json.dumps({"banned": [{"id": "_a_", "words": "léčit", "reason": "r", "author": author}]}))
    with Editor(project, shows_markdown=True) as editor:
        editor.type("```.md", "léčí")
        blocks = MarkdownIt().enable("strikethrough").parse(editor.hover("```.md", 1))
    [shown] = blocks[1].children
    assert (shown.type, shown.content) == ("text", f"Rule _a_, by {' '.join(author.split())} (copygate.yaml:1)")
    assert (blocks[-1].type, blocks[-1].content) == ("fence", "copygate excuse '```.md:1:1' --reason \"…\"\n")


def test_a_key_has_its_meaning_in_its_section(project):
    with Editor(project.rules(HEAL)) as editor:
        editor.type("copygate.yaml", "pages: {formats: {.tpl: html}}\nformats:\nvalidity:\n  within: [\n")
        assert editor.hover("copygate.yaml", 10).startswith("formats / formaty\nHow to read files with an")
        assert editor.hover("copygate.yaml", 2, line=1).startswith("formats / formaty\nRules for how phone")
        assert editor.hover("copygate.yaml", 4, line=3).endswith("one of: sentence, paragraph, section, page.")
        assert editor.hover("copygate.yaml", 20) is None
