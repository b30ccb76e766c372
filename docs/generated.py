"""The parts of the manual that the code already knows. `scripts/manual` writes them into the pages.

A page asks for one in a comment, such as `<!-- [[[cog generated.keys_of("banned") ]]] -->`.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from argparse import Action
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from copygate.base.messages import Message
from copygate.checks import KINDS
from copygate.checks.spec import Key
from copygate.commands import COMMANDS
from copygate.commands.usage import Parser
from copygate.rulebook import keys

PACKS = Path(__file__).parents[1] / "rules"
LANGUAGES = {"cs": "Czech", "sk": "Slovak", "en": "English"}
EXAMPLES_SHOWN = 3


def kinds() -> None:
    rows = [(f"[`{kind.en}`]({kind.en}.md)", f"`{kind.cs}`", kind.doc.say("en")) for kind in KINDS]
    _table(("Section", "In Czech", "What it checks"), rows)


def keys_of(section: str) -> None:
    """The keys of one kind of rule, or of another part of the rules file."""
    names_of_kinds = [kind.en for kind in KINDS]
    sections: dict[str, Sequence[Key]] = {
        "the file": [key for key in keys.FILE_KEYS if key.en not in names_of_kinds],
        "every rule": keys.COMMON_KEYS,
        "pages": keys.PAGES_KEYS,
        "adjust": keys.ADJUST_KEYS,
        **{kind.en: kind.module.KEYS for kind in KINDS},
    }
    _table(("Key", "In Czech", "Meaning"), [(f"`{key.en}`", f"`{key.cs}`", _meaning(key)) for key in sections[section]])


def _meaning(key: Key) -> str:
    meaning = key.doc.say("en")
    if not key.choices:
        return meaning
    choices = [f"`{english}`" if english == czech else f"`{english}` (`{czech}`)" for english, czech in key.choices]
    return f"{meaning} One of {', '.join(choices)}."


def commands() -> None:
    _table(("Command", "What it does"), [(f"`{name}`", purpose.say("en")) for name, purpose in COMMANDS.items()])


class _RecordingParser(Parser):
    """It keeps a command's arguments, which argparse has no public way to list."""

    def __init__(self, command: str) -> None:
        self.arguments: list[Action] = []
        super().__init__(command, [], Message(""))
        import_module(f"copygate.commands.{command.replace('-', '_')}").configure(self)

    def add_argument(self, *names: str, **settings: Any) -> Action:
        self.arguments.append(super().add_argument(*names, **settings))
        return self.arguments[-1]


def flags() -> None:
    """A flag that several commands share has one row."""
    commands_by_flag: dict[tuple[str, str], list[str]] = {}
    for command in COMMANDS:
        for argument in _RecordingParser(command).arguments:
            if argument.option_strings and argument.dest != "help":
                commands_by_flag.setdefault((_usage(argument), argument.help or ""), []).append(command)
    rows = [
        (f"`{usage}`", _some_commands(names), _as_a_sentence(meaning))
        for (usage, meaning), names in sorted(commands_by_flag.items())
    ]
    _table(("Flag", "Commands", "Meaning"), rows)


def _some_commands(names: Sequence[str]) -> str:
    others = [command for command in COMMANDS if command not in names]
    return f"all but {', '.join(others)}" if len(others) < len(names) else ", ".join(names)


def _usage(flag: Action) -> str:
    name = flag.option_strings[-1]
    if flag.nargs == 0:
        return name
    return f"{name} {flag.metavar or flag.dest.upper()}"


def packs() -> None:
    rows = []
    for family in sorted({path.stem for path in PACKS.glob("*/*.yaml")}):
        names = ", ".join(f"`{pack}`" for pack in _packs_in(family))
        page = (Path(__file__).parent / "packs" / f"{family}.md").read_text(encoding="utf-8")
        what_it_reports = page.partition("\n")[0].partition(": ")[2]
        rows.append((f"[{family}]({family}.md)", names, _as_a_sentence(what_it_reports)))
    _table(("Pack", "Its names", "What it reports"), rows)


def rules_of(family: str) -> None:
    """Each language's rules, with their reasons and the sentences that test them."""
    for pack in _packs_in(family):
        print(f"\n### {LANGUAGES[pack[:2]]}: [`{pack}`](../../rules/{pack}.yaml)")
        rules = _rules_in(pack)
        included = dict.fromkeys(rule["path"] for rule in rules if rule["path"] != pack)
        if included:
            links = ", ".join(f"[`{name}`]({name[3:]}.md)" for name in included)
            print(f"\nIt includes {links}.")
        for rule in rules:
            if rule["path"] == pack:
                _describe(rule)
    print()


def _packs_in(family: str) -> list[str]:
    return [f"{language}/{family}" for language in LANGUAGES if (PACKS / language / f"{family}.yaml").exists()]


def _rules_in(pack: str) -> Any:
    command = [sys.executable, "-m", "copygate", "rules", "--rules", pack, "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["rules"]


def _describe(rule: dict[str, Any]) -> None:
    print(f"\n**`{rule['id']}`**: {_as_text(rule['reason'])}\n")
    for outcome, sentences in (("Reported", rule["fails"]), ("Passes", rule["passes"])):
        one_liners = [sentence for sentence in sentences if "\n" not in sentence]
        for sentence in one_liners[:EXAMPLES_SHOWN]:
            print(f"- {outcome}: {_as_text(sentence)}")


def _as_a_sentence(phrase: str) -> str:
    """The program's name has no capital, wherever it stands."""
    return f"{phrase}." if phrase.startswith("copygate") else f"{phrase[0].upper()}{phrase[1:]}."


def _as_text(text: str) -> str:
    """The packs' sentences hold brackets, stars and tags, which Markdown would act on."""
    return re.sub(r"([\\`*_\[\]<>~&$])", r"\\\1", text)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print()
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |")
    print()
