"""Step 3: which product an amount is about, and how sure that is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum

from copygate.base.messages import Message, quoted
from copygate.catalog.clauses import Clause, loose_nouns, skeleton
from copygate.catalog.items import Item
from copygate.catalog.products import Product, counts
from copygate.catalog.sites import SENTENCE_BEFORE, Context, Site
from copygate.catalog.tokens import Token
from copygate.language.cues import Cues, roots

_CLAUSES_BACK = 8
_SAME_CLAUSE = Message("the same clause names it", "jmenuje ji stejná část věty")
_SAME_SENTENCE = Message("the same sentence names it", "jmenuje ji stejná věta")
_SAME_ROW = Message("its row, column or record names it", "jmenuje ji stejný řádek, sloupec nebo záznam")
_IN_ORDER = Message("names and amounts come in the same order", "názvy a částky jdou ve stejném pořadí")
_SEVERAL = Message("it may be about several items", "může se týkat více položek")
_SECOND = Message("the sentence has already given the price", "cenu už věta uvedla")


class Certainty(IntEnum):
    DOUBTFUL = 0
    """An equal amount agrees; any other is unattributed."""
    LIKELY = 1
    """An amount disagrees only if it is near enough to the price to be a mistake in it."""
    SURE = 2


class Subject:
    def __init__(self, name: Token, why: Message) -> None:
        assert name.mention
        self.name = name
        self.products = name.mention.products
        self.items: tuple[Item, ...] = name.mention.items
        self.why = why
        self.certainty = Certainty.SURE
        self.doubt: Message | None = None
        self.evidence: list[list[Token]] = []
        """Tokens that may choose the variant, nearest first."""
        self.companions: list[Product] = []
        """Other products whose price the amount may include."""

    def lower(self, certainty: Certainty, doubt: Message | None = None) -> None:
        if certainty < self.certainty:
            self.certainty, self.doubt = certainty, doubt

    def knows(self, token: Token) -> bool:
        words = token.mention.words if token.mention else (token,)
        return bool(words) and all(
            any(roots(word.word) & product.vocabulary for product in self.products) for word in words
        )

    def doubt_for(self, tokens: Iterable[Token], certainty: Certainty = Certainty.DOUBTFUL) -> None:
        """Lower the certainty if any of the tokens is a word foreign to the product."""
        for token in tokens:
            if not self.knows(token):
                self.lower(certainty, Message("it may be about ", "může se týkat výrazu ") + quoted(token.text))
                return


class Search:
    """The search for one amount's subject: its clause, its sentence, its row, and then what stands above."""

    def __init__(self, site: Site, contexts: Iterable[Context], cues: Cues, follows_a_price: bool) -> None:
        self._site = site
        self._contexts = contexts
        self._cues = cues
        self._follows_a_price = follows_a_price
        self._left, self._right = _share_of_clause(site, cues)
        self.own = [*self._left, site.amount, *self._right]

    def subjects(self) -> Iterator[Subject]:
        """The likeliest first. Any later one can make the amount agree, but never disagree."""
        near = self._in_order() or self._in_clause() or self._in_sentence() or self._in_row()
        if (
            near
            and near.name.mention
            and (near.name.mention.whole or near.name.mention.proper)
            and len(near.products) == 1
        ):
            yield self._finished(near)
            return
        above = list(self._above())
        if near:
            # "Mlýnek stojí…" under the heading "Mlýnek Kometa".
            meant = next((subject for subject in above if set(subject.products) <= set(near.products)), None)
            if meant and len(near.products) > 1:
                near.products = meant.products
                near.lower(Certainty.LIKELY)
            if meant:
                near.evidence += meant.evidence[1:]
            yield self._finished(near)
        yield from map(self._finished, above)

    def _finished(self, subject: Subject) -> Subject:
        site = self._site
        nearby = [token for clause in self._nearby_clauses() for token in clause.tokens]
        subject.companions = [
            product for token in nearby if token.mention and token is not subject.name
            for product in token.mention.products[:3] if product not in subject.products
        ]  # fmt: skip
        terms = [
            token
            for tokens in subject.evidence[:3]
            for token in tokens
            if token.kind != "name" and not subject.knows(token)
        ]
        if self._cues.says("other terms", skeleton(terms)) or self._cues.says(
            "negation", skeleton(self.own, site.amount)
        ):
            subject.lower(
                Certainty.DOUBTFUL, Message("it may be a price on other terms", "může jít o cenu za jiných podmínek")
            )
        for header in site.header:
            subject.doubt_for(
                token for token in header.tokens if token.kind in ("noun", "adjective") and not site.block.field
            )
        return subject

    def _nearby_clauses(self) -> list[Clause]:
        position = self._site.position
        return self._site.clauses[max(0, position - _CLAUSES_BACK) : position + _CLAUSES_BACK]

    def _subject(self, name: Token, clause: Clause, why: Message) -> Subject:
        subject = Subject(name, why)
        subject.evidence = [self.own]
        _weigh_name(subject, clause.tokens, self._cues)
        return subject

    def _strays(self) -> list[Token]:
        """Nouns and other names in the amount's own part of the clause. What it is "per" does not count."""
        counted = {id(noun) for _, noun in counts(self.own)}
        right = self._right if not self._left or self._left[-1].kind != "verb" else []
        if self._cues.says("per", skeleton(right[:1]) + " ") or any(
            token.kind in ("name", "verb") for token in self._left
        ):
            right = right[:1] if right and right[0].kind == "noun" else []
        return [
            token for part in (self._left, right) for token in loose_nouns(part, self._cues) if id(token) not in counted
        ]

    def _in_order(self) -> Subject | None:
        """ "A a B stojí 329 Kč, respektive 1 290 Kč"."""
        tokens = [
            token for clause in self._nearby_clauses() for token in clause.tokens if token.mention or token.amount
        ]
        names = [token for token in tokens if token.mention]
        if len(names) < 2 or len(tokens) != 2 * len(names) or tokens[: len(names)] != names:
            return None
        openers = " ".join(clause.opener + " " + skeleton(clause.tokens) for clause in self._nearby_clauses())
        last = next(clause for clause in self._nearby_clauses() if tokens[-1] in clause.tokens)
        if not self._cues.says("respectively", openers) and not (last.opener.isalpha() and last.tokens[0].amount):
            return None
        name = names[tokens.index(self._site.amount) - len(names)]
        clause = next(clause for clause in self._nearby_clauses() if name in clause.tokens)
        subject = self._subject(name, clause, _IN_ORDER)
        subject.evidence = [[self._site.amount, *self._right], _before_any_amount(clause.tokens)]
        return subject

    def _in_clause(self) -> Subject | None:
        clause = self._site.clause
        left = [token for token in self._left if token.mention]
        names = [
            token
            for token in left
            if not _is_aside(token, clause.tokens, self._cues) or (token is left[-1] and self._adjoins(token))
        ]
        names = (
            names
            or [token for token in self._right if token.mention and not _is_aside(token, clause.tokens, self._cues)][:1]
        )
        if not names:
            return None
        name = max(reversed(names), key=_strength)
        subject = self._subject(name, clause, _SAME_CLAUSE)
        for other in (token for token in (left if name in left else names) if token is not name and token.mention):
            shared = tuple(
                product for product in subject.products if other.mention and product in other.mention.products
            )
            if shared:
                subject.products = shared
            elif subject.knows(other):
                continue
            elif _strength(other) >= (1, 0) and (other in names or other.start > name.start):
                subject.lower(Certainty.DOUBTFUL, _SEVERAL)
            elif other.start > name.start and other in names:
                subject.doubt_for([other])
        first, last = sorted((self.own.index(name), self.own.index(self._site.amount)))
        between = self.own[first + 1 : last]
        counted = {id(noun) for _, noun in counts(between)}
        subject.doubt_for(
            token for token in loose_nouns(between, self._cues) if id(token) not in counted and token is not between[0]
        )
        if name not in left or not self._adjoins(name):
            before = self._left[: self._left.index(name)] if name in left else self._left
            subject.doubt_for(loose_nouns(before, self._cues), Certainty.LIKELY if name in left else Certainty.DOUBTFUL)
        if name.mention and not name.mention.proper:
            subject.doubt_for((token for token in between if token.kind == "noun"), Certainty.LIKELY)
        self._weigh_coordination(subject)
        subject.evidence += [earlier.tokens for earlier in self._labels_before()] + self._bracket_after()
        return subject

    def _adjoins(self, name: Token) -> bool:
        """ "k Mlýnku Kometa za 1 290 Kč"."""
        between = self._left[self._left.index(name) + 1 :]
        return not any(token.kind in ("verb", "noun") for token in between) and any(
            token.kind == "preposition" for token in between
        )

    def _weigh_coordination(self, subject: Subject) -> None:
        """In "Káva a mlýnek stojí…", the amount is not the grinder's alone."""
        site = self._site
        before = site.clauses[site.position - 1] if site.position else None
        is_joined = site.clause.opener in ("a", "and", "plus") and before and not before.has("amount")
        opens_with_name = not any(
            token.kind == "verb" for token in site.clause.tokens[: site.clause.tokens.index(subject.name)]
        )
        if before and is_joined and opens_with_name and (before.has("name") or not before.has("verb")):
            subject.lower(Certainty.DOUBTFUL, _SEVERAL)
        if "+" in (token.word for token in self._left) or (
            before and before.has("name") and self._cues.says("together", skeleton(self.own))
        ):
            subject.lower(Certainty.DOUBTFUL, _SEVERAL)

    def _labels_before(self) -> Iterator[Clause]:
        """Earlier clauses that set the scene for this one, as "Při roční platbě:" does."""
        for clause in reversed(self._site.clauses[max(0, self._site.position - 2) : self._site.position]):
            if clause.has("amount") or clause.has("name"):
                return
            yield clause

    def _bracket_after(self) -> list[list[Token]]:
        following = self._site.clauses[self._site.position + 1 : self._site.position + 2]
        return [clause.tokens for clause in following if clause.opener == "(" and not clause.has("amount")]

    def _in_sentence(self) -> Subject | None:
        site = self._site
        start = site.clause.tokens.index(self.own[0])
        earlier = [
            *site.clauses[max(0, site.position - _CLAUSES_BACK) : site.position],
            Clause("", site.clause.tokens[:start]),
        ]
        passed: list[Clause] = []
        for clause in reversed(earlier):
            names = [token for token in clause.tokens if token.mention]
            subjects = [token for token in names if not _is_aside(token, clause.tokens, self._cues)]
            if names and not subjects and site.clause.opener in "(:–" and not passed[1:] and not self._left:
                subjects = names[-1:]
            if (subjects and not (passed[1:] or clause is not earlier[-1])) or (
                subjects
                and (
                    max(map(_strength, subjects)) >= (1, 0)
                    or not any(map(_names_something, earlier[: earlier.index(clause)]))
                )
            ):
                return self._from_earlier_clause(max(reversed(subjects), key=_strength), clause, passed)
            passed.append(clause)
        following = site.clauses[site.position + 1 : site.position + 2]
        if site.position == 0 and following and not following[0].has("amount") and following[0].opener in "–—-:|":
            for name in (token for token in following[0].tokens if token.mention):
                subject = self._subject(name, following[0], _SAME_SENTENCE)
                subject.evidence.append(following[0].tokens)
                subject.doubt_for(self._strays())
                return subject
        return None

    def _from_earlier_clause(self, name: Token, clause: Clause, passed: list[Clause]) -> Subject:
        subject = self._subject(name, clause, _SAME_SENTENCE)
        subject.doubt_for(self._strays())
        subject.doubt_for(token for token in self._left if token.mention)
        chain = [*passed, clause]
        for between in passed:
            if not between.has("amount"):
                subject.doubt_for(loose_nouns(between.tokens, self._cues), Certainty.LIKELY)
        after_name = clause.tokens[clause.tokens.index(name) + 1 :]
        refers_back = self._cues.says("relative", self.own[0].word) or not self._site.clause.has("verb")
        if not clause.has("amount"):
            subject.doubt_for(
                loose_nouns(after_name, self._cues),
                Certainty.DOUBTFUL if refers_back and clause.has("verb") else Certainty.LIKELY,
            )
        others = [
            token for token in clause.tokens if token.mention and token is not name and _strength(token) >= (1, 0)
        ]
        subject.doubt_for(others)
        index = self._site.clauses.index(clause) if clause in self._site.clauses else 0
        if (
            index
            and clause.opener in ("a", "and", "plus")
            and self._site.clauses[index - 1].has("name")
            and not self._site.clauses[index - 1].has("amount")
        ):
            subject.lower(Certainty.DOUBTFUL, _SEVERAL)
        subject.evidence += self._bracket_after()
        if not self._follows_a_price:
            subject.evidence += [
                [token for token in earlier.tokens if not token.amount] for earlier in chain if earlier.tokens
            ]
        elif any(
            token.kind in ("quantity", "number")
            or (token.kind != "generic" and len(token.word) > 2 and token.kind != "verb" and subject.knows(token))
            or (token.text.isupper() and subject.knows(token))
            for tokens in [self.own, *(earlier.tokens for earlier in passed[:2] if not earlier.has("amount"))]
            for token in tokens
            if not token.amount
        ):
            subject.evidence += [earlier.tokens for earlier in passed[:2] if not earlier.has("amount")]
            subject.evidence.append(_before_any_amount(clause.tokens))
        else:
            subject.lower(Certainty.DOUBTFUL, _SECOND)
        return subject

    def _in_row(self) -> Subject | None:
        site = self._site
        cells = [*site.row, *site.header]
        named = [(token, cell) for cell in cells for token in cell.tokens if token.mention]
        if not named:
            return None
        name, cell = max(named, key=lambda pair: _strength(pair[0]))
        subject = self._subject(name, cell, _SAME_ROW)
        for other, _ in named:
            if shared := tuple(
                product for product in subject.products if other.mention and product in other.mention.products
            ):
                subject.products = shared
        subject.evidence += [
            [token for label in site.header for token in label.tokens],
            [token for label in site.row for token in label.tokens],
        ]
        subject.doubt_for(self._strays())
        subject.doubt_for(
            token for token in cell.tokens if token.mention and _strength(token) >= (1, 0) and token is not name
        )
        if cell in site.header and site.row:
            subject.doubt_for(loose_nouns(site.row[0].tokens, self._cues))
        elif site.block.cell:
            subject.doubt_for((token for token in cell.tokens if token.kind == "noun"), Certainty.LIKELY)
        return subject

    def _above(self) -> Iterator[Subject]:
        site = self._site
        earlier = site.clauses[max(0, site.position - _CLAUSES_BACK) : site.position]
        labels = [clause.tokens for clause in (*site.header, *site.row, *reversed(earlier)) if not clause.has("amount")]
        strays = self._strays() + [token for token in self._left if token.mention]
        if not site.clause.has("verb") and not any(token.kind == "generic" for token in self._left):
            strays += [
                token
                for clause in (*site.row[:1], *earlier[-1:])
                if not site.block.field
                for token in loose_nouns(clause.tokens, self._cues)
            ]
        passed: list[list[Token]] = []
        for context in self._contexts:
            names = [token for token in context.tokens if token.mention]
            if names:
                name = max(names, key=_strength)
                subject = self._subject(name, Clause("", context.tokens), context.why)
                subject.lower(Certainty.LIKELY)
                subject.doubt_for(strays)
                subject.doubt_for(token for token in names if _strength(token) >= (1, 0) and token is not name)
                if _is_aside(name, context.tokens, self._cues):
                    subject.lower(Certainty.DOUBTFUL, _SEVERAL)
                has_price = any(token.amount for token in context.tokens)
                subject.evidence += [*labels, *self._bracket_after(), *passed]
                if context.names_a_variant and not has_price:
                    subject.evidence.append(context.tokens)
                elif not site.block.field:
                    subject.items = ()
                if self._follows_a_price or (has_price and context.why is SENTENCE_BEFORE):
                    if not any(
                        token.kind in ("quantity", "number")
                        or (token.kind in ("noun", "adjective") and subject.knows(token))
                        for token in self.own
                    ):
                        subject.lower(Certainty.DOUBTFUL, _SECOND)
                yield subject
            elif context.names_a_variant and len(context.tokens) < 6:
                passed.append(context.tokens)
                if context.why is not SENTENCE_BEFORE and not site.clause.has("verb"):
                    pass


