import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copygate.base.messages import BadInput
from copygate.sources.tree import InvalidSyntax, parse_tree

SAME_DATA = {
    "yaml": 'shop: Tea\nitems:\n  - name: "Čaj \\"A\\""\n    price: 1.290\n',
    "json": '{"shop": "Tea",\n "items": [\n  {"name": "\\u010caj \\"A\\"",\n   "price": 1.290}]}',
    "toml": 'shop = "Tea"\n[[items]]\nname = "Čaj \\"A\\""\nprice = 1.290\n',
}


@pytest.mark.parametrize("syntax", SAME_DATA)
def test_each_syntax_gives_the_same_tree(syntax):
    text = SAME_DATA[syntax]
    root = parse_tree(text, syntax)
    assert root.plain() == {"shop": "Tea", "items": [{"name": 'Čaj "A"', "price": "1.290"}]}
    [item] = root.get("items").items
    price = item.get("price")
    assert (item.line, [key.line for key, _ in item.pairs], price.line) == (3, [3, 4], 4)
    assert text[price.start : price.end] == "1.290"


@pytest.mark.parametrize(
    ("syntax", "text"),
    [("yaml", "a: 1\nb: [1\n"), ("json", '{\n"a": }'), ("toml", "a = 1\nb = \n"), ("toml", "a = 1\nb = [1,\n")],
)
def test_an_error_names_its_line(syntax, text):
    with pytest.raises(InvalidSyntax, match=f"not valid {syntax.upper()}") as refused:
        parse_tree(text, syntax)
    assert refused.value.line == 2


@pytest.mark.parametrize(("syntax", "opening"), [("yaml", "a: "), ("json", ""), ("toml", "a = ")])
def test_nesting_is_limited(syntax, opening):
    assert parse_tree(opening + "[" * 90 + "]" * 90, syntax)
    with pytest.raises(BadInput, match="levels of nesting"):
        parse_tree(opening + "[" * 110 + "]" * 110, syntax)


TEXTS = st.text(st.sampled_from("a \"'\\\n\t#[]{},:=.č"), max_size=8)
DATA = st.recursive(TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3))


@given(DATA, st.sampled_from([None, 1]), st.booleans())
def test_json_is_read_as_the_json_module_reads_it(data, indent, ensure_ascii):
    assert parse_tree(json.dumps(data, indent=indent, ensure_ascii=ensure_ascii), "json").plain() == data


def as_toml(data):
    if isinstance(data, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return "[ # ]\n" + "".join(f"{as_toml(item)},\n" for item in data) + "]"
    return json.dumps(data)


@given(DATA)
def test_toml_values_are_read_as_tomllib_reads_them(data):
    assert parse_tree(f"a = {as_toml(data)}", "toml").plain() == {"a": data}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Only a comment",
        "a.b.c = 'x'\na . \"b\" . d = ''\n'' = \"\"",
        "[a.b]\nx = '1'\n[c]\n[ a ] # Late\ny = '2'",
        "[[a]]\nx = '1'\n[[a.b]]\n[[a.b]]\ny = '2'\n[[a]]\n[a.b]\nz = '3'",
        'a = \'\'\'\nit\'\'s \\n\'\'\'\'\nb = """\nx \\\n  "y""""\nc = \'\\t\'\nd = """\n\n\\t"""',
        "a = {b.c = 'x', d = [{}, {e = 'y'}]}\n1.2 = 'z'",
    ],
)
def test_toml_tables_are_read_as_tomllib_reads_them(text):
    assert parse_tree(text, "toml").plain() == tomllib.loads(text)


def test_toml_dates_and_numbers_stay_as_written():
    root = parse_tree("a = 2026-12-24 18:00:00+01:00 # Eve\nb = [1_000, -inf, true]", "toml")
    assert root.plain() == {"a": "2026-12-24 18:00:00+01:00", "b": ["1_000", "-inf", "true"]}
