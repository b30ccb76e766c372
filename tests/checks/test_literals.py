import regex
from hypothesis import given
from hypothesis import strategies as st

from copygate.checks.literals import needed_texts

ATOMS = st.sampled_from(["abc", "bca", "cab", "a", r"\b", " ", r"\w", "[ab]", ".", "c?", "b+", "a{0,2}"])
PATTERNS = st.recursive(
    ATOMS,
    lambda inner: st.builds(
        str.format, st.sampled_from(["{}{}", "{}|{}", "(?:{}){}", "({})?{}", "(?!{}){}", "{}(?:{})+"]), inner, inner
    ),
    max_leaves=6,
)


@given(PATTERNS, st.lists(st.sampled_from(["abc", "bca", "cab", "a", "b", " "]), max_size=8).map("".join))
def test_a_pattern_is_skipped_only_where_it_cannot_match(pattern, text):
    needed = needed_texts(pattern)
    if needed and regex.search(pattern, text):
        assert any(regex.search(r"\b" * one.opens_a_word + one.text, text) for one in needed)
