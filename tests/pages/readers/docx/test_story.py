"""The text of a Word document's own paragraphs, and what stands beside them."""

import pytest

from examples import BANNED
from office_files import run
from project import places
from word_parts import archive, document, in_a_run, numbered, page_of, paragraph, relationships, texts, unseen

PRICES = "Název;Varianta;Cena\nKeňa Nyeri;250 g;329\nKeňa Nyeri;1 kg;990\nPeru Cusco;250 g;249\nPeru Cusco;1 kg;790\n"


@pytest.fixture
def shop(project):
    return project.rules("prices: {file: cenik.csv}").write("cenik.csv", PRICES)


def alternatives(choice, fallback):
    both = f"<mc:Choice>{choice}</mc:Choice><mc:Fallback>{fallback}</mc:Fallback>"
    return f"<mc:AlternateContent>{both}</mc:AlternateContent>"


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ('<w:sym w:font="Wingdings" w:char="F0FC"/>', " "),
        ('<w:sym w:font="Wingdings" w:char="00FC"/>', " "),
        ('<w:sym w:font="Symbol" w:char="F025"/>', "%"),
        ('<w:sym w:font="Arial" w:char="00E1"/>', "á"),
        ('<w:sym w:font="Arial" w:char="D800"/>', " "),
        ('<w:sym w:char="none"/>', " "),
        ('<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:t>ü</w:t>', " ü "),
        (alternatives('<w16se:symEx w16se:char="1F375"/>', "<w:t>🍵</w:t>"), "🍵"),
        (alternatives("<future:picture/>", "<w:t>☕</w:t>"), "☕"),
        ("<w:drawing><wp:inline/></w:drawing>", " "),
        ("<w:drawing><wp:anchor/></w:drawing>", ""),
        ("<w:pict><v:shape/></w:pict>", " "),
        ('<w:pict><v:shape style="position: absolute"/></w:pict>', ""),
        ("<w:softHyphen/>", ""),
    ],
)
def test_what_stands_between_two_words(markup, shown):
    assert texts(document(f"<w:p>{run('green')}<w:r>{markup}</w:r>{run('tea')}</w:p>")) == [f"green{shown}tea"]


@pytest.mark.parametrize(
    "markup",
    [
        in_a_run('<w:pict><v:shape><v:textpath string="Fresh&#10;tea"/></v:shape></w:pict>'),
        in_a_run('<w:pict><v:roundrect alt="Fresh tea"/></w:pict>'),
        in_a_run('<w:pict><v:shape><v:imagedata o:title="Fresh tea"/></v:shape></w:pict>'),
        in_a_run('<wp:docPr name="Picture 1" title="Fresh tea"/><pic:cNvPr title="Fresh tea"/>'),
        in_a_run('<wp:docPr/><wpg:wgp><pic:cNvPr descr="Fresh tea"/></wpg:wgp>'),
        in_a_run('<w:fldChar><w:ffData><w:listEntry w:val="Fresh tea"/></w:ffData></w:fldChar>'),
        in_a_run('<w:instrText>HYPERLINK "/a" \\o "Fresh </w:instrText><w:instrText>tea"</w:instrText><w:fldChar/>'),
        '<w:p><w:fldSimple w:instr=" MACROBUTTON NoMacro Fresh tea "/></w:p>',
        '<w:p><w:hyperlink w:tooltip="Fresh tea"/></w:p>',
        '<w:tbl><w:tblPr><w:tblCaption w:val="Fresh tea"/></w:tblPr><w:tr><w:tc><w:p/></w:tc></w:tr></w:tbl>',
    ],
)
def test_text_in_an_attribute_is_read_in_its_place_and_moves_no_paragraph(markup):
    assert numbered(document(markup + paragraph("Next"))) == [(3, "Fresh tea"), (2, "Next")]


def test_a_description_comes_before_its_paragraph_and_is_read_once():
    picture = in_a_run('<wp:docPr descr="A cup"/><pic:cNvPr descr="A cup"/><w:t>Tea</w:t>')
    assert numbered(document(picture)) == [(1, "A cup"), (2, "Tea")]


def test_the_words_of_a_list_that_is_used_are_read_once():
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:lvlText w:val="{text}"/></w:lvl>'
        for level, text in enumerate(["Reason %1", "o", "Unused %3"])
    )
    numbering = (
        f'<w:numbering><w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num></w:numbering>'
    )
    body = "".join(paragraph("Tea", f'<w:numPr><w:ilvl w:val="{n}"/><w:numId w:val="1"/></w:numPr>') for n in "001")
    assert texts(document(body, ("numbering", "numbering.xml", numbering))) == ["Reason", "Tea", "Tea", "Tea"]


