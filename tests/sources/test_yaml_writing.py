"""An entry is added by inserting text, whatever the file's layout."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copygate.sources.yaml_tree import parse_yaml
from copygate.sources.yaml_writing import with_entry

NEW = '- words: ["b"]'
LAYOUTS = {
    "a new section": ("use: [a]  # why\n# the end\n", f"use: [a]  # why\n# the end\n\nbanned:\n  {NEW}\n"),
    "no last line end": ("use: [a]", f"use: [a]\n\nbanned:\n  {NEW}\n"),
    "dashes at the margin": ("banned:\n- words: a\nuse: x\n", f"banned:\n- words: a\n{NEW}\nuse: x\n"),
    "a deep indent": ("banned:\n    -   words: a # why\n", f"banned:\n    -   words: a # why\n    {NEW}\n"),
    "comments of this section and of the next": (
        "banned:\n  - words: a\n    # id: a\n\n# Packs\nuse: x\n",
        f"banned:\n  - words: a\n    # id: a\n  {NEW}\n\n# Packs\nuse: x\n",
    ),
    "a text block at the end": (
        "banned:\n  - reason: |\n      a\n      # b\n\nuse: x\n",
        f"banned:\n  - reason: |\n      a\n      # b\n  {NEW}\n\nuse: x\n",
    ),
    "one rule with no dash": (
        "banned:\n  words: a # why\n  reason: r\nuse: x\n",
        f"banned:\n  - words: a # why\n    reason: r\n  {NEW}\nuse: x\n",
    ),
    "brackets": ("banned: [{words: a},] # why\n", 'banned: [{words: a}, {"words": ["b"]},] # why\n'),
    "empty brackets": ("banned: []\n", 'banned: [{"words": ["b"]}]\n'),
    "one rule in braces": ("banned: {words: a}\n", 'banned: [{words: a}, {"words": ["b"]}]\n'),
    "JSON": ('{\n  "use": ["a"]\n}\n', '{\n  "use": ["a"], "banned": [{"words": ["b"]}]\n}\n'),
    "Windows": ("banned:\r\n  - words: a\r\nuse: x\r\n", f"banned:\r\n  - words: a\r\n  {NEW}\r\nuse: x\r\n"),
    "document marks": ("---\nuse: x\n...\n", f"---\nuse: x\n\nbanned:\n  {NEW}\n...\n"),
    "an indented file": ("  use: x\n", f"  use: x\n\n  banned:\n    {NEW}\n"),
    "an alias at the end": (
        "banned:\n  - words: &a x\n  - words: *a\n",
        f"banned:\n  - words: &a x\n  - words: *a\n  {NEW}\n",
    ),
    "a repeated section": (
        "banned:\n- words: a\nuse: x\nbanned:\n- words: c\n",
        f"banned:\n- words: a\nuse: x\nbanned:\n- words: c\n{NEW}\n",
    ),
}


@pytest.mark.parametrize(("before", "after"), LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(before, after):
    assert with_entry(before, "banned", {"words": ["b"]}) == after


def test_an_edit_that_would_change_another_section_is_refused():
    assert with_entry("banned: &both\n  - words: a\nclaims: *both\n", "banned", {"words": ["b"]}) is None


@given(st.text(st.characters(exclude_categories=["Cs"])), st.sampled_from([before for before, _ in LAYOUTS.values()]))
def test_any_text_stays_text(text, document):
    changed = parse_yaml(with_entry(document, "banned", {"reason": text}))
    assert [value for key, value in changed.pairs if key.text == "banned"][-1].plain()[-1] == {"reason": text}
