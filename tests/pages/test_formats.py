"""Data files, templates and Word documents, and which of them are pages."""

import io
import json
import re
import zipfile

import docx
import pytest
from docx.oxml import parse_xml

from copygate.pages.readers import FORMATS
from project import ROOT, messages, places, reported

BANNED = "language: en\nbanned: [{words: [miracle, decoy, last chance], reason: r}]\n"
DIALECTS = json.loads((ROOT / "tests/markup/dialects.json").read_text(encoding="utf-8"))

# People read every "miracle" and no "decoy".
SAMPLES = {
    "a.yaml": "# decoy\ndecoy:\n  icon: decoy\n  items:\n    - A miracle\n    - text: >\n        Čaj,\n        miracle",
    "list.yml": "- 'It''s a miracle'\n- \"\\u010caj miracle\"\n",
    "a.json": '{"decoy": {"url": "/decoy", "items": ["\\u010caj \\"miracle\\"",\n {"text": "A\\nmiracle"}]}}',
    "list.json": '[["A miracle"], {"slug": "decoy"}]',
    "string.json": '"A miracle"',
    "a.toml": '# decoy\n[[decoy]]\nslug = "decoy"\ntext = """\nA miracle"""\nmore = [\'miracle\']\n',
    "a.csv": 'url,text\n/decoy,"Tea, ""a"" miracle"\n/decoy,"Two\nlines: miracle"\n',
    "semicolons.csv": "slug;text\ndecoy;Tea, a miracle\n",
    "titled.csv": "Spring ads\n\nslug;text\ndecoy;A miracle\n",
    "titled-under-a-technical-word.csv": "Export file\nmiracle,Tea\nmiracle,Coffee\n",
    "no-header.csv": "miracle,1\nTea,miracle\n",
    "sep.csv": "sep=,\nslug,text\n\ndecoy,A miracle\n",
    "one-column.csv": "miracle\nTea, a miracle",
    "empty.csv": "",
    "a.tsv": "slug\ttext\ndecoy\tTea; one, two, miracle\n",
    "a.po": '# decoy\nmsgid ""\nmsgstr "Project: decoy\\n"\n\nmsgid "A decoy"\nmsgstr ""\n"Tea, "\n"a miracle"\n\n'
    'msgid "Untranslated miracle"\nmsgstr ""\n\n#~ msgid "a"\n#~ msgstr "Old decoy"\n',
    "spaces.po": ' msgid\xa0"A decoy"\n msgstr\xa0"A miracle"\n',
    "a.pot": 'msgid "One miracle"\nmsgid_plural "%d miracle cups"\nmsgstr[0] ""\nmsgstr[1] ""\n',
    "a.astro": '---\nimport decoy from "./decoy";\nconst lead = "A real miracle"; // A decoy\n---\n'
    '<Hero title="A miracle" icon="decoy" />\n<p class="decoy">{decoy} miracle</p>\n'
    "{decoy.map((one) => <li>One miracle</li>)}\n<style>.decoy {}</style>\n",
    "a.vue": '<template>\n  <p v-if="decoy > 1" :title="decoy ? \'A miracle\' : decoy">{{ decoy }} miracle</p>\n'
    '  <!-- A decoy -->\n</template>\n<script setup>\nconst decoy = { text: "Such a miracle" }\n</script>\n',
    "a.svelte": "<script>\n  let decoy = 'A real miracle';\n</script>\n"
    "{#if decoy}\n  <p on:click={() => decoy()}>A miracle</p>\n{:else}miracle{/if}\n",
    "a.php": "<?php\n// A decoy\n$decoy = 'A real miracle';\n?>\n<p class=\"<?= $decoy ?>\">A miracle</p>\n",
    "heredoc.php": '<?php\n$decoy = <<<HTML\n<p class="decoy">It\'s a miracle</p>\nHTML;\n$decoy = 1;\n',
    "long-string.php": "<?php\necho '<p class=\"decoy\">\n  A real miracle\n</p>';\n",
    "markup.php": '<?php $a = 1; # It\'s a decoy\necho "<b class=\'$decoy\'>miracle</b>", "Dear $decoy, a miracle";',
    "escapes.vue": '<script>\nconst a = "Our tea is\\nmiracle";\nb.innerHTML = "<p>A miracle</p>"\n</script>',
    "definition.md": "Tea\n:   A drink\nthat wraps\n\n    A miracle[^1]\n\n    [^1]: Note\n\n        A miracle\n",
    "a.njk": '{# decoy #}{% set decoy = "A real miracle" %}\n<p>{{ decoy }} miracle</p>\n',
    "a.liquid": "{% if decoy %}A miracle{% endif %}\n{% comment %}A decoy{% endcomment %}\n",
    "a.j2": '{% extends "decoy.html" %}\n{% block decoy %}\n    A miracle\n{% endblock %}\n',
    "a.twig": "{{ decoy|upper }} <b>miracle</b>\n",
    "a.hbs": "{{!-- decoy --}}{{#if decoy}}A miracle{{/if}} {{{decoy}}} {{> decoy}}\n",
    "a.mjml": '<mjml><mj-style>.decoy {}</mj-style>\n<mj-text css-class="decoy">A miracle</mj-text>\n'
    '<mj-image src="decoy.png" alt="miracle" /></mjml>\n',
    "a.qmd": "---\ntitle: A miracle\n---\n```{python}\ndecoy()\n```\n\n::: {.decoy}\nA miracle\n:::\n",
    "a.Rmd": "```{r decoy, echo=FALSE}\ndecoy()\n```\n\n`r decoy` miracle\n",
    "a.mdoc": '{% callout type="decoy" title="A miracle" %}\nA miracle\n{% /callout %}\n',
}


