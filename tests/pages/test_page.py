"""Properties of the map from prose back to the source."""

import io
import json
import re
import unicodedata
import zipfile
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copygate.pages.reader import Reader, read_page
from office_files import NAMESPACES, run
from pages.strategies import MARKUP, PAGES

FRONT = st.sampled_from(["", "---\ntitle: ", '---\na: "', "---\na: >\n  ", '+++\na = "', '{\n"a": "'])


@given(FRONT, PAGES, st.sampled_from(["a.md", "a.mdx", "a.html", "a.txt"]))
def test_every_prose_character_maps_to_its_source(front, body, name):
    assert_maps_to_its_source(read_page(front + body, name))


CODE = ["<?php ", "?>", "</script>", ' :title="', "`A ${b} c`", "'Dvě slova'", "//", "/*", ","]


@pytest.mark.parametrize("extension", ["astro", "vue", "svelte", "php", "qmd", "csv"])
@given(st.lists(st.sampled_from(MARKUP + 3 * CODE), max_size=40).map("".join))
def test_so_it_does_in_other_formats(extension, source):
    assert_maps_to_its_source(read_page(source, f"a.{extension}"))


def assert_maps_to_its_source(page):
    source = page.source
    for block in page.blocks:
        for offset in range(block.start, block.end):
            character = page.text[offset]
            start, end = page.source_span(offset, offset + 1)
            assert 0 <= start <= end <= len(source)
            if not character.isspace() and character != "\ufffc":
                written = source[start:end]
                assert character in unicodedata.normalize("NFC", written) or written[0] in "&\\", (character, written)


WORDS = ["čaj", "Slovo", "12", "a,", "it's", '"so"', "😀", "e\u0301", "a\u00adb", "a;b", "&", "x\u00a0y"]
SENTENCES = st.lists(st.sampled_from(WORDS), max_size=6).map(lambda words: " ".join(["Čaj", *words, "PLANTED", "z"]))


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


WRITERS = {
    "yaml": lambda texts: "".join(f"- a: {quoted(text)}\n  b: |\n    {text}\n" for text in texts),
    "json": lambda texts: json.dumps({"a": texts, "b": [{"c": text} for text in texts]}, indent=1),
    "toml": lambda texts: "".join(f"[[a]]\nb = {quoted(text)}\nc = '''\n{text}'''\n" for text in texts),
    "csv": lambda texts: "a,b\n" + "".join('1,"' + text.replace('"', '""') + '"\n' for text in texts),
    "tsv": lambda texts: "a\tb\n" + "".join(f"1\t{text}\n" for text in texts),
    "po": lambda texts: "".join(f'msgid "a"\nmsgstr ""\n{quoted(text)}\n\n' for text in texts),
    "astro": lambda texts: f"---\nconst a = {quoted(texts)};\n---\n<p>{{a}} {texts[0]}</p>",
    "vue": lambda texts: f'<p :a="b > 1">{{{{ a }}}} {texts[0]}</p><script>a = {quoted(texts)}</script>',
    "svelte": lambda texts: f"<script>a = {quoted(texts)}</script>{{#if a}}{texts[0]}{{/if}}",
    "php": lambda texts: "".join(f"<?php echo {quoted(text)}; ?><p>{text}</p>\n" for text in texts),
    "njk": lambda texts: "".join(f"{{% if a %}}{text}{{% endif %}}\n" for text in texts),
    "hbs": lambda texts: "".join(f"{{{{#if a}}}}{text}{{{{/if}}}}\n" for text in texts),
    "mjml": lambda texts: "".join(f"<mj-text>{text}</mj-text>" for text in texts),
    "qmd": lambda texts: "".join(f"```{{r}}\na\n```\n{text}\n" for text in texts),
    "mdoc": lambda texts: "".join(f"{{% a %}}\n{text}\n{{% /a %}}\n" for text in texts),
}


def assert_planted_words_are_in_place(page):
    found = [page.source_span(*one.span()) for one in re.finditer("PLANTED", page.text)]
    assert sorted(found) == [one.span() for one in re.finditer("PLANTED", page.source)]


@pytest.mark.parametrize("extension", WRITERS)
@given(st.lists(SENTENCES, min_size=1, max_size=3))
def test_a_planted_word_is_found_where_it_was_put(extension, texts):
    assert_planted_words_are_in_place(read_page(WRITERS[extension](texts), f"a.{extension}"))


@given(st.lists(SENTENCES, min_size=1, max_size=3), st.integers(1, 9))
def test_a_planted_word_in_a_document_however_its_runs_are_cut(texts, width):
    runs = ("".join(run(escape(text[at : at + width])) for at in range(0, len(text), width)) for text in texts)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        body = "".join(f"<w:p>{paragraph}</w:p>" for paragraph in runs)
        archive.writestr("word/document.xml", f"<w:document {NAMESPACES}>{body}</w:document>")
    page = Reader().read(Reader().decode(data.getvalue(), "a.docx"), "a.docx")
    assert page.source.split("\n") == texts
    assert_planted_words_are_in_place(page)
