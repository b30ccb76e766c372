"""Values of front matter and data files, as fields and prose."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable

from copygate.base import limits
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import InlineReader
from copygate.pages.markdown import read_markdown
from copygate.pages.page import Block, Field
from copygate.pages.technical import is_a_phrase, is_technical
from copygate.pages.templates import mask_templates
from copygate.pages.values import Value

NOT_TEXT = re.compile(r"true|false|null|\d{4}-\d\d-\d\d(?:[Tt ]\d[\d:.+ZT -]*)?", re.IGNORECASE)
_ESCAPE = r"\\u[dD][89abAB]\w\w\\u[dD]\w{3}|\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|x[0-9a-fA-F]{2}|[ \t]*\n\s*|.)"
_ESCAPED = {"n": "\n", "_": "\xa0", **dict.fromkeys("trfvNLP", " "), **dict.fromkeys("0abe", "")}


def add_fields(matter: Excerpt, values: Iterable[Value], builder: PageBuilder, technical: Collection[str]) -> None:
    builder.in_front_matter = True
    read: dict[int, list[Block]] = {}
    for value in values:
        _add_field(matter, value, builder, technical, read)
    builder.in_front_matter = False


def _add_field(
    matter: Excerpt, value: Value, builder: PageBuilder, technical: Collection[str], read: dict[int, list[Block]]
) -> None:
    limits.check_deadline()
    excerpt = matter.cut(value.start, value.end)
    if value.quote == '"' and "\\" in excerpt.text:
        excerpt = excerpt.substitute(re.compile(_ESCAPE), _unescaped)
    elif value.quote == "'" and "''" in excerpt.text:
        excerpt = excerpt.substitute(re.compile("''"), lambda _: "'")
    elif value.quote in ("csv", "po"):
        excerpt = excerpt.substitute(
            re.compile('""' if value.quote == "csv" else rf'"\s*"|{_ESCAPE}'), _unquoted(value.quote)
        )
    if value.is_key:
        if is_a_phrase(excerpt.text) and value.start not in read:
            read[value.start] = []
            builder.add(excerpt)
        return
    field = Field(value.path, excerpt.text.strip(), matter.source_span(value.start, value.end), [])
    builder.fields.append(field)
    if not _is_prose(field, technical):
        return
    if value.start not in read:  # An alias repeats a value, but its place is reported once.
        first = len(builder.blocks)
        if value.multiline:
            read_markdown(excerpt, builder, indented_code=False)
        else:
            masked = mask_templates(excerpt)
            InlineReader(masked.excerpt, builder, masked.tags, excerpt).read(0, len(excerpt.text))
        builder.close_everything()
        read[value.start] = builder.blocks[first:]
        for block in read[value.start]:
            block.field = field
    field.blocks.extend(read[value.start])


def _is_prose(field: Field, technical: Collection[str]) -> bool:
    keys = [key for key in field.path if isinstance(key, str)]
    name = ".".join(keys)
    if any(entry in keys or f"{name}.".startswith(f"{entry}.") for entry in technical):
        return False
    return not NOT_TEXT.fullmatch(field.value) and not is_technical(keys[-1] if keys else "", field.value)


def _unquoted(syntax: str) -> Callable[[str], str]:
    """CSV doubles its quotes. PO parts a long text into several strings."""
    return lambda found: '"' if syntax == "csv" else "" if found[0] == '"' else _unescaped(found)


def _unescaped(escape: str) -> str:
    if "\n" in escape:
        return ""
    if len(escape) == 2:
        return _ESCAPED.get(escape[1], escape[1])
    units = escape.encode().decode("unicode_escape")
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")
