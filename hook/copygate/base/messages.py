"""The tool's own words.

A message is a whole English sentence with named values. It is translated when it is said, by the gettext catalogue of
the reader's language in `locales/`. `scripts/messages` brings the catalogues up to date with the code.
"""

from __future__ import annotations

import gettext
import io
import os
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

Lang = str
"""The code of a language that copygate speaks."""

SOURCE_LANGUAGE: Lang = "en"
"""The language that messages are written in, and said in unless another is chosen."""

_LOCALES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")


def spoken_languages() -> list[Lang]:
    return sorted(
        [SOURCE_LANGUAGE, *(name.removesuffix(".po") for name in os.listdir(_LOCALES) if name.endswith(".po"))]
    )


@cache
def _entries(lang: Lang) -> list[str]:
    """The catalogue's header and then its entries, not yet parsed, each with its wrapped lines joined."""
    with open(os.path.join(_LOCALES, f"{lang}.po"), encoding="utf-8") as file:
        return file.read().replace('"\n"', "").split("\n\n")


@cache
def _catalogue_with(english: str, lang: Lang) -> gettext.NullTranslations:
    """It is compiled as it is read, so that neither an install nor a translator needs a build step.

    Only the wanted entry is parsed. All of them would add a sixth to the time of a short run.
    """
    if lang == SOURCE_LANGUAGE or lang not in spoken_languages():
        return gettext.NullTranslations()
    import polib

    header, *entries = _entries(lang)
    key = f'msgid "{polib.escape(english)}"\n'
    parsed = polib.pofile("\n\n".join([header, *(entry for entry in entries if key in entry)]), encoding="utf-8")
    return gettext.GNUTranslations(io.BytesIO(parsed.to_binary()))


def _said(value: object, lang: Lang) -> str:
    return value.say(lang) if isinstance(value, Message) else str(value)


class Message:
    """`Message("There is no sheet {name}.", name=…)`. A value may be a message too. A literal brace is doubled."""

    def __init__(self, english: str, /, **values: object) -> None:
        self._english = english
        self._values = values

    def say(self, lang: Lang) -> str:
        return self._template(lang).format_map({name: _said(value, lang) for name, value in self._values.items()})

    def _template(self, lang: Lang) -> str:
        return _catalogue_with(self._english, lang).gettext(self._english)


class Plural(Message):
    """`Plural("{count} finding.", "{count} findings.", 3)`. The catalogue has as many forms as its language needs."""

    def __init__(self, one: str, many: str, count: int, /, **values: object) -> None:
        super().__init__(one, count=count, **values)
        self._many = many
        self._count = count

    def _template(self, lang: Lang) -> str:
        return _catalogue_with(self._english, lang).ngettext(self._english, self._many, self._count)


class KeyName(Message):
    """A key of the rules file. It is not translated, since the file takes only its English and its Czech name."""

    def __init__(self, english: str, czech: str) -> None:
        super().__init__(english)
        self._czech = czech

    def _template(self, lang: Lang) -> str:
        return self._czech if lang == "cs" else self._english


class _Joined(Message):
    def __init__(self, separator: str, parts: Iterable[Message | str]) -> None:
        self._separator = separator
        self._parts = tuple(parts)

    def say(self, lang: Lang) -> str:
        return self._separator.join(_said(part, lang) for part in self._parts)


class Deferred(Message):
    """A message that takes work to put together, and that may never be said."""

    def __init__(self, make: Callable[[], Message]) -> None:
        self._make = make

    def say(self, lang: Lang) -> str:
        return self._make().say(lang)


def first_few(names: Sequence[str], most: int) -> str:
    """With commas between them, and "…" in place of the rest."""
    return ", ".join([*names[:most], "…"] if len(names) > most else names)


def joined(separator: str, parts: Iterable[Message | str]) -> Message:
    """For lists and lines. Parts of one sentence are never joined, since another language orders them otherwise."""
    return _Joined(separator, parts)


def sentences(*messages: Message | None) -> Message:
    return joined(" ", filter(None, messages))


def with_technical_detail(message: Message, detail: object) -> Message:
    """A library's own words are English and often obscure, so they come last, after a message that is complete."""
    return sentences(message, Message("Technical detail: {detail}", detail=detail) if detail else None)


def verbatim(text: str) -> Message:
    """Text that is never translated, such as a user's own."""
    return joined("", [text])


def about(subject: str, message: Message) -> Message:
    """The message after the file or rule that it concerns."""
    return joined(": ", [subject, message])


def either(choices: Iterable[Message | str]) -> Message:
    first, *others = choices
    listed = joined("", [first])
    for other in others:
        listed = Message("{one} or {other}", one=listed, other=other)
    return listed


def quoted(text: str, limit: int = 200) -> Message:
    shown = text if len(text) <= limit else text[: limit - 1] + "…"
    return Message('"{text}"', text=shown)


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """Names the nearest known word, if one is near."""
    nearest = nearest_word(word, known)
    return Message("Did you mean {word}?", word=quoted(nearest)) if nearest else None


def nearest_word(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(known), n=1)), None)


class Note(NamedTuple):
    """Something worth saying that stops nothing."""

    message: Message
    line: int | None = None
    path: str | None = None

    def at(self, path: str) -> Note:
        return self._replace(path=self.path or path)


class BadInput(Exception):
    """Something the user gave cannot be used. The message says what to do about it."""

    def __init__(self, message: Message, line: int | None = None, path: str | None = None) -> None:
        super().__init__(message, line, path)
        self.message = message
        self.line = line
        self.path = path

    def __str__(self) -> str:
        return self.message.say(SOURCE_LANGUAGE)

    def at(self, path: str) -> BadInput:
        """The same problem, in this file unless it already names one."""
        return BadInput(self.message, self.line, self.path or path)


class ManyBadInputs(Exception):
    """Several problems, reported together so that one round of editing mends them all."""

    def __init__(self, problems: list[BadInput]) -> None:
        super().__init__(problems)
        self.problems = problems


def internal_error(error: BaseException) -> Message:
    what = f"{type(error).__name__}: {error}"[:200]
    return Message(
        "copygate itself failed here and checked nothing. Your text is not at fault; please report it to copygate's "
        "authors (COPYGATE_DEBUG=1 shows where it failed). Technical detail: {what}",
        what=what,
    )


def as_bad_input(error: Exception) -> BadInput:
    """A fault of copygate's own is told like any other problem. Under COPYGATE_DEBUG it is raised again."""
    if isinstance(error, BadInput):
        return error
    if os.environ.get("COPYGATE_DEBUG"):
        raise error
    return BadInput(internal_error(error))
