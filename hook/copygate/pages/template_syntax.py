"""Where the tags of the template languages with double braces start and end."""

from __future__ import annotations

import re
from typing import NamedTuple

from copygate.base.patterns import lazy_pattern
from copygate.pages.quoted import STRING


class TemplateSyntax(NamedTuple):
    opener: str
    """Matches the sign at which a tag may start, or at which something starts that hides tags."""
    tag: re.Pattern[str]
    """Matches a whole tag. A comment is in the group `comment`."""


_HUGO_COMMENT = r"\{\{-?\s*/\*.*?\*/\s*-?\}\}|\{\{[<%]\s*/\*.*?\*/\s*[>%]\}\}"
_HANDLEBARS_COMMENT = r"\{\{~?!--.*?--~?\}\}|\{\{~?![^{}]*+\}\}"
_BLADE_COMMENT = r"\{\{--.*?--\}\}"
_LIQUID_COMMENT = r"\{%-?\s*+\#(?:(?!%\}|\{%).)*+%\}"
_JINJA_COMMENT = r"\{#(?:(?!#\}|\{#).)*+#\}"
_NO_HEADING_ID = r"(?!\{#[\w:.-]+[^{}#\n]*\})"
_ANY_COMMENT = "|".join(
    (_HUGO_COMMENT, _HANDLEBARS_COMMENT, _BLADE_COMMENT, _LIQUID_COMMENT, _NO_HEADING_ID + _JINJA_COMMENT)
)
_LIQUID_LINES = r"\{%-?\s*+liquid\b(?:(?!%\}).)*+%\}"
_HANDLEBARS_RAW = r"\{{4}[^{}]*+\}{4}"
_ANY_LINE_END = r"\n"
_LINE_END_IN_A_PARAGRAPH = r"\n(?!\s*\n)"


def _output(line_end: str) -> str:
    return rf"\{{\{{(?:[^{{}}\"'`\n]++|{STRING}|[\"'`]|{line_end}|\{{(?![{{%])[^{{}}]*+\}})*+\}}\}}"


def _statement(line_end: str) -> str:
    return rf"\{{%(?:[^{{%\"'\n]++|{STRING}|[\"']|{line_end}|%(?!\}})|\{{(?!%))*+%\}}"


def _tag(comment: str, *others: str) -> re.Pattern[str]:
    return lazy_pattern("|".join((f"(?P<comment>{comment})", *others)), re.DOTALL)


def _of_any_language(line_end: str) -> re.Pattern[str]:
    """The name of a Markdown or HTML file does not say which generator reads it."""
    return _tag(_ANY_COMMENT, _LIQUID_LINES, _output(line_end), _statement(line_end))


MARKDOWN = TemplateSyntax(r"[`~${]", _of_any_language(_LINE_END_IN_A_PARAGRAPH))
MDX = TemplateSyntax(r"\\\{|[`~${]|(?:\A\s*|(?<=\n\n))(?:import|export)\s", tag=MARKDOWN.tag)
"""Any braces hold JavaScript, so its pattern for tags is not used."""
HTML = TemplateSyntax(r"\{", _of_any_language(_ANY_LINE_END))
# Liquid ends a tag at its first closer, even one in quotes.
LIQUID = TemplateSyntax(r"\{", _tag(_LIQUID_COMMENT, r"\{\{(?:(?!\}\}|\{\{).)*+\}\}", r"\{%(?:(?!%\}|\{%).)*+%\}"))
JINJA = TemplateSyntax(
    r"\{",
    _tag(
        r"\{#.*?#\}",
        rf"\{{\{{(?:[^{{}}\"']++|{STRING}|\{{(?:[^{{}}]++|\{{[^{{}}]*+\}})*+\}})*+\}}\}}",
        r"\{\{(?:(?!\}\}(?![\s,)\]}]*[)}])|\{\{).)*+\}\}",  # Mappings that nest deeper.
        _statement(_ANY_LINE_END),
    ),
)
HANDLEBARS = TemplateSyntax(r"(?<!\\)\\\{\{|\{", _tag(_HANDLEBARS_COMMENT, _HANDLEBARS_RAW, _output(_ANY_LINE_END)))
