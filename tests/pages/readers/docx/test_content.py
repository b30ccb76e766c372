"""The parts that a Word document shows among its paragraphs: charts, SmartArt and embedded content."""

import pytest

from copygate.base import limits
from copygate.base.messages import BadInput
from examples import BANNED
from office_files import xlsx
from project import messages, places
from word_parts import document, in_a_run, numbered, page_of, paragraph, relationships, texts, unseen

DIAGRAM = in_a_run('<dgm:relIds r:dm="data.xml"/>')
CHART = in_a_run('<c:chart r:id="chart.xml"/>')


def rich(*lines):
    return "".join(f"<a:p><a:r><a:t>{line[:2]}</a:t></a:r><a:r><a:t>{line[2:]}</a:t></a:r></a:p>" for line in lines)


def with_chunk(name, content, others=None):
    body = f'{paragraph("Before")}<w:altChunk r:id="{name}"/>{paragraph("After")}'
    return document(body, ("aFChunk", name, content), others=others)


def test_smart_art_is_read_once_though_word_keeps_a_rendered_copy():
    data = document(
        DIAGRAM + paragraph("After"),
        (
            "diagramData",
            "data.xml",
            f"<dgm:dataModel><dgm:pt><dgm:t>{rich('Pick', '', 'Dry')}</dgm:t></dgm:pt></dgm:dataModel>",
        ),
        ("diagramDrawing", "drawing.xml", f"<dsp:drawing>{rich('Pick', 'Dry', 'Stale')}</dsp:drawing>"),
    )
    assert numbered(data) == [(3, "Pick"), (4, "Dry"), (2, "After"), (5, "Stale")]
    assert unseen(data) == ["Stale"]


def test_smart_art_that_is_deleted_or_never_shown():
    part = ("diagramData", "data.xml", f"<dgm:dataModel>{rich('Pick')}</dgm:dataModel>")
    assert texts(document(f"<w:del>{DIAGRAM}</w:del>", part)) == []
    assert unseen(document("<w:p/>", part)) == ["Pick"]


def test_the_words_of_a_chart_without_its_figures_and_its_workbook():
    def cached(kind, value):
        return f'<c:f>Sheet1!A1</c:f><c:{kind}><c:pt idx="0"><c:v>{value}</c:v></c:pt></c:{kind}>'

    values = f"<c:cat>{cached('strCache', 'Spring')}</c:cat><c:val>{cached('numCache', 12)}</c:val>"
    chart = (
        f"<c:chartSpace><c:title><c:tx><c:rich>{rich('Sales')}</c:rich></c:tx></c:title>"
        f"<c:ser><c:tx>{cached('strCache', 'Tea')}</c:tx>{values}</c:ser>"
        f"<c:ser><c:tx><c:v>Coffee</c:v></c:tx>{values}</c:ser></c:chartSpace>"
    )
    others = {
        "word/_rels/chart.xml.rels": relationships(("package", "data.xlsx"), ("chartUserShapes", "shapes.xml")),
        "word/data.xlsx": xlsx(Sheet1=[["Scratch"]]),
        "word/shapes.xml": f"<c:userShapes>{rich('Record')}</c:userShapes>",
    }
    data = document(CHART, ("chart", "chart.xml", chart), others=others)
    assert texts(data) == ["Sales", "Tea", "Spring", "Coffee", "Record"]


def test_a_chart_of_the_newer_kinds():
    chart = (
        "<cx:chartSpace><cx:strDim><cx:lvl><cx:pt>Spring</cx:pt></cx:lvl></cx:strDim>"
        "<cx:numDim><cx:lvl><cx:pt>12</cx:pt></cx:lvl></cx:numDim><cx:txData><cx:v>Tea</cx:v></cx:txData></cx:chartSpace>"
    )
    assert texts(document(CHART, ("chartEx", "chart.xml", chart))) == ["Spring", "Tea"]


WEB_ARCHIVE = b"""MIME-Version: 1.0
Content-Type: multipart/related; boundary=outer

--outer
Content-Type: multipart/alternative; boundary=inner

--inner
Content-Type: text/plain

A plain copy
--inner
Content-Type: text/html; charset=windows-1250
Content-Transfer-Encoding: quoted-printable

<p>=C8erstv=FD =
=E8aj</p>
--inner--
--outer
Content-Type: image/png
Content-Transfer-Encoding: base64

AAAA
--outer--
"""
CHUNKS = {
    "a.docx": document(paragraph("Čerstvý čaj")),
    "nested.docx": document('<w:altChunk r:id="a.txt"/>', ("aFChunk", "a.txt", "Čerstvý čaj")),
    "a.html": "<style>p {}</style><table><tr><td><h1>Čerstvý <b>&#269;aj</b>",
    "legacy.htm": '<meta charset="windows-1250"><p>Čerstvý čaj</p>'.encode("cp1250"),
    "a.mht": WEB_ARCHIVE,
    "a.txt": "Čerstvý\r\nčaj\r\n".encode("utf-16"),
}


