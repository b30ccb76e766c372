"""A register's rows as they are written: in the rule, and in a file that rules in several languages share."""

from __future__ import annotations

from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput, Message, about, quoted, sentences, suggestion
from copygate.checks.shapes import read_value
from copygate.checks.spec import Spec, TextAndLine
from copygate.sources.yaml_tree import parse_yaml


class WrittenRow(NamedTuple):
    subject: str
    """Its names, with slashes between them."""
    line: int
    lists: list[TextAndLine]


def written_rows(spec: Spec) -> list[WrittenRow]:
    """The file's rows come first. Mistakes are reported."""
    own = [WrittenRow(*entry) for entry in spec.named_entries("register")]
    for name, line in spec.entries("register_file"):
        try:
            return [*_translated(_rows_in(name, spec), spec, line), *own]
        except BadInput as problem:
            spec.mistake(about(f"{name}:{problem.line}" if problem.line else name, problem.message), line)
    return own


def _rows_in(name: str, spec: Spec) -> dict[str, list[str]]:
    """Raises BadInput."""
    _, data = spec.source.read(name, limits.RULES_BYTES)
    decoder = Decoder("utf-8") if spec.source.is_pack else spec.source.decoder
    root = parse_yaml(decoder.decode(data).text)
    rows: dict[str, list[str]] | None = read_value(root, "lists", ()) if root else None
    if not rows:
        raise BadInput(
            Message("Each line needs a different ingredient and its word lists, as in: zinc: [immunity, hair]")
        )
    return rows


def _translated(rows: dict[str, list[str]], spec: Spec, line: int) -> list[WrittenRow]:
    """A name that has no translation stays as it is. `line` is where the rule names the file."""
    translations = {name: texts for name, _, texts in spec.named_entries("translation")}
    _refuse_unknown_names({*rows, *(name for lists in rows.values() for name in lists)}, spec)

    def here(name: str) -> list[TextAndLine]:
        return translations.get(name, [(name, line)])

    return [
        WrittenRow(" / ".join(text for text, _ in here(subject)), line, [one for name in lists for one in here(name)])
        for subject, lists in rows.items()
    ]


def _refuse_unknown_names(known: set[str], spec: Spec) -> None:
    """A misspelt one would leave its subject untranslated, and every claim for it would be reported."""
    for name, line, _ in spec.named_entries("translation"):
        if name not in known:
            unknown = Message("The register's file has no {name}.", name=quoted(name))
            spec.mistake(sentences(unknown, suggestion(name, sorted(known))), line)
