"""Reads the paragraphs of one part: the body, a header, a footer or the notes. Tracked changes count as accepted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from copygate.pages.readers.docx import labels, sections, symbols, tables
from copygate.pages.readers.docx.content import Content, Kind, Mark, Paragraph, Place, on_one_line
from copygate.pages.readers.docx.numbering import Numbering
from copygate.pages.readers.docx.package import Attributes, PartReader, attribute, is_on
from copygate.pages.readers.docx.styles import MARKS, NO_LIST, Role, Styles

_REMOVED = frozenset(
    "del moveFrom pPrChange rPrChange sectPrChange tblPrChange tblPrExChange trPrChange tcPrChange".split()
)
"""What tracked changes removed, and the properties that they replaced."""
_PLAIN = Role("paragraph")
_TAB_STOPS = ("tabs", "tabLst")
_ALTERNATIVES = ("Choice", "Fallback")
_NOTES = ("footnote", "endnote")
_REFERENCES = {
    **dict.fromkeys(("altChunk", "chart", "subDoc", "control", "OLEObject", "objectEmbed", "objectLink"), "id"),
    "relIds": "dm",
}
"""The elements that show another part, each with the attribute that names the relationship."""
_OBJECTS_WITHOUT_PROSE = ("equation.", "mathtype", "pbrush", "paint.", "photoshop.", "msphotoed", "static", "word.pic")
"""How the ids of the programs begin that embed formulas and pictures."""


class Surroundings(Protocol):
    """What the stories of one document share."""

    content: Content
    styles: Styles
    numbering: Numbering
    sections: sections.Sections
    shown_notes: set[tuple[str, str]]
    """Each as "footnote" or "endnote", and its id."""


@dataclass(slots=True)
class _Run:
    style: str = ""
    switches: dict[str, bool] = field(default_factory=dict)
    is_pictures: bool = False
    """Its font shows pictures for letters."""
    hides_its_drawing: bool = False
    labels: set[str] = field(default_factory=set)
    """A picture often has its alt text twice, in the drawing's properties and in its own."""


@dataclass(slots=True)
class _OpenParagraph:
    paragraph: Paragraph
    style: str = ""
    list_id: str = ""
    list_level: str = ""
    is_listed: bool = False
    is_a_drop_cap: bool = False
    runs_on: bool = False
    """A tracked change deleted its end, so the next paragraph continues it."""
    needs_a_gap: bool = False
    """A symbol or a picture stands after its text so far."""
    runs: list[_Run] = field(default_factory=list)