@pytest.mark.parametrize(
    ("kind", "found"), [("drop", [(1, 1), (4, 1)]), ("margin", [(1, 1), (4, 1)]), ("none", [(4, 1)])]
)
def test_a_drop_cap_begins_the_next_paragraph(project, kind, found):
    rest = in_a_run('<wp:docPr descr="A cup"/><w:t>iracle in a cup.</w:t>')
    body = paragraph("M", f'<w:framePr w:dropCap="{kind}"/>') + rest + paragraph("Miracle")
    assert places(project.rules(BANNED).findings(document(body), "a.docx")) == found


@pytest.mark.parametrize(
    ("price", "wrong"), [("329 Kč", []), ("309 Kč", ["309 Kč"]), ("329\tKč", []), ("309\tKč", ["309 Kč"])]
)
def test_a_tab_parts_two_numbers(shop, price, wrong):
    line = f"Keňa Nyeri 250 g\t1\t{price}".replace("\t", "</w:t><w:tab/><w:t>")
    assert shop.hits(document(in_a_run(f"<w:t>{line}</w:t>")), "a.docx") == wrong


def cell(text, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(text)}</w:tc>"


def row(*cells, properties=""):
    written = "".join(one if one.startswith("<") else cell(one) for one in cells)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{written}</w:tr>"


TABLES = {
    "a row that starts late": row("250 g", "1 kg", properties='<w:gridBefore w:val="1"/>')
    + row("Keňa Nyeri", "329 Kč", "PRICE"),
    "merged downwards": row("Káva", "Balení", "Cena")
    + row(cell("Peru Cusco", '<w:vMerge w:val="restart"/>'), "250 g", "249 Kč")
    + row(cell("Keňa Nyeri", '<w:vMerge w:val="restart"/>'), "250 g", "329 Kč")
    + row(cell("Peru Cusco", "<w:vMerge/>"), "1 kg", "PRICE"),
    "merged sideways": row("Káva", cell("1 kg", '<w:hMerge w:val="restart"/>'), cell("", "<w:hMerge/>"), "250 g")
    + row("Keňa Nyeri", "", "PRICE", "329 Kč"),
    "a deleted row": row("", "", "", properties="<w:del/>")
    + row("Káva", "250 g", "1 kg")
    + row("Keňa Nyeri", "329 Kč", "PRICE"),
    "a width that was changed": row(
        cell("Káva", '<w:tcPrChange><w:gridSpan w:val="2"/></w:tcPrChange>'), "250 g", "1 kg"
    )
    + row("Keňa Nyeri", "329 Kč", "PRICE"),
}


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize(("price", "advice"), [("990 Kč", []), ("790 Kč", ["990 Kč"])])
def test_a_price_goes_by_its_place_on_the_grid(shop, name, price, advice):
    table = f"<w:tbl>{TABLES[name].replace('PRICE', price)}</w:tbl>"
    assert [finding["expected"] for finding in shop.findings(document(table), "a.docx")] == advice


def style(style_id, name="", based_on="", markup="", attributes=""):
    inside = f'<w:name w:val="{name or style_id}"/><w:basedOn w:val="{based_on}"/>{markup}'
    return f'<w:style w:styleId="{style_id}" {attributes}>{inside}</w:style>'


def with_styles(body, *styles):
    return document(body, ("styles", "looks.xml", f"<w:styles>{''.join(styles)}</w:styles>"))


def styled(text, style_id):
    return paragraph(text, f'<w:pStyle w:val="{style_id}"/>')


@pytest.mark.parametrize(
    ("title", "subtitle"), [("Title", "Subtitle"), ("Nzev", "Podnadpis"), ("Titre", "a1"), ("Big", "Lead")]
)
def test_a_subtitle_leaves_its_title_in_force(shop, title, subtitle):
    body = styled("Keňa Nyeri", title) + styled("Chutná po rybízu", subtitle) + paragraph("Balení 250 g stojí 249 Kč.")
    styles = (
        style("Titre", "Title"),
        style("a1", "Subtitle", "Titre"),
        style("Big", "", "Titre"),
        style("Lead", "", "a1"),
    )
    assert [finding["expected"] for finding in shop.findings(with_styles(body, *styles), "a.docx")] == ["329 Kč"]


def test_headings_by_name_descent_and_outline_level():
    styles = (
        style("Titre2", "heading 2"),
        style("Product", based_on="Titre2"),
        style("Own", markup='<w:pPr><w:outlineLvl w:val="2"/></w:pPr>'),
        style("Plain", based_on="Titre2", markup='<w:pPr><w:outlineLvl w:val="9"/></w:pPr>'),
        style("Circle", based_on="Circle"),
    )
    body = "".join(styled("Tea", one) for one in ("Titre2", "Product", "Own", "Plain", "Circle"))
    assert [block.level for block in page_of(with_styles(body, *styles)).blocks] == [2, 2, 3, 0, 0]


