"""`banned`: a hit outside every exception is a finding."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from copygate.base.messages import Message
from copygate.checks.check import Check, Excused, Hit, Reading
from copygate.checks.context import Context
from copygate.checks.matcher import FORM_KEYS, Matcher
from copygate.checks.scopes import WITHIN
from copygate.checks.spec import Key, Spec

if TYPE_CHECKING:
    from copygate.checks.characters import Characters
    from copygate.checks.meetings.finder import Meetings

KEYS = (
    Key(
        "words",
        "slova",
        "texts",
        Message(
            "The banned words or phrases, in their dictionary form: `[miracle, last chance]`. They are found in every "
            "inflected form, and a star stands for any start or ending, as in `slim*`."
        ),
    ),
    Key(
        "pattern",
        "vzor",
        "texts",
        Message(
            "A regular expression (a search pattern) for banned text that `words` cannot describe. Put it in single "
            "quotes: `'\\d+ ?% off'`."
        ),
    ),
    Key(
        "text",
        "text",
        "texts",
        Message('Banned characters, found even inside a word and whatever their capitals: `["!"]`.'),
    ),
    Key("emoji", "emoji", "flag", Message("`true` bans every emoji.")),
    Key(
        "together",
        "spolu",
        "texts",
        Message(
            "Word lists from `lists` whose words must not meet in one sentence. `diseases + effects` reports a "
            "sentence that has a word of each."
        ),
    ),
    Key(
        "distance",
        "vzdalenost",
        "number",
        Message(
            "With `together`: how many other words may stand between the words that meet. By default they may be "
            "anywhere in the sentence."
        ),
    ),
    Key(
        "unless",
        "ledaze",
        "texts",
        Message(
            "Word lists that let a whole sentence pass if it has one of their words. They can be combined as in "
            "`together`: `ask + doctors`."
        ),
    ),
    Key(
        "excuses",
        "omluvy",
        "texts",
        Message(
            'Word lists whose words let only their own clause pass, such as the warning "not suitable for". The rest '
            "of the sentence is still checked."
        ),
    ),
    Key(
        "said_of",
        "receno_o",
        "texts",
        Message(
            "With `together`: word lists that name products. A sentence that is plainly about something else is not "
            "reported."
        ),
    ),
    Key(
        "not_about",
        "netyka_se",
        "texts",
        Message(
            "Word lists that name the products that the rule is not for, such as cosmetics in a rule for food. Text "
            "about them is not reported."
        ),
    ),
    Key(
        "about",
        "tyka_se",
        "texts",
        Message(
            "With `not_about`: word lists that name the products that the rule is for. Where a page has both kinds, "
            "the product named nearest decides."
        ),
    ),
    Key(
        "register",
        "registr",
        "lists",
        Message(
            "With `together`: which claims are allowed for which ingredient. `{{zinc: [immunity]}}` allows the words "
            "of the list `immunity` where the text is about zinc."
        ),
    ),
    Key(
        "register_file",
        "registr_soubor",
        "text",
        Message("A YAML file with lines like those of `register`, so that several rules can share them."),
    ),
    Key(
        "translation",
        "preklad",
        "lists",
        Message(
            "With `register_file`: what this rule calls the file's ingredients and word lists, such as `{{zinc: "
            "zinek}}`. A name that is not given stays as it is."
        ),
    ),
    Key(
        "wordings",
        "zneni",
        "lists",
        Message(
            "With `register`: the authorised wording for each word list, which a finding then recommends: "
            "`{{immunity: supports normal immunity}}`."
        ),
    ),
    Key(
        "gives_way_to",
        "ustupuje",
        "texts",
        Message(
            "The ids of other `banned` rules that come first. What one of them reports, this rule does not report "
            "again."
        ),
    ),
    *FORM_KEYS,
    Key(
        "instead",
        "misto",
        "text",
        Message("What to write instead of the banned text. Each finding shows it just as you write it here."),
    ),
    Key(
        "at_most",
        "nejvyse",
        "number",
        Message(
            "How many times the text may appear on a page, or in the part that `within` gives, before it is reported. "
            "By default it may not appear at all."
        ),
    ),
    WITHIN._replace(
        doc=Message(
            "With `at_most`: whether to count in each sentence, paragraph or section, or on the whole page (the "
            "default)."
        )
    ),
)
REASON = None

_NEEDED_BY = {
    "distance": ("together",),
    "register": ("together",),
    "register_file": ("together",),
    "translation": ("register_file",),
    "said_of": ("together",),
    "wordings": ("register", "register_file"),
    "about": ("not_about",),
    "within": ("at_most",),
}
_LIST_KEYS = ("together", "unless", "excuses", "not_about")


class Banned(Check):
    def __init__(self, spec: Spec, context: Context) -> None:
        self._matcher = Matcher(
            spec,
            "pattern",
            "words",
            "text",
            "emoji",
            "together",
            adjustments=context.adjustments[spec],
            as_spelt=bans_spellings(spec),
        )
        self._spec = spec
        self._characters = _read_characters(spec)
        self._has_conditions = "together" in spec
        self._meetings = _read_meetings(spec, context)
        self._instead = spec.get("instead", "").rstrip("\n") or None
        self._at_most = spec.get("at_most", 0)
        self._within = spec.get("within", "page")

    @property
    def triggers(self) -> Iterable[str] | None:
        return None if self._has_conditions or self._characters else self._matcher.triggers

    @property
    def resolved(self) -> dict[str, object]:
        if "register_file" not in self._spec:
            return {}
        from copygate.checks.meetings.register_rows import written_rows

        register: dict[str, list[str]] = {}
        for row in written_rows(self._spec):
            register.setdefault(row.subject, []).extend(name for name, _ in row.lists)
        return {"register": register}

    def find(self, reading: Reading, excused: Excused) -> Iterable[Hit]:
        spans = self._matcher.hits(reading, excused)
        if self._characters:
            spans = sorted([*spans, *(span for span in self._characters.find(reading) if not excused(*span))])
        hits = self._meetings.find(spans, reading, excused) if self._meetings else [Hit(*span) for span in spans]
        if self._at_most:
            from copygate.checks.allowance import beyond_the_allowance

            hits = beyond_the_allowance(hits, reading.page, self._at_most, self._within)
        return [hit._replace(expected=self._instead) for hit in hits] if self._instead else hits


def bans_spellings(spec: Spec) -> bool:
    """A house style may ban "vitamín" for the sake of "vitamin". A pack bans a claim, however it is spelt."""
    return not spec.source.is_pack


def _read_characters(spec: Spec) -> Characters | None:
    if "text" not in spec and not spec.get("emoji"):
        return None
    from copygate.checks.characters import Characters

    return Characters(spec)


def _read_meetings(spec: Spec, context: Context) -> Meetings | None:
    for key, needed in _NEEDED_BY.items():
        if key in spec:
            spec.need(*needed)
    if not any(key in spec for key in _LIST_KEYS):
        return None
    from copygate.checks.meetings.finder import Meetings

    return Meetings(spec, context.lists)


build = Banned
