"""The tool's own words. Each message is written once, in both languages, where it arises."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

Lang = Literal["cs", "en"]


class Message:
    """One thing to say, in English and in Czech."""

    __slots__ = ("cs", "en")

    def __init__(self, en: str, cs: str) -> None:
        self.en = en
        self.cs = cs

    def say(self, lang: Lang) -> str:
        return self.cs if lang == "cs" else self.en

    def __add__(self, other: Message | str) -> Message:
        if isinstance(other, str):
            return Message(self.en + other, self.cs + other)
        return Message(self.en + other.en, self.cs + other.cs)

    def __radd__(self, other: str) -> Message:
        return Message(other + self.en, other + self.cs)


def verbatim(text: str) -> Message:
    """Text that is the same in both languages, such as a user's own."""
    return Message(text, text)


def joined(separator: str, messages: Iterable[Message]) -> Message:
    parts = list(messages)
    return Message(separator.join(part.en for part in parts), separator.join(part.cs for part in parts))


def quoted(text: str, limit: int = 200) -> Message:
    shown = text if len(text) <= limit else text[: limit - 1] + "…"
    return Message(f'"{shown}"', f"„{shown}“")


def counted(number: int, english: str, czech: str) -> Message:
    """`counted(3, "page|pages", "stránka|stránky|stránek")`: Czech has a plural of its own for two to four."""
    one, many = english.split("|")
    czech_form = czech.split("|")[0 if number == 1 else 1 if 2 <= number <= 4 else 2]
    return Message(f"{number} {one if number == 1 else many}", f"{number} {czech_form}")


def suggestion(word: str, known: Iterable[str]) -> Message:
    """ " Did you mean …?" for the nearest known word, or nothing."""
    from difflib import get_close_matches

    nearest = get_close_matches(word.lower(), list(known), n=1)
    if not nearest:
        return verbatim("")
    return Message(f' Did you mean "{nearest[0]}"?', f" Nemá to být „{nearest[0]}“?")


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
        return self.message.en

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
        f"copygate failed here and checked nothing ({what}). Please report it; COPYGATE_DEBUG=1 shows where.",
        f"copygate tu selhal a nic nezkontroloval ({what}). Nahlaste to prosím; COPYGATE_DEBUG=1 ukáže kde.",
    )
