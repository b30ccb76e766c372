"""Pages that nobody would write, for property tests."""

from hypothesis import strategies as st

MARKUP = [
    *"*_`[]()<>!#|\\&;:\"'{}%$~^=+-. \t\n",
    *["**", "~~", "\n\n", "\n> ", "\n- ", "\n1. ", "\n# ", "\n    ", "\n---\n", "\n```\n", "\n| - | - |\n", "\n+++\n"],
    *["[a](b)", '](b "t")', "![", "[^1]", "\n[^1]: ", "\n[r]: /u 'název'\n", "<b>", "</b>", "<div>", "</div>", "<br>"],
    *['<img alt="', '">', "<!--", "-->", "<td>", "<tr>", "<table>", "<script>", "&amp;", "&#269;", "&nbsp;", "&shy;"],
    *["{{", "}}", "{{<", ">}}", "{%", "%}", "{#", "#}", ' title="', "title: ", "\n!!! note\n    ", "\n:::\n", "$$"],
    *["čaj", "Slovo", "x", "12", "e\u0301", "\u00ad", "\u00a0", "\u2028", "😀", "İ"],
]
PAGES = st.lists(st.sampled_from(MARKUP), max_size=40).map("".join)
