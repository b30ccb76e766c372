"""Whether the words around a property, an ingredient or "in stock" affirm it, deny it, or only speak of it.

A stance is True, False, or None where the page does neither.
"""

from __future__ import annotations

from collections.abc import Container, Set
from itertools import takewhile

from copygate.language.tokens import DESCRIBING, Token
from copygate.mentions.text import Tokens
from copygate.products.cells import tick_in
from copygate.products.surroundings import Surroundings
from copygate.products.terms import is_telling, term_of, terms_of
from copygate.products.ticks import is_crossed_out

_IN_A_LIST = ("noun", "generic", "adjective", "praise", "filler", "quantity", "number")
_LONGEST_ENTRY = 4
_LONGEST_GOVERNING_PHRASE = 5
"""In tokens."""


class Stances:
    """Serves one span, which may be an entry of a list: "with mint, lemon balm and lavender"."""

    def __init__(self, place: Surroundings, in_name: Set[str], traits: Container[str]) -> None:
        """`in_name` are the terms of its item's name, and `traits` those of all the properties and ingredients."""
        self._traits = traits
        self._place = place
        self._in_name = in_name
        self._governing, self._entry = self._parted_at_the_list()

    def on_an_ingredient(self, is_among_the_rows_own: bool) -> bool | None:
        """`is_among_the_rows_own` says that its list has other ingredients of the item, which shows what it lists."""
        place = self._place
        if place.is_in_a_list_of_ingredients and not any(token.kind == "verb" for token in place.sentence):
            may_be_denied = place.has("having.lacks", place.since_a_comma) or self._is_free()
            return None if may_be_denied or self._goes_on() or self._has_a_foreign_noun() else True
        if self._goes_on() or (self._has_a_foreign_noun() and not (place.is_a_line and is_among_the_rows_own)):
            return None
        if self._is_absent():
            return self._denial()
        if not self._governing and not place.is_a_line and place.opens_with("having.is_lacked", self._after_the_list()):
            return False
        if self._has_a_negation() or self._is_a_suggestion():
            return None
        is_affirmed = (
            is_among_the_rows_own
            or place.is_in_a_list_of_ingredients
            or place.ends_in("having.made_with", self._governing)
        )
        return True if is_affirmed else None

    def on_a_property(self) -> bool | None:
        place = self._place
        if place.has("no_statement.serving", place.before):
            return None
        if (answer := self._answer()) is not None:
            return answer != self._is_absent()
        if self._is_absent():
            return self._denial()
        if place.opens_with("having.is_lacked", self._after_the_list()) and not self._has_a_foreign_noun():
            return False
        if self._has_a_negation():
            return None
        if self._describes_the_item():
            return self._unless_crossed_out(True)
        if self._goes_on() or self._has_a_foreign_noun():
            return None
        if place.is_a_line and not self._governing:
            return self._as_a_bullet()
        if place.ends_in("having.has", self._governing) or place.opens_with("having.is_had", self._after_the_list()):
            return True
        # With a verb after it, it is what the sentence is about: "SSO costs extra".
        is_a_topic = bool(self._governing) or any(token.kind == "verb" for token in place.clause_after)
        return None if is_a_topic else True

    def on_stock(self) -> bool | None:
        place = self._place
        is_of_other_goods = place.is_a_line and any(place.is_foreign(one, self._in_name) for one in self._entry)
        if self._answer():
            return True
        if self._has_a_negation() or self._is_a_caption() or is_of_other_goods:
            return None
        return None if place.has("having.not_now", place.sentence) else True

    def as_a_heading(self) -> bool | None:
        if self._is_absent():
            return self._denial()
        return None if self._has_a_negation() or self._place.has("having.not_now", self._place.sentence) else True

    def _is_a_suggestion(self) -> bool:
        place = self._place
        return place.has("no_statement.serving", place.sentence) or place.has("no_statement.taste", place.sentence)

    def _answer(self) -> bool | None:
        """The yes or no that follows it as a caption, in its own line or in the next."""
        place, page = self._place, self._place.page
        if not place.is_a_line or place.block.cell:
            return None
        _, colon, rest = page.text[place.span[1] : place.block.end].partition(":")
        number = page.block_number(place.block.start)
        following = [line.text for line in page.blocks[number + 1 : number + 2] if place.is_alone]
        return tick_in(rest.strip()) if colon and rest.strip() else next(map(tick_in, following), None)

    def _is_a_caption(self) -> bool:
        """Then its value follows it."""
        place = self._place
        is_a_header = place.block.cell is not None and place.block.cell.row_number == 0
        return is_a_header or self._answer() is not None or any(token.word == ":" for token in place.after[:1])

    def _parted_at_the_list(self) -> tuple[Tokens, Tokens]:
        """The words up to the list that the span is an entry of, and those of its own entry before it."""
        place = self._place
        before = [token for token in place.before if not self._is_passed_over(token)]
        entry = list(takewhile(lambda token: token.kind in _IN_A_LIST, before[::-1]))[::-1]
        start, length = len(before), 0
        while start:
            # A word that governs a list may have the form of a noun, so it is looked for at each step.
            ending = before[max(0, start - _LONGEST_GOVERNING_PHRASE) : start]
            governs = any(place.ends_in(entry, ending) for entry in ("having.lacks", "having.made_with", "having.has"))
            if governs and start < len(before) and before[start].word == ",":
                return before[: start + 1], entry  # It ends a clause of its own.
            if governs:
                break
            length = 0 if self._joins_a_list(before[start - 1]) else length + 1
            if length > _LONGEST_ENTRY or (length and before[start - 1].kind not in _IN_A_LIST):
                break
            start -= 1
        governing = before[:start]
        if governing and governing[-1].word == ":" and place.ends_in("having.lacks", governing[:-1]):
            del governing[-1]
        return governing, [token for token in entry if token in before[start:]]

    def _is_passed_over(self, token: Token) -> bool:
        """ "Only" is not, since it ends a list of what is lacked: "no sugar, only fruit"."""
        place = self._place
        is_a_filler = token.kind == "filler" and not place.is_a("having.made_with", token)
        return is_a_filler or place.is_a("having.degrees", token)

    def _after_the_list(self) -> Tokens:
        place = self._place
        after = [token for token in place.after if not self._is_passed_over(token)]
        if after and after[0].word != "," and self._joins_a_list(after[0]):
            is_of_the_list = (token.kind in _IN_A_LIST and not place.is_a("having.not", token) for token in after[1:])
            return after[1 + len(list(takewhile(bool, is_of_the_list))) :]
        return after

    def _joins_a_list(self, token: Token) -> bool:
        joints = ("clauses.additions", "clauses.alternatives", "claims.joints")
        return token.word in ",&|/+" or any(self._place.is_a(entry, token) for entry in joints)

    def _is_free(self) -> bool:
        """As in "gluten-free"."""
        place = self._place
        return place.opens_with("having.free", place.after) and not place.opens_with("having.without", place.after)

    def _is_absent(self) -> bool:
        return self._is_free() or self._place.ends_in("having.lacks", self._governing)

    def _denial(self) -> bool | None:
        """True for "not gluten-free". None for "no added sugar" and "we could not do without sugar"."""
        place = self._place
        if self._is_free():
            if place.ends_in("having.lacks", self._governing):
                return True
            return None if self._has_a_negation() else self._unless_crossed_out(False)
        is_narrowed = any(is_telling(token) and not self._is_the_item(token) for token in self._entry)
        rest = [token for token in place.clause_after if not self._joins_a_list(token)]
        if is_narrowed or place.has("having.not", rest) or not self._is_said_of_the_item():
            return None
        return self._unless_crossed_out(False)

    def _is_said_of_the_item(self) -> bool:
        """What stands before "without" must be the item, or a plain verb."""
        place = self._place
        if not place.ends_in("having.without", self._governing):
            return True
        clause = list(takewhile(lambda token: token.word != ",", self._governing[::-1]))[::-1]
        earlier = list(takewhile(lambda token: not place.opens_with("having.without", [token]), clause))
        has_a_verb = any(token.kind == "verb" for token in place.sentence)
        if len(clause) == len(self._governing) and not earlier:
            return not place.has("no_statement.another_time", place.after) and not place.has("having.not", place.after)
        if has_a_verb and earlier and place.is_foreign(earlier[-1], {*self._in_name, *self._traits_in(earlier)}):
            return place.ends_in("having.made", earlier)
        return not place.has("having.not", earlier)

    def _traits_in(self, tokens: Tokens) -> set[str]:
        return {term for term in terms_of(tokens) if term in self._traits}

    def _has_a_negation(self) -> bool:
        return self._place.has("having.not", [*self._place.clause_before, *self._place.clause_after])

    def _is_the_item(self, token: Token) -> bool:
        return term_of(token.word) in self._in_name or self._place.is_a("having.itself", token)

    def _describes_the_item(self) -> bool:
        """As in "our vegan soap"."""
        for token in self._place.after[:3]:
            if is_telling(token) and term_of(token.word) in self._in_name:
                return True
            if token.kind not in DESCRIBING:
                break
        return False

    def _goes_on(self) -> bool:
        """In "organic milk" and "mint leaves", the span only describes another thing."""
        token = next((token for token in self._place.after[:3] if token.kind not in DESCRIBING), None)
        return token is not None and self._is_foreign(token) and not self._place.is_a("having.not", token)

    def _has_a_foreign_noun(self) -> bool:
        """As in "with a scent of honey", in a language that has no word for "of"."""
        return any(map(self._is_foreign, self._entry))

    def _is_foreign(self, token: Token) -> bool:
        """Badges stand side by side with nothing between them."""
        is_a_badge = self._place.is_a_line and token.text[0].isupper() and term_of(token.word) in self._traits
        return self._place.is_foreign(token, self._in_name) and not is_a_badge

    def _as_a_bullet(self) -> bool | None:
        """Or a badge. A heading, a caption and a picture's text only name a topic."""
        place = self._place
        is_a_caption = (
            self._is_a_caption() or place.block.cell or any(token.word in "(–—-" for token in place.after[:1])
        )
        return None if is_a_caption or place.block.kind in ("heading", "label") else self._unless_crossed_out(True)

    def _unless_crossed_out(self, stance: bool) -> bool | None:
        place = self._place
        if not place.is_a_line:
            return stance
        is_lacked = any(
            place.page.language.lexicon.is_in("having.lacking", one.text) for one in place.introductions[:1]
        )
        if is_lacked and stance and place.block.listed:
            opening = [token for token in place.text.tokens(place.introductions[0]) if token.kind != "mark"]
            return False if place.ends_in("having.lacks", opening) else None
        return None if is_lacked or is_crossed_out(place) else stance