@pytest.mark.parametrize("name", CHUNKS)
def test_embedded_content_is_read_in_its_place_and_moves_no_paragraph(name):
    data = with_chunk(name, CHUNKS[name])
    assert numbered(data) == [(1, "Before"), (3, "Čerstvý čaj"), (2, "After")]
    assert page_of(data).blocks[-1].kind == "paragraph"


def test_a_chunk_goes_by_its_content_type(project):
    types = {"[Content_Types].xml": '<Types><Default Extension="dat" ContentType="text/html"/></Types>'}
    data = with_chunk("a.dat", "<!-- miracle -->\n<p>A miracle", types)
    assert places(project.rules(BANNED).findings(data, "a.docx")) == [(4, 6)]


def test_hidden_text_in_embedded_html():
    assert unseen(with_chunk("a.html", "<p>Tea</p><p hidden>Terms</p>")) == ["Terms"]


def test_a_guessed_encoding_is_noted(project):
    data = with_chunk("a.txt", "Příliš žluťoučký kůň pije čaj.".encode("cp1250"))
    answer = project.rules(BANNED).write("a.docx", data).check("a.docx")
    assert "was guessed: word/a.txt" in messages(answer["notes"])


def with_object(program, kind, content):
    return document(in_a_run(f'<o:OLEObject ProgID="{program}" r:id="object"/>'), (kind, "object", content))


def test_an_object_that_is_a_document_is_read():
    assert texts(with_object("Word.Document.12", "package", document(paragraph("Tea")))) == ["Tea"]


UNREADABLE = {
    "word/a.rtf": with_chunk("a.rtf", r"{\rtf1 Tea}"),
    "word/rtf.txt": with_chunk("rtf.txt", r"{\rtf1 Tea}"),
    "word/a.xml": with_chunk("a.xml", "<w:wordDocument/>"),
    "word/a.mht": with_chunk("a.mht", "Content-Type: text/html; charset=unheard-of\n\nTea"),
    "word/object": with_object("Excel.Sheet.12", "package", xlsx(Prices=[["Tea", 99]])),
    "word/a.bin": document(in_a_run('<w:control r:id="a.bin"/>'), ("control", "a.bin", b"\0")),
    "word/missing.xml": document(
        in_a_run('<c:chart r:id="missing.xml"/>'),
        others={"word/_rels/document.xml.rels": relationships(("chart", "missing.xml"))},
    ),
}


@pytest.mark.parametrize("part", UNREADABLE)
def test_content_that_cannot_be_read_is_named(project, part):
    answer = project.rules(BANNED).write("a.docx", UNREADABLE[part]).check("a.docx")
    assert answer["exit"] == 2
    assert f"cannot be read: {part}. In Word, replace" in messages(answer["errors"])


def test_parts_that_show_no_prose_are_no_error():
    kinds = ("comments", "glossaryDocument", "image", "customXml", "theme", "oleObject")
    parts = [(kind, f"{kind}.xml", paragraph("Aside")) for kind in kinds]
    assert texts(document(paragraph("Tea"), *parts)) == ["Tea"]
    assert texts(with_object("Equation.3", "oleObject", b"\0")) == []
    assert texts(with_object("PBrush", "oleObject", b"\0")) == []


def test_a_workbook_under_the_name_of_a_document_is_an_error():
    with pytest.raises(BadInput, match="Save it again"):
        page_of(xlsx(Prices=[["Tea", 99]]))


def test_documents_inside_documents_have_a_limit():
    data = document(paragraph("Tea"))
    for _ in range(11):
        data = with_chunk("a.docx", data)
    with pytest.raises(BadInput, match="nesting: the limit is 10"):
        page_of(data)


@pytest.mark.parametrize(
    ("limit", "said"), [("UNPACKED_SHEET_BYTES", "once unpacked"), ("PAGE_BYTES", "megabytes of text")]
)
def test_embedded_documents_share_the_limits_on_size(monkeypatch, limit, said):
    monkeypatch.setattr(limits, limit, 30_000)
    inner = document(paragraph("a" * 20_000))
    assert len(texts(with_chunk("a.docx", inner))) == 3
    both = document('<w:altChunk r:id="a"/><w:altChunk r:id="b"/>', ("aFChunk", "a", inner), ("aFChunk", "b", inner))
    with pytest.raises(BadInput, match=said):
        page_of(both)


def test_a_part_that_is_shown_is_not_excused_by_a_hidden_copy():
    shown = '<o:OLEObject r:id="a.bin"/>'
    hidden = in_a_run(f"<w:rPr><w:vanish/></w:rPr>{shown}")
    assert texts(document(hidden, ("oleObject", "a.bin", b"\0"))) == []
    with pytest.raises(BadInput, match="cannot be read"):
        page_of(document(hidden + in_a_run(shown), ("oleObject", "a.bin", b"\0")))
