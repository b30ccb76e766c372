"""What styles make of a paragraph and of a run: a heading, a list item, struck or hidden text (ECMA-376, 17.7)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from copygate.base import limits
from copygate.language.lexicon import EVERY_LANGUAGE
from copygate.pages.readers.docx.content import Kind, Mark
from copygate.pages.readers.docx.package import Attributes, PartReader, attribute, is_on, whole_number

MARKS: dict[str, Mark] = {"strike": "struck", "dstrike": "struck", "vanish": "unseen"}
NO_LIST = "0"
"""A paragraph with this list's id is taken out of the list that its style gives it."""

_TOGGLES = ("strike", "vanish")
_DEEPEST_HEADING = 6
_OUTLINE_LEVEL_OF_BODY_TEXT = 9
_HEADING = EVERY_LANGUAGE.regex(r"(?i)@word_styles.heading\s?([1-6])")
_TITLE = EVERY_LANGUAGE.regex(r"(?i)@word_styles.title")
_SUBTITLE = EVERY_LANGUAGE.regex(r"(?i)@word_styles.subtitle")


class Role(NamedTuple):
    kind: Kind
    level: int = 0


@dataclass
class Style:
    names: str = ""
    """Its id, which is in the language of the Word that wrote it, and its name, which is English if it is built in."""
    based_on: str = ""
    outline_level: int | None = None
    list_id: str = ""
    list_level: str = ""
    switches: dict[str, bool] = field(default_factory=dict)
    """Those of `MARKS` that it sets."""
    role: Role | None = None


class Styles(PartReader):
    def __init__(self) -> None:
        super().__init__()
        self._written: dict[str, Style] = {}
        self._resolved: dict[str, Style] = {}
        self._default_ids: dict[str, str] = {}  # By the type of style.
        self._default_switches: dict[str, bool] = {}
        self._sets_switches = False  # Most documents have no such style, and are read faster for knowing it.
        self._style = Style()

    def start(self, name: str, attributes: Attributes) -> None:
        parents = self.path[1:]
        self._sets_switches |= name in MARKS
        if name == "style" and not parents:
            self._open_style(attributes)
        elif name in MARKS and parents == ["docDefaults", "rPrDefault", "rPr"]:
            self._default_switches[name] = is_on(attributes)
        elif name in MARKS and parents == ["style", "rPr"]:
            self._style.switches[name] = is_on(attributes)
        elif name == "name" and parents == ["style"]:
            self._style.names += "/" + attribute(attributes, "val")
        elif name == "basedOn" and parents == ["style"]:
            self._style.based_on = attribute(attributes, "val")
        elif name == "outlineLvl" and parents == ["style", "pPr"]:
            self._style.outline_level = whole_number(attributes)
        elif name == "numId" and parents == ["style", "pPr", "numPr"]:
            self._style.list_id = attribute(attributes, "val")
        elif name == "ilvl" and parents == ["style", "pPr", "numPr"]:
            self._style.list_level = attribute(attributes, "val")

    def _open_style(self, attributes: Attributes) -> None:
        style_id = attribute(attributes, "styleId")
        self._style = self._written[style_id] = Style(style_id)
        if attribute(attributes, "default") in ("1", "true", "on"):
            self._default_ids[attribute(attributes, "type")] = style_id

    def of_paragraph(self, style_id: str) -> Style:
        return self._inheriting(style_id or self._default_ids.get("paragraph", ""))

    def marks(self, table: str, paragraph: str, run: str, direct: dict[str, bool]) -> tuple[Mark, ...]:
        """The marks of a run, from the ids of the three styles that it stands in and from its own switches."""
        if not direct and not self._sets_switches:
            return ()
        switches: dict[str, bool] = {}
        for style in (self._inheriting(table), self.of_paragraph(paragraph), self._inheriting(run)):
            for name, is_set in style.switches.items():
                if name in _TOGGLES:  # Text that two kinds of style both hide is shown (17.7.3).
                    switches[name] = switches.get(name, False) != is_set
                else:
                    switches[name] = is_set
        for name, is_set in self._default_switches.items():
            if is_set and (name in _TOGGLES or name not in switches):
                switches[name] = True
        switches.update(direct)
        return tuple(MARKS[name] for name, is_set in switches.items() if is_set)

    def _inheriting(self, style_id: str) -> Style:
        """The style with all that it takes from those that it is based on. The nearest that has a property decides."""
        if style_id not in self._resolved:
            resolved = Style()
            for style in self._ancestry(style_id):
                resolved.switches = style.switches | resolved.switches
                resolved.role = resolved.role or _own_role(style)
                resolved.list_id = resolved.list_id or style.list_id
                resolved.list_level = resolved.list_level or style.list_level
            self._resolved[style_id] = resolved
        return self._resolved[style_id]

    def _ancestry(self, style_id: str) -> list[Style]:
        """A style that is not defined is known by its id alone. The limit also ends a circle of styles."""
        ancestry: list[Style] = []
        while style_id and len(ancestry) < limits.NESTING:
            ancestry.append(self._written.get(style_id) or Style(style_id))
            style_id = ancestry[-1].based_on
        return ancestry


def _own_role(style: Style) -> Role | None:
    if _SUBTITLE.search(style.names):
        return Role("subtitle")
    if heading := _HEADING.search(style.names):
        return Role("heading", int(heading[1]))
    if style.outline_level is not None and style.outline_level < _OUTLINE_LEVEL_OF_BODY_TEXT:
        return Role("heading", min(style.outline_level + 1, _DEEPEST_HEADING))
    if _TITLE.search(style.names):
        return Role("heading", 1)
    if style.names.startswith("List") or "/List" in style.names:
        return Role("item")
    return None if style.outline_level is None else Role("paragraph")