def _names_something(clause: Clause) -> bool:
    return any(token.mention and _strength(token) >= (1, 0) for token in clause.tokens)


def _strength(name: Token) -> tuple[int, int]:
    """From (1, 0) up, the token is surely a name and not just a word that a name has."""
    mention = name.mention
    assert mention
    return mention.whole + mention.proper + bool(mention.items), len(mention.words) - (len(mention.products) > 1) / 2


def _before_any_amount(tokens: list[Token]) -> list[Token]:
    return tokens[: next((index for index, token in enumerate(tokens) if token.amount), len(tokens))]


def _share_of_clause(site: Site, cues: Cues) -> tuple[list[Token], list[Token]]:
    """The tokens to the left and right that belong to this amount, and not to its neighbours in the clause."""
    tokens = site.clause.tokens
    index = tokens.index(site.amount)
    left, right = tokens[max(0, index - 40) : index], tokens[index + 1 : index + 40]
    previous = max((place for place, token in enumerate(left) if token.amount), default=None)
    if previous is not None:
        left = left[previous + 1 :]
        left = left[_tail_length(left, cues) :]
    if any(token.amount for token in right):
        right = _before_any_amount(right)
        right = right[: _tail_length(right, cues)]
    return left, right


def _tail_length(tokens: list[Token], cues: Cues) -> int:
    """How many of the tokens between two amounts complete the first: "za 50 g", "měsíčně", "bez DPH"."""
    for length in (3, 2, 1):
        tail = tokens[:length]
        if len(tail) == length:
            is_per = tail[-1].kind in ("quantity", "generic") and cues.says(
                "per", " ".join(token.word for token in tail[:-1]) + " "
            )
            is_rate = length == 1 and tail[0].kind == "quantity" and cues.says("rate", tail[0].word)
            if is_per or is_rate or (tail[-1].word in ("dph", "vat")):
                return length
    return 0


