"""Bans words."""

from __future__ import annotations

from copygate.base.messages import BadInput, Message
from copygate.reports.page.markup import SLOT, Content, Html, bullets, parted_by, tag, with_markup
from copygate.reports.page.rules import FORMS, forms_of
from copygate.reports.rule_wording import forms_of_each_word
from copygate.run.amending.ban import Ban, Inflected, Request, ban, inflected_words
from copygate.web import changes
from copygate.web.layout import TABS, framed, hint, text_field
from copygate.web.visit import Redirect, Visit, address

_REASON_TO_COME = "…"


def preview(visit: Visit, alert: Content = None) -> str:
    words = Message("One word or one phrase, as a dictionary has it")
    form = changes.form(
        visit,
        Message("Why is it banned? The copywriter will see this."),
        text_field(visit, "words", words, visit.field("words"), required=True),
        _dictionary_forms(visit),
        text_field(visit, "instead", Message("What to write instead, if anything"), visit.field("instead")),
    )
    return framed(visit, TABS["ban"], form, _outcome(visit, alert) if visit.field("words") else None)


def save(visit: Visit) -> str | Redirect:
    made = _ban(visit, visit.field("reason"))
    return changes.saved(made.amendment, visit) or preview(visit, changes.not_as_shown(visit))


def _ban(visit: Visit, reason: str) -> Ban:
    request = Request(visit.field("words"), reason, changes.author(visit), visit.field("instead"))
    return ban(request, visit.site.plan_for_every_page())


def _dictionary_forms(visit: Visit) -> Html | None:
    words = bullets(_with_guesses(one, visit) for one in inflected_words(visit.field("words"), visit.site.plan().rules))
    advice = Message(
        "These words may be found only as they stand. If they have other forms, write their dictionary form above."
    )
    return words and tag("div", visit.say(advice), words, class_="alert", id="dictionary-forms")


def _with_guesses(inflected: Inflected, visit: Visit) -> Content:
    guesses = [
        tag("a", form, href=address("ban", **{**visit.query, "words": phrase}))
        for form, phrase in inflected.mended.items()
    ]
    perhaps = visit.say(Message("{word} (perhaps {forms})", word=inflected.word, forms=SLOT))
    return with_markup(perhaps, parted_by(" · ", guesses)) if guesses else inflected.word


def _forms(made: Ban, visit: Visit) -> Content:
    forms = forms_of(made.rule)
    is_a_phrase = len(list(forms_of_each_word(made.rule))) > 1
    together = hint(visit, Message("The words are found only together, as one phrase.")) if is_a_phrase else None
    return forms and [tag("h2", visit.say(FORMS)), together, forms]


def _outcome(visit: Visit, alert: Content) -> Html:
    """The forms and the hits are shown as soon as there are words. Saving needs the reason too."""
    reason = visit.field("reason").strip()
    try:
        made = _ban(visit, reason or _REASON_TO_COME)
    except BadInput as problem:
        return changes.refused(problem, visit)
    blocks = Message(
        "The new rule can be committed only once these pages are fixed. If old ones must stay, ask whoever set "
        "copygate up to run `copygate accept`."
    )
    return changes.preview(
        alert,
        _forms(made, visit),
        changes.effect(made, visit),
        hint(visit, blocks) if made.effect.added else None,
        changes.offer_to_save(made.amendment, visit) if reason else None,
    )
