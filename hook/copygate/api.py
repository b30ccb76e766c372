"""copygate from Python. Nothing here prints or exits. See docs/reference/api.md."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterable
from functools import partial

from copygate.base.decoding import typed
from copygate.base.messages import BadInput, Lang
from copygate.base.model import Result
from copygate.rulebook import load
from copygate.rulebook.rules import Rules
from copygate.run.gate import run_gate
from copygate.run.page_files import PageFiles
from copygate.run.plan import GivenText, Selection, usual_plan
from copygate.run.selection import select
from copygate.run.today import local_today

Path = str | os.PathLike[str]


def load_rules(rules: Path | None = None, *, lang: Lang | None = None, allow_outside: bool = False) -> Rules:
    """Load a rules file or a pack; with neither, look for the file as the command line does.

    `lang` is the language of copygate's own messages. Raises RulesError, which lists every mistake.
    """
    names = [] if rules is None else [os.fspath(rules)]
    return load.load_rules(names, message_language=lang, allow_outside=allow_outside)


def check_text(text: str, rules: Rules, *, name: Path | None = None, today: datetime.date | None = None) -> Result:
    """Check Markdown. `name` is the path that it would have: it selects the rules, the language and the file format."""
    given = GivenText(os.path.abspath(name) if name else None, partial(typed, text))
    return _check(rules, today, Selection(text=given))


def check_paths(paths: Path | Iterable[Path], rules: Rules, *, today: datetime.date | None = None) -> Result:
    """Check files and folders; an empty list means every page. What cannot be checked is in `Result.errors`."""
    named = [paths] if isinstance(paths, str | os.PathLike) else paths
    return _check(rules, today, select(PageFiles(rules), [os.fspath(path) for path in named]))


def _check(rules: Rules, today: datetime.date | None, selection: Selection) -> Result:
    try:
        day = today or local_today()
    except BadInput as problem:
        raise ValueError(f"COPYGATE_TODAY: {problem}") from None
    return run_gate(usual_plan(rules, day, selection)).result
