"""Step 3: the search for an amount's item: its clause, its sentence, its row, and then what stands above."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import takewhile

from copygate.base.messages import Message
from copygate.catalog.clauses import Clause, is_aside, is_compared, loose_nouns, names_in, skeleton, up_to_an_amount
from copygate.catalog.products import counts
from copygate.catalog.sites import SENTENCE_AFTER, SENTENCE_BEFORE, Context, Site
from copygate.catalog.subjects import SEVERAL, Certainty, Subject, best_name, is_firm, weigh_surroundings
from copygate.catalog.tokens import Token
from copygate.catalog.variants import BY_SIZE
from copygate.language.cues import Cues

_SAME_CLAUSE = Message("the same clause names it", "ji jmenuje stejná část věty")
_SAME_SENTENCE = Message("the same sentence names it", "ji jmenuje stejná věta")
_SAME_ROW = Message("its row, column or record names it", "ji jmenuje stejný řádek, sloupec nebo záznam")
_IN_ORDER = Message("names and amounts come in the same order", "názvy a částky jdou ve stejném pořadí")
_SECOND = Message("its price has already been given", "její cena už byla uvedena")
_OTHER_TERMS = Message("it may be a price on other terms", "může jít o cenu za jiných podmínek")
_VAGUE = Message("only a word of its name stands far above", "daleko nad částkou stojí jen slovo z jejího názvu")
_AND = ("a", "and", "plus")


class Search:
    def __init__(self, site: Site, contexts: Iterable[Context], cues: Cues) -> None:
        self._site = site
        self._contexts = contexts
        self._cues = cues

    def subjects(self) -> Iterator[Subject]:
        """The likeliest first. A later one can make the amount agree, but never disagree."""
        near, outer = self._in_order() or self._in_clause(), self._in_sentence() or self._in_row()
        if (
            near
            and outer
            and near.certainty <= Certainty.POSSIBLE
            and outer.certainty > near.certainty
            and not is_firm(near.name)
        ):
            near, outer = outer, near
        elif not near:
            near, outer = outer, None
        if (
            near
            and is_firm(near.name)
            and len(near.products) == 1
            and (near.name.mention.whole or near.certainty is not Certainty.POSSIBLE)
        ):
            yield self._finished(near)
            return
        above = [*filter(None, [outer]), *self._above()]
        if near:
            # "Mlýnek stojí…" under the heading "Mlýnek Kometa".
            if meant := next(
                (
                    subject
                    for subject in above
                    if near.products[0] in subject.products or set(subject.products) <= set(near.products)
                ),
                None,
            ):
                near.narrow([meant.name])
                near.evidence += meant.evidence[1:]
            yield self._finished(near)
        yield from map(self._finished, above)

    def _subject(self, name: Token, around: list[Token], why: Message) -> Subject:
        site = self._site
        # In "Šampon za 215 Kč nahradí tři lahve", what follows the verb is not what is bought.
        right = takewhile(lambda token: token.kind != "verb", site.right) if name in site.left else site.right
        subject = Subject(name, why, [[*site.left, site.amount, *right], *self._afterthought()])
        weigh_surroundings(subject, around, self._cues)
        return subject

    def _finished(self, subject: Subject) -> Subject:
        site = self._site
        others = [name for clause in site.nearby for name in names_in(clause.tokens) if name is not subject.name]
        subject.companions = [
            product for name in others for product in name.mention.products[:3] if product not in subject.products
        ]
        scene = [clause for clause in self._scene() if not clause.has("verb")]
        labels = [clause.tokens for clause in (*site.header, *site.row[:1], *scene)]
        terms = [token for tokens in (site.left, site.right[:5], *self._afterthought(), *labels) for token in tokens]
        said = skeleton(token for token in terms if not subject.knows(token))
        is_negated = self._cues.says("negation", skeleton(site.own, site.amount))
        if is_negated or self._cues.says("other customers", said) or self._cues.says("other terms", said):
            subject.lower(Certainty.DOUBTFUL, _OTHER_TERMS)
        # "Kladivo doručíme za 119 Kč" may be either price, and the amount shows which.
        sending = (token for token in site.left if token.kind == "verb" and self._cues.says("shipping", token.word))
        subject.doubt_for(sending, Certainty.LIKELY)
        if site.block.cell:
            headers = (
                token for header in site.header for token in header.tokens if token.kind in ("noun", "adjective")
            )
            subject.doubt_for(headers, Certainty.DOUBTFUL)
        if subject.why is not _IN_ORDER and self._says_respectively():
            subject.evidence = [[site.amount]]  # The sizes pair off in a way that is not followed, so any will do.
        return subject

    def _says_respectively(self) -> bool:
        return self._cues.says(
            "respectively", " ".join(f"{clause.opener} {clause.skeleton}" for clause in self._site.nearby)
        )

    def _scene(self) -> Iterator[Clause]:
        """Clauses just before that set the terms for this one, as "Při roční platbě:" does."""
        for clause in reversed(self._site.earlier[-2:]):
            if clause.has("amount") or clause.has("name"):
                return
            yield clause

    def _afterthought(self) -> list[list[Token]]:
        """The "(250 g)" of "329 Kč (250 g)"."""
        return [clause.tokens for clause in self._site.later[:1] if clause.opener == "(" and not clause.has("amount")]

    def _strays(self, tokens: list[Token]) -> list[Token]:
        """Nouns that the amount may be about, apart from what is being counted."""
        counted = [noun for _, noun in counts(tokens)]
        return [token for token in loose_nouns(tokens, self._cues) if token not in counted]

    def _own_strays(self) -> list[Token]:
        """After the amount, only a clause that has not yet said what it is about can still say it."""
        site = self._site
        is_complete = any(token.kind in ("name", "generic", "quantity") for token in site.left)
        is_rate = self._cues.says("per", skeleton(site.right[:1]) + " ")
        return self._strays(site.left) + ([] if is_complete or is_rate else self._strays(site.right))

    def _in_order(self) -> Subject | None:
        """ "A a B stojí 329 Kč, respektive 1 290 Kč"."""
        site = self._site
        places = {
            token: clause for clause in site.nearby for token in clause.tokens if token.kind in ("name", "amount")
        }
        names = names_in(places)
        amounts = list(places)[len(names) :]
        if len(names) < 2 or len(amounts) != len(names) or any(token.kind != "amount" for token in amounts):
            return None
        last = places[amounts[-1]]
        if not self._says_respectively() and not (last.opener.isalpha() and last.tokens[0].kind == "amount"):
            return None
        name = names[amounts.index(site.amount)]
        return Subject(name, _IN_ORDER, [[site.amount, *site.right], up_to_an_amount(places[name].tokens)])

    def _in_clause(self) -> Subject | None:
        site, tokens = self._site, self._site.clause.tokens
        left = names_in(site.left)
        topics = [name for name in left if not is_aside(name, tokens, self._cues) or self._adjoins(name)]
        topics = topics or [name for name in names_in(site.right) if not is_aside(name, tokens, self._cues)]
        places = [name for name in names_in(site.own) if not is_compared(name, tokens, self._cues)]
        if not topics and not places:
            return None
        if not topics:
            return self._in_passing(best_name(places))
        name = best_name(topics) if topics[0] in left or not is_firm(topics[0]) else topics[0]
        subject = self._subject(name, tokens, _SAME_CLAUSE)
        subject.narrow(names_in(site.own))
        first, last = sorted((site.own.index(name), site.own.index(site.amount)))
        between = site.own[first + 1 : last]
        rivals = [*(topics if name in left else ()), *names_in(between)]
        subject.doubt_for(
            filter(is_firm, rivals),
            Certainty.DOUBTFUL if name in left and not self._adjoins(name) else Certainty.POSSIBLE,
        )
        subject.doubt_for(rivals)
        subject.doubt_for(token for token in self._strays(between) if token is not between[0])
        subject.doubt_for(
            (token for token in between if token.kind == "noun"),
            Certainty.LIKELY if name.mention.proper else Certainty.POSSIBLE,
        )
        verbs = (token for token in between if token.kind == "verb" and self._cues.says("done to it", token.word))
        subject.doubt_for(verbs if name in left else (), Certainty.LIKELY)  # "Have your flask engraved for £5."
        if name not in left:
            subject.doubt_for(self._strays(site.left))
            # In "Hermelín za 115 Kč si říká o pivo", the price is the cheese's.
            subject.doubt_for(
                self._strays(site.left[-2:]) if site.left[-1:] and site.left[-1].kind == "preposition" else (),
                Certainty.DOUBTFUL,
            )
        elif not self._adjoins(name):
            subject.doubt_for(self._strays(site.left), Certainty.LIKELY)
        if self._is_coordinated(name, site.position) or "+" in (token.word for token in site.left):
            subject.lower(Certainty.DOUBTFUL, SEVERAL)
        subject.evidence += [clause.tokens for clause in self._scene()]
        return subject

    def _in_passing(self, name: Token) -> Subject:
        """ "Za 190 Kč si přijdete popovídat do Konverzačního klubu"."""
        subject = self._subject(name, self._site.clause.tokens, _SAME_CLAUSE)
        subject.narrow(names_in(self._site.own))
        subject.lower(Certainty.POSSIBLE)
        if not self._cues.says("enrol", skeleton(self._site.left)):  # Whoever is enrolled is not for sale.
            subject.doubt_for(self._strays(self._site.left[-4:]), Certainty.DOUBTFUL)
        subject.evidence += [clause.tokens for clause in self._scene()]
        return subject

    def _adjoins(self, name: Token) -> bool:
        """ "k Mlýnku Kometa za 1 290 Kč"."""
        between = self._site.left[self._site.left.index(name) + 1 :]
        kinds = {token.kind for token in between}
        return "preposition" in kinds and not kinds & {"verb", "noun", "name"}

    def _is_coordinated(self, name: Token, position: int) -> bool:
        """In "Káva a mlýnek stojí…", the amount is not the grinder's alone."""
        clause, before = self._site.clauses[position], self._site.clauses[position - 1]
        if not position or before.has("amount"):
            return False
        if before.has("name") and self._cues.says("together", skeleton(self._site.own)):
            return True
        opens_clause = not any(token.kind in ("verb", "amount") for token in clause.tokens[: clause.tokens.index(name)])
        return clause.opener in _AND and opens_clause and (before.has("name") or not before.has("verb"))

    def _in_sentence(self) -> Subject | None:
        site = self._site
        head = site.clause.tokens[: site.clause.tokens.index(site.own[0])]
        earlier = [*site.earlier, Clause("", head[-80:])]
        named = [(name, index) for index, clause in enumerate(earlier) for name in names_in(clause.tokens)]
        topics = [
            (name, index)
            for name, index in named
            if not is_aside(name, earlier[index].tokens, self._cues)
            or (index == len(earlier) - 2 and site.clause.opener == "(")
        ]
        # The nearest firm name, unless a nearer word of some name has no price of its own yet.
        firm = [
            (name, index)
            for name, index in topics
            if is_firm(name)
            or (index >= len(earlier) - 2 and not earlier[index].has("amount") and site.clause.opener in "(:–-")
        ]
        chosen = firm or topics
        if chosen:
            index = chosen[-1][1]
            return self._from_earlier(best_name([name for name, at in topics if at == index]), earlier[index:])
        for clause in site.later[:3] if not any(earlier.has("amount") for earlier in site.earlier) else ():
            if not clause.has("amount") and (names := names_in(clause.tokens)) and not names_in(site.own):
                subject = self._subject(names[0], clause.tokens, _SAME_SENTENCE)
                subject.evidence.append(clause.tokens)
                subject.lower(
                    Certainty.SURE if clause.opener in "–—-:|" and clause is site.later[0] else Certainty.LIKELY
                )
                subject.doubt_for(self._own_strays(), Certainty.DOUBTFUL)
                return subject
        if named and not names_in(site.own):
            subject = self._from_earlier(named[-1][0], earlier[named[-1][1] :])
            subject.lower(Certainty.POSSIBLE)
            return subject
        return None

    def _from_earlier(self, name: Token, clauses: list[Clause]) -> Subject:
        """`clauses` run from the name's up to the amount's own words."""
        site, named = self._site, clauses[0]
        subject = self._subject(name, named.tokens, _SAME_SENTENCE)
        subject.narrow(names_in(named.tokens) + names_in(site.own))
        subject.doubt_for(self._own_strays() + names_in(site.left))
        subject.doubt_for(filter(is_firm, names_in(named.tokens)))
        passed = [token for clause in clauses for token in clause.tokens]
        passed = passed[passed.index(name) + 1 :]
        subject.doubt_for(self._strays(passed), Certainty.LIKELY)
        if self._cues.says("relative", site.own[0].word) or not site.clause.has("verb"):
            subject.doubt_for(self._strays(passed[-3:]) + names_in(passed[-3:]))
        if site.left[-1:] and site.left[-1].kind == "preposition":  # "…, přijďte na kurz za 690 Kč"
            subject.doubt_for(token for token in site.left[-2:] if token.kind == "noun")
        if named in site.earlier:
            position = site.position - len(site.earlier) + site.earlier.index(named)
            subject.doubt_for(self._antecedents(position), Certainty.DOUBTFUL)
            if self._is_coordinated(name, position):
                subject.lower(Certainty.DOUBTFUL, SEVERAL)
        scene = [clause.tokens for clause in self._scene()]
        if any(token.states_a_price for token in named.tokens + passed) and site.amount.states_a_price:
            self._weigh_second_price(subject, scene)
            subject.evidence += [*scene, up_to_an_amount(named.tokens)]
        else:
            subject.evidence += [
                [token for token in clause.tokens if token.kind != "amount"]
                for clause in reversed(clauses)
                if clause.tokens
            ]
        return subject

    def _antecedents(self, position: int) -> list[Token]:
        """In "Tubus, ve kterém plakát odvezete, stojí…", the clause with the name only describes the tube."""
        clause, before = self._site.clauses[position], self._site.clauses[position - 1]
        is_relative = position and self._cues.says("which", skeleton(clause.tokens[:2]))
        return self._strays(before.tokens) if is_relative and not before.has("verb") and not before.has("name") else []

    def _weigh_second_price(self, subject: Subject, scene: list[list[Token]]) -> None:
        """A second price for one name is for another variant, or computed, or on terms that the list does not have."""
        tokens = [token for tokens in (self._site.own, *scene) for token in tokens]
        says_which = any(self._cues.says(size, skeleton(tokens)) for size in BY_SIZE) or any(
            token.kind in ("quantity", "number") or subject.tells_variants_apart(token) for token in tokens
        )
        subject.lower(Certainty.LIKELY)
        if not says_which:
            is_computed = self._cues.says(
                "computed", " ".join([self._site.clause.opener, *(token.word for token in tokens)])
            )
            subject.lower(Certainty.POSSIBLE if is_computed else Certainty.DOUBTFUL, _SECOND)
        subject.doubt_for(token for token in self._site.left if token.kind == "noun")

    def _in_row(self) -> Subject | None:
        site = self._site
        cells = {name: cell for cell in (*site.row, *site.header) for name in names_in(cell.tokens)}
        if not cells:
            return None
        name = best_name(list(reversed(cells)))
        cell = cells[name]
        subject = self._subject(name, cell.tokens, _SAME_ROW)
        subject.narrow(cells)
        subject.evidence += [
            [token for label in labels for token in label.tokens]
            for labels in (site.earlier[-1:], site.header, site.row)
        ]
        subject.doubt_for(self._own_strays())
        subject.doubt_for(filter(is_firm, names_in(cell.tokens)), Certainty.DOUBTFUL)
        if cell in site.header and site.row:
            subject.doubt_for(self._strays(site.row[0].tokens), Certainty.DOUBTFUL)
        subject.doubt_for((token for token in cell.tokens if token.kind == "noun"), Certainty.LIKELY)
        return subject

    def _above(self) -> Iterator[Subject]:
        site = self._site
        labels = [
            clause.tokens for clause in (*site.header, *site.row, *reversed(site.earlier)) if not clause.has("amount")
        ]
        strays = self._own_strays() + names_in(site.left)
        if not site.clause.has("verb") and not site.block.field:  # "Gravírování: 200 Kč"
            strays += [token for clause in (*site.row[:1], *site.earlier[-1:]) for token in self._strays(clause.tokens)]
        is_second = any(token.states_a_price for clause in site.earlier for token in clause.tokens)
        if not site.amount.states_a_price or (
            not any(token.states_a_price for token in site.clause.tokens if token is not site.amount) and not is_second
        ):
            # An old price and a new one are for the same variant.
            labels = [up_to_an_amount(clause.tokens) for clause in (site.clause, *site.earlier[-1:])] + labels
        for context in self._contexts:
            is_near = context.why in (SENTENCE_BEFORE, SENTENCE_AFTER)
            is_second = is_second or (is_near and any(token.states_a_price for token in context.tokens))
            if names := names_in(context.tokens):
                subject = self._subject(best_name(names[::-1]), context.tokens, context.why)
                subject.narrow(names)
                if not is_firm(subject.name) and (
                    subject.name.mention.derived
                    or len(subject.products) > 1
                    or (len(context.tokens) > 8 and not is_near)
                ):
                    subject.lower(Certainty.POSSIBLE if is_near else Certainty.DOUBTFUL, _VAGUE)
                subject.lower(
                    Certainty.POSSIBLE if is_aside(subject.name, context.tokens, self._cues) else Certainty.LIKELY
                )
                # "Stromek v desetilitrovém kontejneru" is the apple tree, if that comes in ten litres.
                may_be_it = any(map(subject.comes_in, site.own)) or (is_near and not set(strays) & set(site.left))
                subject.doubt_for(strays, Certainty.POSSIBLE if may_be_it else Certainty.DOUBTFUL)
                subject.doubt_for(filter(is_firm, names), Certainty.POSSIBLE if is_near else Certainty.DOUBTFUL)
                if is_second and site.amount.states_a_price:
                    self._weigh_second_price(subject, labels)
                subject.near_layers = len(subject.evidence) + len(labels) + (len(context.tokens) < 6)
                subject.evidence += [*labels, up_to_an_amount(context.tokens)] if context.names_a_variant else labels
                subject.items = subject.items if context.names_a_variant or site.block.field else ()
                yield subject
            elif context.names_a_variant and len(context.tokens) < 8:
                labels.append(up_to_an_amount(context.tokens))
