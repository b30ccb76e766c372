"""copygate from Python. Nothing here prints or exits. See docs/api.md."""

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
from copygate.run.engine import local_today
from copygate.run.gate import Gate

Path = str | os.PathLike[str]


def load_rules(rules: Path | None = None, *, lang: Lang | None = None, allow_outside: bool = False) -> Rules:
    """Load a rules file or a pack; with neither, look for the file as the command line does.

    Raises RulesError, which lists every mistake.
    """
    return load.load_rules(
        [] if rules is None else [os.fspath(rules)], message_language=lang, allow_outside=allow_outside
    )


def check_text(text: str, rules: Rules, *, name: Path | None = None, today: datetime.date | None = None) -> Result:
    """Check Markdown. `name` is the path that it would have: it selects path-scoped rules and the file format."""
    gate = _gate(rules, today)
    gate.check_text(None if name is None else os.fspath(name), partial(typed, text))
    return gate.finish()


def check_paths(paths: Path | Iterable[Path], rules: Rules, *, today: datetime.date | None = None) -> Result:
    """Check files and folders; an empty list means every page. What cannot be checked is in `Result.errors`."""
    gate = _gate(rules, today)
    gate.check_paths([os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)])
    return gate.finish()


def _gate(rules: Rules, today: datetime.date | None) -> Gate:
    try:
        return Gate(rules, today or local_today())
    except BadInput as problem:
        raise ValueError(f"COPYGATE_TODAY: {problem}") from None