@pytest.mark.parametrize(("switch", "question"), [("vanish", "is_unseen"), ("strike", "is_struck")])
@pytest.mark.parametrize(
    ("paragraph_style", "run_style", "direct", "is_marked"),
    [
        ("", "", None, False),
        ("On", "", None, True),
        ("", "On", None, True),
        ("", "Derived", None, True),
        ("", "Undone", None, False),
        ("On", "Derived", None, False),
        ("On", "", "off", False),
        ("On", "", "1", True),
    ],
)
def test_a_style_hides_or_strikes_text(switch, question, paragraph_style, run_style, direct, is_marked):
    styles = (
        style("On", markup=f"<w:rPr><w:{switch}/></w:rPr>"),
        style("Derived", based_on="On"),
        style("Undone", based_on="Derived", markup=f'<w:rPr><w:{switch} w:val="0"/></w:rPr>'),
    )
    properties = f'<w:rStyle w:val="{run_style}"/>' + (f'<w:{switch} w:val="{direct}"/>' if direct else "")
    body = f'<w:p><w:pPr><w:pStyle w:val="{paragraph_style}"/></w:pPr>{run("Tea", properties)}</w:p>'
    assert getattr(page_of(with_styles(body, *styles)), question)(0) is is_marked


def test_default_and_table_styles_hide_text():
    hides = "<w:rPr><w:vanish/></w:rPr>"
    table = f'<w:tbl><w:tblPr><w:tblStyle w:val="Grid"/></w:tblPr>{row("Cell")}</w:tbl>{paragraph("Tea")}'
    assert unseen(with_styles(table, style("Grid", markup=hides))) == ["Cell"]
    default = style("Normal", markup=hides, attributes='w:type="paragraph" w:default="1"')
    assert unseen(with_styles(paragraph("Tea"), default)) == ["Tea"]
    defaults = f"<w:docDefaults><w:rPrDefault>{hides}</w:rPrDefault></w:docDefaults>"
    assert unseen(with_styles(paragraph("Tea"), defaults)) == ["Tea"]


@pytest.mark.parametrize("hiding", ["<w:rPr><w:vanish/></w:rPr>", '<wp:docPr hidden="1"/>'])
def test_a_text_box_is_hidden_with_its_run_or_drawing(hiding):
    body = in_a_run(f"{hiding}<w:txbxContent>{paragraph('Box')}</w:txbxContent>") + paragraph("Tea")
    assert unseen(document(body)) == ["Box"]


def section(pages="", more=""):
    reference = f'<w:footerReference w:type="{pages}" r:id="bottom.xml"/>' if pages else ""
    return f"<w:sectPr>{reference}{more}</w:sectPr>"


@pytest.mark.parametrize(
    ("sections", "settings", "is_shown"),
    [
        (section(), "", False),
        (section("default"), "", True),
        (section("first"), "", False),
        (section("first", "<w:titlePg/>"), "", True),
        (section("first", '<w:titlePg w:val="0"/>'), "", False),
        (section("first") + section("", "<w:titlePg/>"), "", True),
        (section("", "<w:titlePg/>") + section("first"), "", False),
        (section("even"), "", False),
        (section("even"), "<w:evenAndOddHeaders/>", True),
        (section("", f"<w:sectPrChange>{section('default')}</w:sectPrChange>"), "", False),
    ],
)
def test_a_footer_that_no_page_shows_is_checked_but_unseen(sections, settings, is_shown):
    data = document(
        paragraph("Tea") + sections,
        ("footer", "bottom.xml", f"<w:ftr>{paragraph('Terms')}</w:ftr>"),
        ("settings", "settings.xml", f"<w:settings>{settings}</w:settings>"),
    )
    assert (texts(data), unseen(data)) == (["Tea", "Terms"], [] if is_shown else ["Terms"])


def test_a_note_that_nothing_refers_to_is_unseen():
    notes = "".join(f'<w:footnote w:id="{number}">{paragraph(f"Note {number}")}</w:footnote>' for number in "123")
    body = in_a_run('<w:footnoteReference w:id="1"/><w:del><w:footnoteReference w:id="2"/></w:del>')
    data = document(body, ("footnotes", "footnotes.xml", f"<w:footnotes>{notes}</w:footnotes>"))
    assert unseen(data) == ["Note 2", "Note 3"]


@pytest.mark.parametrize("target", ["text/My%20Body.xml", "/TEXT/my body.xml", "./word/../text/My Body.xml"])
def test_the_body_is_found_by_its_relationship(target):
    parts = {
        "_rels/.rels": relationships(("officeDocument", target)),
        "text/My Body.xml": '<x:document><x:p><x:pStyle x:val="Heading2"/><x:t>Tea</x:t></x:p></x:document>',
        "word/document.xml": f"<w:document>{paragraph('Left over')}</w:document>",
    }
    assert [(block.text, block.level) for block in page_of(archive(parts)).blocks] == [("Tea", 2)]
