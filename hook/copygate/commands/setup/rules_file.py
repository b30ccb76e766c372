"""Writes the first rules file, and proposes what to add to it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copygate.base import limits
from copygate.base.decoding import read_bytes
from copygate.base.messages import BadInput, Message
from copygate.commands.setup.coverage import Coverage
from copygate.commands.setup.project import TEMPLATES, Project, Step, as_yaml, kept, template
from copygate.pages.readers import format_of
from copygate.rulebook.documents import UTF_8
from copygate.rulebook.files import RULES_NAMES, is_within, relative, rules_file_above
from copygate.run.inventory.layout import patterns_for_archive
from copygate.run.inventory.patterns import Patterns

_LINES_ON_PRICES = 4
"""Each template ends with so many commented lines, which turn the price checks on."""
_PAGES_EXAMPLE = re.compile(r"(?m)^#(?P<pages>\w+:)\n#(?P<include>  \w+:) \[.*\n#(?P<exclude>  \w+:) \[.*")


class ProposedList(NamedTuple):
    path: str
    is_chosen: bool
    """The user named it, as opposed to `init` guessing it."""


def template_languages() -> list[str]:
    names = (re.fullmatch(r"rules\.(\w+)\.yaml", name) for name in os.listdir(TEMPLATES))
    return sorted(found[1] for found in names if found)


def rules_name(project: Project) -> str:
    found = rules_file_above(os.getcwd())
    return relative(found, project.root) if found and is_within(found, project.root) else RULES_NAMES[0]


def add_rules(
    project: Project, name: str, language: str, coverage: Coverage | None, price_list: ProposedList | None
) -> Step:
    """There is no coverage where the rules are already there."""
    to_do = list(_advice_on(price_list, name, is_new=coverage is not None)) if price_list else []
    if coverage is None:
        return Step([kept(name)], to_do)
    lines = template(f"rules.{language}.yaml").splitlines(keepends=True)
    if price_list and price_list.is_chosen:
        lines[-_LINES_ON_PRICES:] = [line.removeprefix("#") for line in lines[-_LINES_ON_PRICES:]]
    if price_list is None and _is_all_utf_8(project, coverage.pages):
        lines = [line.removeprefix("#") if line.endswith(": utf-8\n") else line for line in lines]
    path = price_list.path if price_list else Message("data/prices.csv").say(language)
    text = "".join(lines).replace("PRICE_LIST", as_yaml(path))
    return Step([project.create(name, _with_pages(text, coverage.patterns))], to_do)


def _with_pages(rules: str, patterns: Patterns) -> str:
    """The template's commented example gives the keys in its own language. With no patterns it stays as it is."""
    example = _PAGES_EXAMPLE.search(rules)
    if not example or not patterns.include:
        return rules
    lines = [example["pages"]]
    for key, listed in ((example["include"], patterns.include), (example["exclude"], patterns.exclude)):
        if listed:
            lines += [key, *(f"    - {json.dumps(pattern, ensure_ascii=False)}" for pattern in listed)]
    return rules[: example.start()] + "\n".join(lines) + rules[example.end() :]


def _is_all_utf_8(project: Project, pages: Sequence[str]) -> bool:
    """It is not asked where there is a price list: its old versions and its next export may be in any encoding."""
    try:
        for name in pages:
            page_format = format_of(name, {})
            if page_format and not page_format.is_binary:
                UTF_8.decode(read_bytes(project.path(name), limits.PAGE_BYTES))
    except BadInput:
        return False
    return project.is_in_git and bool(pages)


def _advice_on(price_list: ProposedList, rules: str, is_new: bool) -> Iterator[Message]:
    if price_list.is_chosen and not is_new:
        yield Message(
            "Unless {rules} names the list, add: prices: {{file: {name}}}", rules=rules, name=as_yaml(price_list.path)
        )
    elif is_new and not price_list.is_chosen:
        yield Message(
            "{name} looks like a price list. To check prices against it, remove the # from the last four "
            "lines of {rules}.",
            name=price_list.path,
            rules=rules,
        )


def propose_archive(project: Project) -> Step:
    archive = patterns_for_archive(relative(path, project.root) for path in project.files)
    advice = Message(
        "To judge the prices in dated posts on their own day, add under `pages`: archive: {patterns}",
        patterns=json.dumps(archive, ensure_ascii=False),
    )
    return Step(to_do=[advice] if archive else [])
