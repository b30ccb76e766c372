"""Finds a page's front matter and reads its values as fields and prose."""

from __future__ import annotations

import re
from collections.abc import Collection

from copygate.base import limits
from copygate.base.messages import BadInput, Message
from copygate.base.yamltree import YamlSyntaxError, parse_yaml
from copygate.pages.builder import PageBuilder
from copygate.pages.excerpt import Excerpt
from copygate.pages.inline import InlineReader
from copygate.pages.markdown import read_markdown
from copygate.pages.page import Block, Field
from copygate.pages.technical import is_technical
from copygate.pages.templates import mask_templates
from copygate.pages.values import Value, data_values, yaml_values

_OPENING = re.compile(r'\s*+(?:(---|\+\+\+|;;;)[ \t]*(yaml|toml|json)?[ \t]*\n|(?=\{\s*+"))')
_NOT_TEXT = re.compile(r"true|false|null|\d{4}-\d\d-\d\d(?:[Tt ]\d[\d:.+ZT -]*)?", re.IGNORECASE)
_ESCAPE = r"(?s)\\u[dD][89abAB]\w\w\\u[dD]\w{3}|\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|x[0-9a-fA-F]{2}|[ \t]*\n\s*|.)"
_TOML_KEY = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_TOML_KEY = rf"(?m)(?:^|[\[{{,])(?:{_TOML_KEY}\.){{{limits.NESTING}}}"
_ESCAPED = {"n": "\n", "_": "\xa0", **dict.fromkeys("trfvNLP", " "), **dict.fromkeys("0abe", "")}


def read_front_matter(page: Excerpt, builder: PageBuilder, technical_fields: Collection[str]) -> int:
    """Returns the offset at which the body starts."""
    source = page.text
    opening = _OPENING.match(source)
    if not opening:
        return 0
    start, fence = opening.end(), opening[1]
    if fence:
        closing = re.compile(rf"^(?:{re.escape(fence)}|\.\.\.)[ \t]*$", re.MULTILINE).search(source, start)
        if not closing:
            return 0
        end, body = closing.span()
    else:
        end = body = _json_end(source, start)
    syntax = opening[2] or {"---": "yaml", "+++": "toml"}.get(fence, "json")
    matter = page.cut(start, end)
    try:
        values = _values(matter.text, syntax)
    except YamlSyntaxError as problem:
        line = source.count("\n", 0, start) + (problem.line or 1)
        _read_as_plain_text(matter, builder, syntax, line)
        return body
    except ValueError:
        _read_as_plain_text(matter, builder, syntax, source.count("\n", 0, start) + 1)
        return body
    except RecursionError:
        raise limits.too_deep(1) from None
    if values is None:
        return 0  # Two horizontal rules with ordinary text between them.
    _add_fields(matter, values, builder, technical_fields)
    return body


def read_data(page: Excerpt, builder: PageBuilder, technical_fields: Collection[str], syntax: str) -> None:
    """A whole file of YAML, TOML or JSON. Unlike front matter, one that does not parse is an error."""
    try:
        values = _values(page.text, syntax, is_file=True)
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        message = Message(
            f"This is not valid {syntax.upper()} ({error}). Check its quotes and brackets.",
            f"Toto není platný {syntax.upper()} ({error}). Zkontrolujte uvozovky a závorky.",
        )
        raise BadInput(message, int(line[1]) if line else None) from None
    except RecursionError:
        raise limits.too_deep(1) from None
    _add_fields(page, values or [], builder, technical_fields)


def _add_fields(matter: Excerpt, values: list[Value], builder: PageBuilder, technical: Collection[str]) -> None:
    builder.in_front_matter = True
    read: dict[int, list[Block]] = {}
    for value in values:
        _add_field(matter, value, builder, technical, read)
    builder.in_front_matter = False


def _json_end(source: str, start: int) -> int:
    import json

    try:
        return json.JSONDecoder().raw_decode(source, start)[1]
    except (ValueError, RecursionError):
        closing = re.compile(r"^\}|\n\n|\Z", re.MULTILINE).search(source, start)
        return closing.end() if closing else len(source)


def _values(text: str, syntax: str, is_file: bool = False) -> list[Value] | None:
    if syntax == "yaml":
        root = parse_yaml(text)
        if root is None:
            return []
        return None if root.pairs is None and not is_file else list(yaml_values(root, text))
    if syntax == "toml":
        import tomllib

        if re.search(_DEEP_TOML_KEY, text):  # tomllib would take gigabytes.
            raise limits.too_deep(1)
        tomllib.loads(text)
    else:
        import json

        json.loads(text)
    return list(data_values(text))


def _read_as_plain_text(matter: Excerpt, builder: PageBuilder, syntax: str, line: int) -> None:
    note = Message(
        f"The front matter is not valid {syntax.upper()}, so it was checked as plain text and has no fields.",
        f"Hlavička stránky není platný {syntax.upper()}, a tak byla zkontrolována jako prostý text bez polí.",
    )
    builder.notes.append(BadInput(note, line))
    # A line that starts with a key or a dash starts a value; any other continues one.
    starts = [found.start() for found in re.finditer(r'^[ \t]*(?:-\s|"?[\w-]+"?[ \t]*[:=]|$)', matter.text, re.M)]
    for start, end in zip([0, *starts], [*starts, len(matter.text)], strict=True):
        builder.add(matter.cut(start, end))


def _add_field(
    matter: Excerpt, value: Value, builder: PageBuilder, technical: Collection[str], read: dict[int, list[Block]]
) -> None:
    limits.check_deadline()
    excerpt = matter.cut(value.start, value.end)
    if value.quote == '"' and "\\" in excerpt.text:
        excerpt = excerpt.substitute(re.compile(_ESCAPE), _unescaped)
    elif value.quote == "'" and "''" in excerpt.text:
        excerpt = excerpt.substitute(re.compile("''"), lambda _: "'")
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
    return not _NOT_TEXT.fullmatch(field.value) and not is_technical(keys[-1] if keys else "", field.value)


def _unescaped(escape: str) -> str:
    if "\n" in escape:
        return ""
    if len(escape) == 2:
        return _ESCAPED.get(escape[1], escape[1])
    units = escape.encode().decode("unicode_escape")
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")