def _lead_in(name: Token, tokens: list[Token]) -> list[Token]:
    """The tokens before a name, nearest first, past its adjectives and sizes."""
    index = tokens.index(name)
    before = tokens[max(0, index - 8) : index][::-1]
    skipped = ("adjective", "praise", "quantity", "number", "function", "filler")
    while before and before[0].kind in skipped and not (before[0].word == "se" and name.word.endswith(("em", "ou"))):
        before.pop(0)
    return before


def _is_aside(name: Token, tokens: list[Token], cues: Cues) -> bool:
    """ "na rozdíl od Komety", "včetně dopravy"."""
    before = _lead_in(name, tokens)
    while before and before[0].kind == "generic":
        before = _lead_in(before[0], tokens)
    return bool(before) and cues.says("aside", before[0].word)


def _weigh_name(subject: Subject, tokens: list[Token], cues: Cues) -> None:
    """Whether the words around a name make it something else: "pouzdro na Kometu", "Kometa XL", "expresní doprava"."""
    name, mention = subject.name, subject.name.mention
    assert mention
    index = tokens.index(name)
    before = _lead_in(name, tokens)
    if before and before[0].kind == "preposition":
        subject.doubt_for(
            token
            for token in _lead_in(before[0], tokens)[:1]
            if token in loose_nouns(tokens[:index], cues) or token.mention
        )
    elif (
        before
        and before[0].kind in ("noun", "name")
        and before[0] in (*loose_nouns(tokens[:index], cues), *filter(lambda token: token.mention, tokens))
    ):
        # "Káva Keňa Nyeri" is the coffee, but "šálek Keni Nyeri" is a cup.
        is_apposition = mention.proper and not mention.inflected
        subject.doubt_for(before[:1], Certainty.LIKELY if is_apposition else Certainty.DOUBTFUL)
    is_distinct = mention.proper or (mention.whole and len(mention.words) > 1)
    if not is_distinct:
        subject.doubt_for(token for token in tokens[max(0, index - 1) : index] if token.kind == "adjective")
    for following in tokens[index + 1 : index + 2]:
        is_model = following.kind == "number" and all(number is not following for number, _ in counts(tokens[index:]))
        if following.kind in ("noun", "name") or is_model or (following.text[0].isupper() and following.text.isalpha()):
            is_description = following.text.islower() and mention.whole and is_distinct and cues.language == "cs"
            subject.doubt_for([following], Certainty.LIKELY if is_description else Certainty.DOUBTFUL)
    if not mention.whole and not mention.proper:
        subject.lower(Certainty.LIKELY)