class Story(PartReader):
    def __init__(self, document: Surroundings, place: Place, show_part: Callable[[str, Place], None]) -> None:
        """`show_part` is called with the id of a relationship, where the story shows that part."""
        super().__init__()
        self.root = ""
        self.mentioned: set[str] = set()
        """The ids of the relationships that it refers to, even from text that was deleted."""
        self._document = document
        self._content = document.content
        self._show_part = show_part
        self._places = [place]  # One more for each open note and text box.
        self._open: list[_OpenParagraph] = []
        self._tables: list[tables.Table] = []
        self._unfinished: Paragraph | None = None
        self._drop_cap: Paragraph | None = None
        self._field_code = ""
        self._before_alternatives: list[tuple[int, int]] = []
        self._skipped_depth: int | None = None

    def start(self, name: str, attributes: Attributes) -> None:
        if not self.path:
            self.root = name
        if name in _REFERENCES:
            self.mentioned.add(attribute(attributes, _REFERENCES[name]))
        if self._skipped_depth is not None:
            return
        if name in _REMOVED or name in _TAB_STOPS or (name in _ALTERNATIVES and self._has_read_an_alternative()):
            self._skipped_depth = len(self.path)
            if name in ("del", "moveFrom"):
                self._delete_mark()
        elif handler := _ON_START.get(name):
            handler(self, name, attributes)

    def text(self, text: str) -> None:
        if self._skipped_depth is None:
            if self.path[-1] == "t":
                self._write(on_one_line(text))
            elif self.path[-1] == "instrText":
                self._field_code += text

    def end(self, name: str) -> None:
        if self._skipped_depth is not None:
            if self._skipped_depth == len(self.path):
                self._skipped_depth = None
        elif handler := _ON_END.get(name):
            handler(self)
        elif not self.path:
            self._end_flow()

    def _delete_mark(self) -> None:
        """Among properties, a deletion is that of the paragraph's end or of the table's row."""
        if self.path[-2:] == ["pPr", "rPr"] and self._open:
            self._open[-1].runs_on = True
        elif self.path[-1:] == ["trPr"] and self._tables:
            self._tables[-1].delete_row()

    # Where the text stands.

    def _marks(self) -> tuple[Mark, ...]:
        if not self._open:
            return ()
        paragraph = self._open[-1]
        run = self._run()
        table_style = self._tables[-1].style if self._tables else ""
        return self._document.styles.marks(table_style, paragraph.style, run.style, run.switches)

    def _run(self) -> _Run:
        """Outside any run it is one that is thrown away, so the properties of a paragraph's mark change nothing."""
        return self._open[-1].runs[-1] if self._open and self._open[-1].runs else _Run()

    def _place_in_run(self) -> Place:
        """The place of a drawing or other object, which is hidden with the run that holds it."""
        is_hidden = "unseen" in self._marks() or self._run().hides_its_drawing
        return self._places[-1].unseen_if(is_hidden or self._is_in_a_hidden_cell())

    def _is_in_a_hidden_cell(self) -> bool:
        return bool(self._tables) and self._tables[-1].hides_text

    def _open_text_box(self, _name: str, _attributes: Attributes) -> None:
        self._places.append(self._place_in_run())

    def _open_note(self, name: str, attributes: Attributes) -> None:
        is_shown = (name, attribute(attributes, "id")) in self._document.shown_notes
        self._places.append(self._places[-1].unseen_if(not is_shown))

    def _close_place(self) -> None:
        self._end_flow()
        self._places.pop()

    def _end_flow(self) -> None:
        """No paragraph follows that could continue the last one."""
        if self._unfinished:
            self._content.add(self._unfinished)
        self._unfinished = self._drop_cap = None

    def _refer_to_note(self, name: str, attributes: Attributes) -> None:
        if not self._place_in_run().is_unseen:
            self._document.shown_notes.add((name.removesuffix("Reference"), attribute(attributes, "id")))
        self._part_words()

    # Content that is written twice, for newer and for older programs.

    def _progress(self) -> tuple[int, int]:
        return len(self._content.items), self._content.characters

    def _open_alternatives(self, _name: str, _attributes: Attributes) -> None:
        self._before_alternatives.append(self._progress())

    def _close_alternatives(self) -> None:
        self._before_alternatives.pop()

    def _has_read_an_alternative(self) -> bool:
        """The first that gives any text is read, since an earlier one may be in markup that is not known here."""
        return bool(self._before_alternatives) and self._before_alternatives[-1] != self._progress()

    # Paragraphs.

    def _open_paragraph(self, _name: str, _attributes: Attributes) -> None:
        paragraph = self._unfinished or Paragraph(self._places[-1], drop_cap=self._drop_cap)
        self._unfinished = self._drop_cap = None
        self._open.append(_OpenParagraph(paragraph))

    def _set_paragraph_property(self, name: str, attributes: Attributes) -> None:
        if not self._open:
            return
        opened = self._open[-1]
        if name == "pStyle":
            opened.style = attribute(attributes, "val")
        elif name == "numPr":
            opened.is_listed = True
        elif name == "numId":
            opened.list_id = attribute(attributes, "val")
        elif name == "ilvl":
            opened.list_level = attribute(attributes, "val")
        else:
            opened.is_a_drop_cap = attribute(attributes, "dropCap") in ("drop", "margin")

    def _close_paragraph(self) -> None:
        opened = self._open[-1]
        paragraph = opened.paragraph
        if opened.runs_on and self.path[-1:] != ["tc"]:
            self._unfinished = paragraph
        else:
            self._apply_style(opened)
            if self._is_in_a_hidden_cell():
                paragraph.kind, paragraph.place = "label", paragraph.place.unseen_if(True)
            self._content.add(paragraph)
            if opened.is_a_drop_cap and not paragraph.drop_cap:
                self._drop_cap = paragraph
        self._open.pop()

    def _apply_style(self, opened: _OpenParagraph) -> None:
        style = self._document.styles.of_paragraph(opened.style)
        list_id = opened.list_id or style.list_id
        role = style.role or _PLAIN
        if role.kind == "paragraph" and (opened.is_listed or list_id) and list_id != NO_LIST:
            role = Role("item")
        opened.paragraph.kind, opened.paragraph.level = role
        if list_id:
            self._add_aside(self._document.numbering.take_words(list_id, opened.list_level or style.list_level or "0"))

    # Runs.

    def _open_run(self, _name: str, _attributes: Attributes) -> None:
        if self._open:
            self._open[-1].runs.append(_Run())

    def _close_run(self) -> None:
        if self._open and self._open[-1].runs:
            self._open[-1].runs.pop()

    def _set_run_property(self, name: str, attributes: Attributes) -> None:
        if name == "rStyle":
            self._run().style = attribute(attributes, "val")
        elif name == "rFonts":
            self._run().is_pictures = symbols.has_a_font_of_pictures(attributes)
        else:
            self._run().switches[name] = is_on(attributes)

    def _write(self, text: str) -> None:
        if not self._open:
            return
        opened, is_pictures = self._open[-1], self._run().is_pictures
        if (opened.needs_a_gap or is_pictures) and opened.paragraph.text[-1:].isalnum() and text[:1].isalnum():
            self._content.write(opened.paragraph, "\t")
        opened.needs_a_gap = is_pictures
        self._content.write(opened.paragraph, text, self._marks())

    def _part_words(self, _name: str = "", _attributes: Attributes | None = None) -> None:
        if self._open:
            self._open[-1].needs_a_gap = True

    def _write_character(self, name: str, _attributes: Attributes) -> None:
        self._write(symbols.CHARACTERS[name])

    def _write_symbol(self, _name: str, attributes: Attributes) -> None:
        if character := symbols.symbol(attributes):
            self._write(character)
        else:
            self._part_words()

    # Text beside the paragraph's own.

    def _add_aside(self, text: str, kind: Kind = "label") -> None:
        if text:
            self._content.add_text(text, self._place_in_run().numbered_last(), kind)

    def _add_labels(self, name: str, attributes: Attributes) -> None:
        run = self._run()
        if name == "docPr" or self.path[-1:] in (["pict"], ["object"]):
            run.hides_its_drawing = labels.is_hidden(attributes)
            if labels.stands_in_the_line(name, attributes):
                self._part_words()
        if name == "docPr" and attributes.get("descr"):
            # A drawing's description is numbered among the paragraphs, as a text box is.
            description = labels.tidy(attributes["descr"])
            self._content.add_text(description, self._place_in_run())
            run.labels.add(description)
        for label in labels.labels_of(name, attributes):
            if label not in run.labels:
                run.labels.add(label)
                self._add_aside(label)

    def _add_word_art(self, _name: str, attributes: Attributes) -> None:
        self._add_aside(labels.tidy(attributes.get("string", "")), "paragraph")

    def _end_field_code(self, _name: str, attributes: Attributes) -> None:
        """A simple field has its code in an attribute. Any other's code ends at the field's next mark."""
        self._add_aside(labels.label_of_field(attribute(attributes, "instr") or self._field_code))
        self._field_code = ""

    def _refer_to_part(self, name: str, attributes: Attributes) -> None:
        program = attribute(attributes, "ProgID") or attribute(attributes, "progId")
        if not program.lower().startswith(_OBJECTS_WITHOUT_PROSE):
            self._show_part(attribute(attributes, _REFERENCES[name]), self._place_in_run().numbered_last())

    # Tables and sections.

    def _open_table(self, _name: str, _attributes: Attributes) -> None:
        self._drop_cap = None
        self._tables.append(tables.Table(self._content))

    def _inside_table(self, name: str, attributes: Attributes) -> None:
        if not self._tables:
            return
        if name == "tr":
            self._tables[-1].open_row()
        elif name == "tc":
            self._tables[-1].open_cell()
        else:
            self._tables[-1].set_property(name, attributes)

    def _close_cell(self) -> None:
        self._end_flow()
        if self._tables:
            self._tables[-1].close_cell()

    def _close_table(self) -> None:
        self._tables.pop().close()

    def _set_section_property(self, name: str, attributes: Attributes) -> None:
        self._document.sections.set_property(name, attributes)

    def _close_section(self) -> None:
        self._document.sections.close_section()


