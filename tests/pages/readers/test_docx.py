import docx
import pytest

from examples import BANNED
from office_files import NAMESPACES, run, saved, word
from project import messages, places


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
