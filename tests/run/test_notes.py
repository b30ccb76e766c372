from project import HEAL, messages, reported


def test_standard_input_takes_rules_by_its_name(project):
    project.rules(HEAL + "    only: [blog/**]\n")
    assert reported(project.check("-", "--stdin-name=blog/a.md", stdin="Čaj léčí.")) == ["blog/a.md:1:5 heal"]
    unnamed = project.check("-", stdin="Čaj léčí.")
    assert unnamed["exit"] == 0
    assert "heal" in unnamed["notes"][0]["message"]


def test_text_with_no_name_skips_rules_for_certain_pages(project):
    project.rules(HEAL + "  - {id: blog, words: [čaj], reason: r, only: [blog/**]}")
    answer = project.check("-", stdin="Čaj léčí.")
    assert [finding["rule"] for finding in answer["findings"]] == ["heal"]
    assert "blog" in messages(answer["notes"])
    named = project.check("-", "--stdin-name", "blog/a.md", stdin="Čaj léčí.")
    assert reported(named) == ["blog/a.md:1:1 blog", "blog/a.md:1:5 heal"]


def test_a_list_in_a_currency_that_no_page_uses_says_so(priced):
    answer = priced.write("a.md", "Keňa Nyeri costs €14.").check()
    assert "The price list is in CZK and the checked pages quote only EUR" in messages(answer["notes"])
    assert priced.write("b.md", "Keňa Nyeri stojí 329 Kč.").check()["notes"] == []


def test_a_health_pack_for_only_one_language_is_told_of(project):
    rules = "pages: {languages: {sk: [sk/**]}}\nuse: [cs/health, sk/starter"
    project.write("a.md", "Čaj.").write("sk/a.md", "Čaj.")
    [note] = project.rules(rules + "]").check()["notes"]
    assert note["message"].endswith('the pages in "sk" for the same, add to `use`: sk/health')
    assert project.rules(rules + ", sk/health]").check()["notes"] == []


def test_a_length_rule_for_a_field_that_no_page_has_is_noted(project):
    project.write("a.tsx", 'export const metadata = {title: "Far too long a title"}')
    rules = "pages: {include: ['*.tsx']}\nlengths: [{id: short, of: FIELD, max: 10}]"
    assert messages(project.rules(rules.replace("FIELD", "title")).check()["notes"]) == (
        'short: This rule measured nothing, since none of its pages has the field "title". '
        "These fields end in it: metadata.title."
    )
    answer = project.rules(rules.replace("FIELD", "metadata.title")).check()
    assert (reported(answer), answer["notes"]) == (["a.tsx:1:34 short"], [])


def test_a_full_run_notes_a_rule_whose_pages_are_mistyped(project):
    project.rules(HEAL + "    only: [contnet/**]\n").write("content/a.md", "Čaj léčí.")
    assert messages(project.check()["notes"]) == 'heal: "contnet/**" matches no page.'
