import re

from hypothesis import assume, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from copygate.pages.reader import read_page


def test_a_phrase_runs_across_inline_markup_but_not_across_blocks(project):
    project.rules("banned: [{words: [nejnižší cena], pattern: 'na\\s+trhu', reason: No.}]").expect(
        {
            "nejnižší\ncena": ["nejnižší cena"],
            "*nejnižší* [cena](/x)": ["nejnižší cena"],
            "na<br>trhu": ["na trhu"],
            "nejnižší\n\ncena, na\n\ntrhu": [],
            "| nejnižší | cena |\n| - | - |\n| na | trhu |": [],
            "nejnižší `x` cena, na `x` trhu": [],
        }
    )


INLINE = [*"*_`[]!\\ ", "**", "__", "``", "](u)", "<b>", "&amp;", "slovo", "čaj", "x", ". "]


@given(st.lists(st.sampled_from(INLINE), max_size=25).map("".join))
def test_inline_markup_reads_as_markdown_it_reads_it(markup):
    # markdown-it takes the end of a link's text for white space, where CommonMark sees the bracket.
    assume(not re.search(r"[*_]\]", markup))
    source = f"A {markup} z"

    def letters(tokens):
        return "".join(
            letters(token.children) if token.children else token.content * (token.type in ("text", "text_special"))
            for token in tokens
        )

    expected = letters(MarkdownIt().parse(source))
    assert sorted(re.sub(r"[\s\0\ufffc]", "", read_page(source).text)) == sorted(re.sub(r"\s", "", expected))
