"""Which headers and footers a document's sections show (ECMA-376, 17.10)."""

from __future__ import annotations

from copygate.pages.readers.docx.package import Attributes, attribute, is_on

PROPERTIES = ("headerReference", "footerReference", "titlePg")


class Sections:
    """Pages are not counted, so a section is taken to be long enough for each header that it has switched on."""

    def __init__(self, has_even_pages: bool) -> None:
        self.shown: set[str] = set()
        """The ids of the relationships to the headers and footers."""
        self._has_even_pages = has_even_pages
        self._has_first_page = False
        # A section keeps the headers of the one before it, unless it names its own.
        self._references: dict[tuple[str, str], str] = {}

    def set_property(self, name: str, attributes: Attributes) -> None:
        if name == "titlePg":
            self._has_first_page = is_on(attributes)
        else:
            self._references[name, attribute(attributes, "type") or "default"] = attribute(attributes, "id")

    def close_section(self) -> None:
        is_switched_on = {"first": self._has_first_page, "even": self._has_even_pages}
        for (_, pages), relationship_id in self._references.items():
            if is_switched_on.get(pages, True):
                self.shown.add(relationship_id)
        self._has_first_page = False
