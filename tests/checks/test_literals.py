import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from copygate.checks.literals import needed_by

LETTERS = ["abc", "bca", "cab", "a", r"\b", " ", r"\w", "[ab]", ".", "c?", "b+", "a{0,2}"]
SIGNS = ["%", "%?", r"\[", r"\[*", r"[\[%]", r"[^%]", r"[%-\[]", "%{2,3}", r"\.", "$"]
SHAPES = ["{}{}", "{}|{}", "(?:{}){}", "({})?{}", "(?!{}){}", "{}(?:{})+", "(?:{}){{0,2}}{}"]
PATTERNS = st.recursive(
    st.sampled_from(LETTERS + SIGNS),
    lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner),
    max_leaves=6,
)
TEXTS = st.lists(st.sampled_from(["abc", "bca", "cab", "a", "b", " ", "%", "[", "."]), max_size=8).map("".join)


@settings(max_examples=1000)
@given(PATTERNS, TEXTS)
def test_a_pattern_is_skipped_only_where_it_cannot_match(pattern, text):
    if regex.search(pattern, text):
        needed = needed_by(pattern)
        assert needed.is_in(text)
        assert not needed.word_starts or any(regex.search(r"\b" + start, text) for start in needed.word_starts)


@pytest.mark.parametrize(
    "pattern", [r"zde (?:je|jsou) návrh", r"\[název\]", r"[\[<]název", r"\?{2,5} Kč", r"zde je text|název:"]
)
def test_a_page_needs_all_the_words_and_signs_of_a_branch(pattern):
    assert not needed_by(pattern).is_in("zde je název za 90 kč")
