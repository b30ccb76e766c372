"""No text, however broken, stops the advice on a rules file. commands/editor/ has the tests of what is advised."""

from hypothesis import given
from hypothesis import strategies as st

from copygate.rulebook.draft import Draft
from copygate.rulebook.suggestions import misspelt_keys, suggestions_at
from copygate.run.edited_storage import EditedStorage

PIECES = [
    *"adjust rule list lists use banned baned id words prices file language cs/cure copygate.yaml 🍵".split(),
    *(": ", ":", "\n", "\n  ", "- ", " ", "[", "]", "{", "}", ", ", "'", '"', "#", "&a ", "*a", "|", "\0"),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@given(st.sampled_from(["", "adjust:\n- rule: ", "adjust: {list: "]), TEXTS, TEXTS)
def test_advice_stays_within_its_line(tmp_path_factory, opening, before, after):
    path, text = str(tmp_path_factory.getbasetemp() / "copygate.yaml"), opening + before + after
    lines, above = text.split("\n"), (opening + before).split("\n")
    line, column = len(above) - 1, len(above[-1])
    found = suggestions_at(path, lines, line, column, Draft([path], EditedStorage({path: text}), allow_outside=False))
    assert 0 <= found.start <= column <= found.end <= len(lines[line])
    assert all(key.text in lines[key.line] for key, _ in misspelt_keys(text, 0, len(lines)))
