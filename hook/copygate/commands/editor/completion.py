"""Completion of the keys and values of a rules file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lsprotocol import types as lsp

from copygate.commands.editor.document import Document
from copygate.commands.editor.markup import content_of
from copygate.rulebook.draft import Draft
from copygate.rulebook.suggestions import Suggestion, suggestions_at

TRIGGERS = (" ", "[", "/")
"""A value may follow each of these."""


def completions(
    document: Document, params: lsp.CompletionParams, draft: Draft, formats: Sequence[lsp.MarkupKind] | None
) -> Iterator[lsp.CompletionItem]:
    line, column = document.line_and_column(params.position)
    found = suggestions_at(document.path, document.lines, line, column, draft)
    # Nobody wants a menu for each space of indentation.
    is_unasked = params.context is not None and params.context.trigger_character is not None
    if is_unasked and not document.lines[line][:column].strip():
        return
    replaced = document.range_on(line, found.start, found.end)
    for order, suggestion in enumerate(found.offered):
        yield lsp.CompletionItem(
            label=suggestion.text,
            kind=lsp.CompletionItemKind.Property if suggestion.key else lsp.CompletionItemKind.Value,
            documentation=content_of([document.say(suggestion.doc)], formats) if suggestion.doc else None,
            sort_text=f"{order:05}",
            text_edit=lsp.TextEdit(replaced, suggestion.text if found.has_colon else _with_its_colon(suggestion)),
        )


def _with_its_colon(suggestion: Suggestion) -> str:
    if suggestion.key is None:
        return suggestion.text
    opens_a_section = suggestion.key.shape in ("nested", "lists")
    return f"{suggestion.text}:" if opens_a_section else f"{suggestion.text}: "