def planted(text):
    lines = enumerate(text.split("\n"), 1)
    return [(number, found.start() + 1) for number, line in lines for found in re.finditer("miracle", line)]


@pytest.mark.parametrize("name", SAMPLES)
def test_copy_is_found_at_its_place_and_code_is_not(project, name):
    project.rules(BANNED + f"pages: {{include: ['*.{name.partition('.')[2]}']}}").write(name, SAMPLES[name])
    answer = project.check()
    assert answer["errors"] == []
    assert places(answer["findings"]) == planted(SAMPLES[name])


@pytest.mark.parametrize("case", DIALECTS, ids=lambda case: case["id"])
def test_dialects(project, case):
    for name, text in case["files"].items():
        project.write(name, text)
    answer = project.check()
    assert answer["errors"] == []
    assert [{key: found[key] for key in ("path", "line", "column", "kind")} for found in answer["findings"]] == case[
        "expect"
    ]


def test_every_extension_is_documented():
    stated = (ROOT / "docs/pages.md").read_text(encoding="utf-8")
    for name, extensions, *_ in FORMATS.values():
        assert f"| `{name}` | {', '.join(f'`{one}`' for one in extensions)} |" in stated


@pytest.mark.parametrize(
    ("name", "text"), [("a.yaml", "a: 1\nb: [\n"), ("a.json", '{\n"a": }'), ("a.toml", "a = 1\nb = \n")]
)
def test_a_data_file_that_does_not_parse_is_an_error(project, name, text):
    answer = project.rules(BANNED).write(name, text).check(name)
    assert (answer["exit"], [error["path"] for error in answer["errors"]]) == (2, [name])


def test_a_po_file_with_a_string_that_never_ends_is_an_error(project):
    answer = project.rules(BANNED).write("a.po", 'msgid "Tea"\nmsgstr "A miracle\n').check("a.po")
    assert (answer["exit"], [error["line"] for error in answer["errors"]]) == (2, [2])


def test_a_pattern_with_no_extension_covers_markdown_html_and_text(project):
    for extension in ("md", "html", "txt", "njk", "vue", "yaml"):
        project.write(f"content/a.{extension}", "A miracle")
    answer = project.rules(BANNED + "pages: {include: ['content/**']}").check()
    assert reported(answer) == [f"content/a.{extension}:1:3 banned-miracle" for extension in ("html", "md", "txt")]


def test_rules_are_no_pages(project):
    project.rules(BANNED + "pages: {include: ['*.yaml']}").write("a.yaml", "A miracle")
    assert reported(project.check()) == ["a.yaml:1:3 banned-miracle"]


def test_an_extension_that_cannot_be_read_is_an_error_until_it_has_a_format(project):
    project.write("a.tpl", '<p class="decoy">`miracle`</p>')
    answer = project.rules(BANNED + "pages: {include: ['*.tpl']}").check()
    assert answer["exit"] == 2
    assert "formats: {.tpl: html}" in messages(answer["errors"])
    answer = project.rules(BANNED + "pages: {include: ['*.tpl'], formats: {.tpl: html}}").check()
    assert places(answer["findings"]) == [(1, 19)]
    answer = project.rules(BANNED + "pages: {formats: {.tpl: smarty}}").check()
    assert answer["exit"] == 2
    assert 'no format "smarty"' in messages(answer["errors"])


@pytest.mark.parametrize("matter", ["title: A decoy", "title: [A decoy"])
def test_front_matter_can_be_left_out(project, matter):
    project.rules(BANNED + "pages: {front_matter: false}")
    assert places(project.findings(f"---\n{matter}\n---\nA miracle")) == [(4, 3)]


@pytest.fixture
def mixed_site(project):
    for name in ("a.md", "src/Home.vue", "data/ads.yaml", "config.yaml", "themes/a/b.html"):
        project.write(name, "Tea")
    return project


def test_a_full_run_notes_copy_that_is_not_read(mixed_site):
    patterns = '["*.md", "data/**/*.yaml", "src/**/*.vue"]'
    answer = mixed_site.rules(BANNED).check()
    assert answer["exit"] == 0
    assert f"not checked: 2. To check them, add {patterns}" in messages(answer["notes"])
    assert mixed_site.check("a.md")["notes"] == []
    for pages in (f"include: {patterns}", "exclude: [data, src]"):
        assert mixed_site.rules(BANNED + f"pages: {{{pages}}}").check()["notes"] == []


