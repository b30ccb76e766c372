import pytest


@pytest.mark.parametrize(
    ("name", "content", "line", "said"),
    [
        ("c.yaml", "- {name: Tea, price: 90}\n- name: Mug\n  price:\n", 2, 'The price of "Mug" is empty'),
        ("c.yaml", "- {nazev: Čaj, cena: 90}\n- {nazev: Hrnek, cnea: 120}\n", 2, '"cnea" to "cena"'),
        ("c.yaml", "- {name: Tea, price: 90}\n- {name: Mug, price: 12O}\n", 2, '"12O" cannot be read as a price'),
        ("c.yaml", "Tea: {price: 90}\nMug: {pirce: 120}\n", 2, '"Mug" has no price. Correct the key "pirce"'),
        ("c.yaml", "teas: [{name: Tea, price: 90}]\nmugs: [{name: Mug, pirce: 120}]\n", 2, '"pirce" to "price"'),
        ("c.yaml", "- name: Tea\n  variants:\n  - {size: S, price: 9}\n  - {size: L, prise: 12}\n", 4, '"prise" to'),
        ("c.json", '[{"name": "Tea", "price": 90}, {"name": "Mug", "price": null}]', 1, '"Mug" is empty'),
        ("c.json", '[{"name": "Tea", "price": 90}, {"name": "Mug", "prcie": 120}]', 1, '"Mug" has no price'),
        ("c.toml", '[[a]]\nname = "Tea"\nprice = 90\n[[a]]\nname = "Mug"\nprice = ""\n', 5, '"Mug" is empty'),
    ],
)
def test_a_record_that_has_lost_its_price_is_refused(project, name, content, line, said):
    [error] = project.rules(f"prices: {{file: {name}}}").write(name, content).write("a.md", "Tea.").check()["errors"]
    assert (error["path"], error["line"]) == (name, line)
    assert said in error["message"]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("- {name: Tea, price: 90}\n- {name: Mug, description: Large}\n", ["Mug"]),
        ("- {name: Tea, price: 90, piece: 1}\n- {name: Mug, piece: 2}\n", ["Mug"]),
        ("goods: [{name: Tea, price: 90}]\ndefaults: {price: null}\n", []),
        ("prices: {Tea: 90, Mug: }\n", ["Mug"]),
        ("drinks: {Tea: 90, Mug: 12O}\n", ["Mug"]),
        ("menu: [{name: Home, url: /}]\ngoods: [{name: Tea, price: 90}]\n", []),
        ("- {name: Tea, price: 90}\n- {name: Mug, price: , status: draft}\n", []),
        ("- {name: Tea, price: , variants: [{size: S, price: 90}]}\n", []),
    ],
)
def test_what_may_be_an_item_with_no_price_gets_a_note(project, content, named):
    answer = project.rules("prices: {file: c.yaml}").write("c.yaml", content).write("a.md", "Tea: 99 CZK").check()
    assert [finding["expected"] for finding in answer["findings"]] == ["90 Kč"]
    assert [note["message"].split('"')[1] for note in answer["notes"]] == named