_ON_START: dict[str, Callable[[Story, str, Attributes], None]] = {
    "txbxContent": Story._open_text_box,
    **dict.fromkeys(_NOTES, Story._open_note),
    **dict.fromkeys(("footnoteReference", "endnoteReference"), Story._refer_to_note),
    "AlternateContent": Story._open_alternatives,
    "p": Story._open_paragraph,
    **dict.fromkeys(("pStyle", "numPr", "numId", "ilvl", "framePr"), Story._set_paragraph_property),
    "r": Story._open_run,
    **dict.fromkeys(("rStyle", "rFonts", *MARKS), Story._set_run_property),
    **dict.fromkeys(symbols.CHARACTERS, Story._write_character),
    **dict.fromkeys(("sym", "symEx"), Story._write_symbol),
    **dict.fromkeys(("inline", "checkBox", "rt", "rubyBase"), Story._part_words),
    **dict.fromkeys(labels.ATTRIBUTES, Story._add_labels),
    "textpath": Story._add_word_art,
    **dict.fromkeys(("fldChar", "fldSimple"), Story._end_field_code),
    **dict.fromkeys(_REFERENCES, Story._refer_to_part),
    "tbl": Story._open_table,
    **dict.fromkeys(("tr", "tc", *tables.PROPERTIES), Story._inside_table),
    **dict.fromkeys(sections.PROPERTIES, Story._set_section_property),
}
_ON_END: dict[str, Callable[[Story], None]] = {
    **dict.fromkeys(("txbxContent", *_NOTES), Story._close_place),
    "AlternateContent": Story._close_alternatives,
    "p": Story._close_paragraph,
    "r": Story._close_run,
    "tc": Story._close_cell,
    "tbl": Story._close_table,
    "sectPr": Story._close_section,
}