def test_init_proposes_the_patterns(mixed_site):
    mixed_site.git("init", "-q")
    assert 'include: ["*.md", "data/**/*.yaml", "src/**/*.vue"]' in mixed_site.run("init", "--lang=en").output


@pytest.mark.parametrize("encoding", ["iso-8859-2", "cp1250", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["Levné zboží.", "Naše zboží posíláme každý čtvrtek, šťávy až v pátek."])
def test_encodings(project, encoding, text):
    project.rules("banned: [{words: [zboží], reason: r}]")
    assert project.hits(text.encode(encoding)) == ["zboží"]


NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def saved(document, **parts):
    data = io.BytesIO()
    document.save(data)
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(f"word/{name}.xml", xml)
    return data.getvalue()


def word(*paragraphs, **parts):
    """A document from the XML inside each paragraph."""
    document = docx.Document()
    for paragraph in paragraphs:
        document.element.body.sectPr.addprevious(parse_xml(f"<w:p {NAMESPACES}>{paragraph}</w:p>"))
    return saved(document, **parts)


def test_every_part_of_a_word_document(project):
    document = docx.Document()
    document.add_heading("A miracle")
    document.add_paragraph()
    document.add_paragraph("Your last ").add_run("chance").bold = True
    for cell, text in zip(document.add_table(1, 3).rows[0].cells, ("last", "chance", "miracle"), strict=True):
        cell.text = text
    document.sections[0].footer.paragraphs[0].text = "Footer miracle"
    document.sections[0].header.paragraphs[0].text = "Top miracle"
    notes = f"<w:footnotes {NAMESPACES}><w:footnote><w:p>{run('Note: miracle')}</w:p></w:footnote></w:footnotes>"
    project.rules(BANNED + "pages: {include: ['*.docx']}").write("a.docx", saved(document, footnotes=notes))
    assert places(project.check()["findings"]) == [(1, 3), (3, 6), (6, 1), (7, 8), (8, 7), (9, 5)]


def test_a_text_box_is_read_once(project):
    box = f"<w:txbxContent><w:p>{run('A miracle')}</w:p></w:txbxContent>"
    both = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    document = word(f"{run('Your last ')}<w:r>{both}</w:r>{run('chance')}")
    assert places(project.rules(BANNED).findings(document, "a.docx")) == [(1, 3), (2, 6)]


def test_tracked_changes_are_read_as_accepted(project):
    document = word(
        f"{run('last ')}<w:del><w:r><w:delText>decoy </w:delText></w:r></w:del><w:ins>{run('chance')}</w:ins>",
        f"<w:moveFrom>{run('decoy')}</w:moveFrom><w:moveTo>{run('miracle')}</w:moveTo>",
        f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('A last ')}",
        run("chance"),
    )
    assert places(project.rules(BANNED).findings(document, "a.docx")) == [(1, 1), (2, 1), (3, 3)]


def test_hidden_text_supplies_no_companion(project):
    project.rules("required: [{when: [loan], must_have: [APR], within: page, reason: r}]")
    assert project.hits(word(run("A loan. ") + run("APR")), "a.docx") == []
    assert project.hits(word(run("A loan. ") + run("APR", "<w:vanish/>")), "a.docx") == ["loan"]
    project.expect(
        {
            "A loan.[^1]\n\n[^1]: APR": [],
            "A loan.\n\n[^1]: APR": ["loan"],
            "A loan. <span hidden>APR</span>": ["loan"],
            'A loan. <span style="display: none">APR</span>': ["loan"],
            'A loan. <span class="hidden-xs">APR</span>': [],
        }
    )


def test_prices_in_a_word_table(project):
    document = docx.Document()
    table = document.add_table(0, 2)
    for row in [("Název", "Cena"), ("Keňa Nyeri", "299 Kč"), ("Sencha", "99 Kč")]:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    project.rules("prices: {file: cenik.csv}").write("cenik.csv", "Název;Cena\nKeňa Nyeri;329\nSencha;99\n")
    assert places(project.findings(saved(document), "a.docx")) == [(4, 1)]


@pytest.mark.parametrize("data", [b"", b"\xd0\xcf\x11\xe0 an old or locked file", word(run("Tea"))[:-200]], ids=len)
def test_a_document_that_cannot_be_opened(project, data):
    answer = project.rules(BANNED).write("a.docx", data).check("a.docx")
    assert answer["exit"] == 2
    assert "Save it again as .docx" in messages(answer["errors"])


def test_english_dates_take_their_order_from_the_language(project):
    cases = {"Sept. 7th, 2027": [], "Sept. 7th, 2026": ["Sept. 7th, 2026"], "1/12/2027": []}
    offer = "Tea is $5. Valid until {}."
    project.rules("language: en\nvalidity: {within: page}")
    project.expect({offer.format(date): hits for date, hits in (cases | {"12/31/2026": []}).items()})
    project.rules("language: en-GB\nvalidity: {within: page}")
    project.expect({offer.format(date): hits for date, hits in (cases | {"31/12/2026": []}).items()})
