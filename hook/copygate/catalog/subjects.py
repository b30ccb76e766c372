"""The product that an amount is taken to be about, and how sure that is."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

from copygate.base.messages import Message, quoted
from copygate.catalog.clauses import lead_in, loose_nouns
from copygate.catalog.products import Product, counts, is_telling
from copygate.catalog.tokens import Mention, Token
from copygate.language.cues import Cues, roots, stems
from copygate.language.words import shared_start

SEVERAL = Message("it may be about several items", "může se týkat více položek")


class Certainty(IntEnum):
    """The weaker the words' evidence, the more an amount must look like a slip in the price to disagree with it."""

    DOUBTFUL = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3


class Subject:
    def __init__(self, name: Token, why: Message, evidence: list[list[Token]]) -> None:
        self.name = name
        self.products = name.mention.products
        self.items = name.mention.items
        self.why = why
        self.evidence = evidence
        """Tokens that may choose the variant, nearest first."""
        self.near_layers = 99
        """How many of those are near enough to say how much is being bought."""
        self.companions: list[Product] = []
        """Other products whose price the amount may include."""
        self.certainty = Certainty.SURE
        self.doubt: Message | None = None

    def lower(self, certainty: Certainty, doubt: Message | None = None) -> None:
        if certainty < self.certainty:
            self.certainty, self.doubt = certainty, doubt or self.doubt

    def knows(self, token: Token) -> bool:
        """Whether the token is a word of the product's name or variants."""
        if token.kind == "name" and (token.mention.derived or not token.mention.words):
            return not set(token.mention.products).isdisjoint(self.products)
        words = token.mention.words or (token,)
        return all(any(product.is_called(word.word) for product in self.products) for word in words)

    def comes_in(self, token: Token) -> bool:
        """Whether the token is the size of one of the product's variants."""
        sizes = (size for product in self.products for found in product.features.values() for size in found.quantities)
        return token.kind == "quantity" and (stems(token.measure), token.value) in sizes

    def tells_variants_apart(self, token: Token) -> bool:
        words = (word for product in self.products for features in product.features.values() for word in features.words)
        return token.kind != "amount" and is_telling(token) and any(word & roots(token.word) for word in words)

    def doubt_for(self, tokens: Iterable[Token], certainty: Certainty = Certainty.POSSIBLE) -> None:
        """Lower the certainty if any of the tokens is foreign to the product."""
        if foreign := next((token for token in tokens if token is not self.name and not self.knows(token)), None):
            self.lower(certainty, Message("it may be about ", "může se týkat výrazu ") + quoted(foreign.text))

    def narrow(self, others: Iterable[Token]) -> None:
        """Take in the parts of a name that stand apart: "masáž máme i thajskou"."""
        for other in others:
            shared = tuple(product for product in self.products if product in other.mention.products)
            self.products = shared or self.products


def strength(mention: Mention) -> tuple[int, float]:
    return mention.whole + mention.proper + bool(mention.items) - mention.derived, len(mention.words) - (
        len(mention.products) > 1
    ) / 2


def is_firm(name: Token) -> bool:
    """Surely a name, and not just a word that some name has."""
    return name.mention.whole or name.mention.proper


def best_name(names: list[Token]) -> Token:
    """The one whose product accounts for most of the others; then the strongest; then the last."""

    def rank(name: Token) -> tuple[int, tuple[int, float]]:
        subject = Subject(name, SEVERAL, [])
        return sum(len(other.mention.words) or 1 for other in names if subject.knows(other)), strength(name.mention)

    return max(reversed(names[-8:]), key=rank)


def _shares_only_an_adjective(subject: Subject, noun: Token, opens_clause: bool) -> bool:
    """ "Průkazové fotky" has more of "Průkazové foto" than that."""
    is_adjective = all(word.kind == "adjective" for word in subject.name.mention.words)
    listed = (word for product in subject.products for word in product.items[0].name.lower().split())
    is_akin = any(2 * shared_start(noun.word, word) > len(noun.word) for word in listed)
    # At the start, its capital does not make it a name.
    is_name = subject.name.mention.whole if opens_clause else is_firm(subject.name)
    return is_adjective and not is_name and not is_akin


def weigh_surroundings(subject: Subject, tokens: list[Token], cues: Cues) -> None:
    """Whether the words around a name make it another thing: "pouzdro na Kometu", "Kometa XL", "expresní doprava"."""
    mention = subject.name.mention
    index = tokens.index(subject.name)
    heads = [
        *loose_nouns(tokens[max(0, index - 20) : index], cues),
        *(token for token in tokens if token.kind == "name"),
    ]
    before = lead_in(subject.name, tokens)
    governors = before[:1]
    if before and before[0].kind == "preposition":
        governors = lead_in(before[0], tokens)[:1] if cues.says("meant for", before[0].word) else []
        # "Pouzdro na Kometu" is another thing, but "výlet na horském kole" may be the bicycle's hire.
        is_accessory = mention.whole and not mention.inflected and cues.says("accessory", before[0].word)
        is_apart = is_accessory or cues.says("made of", before[0].word)
        subject.doubt_for(
            (token for token in governors if token in heads), Certainty.DOUBTFUL if is_apart else Certainty.POSSIBLE
        )
        subject.lower(
            Certainty.SURE if cues.says("subject preposition", before[0].word) or not governors else Certainty.LIKELY
        )
    elif before and before[0] in heads:
        # "Káva Keňa Nyeri" is the coffee, but "šálek Keni Nyeri" is a cup.
        subject.doubt_for(
            before[:1], Certainty.LIKELY if mention.proper and not mention.inflected else Certainty.POSSIBLE
        )
        if len(mention.products) > 1 and mention.inflected and not is_firm(subject.name):  # "návrh vizitek"
            subject.doubt_for(before[:1], Certainty.DOUBTFUL)
    elif before and before[0].kind == "noun" and mention.inflected:  # "do topůrka sekery"
        subject.doubt_for(before[:1], Certainty.LIKELY)
    subject.doubt_for(
        (token for token in governors if token.kind == "noun" and cues.says("another thing", token.word)),
        Certainty.DOUBTFUL,
    )
    is_distinct = mention.proper or (mention.whole and len(mention.words) > 1)
    if not is_distinct:
        subject.doubt_for(token for token in tokens[max(0, index - 1) : index] if token.kind == "adjective")
    if not is_firm(subject.name):
        subject.doubt_for(
            (token for token in tokens[max(0, index - 1) : index] if cues.says("anyone's", token.word)),
            Certainty.DOUBTFUL,
        )
        subject.lower(Certainty.POSSIBLE if mention.derived else Certainty.LIKELY)
    for following in tokens[index + 1 : index + 2]:
        is_count = any(number is following for number, _ in counts(tokens[index : index + 5]))
        if (following.kind == "number" and not is_count) or (
            following.text[0].isupper() and following.kind != "amount"
        ):
            subject.doubt_for([following] * (following.kind != "quantity"), Certainty.DOUBTFUL)
        elif following.kind == "noun" and _shares_only_an_adjective(subject, following, index == 0):
            subject.doubt_for([following], Certainty.DOUBTFUL)  # "Levandulový polštářek" is not the lavender soap.
        elif following.kind in ("noun", "name"):
            subject.doubt_for(
                [following], Certainty.LIKELY if is_distinct and cues.language == "cs" else Certainty.POSSIBLE
            )
