"""Properties of the map from prose back to the source."""

import re
import unicodedata

from hypothesis import assume, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from copygate.pages.reader import read_page

MARKUP = [
    *"*_`[]()<>!#|\\&;:\"'{}%$~^=+-. \t\n",
    *["**", "~~", "\n\n", "\n> ", "\n- ", "\n1. ", "\n# ", "\n    ", "\n---\n", "\n```\n", "\n| - | - |\n", "\n+++\n"],
    *["[a](b)", '](b "t")', "![", "[^1]", "\n[^1]: ", "\n[r]: /u 'název'\n", "<b>", "</b>", "<div>", "</div>", "<br>"],
    *['<img alt="', '">', "<!--", "-->", "<td>", "<tr>", "<table>", "<script>", "&amp;", "&#269;", "&nbsp;", "&shy;"],
    *["{{", "}}", "{{<", ">}}", "{%", "%}", "{#", "#}", ' title="', "title: ", "\n!!! note\n    ", "\n:::\n", "$$"],
    *["čaj", "Slovo", "x", "12", "e\u0301", "\u00ad", "\u00a0", "\u2028", "😀", "İ"],
]
PAGES = st.lists(st.sampled_from(MARKUP), max_size=40).map("".join)
FRONT = st.sampled_from(["", "---\ntitle: ", '---\na: "', "---\na: >\n  ", '+++\na = "', '{\n"a": "'])


@given(FRONT, PAGES, st.sampled_from(["a.md", "a.mdx", "a.html", "a.txt"]))
def test_every_prose_character_maps_to_its_source(front, body, name):
    source = front + body
    page = read_page(source, name)
    for block in page.blocks:
        for offset in range(block.start, block.end):
            character = page.text[offset]
            start, end = page.source_span(offset, offset + 1)
            assert 0 <= start <= end <= len(source)
            if not character.isspace() and character != "\ufffc":
                written = source[start:end]
                assert character in unicodedata.normalize("NFC", written) or written[0] in "&\\", (character, written)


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
