"""Puts a string or a number of the code on the page: as text, as a label, or as a field of its record."""

from __future__ import annotations

import re
from contextlib import nullcontext

from copygate.pages.builder import PageBuilder
from copygate.pages.code.roles import HTML_TAG, Role, Use, is_a_figure, is_a_key_of_copy, is_a_price, is_copy
from copygate.pages.code.walk import Piece
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import read_html, read_inline
from copygate.pages.markdown import read_markdown
from copygate.pages.masks import Masked
from copygate.pages.page import Field
from copygate.pages.placeholders import without_placeholders

_DECIMAL = re.compile(r"(?!0\Z)\d[\d_]*(?:\.\d+)?")
"""Zero is left out, since `let price = 0` only starts a sum."""
_PATH_OF_AN_ITEMS_FIELD = 4
"""It has an offset, the name of a list, a position and a key."""
_HALF_A_TAG = r"""\A[^<>]*["'/]>|<[A-Za-z][^<>]*\Z"""
"""Markup that is built in several steps may be cut anywhere."""
_MARKDOWN_BLOCK = re.compile(r"\n[ \t]*(?:\n|[-*#|>]|\d+\.)")


def add_literal(piece: Piece, builder: PageBuilder, attribute: str | None) -> None:
    excerpt, role = piece.excerpt, piece.role
    if piece.kind == "key":
        if role.use is not Use.TECHNICAL and is_a_key_of_copy(excerpt.text):
            builder.add(excerpt, is_a_key=True)
        return
    if piece.kind == "number":
        is_prose = _DECIMAL.fullmatch(excerpt.text) is not None and (role.use is Use.OUTPUT or is_a_price(role))
        excerpt = excerpt.substitute("_", lambda _: "")
    else:
        excerpt = without_placeholders(excerpt)
        is_prose = is_copy(excerpt.text, role)
    if role.path:
        _add_field(excerpt, role, is_prose, builder)
    elif is_prose:
        is_in_place = role.use is Use.OUTPUT and attribute is None
        with nullcontext() if is_in_place or not _has_blocks(excerpt.text) else builder.apart():
            _read(excerpt, builder, None if is_in_place else role.key)


def _add_field(excerpt: Excerpt, role: Role, is_prose: bool, builder: PageBuilder) -> None:
    """A value that is no prose, such as a currency or a product's code, still tells of its record."""
    if role.use is Use.TECHNICAL or not excerpt.text:
        return
    field = Field(role.path, excerpt.text.strip(), excerpt.source_span(0, len(excerpt.text)), [])
    builder.fields.append(field)
    if is_prose:
        with builder.apart(field):
            _read(excerpt, builder, None)
    elif is_a_figure(field.value, role) and _is_in_a_record_of_copy(field, builder):
        builder.add_figure(excerpt, field)


def _is_in_a_record_of_copy(field: Field, builder: PageBuilder) -> bool:
    """Whether the last copy that was read is of the same object, or of the one whose list holds this."""
    earlier = builder.blocks[-1].field if builder.blocks else None
    if earlier is None or not isinstance(field.path[-1], str):
        return False
    owner = field.path[:-3] if len(field.path) > _PATH_OF_AN_ITEMS_FIELD else field.path[:-1]
    return earlier.path[: len(owner)] == owner


def _has_blocks(text: str) -> bool:
    return bool(HTML_TAG.search(text) or _MARKDOWN_BLOCK.search(text))


def _read(excerpt: Excerpt, builder: PageBuilder, label: str | None) -> None:
    if HTML_TAG.search(excerpt.text):
        markup = excerpt.substitute(_HALF_A_TAG, lambda _: " ")
        read_html(markup, Masked(markup, {}), builder)
    elif _MARKDOWN_BLOCK.search(excerpt.text):
        read_markdown(excerpt, builder, indented_code=False)
    else:
        read_inline(excerpt, builder, label)
