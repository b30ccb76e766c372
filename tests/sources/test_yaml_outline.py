import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copygate.sources.yaml_outline import outline
from copygate.sources.yaml_tree import parse_yaml
from project import ROOT

RULES_FILES = [*sorted((ROOT / "rules").glob("*/*.yaml")), *sorted((ROOT / "tests/sites").glob("*/copygate.yaml"))]


def parsed_keys(node, above=()):
    for item in node.items or ():
        yield from parsed_keys(item, above)
    for label, value in node.pairs or ():
        yield label.line - 1, (*above, label.text)
        yield from parsed_keys(value, (*above, label.text))


@pytest.mark.parametrize("path", RULES_FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_finds_the_keys_that_the_parser_does(path):
    # The parser follows aliases, and so gives keys that are not written there.
    text = re.sub(r"(?<=: )\*\w+", "alias", path.read_text(encoding="utf-8")).replace("<<:", "merged:")
    keys = [(one.line, (*one.above, one.text)) for one in outline(text) if one.kind == "key"]
    assert keys == list(parsed_keys(parse_yaml(text)))


def test_the_style_of_json():
    scalars = outline('{\n"a": [\n{"b":1, "c": "d: e"}\n],\n"f": 2\n}')
    assert [(*one.above, one.text) for one in scalars if one.kind == "key"] == [("a",), ("a", "b"), ("a", "c"), ("f",)]


@given(st.text("a -:,[]{}'\"#|>&\\\n\t"))
def test_any_text_gives_scalars_in_their_places(text):
    lines = text.split("\n")
    for scalar in outline(text):
        assert scalar.text in lines[scalar.line][scalar.start : scalar.end]
