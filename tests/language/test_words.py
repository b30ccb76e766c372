import pytest

from copygate.language.words import _SEARCHES_WORTH_AN_INDEX, Words

TEXT = "Čaj, čajník a 2čaj; čaj² ①čaj 12 123 čaj"


@pytest.mark.parametrize(("word", "starts"), [("čaj", [0, 15, 20, 37]), ("12", [30])])
def test_a_word_is_found_in_the_same_places_however_many_were_looked_for_before(word, starts):
    words = Words(TEXT)
    for _ in range(_SEARCHES_WORTH_AN_INDEX + 2):
        assert list(words.starts_of(word)) == starts
