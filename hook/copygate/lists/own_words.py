"""What an amount's own paragraph calls it."""

from __future__ import annotations

from enum import Enum, auto
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from copygate.language.headers import role_of
from copygate.language.price_cells import is_no_name, leads_to_a_price
from copygate.language.tokens import SMALL_WORDS, Token, skeleton
from copygate.lists.phrases import MOST_TOKENS, NO_PHRASE, Phrase, phrase_of
from copygate.mentions.context import Context, ends_a_clause, unit_of, up_to_the_clause_end
from copygate.mentions.text import TokenizedPage, Tokens
from copygate.pages.excerpt import LINE_BREAK

_LEADING_MARKS = frozenset(":=|-–—→")
# These are in tokens.
_LONGEST_SUBJECT = 8
_LONGEST_CONDITION = 8
_LONGEST_LINE_AROUND_A_PRICE = 10
_LONGEST_LINE_BEFORE_A_FULL_STOP = 6
_BOLD_STARTS_WITHIN = 2


class Form(Enum):
    LINE = auto()
    """ "Haircut … €20", or the amount alone."""
    STATEMENT = auto()
    """A sentence that opens with a name in bold, or says only that its subject costs so much."""
    PROSE = auto()
    SUPPOSITION = auto()
    """ "If your order is €20"."""


class OwnWords(NamedTuple):
    form: Form
    name: Phrase
    unit: Phrase
    conditions: tuple[Phrase, ...]
    has_a_verb: bool = False
    """Its own stretch of the sentence has, so it does not merely go on from the amount before it."""


def own_words(context: Context, text: TokenizedPage) -> OwnWords:
    return _words(context, text)._replace(has_a_verb=any(token.kind == "verb" for token in context.clause_left))


def _words(context: Context, text: TokenizedPage) -> OwnWords:
    written, language = context.block.text, text.page.language
    left = _last_line(context.left)
    unit = unit_of(context.right, language)
    rest = context.right[len(unit) :]
    per, after = phrase_of(unit, written), phrase_of(_condition(rest), written)
    form = _form_of(context, left, rest)
    if not _is_led_to(left) and language.says("supposing", skeleton(context.clause_left)):
        form = Form.SUPPOSITION

    def words_before(tokens: Tokens) -> Phrase:
        is_all_a_name = form is Form.LINE and len(tokens) <= MOST_TOKENS
        return phrase_of(tokens if is_all_a_name else _subject(tokens, written), written, before_an_amount=True)

    if (bold := _bold_name(context, text)).is_a_name:
        between = words_before([token for token in left if token.start > bold.tokens[-1].start])
        conditions = (between, after) if form is Form.LINE else (after,)
        return OwnWords(Form.STATEMENT if form is Form.PROSE else form, bold, per, conditions)
    before = words_before(_under_a_name_key(left) or left)
    if before.is_a_name:
        is_a_statement = form is Form.PROSE and _only_costs(before, left)
        return OwnWords(Form.STATEMENT if is_a_statement else form, before, per, (after,))
    following = phrase_of(_name_after(rest, follows_a_unit=bool(unit)), written)
    if following.is_a_name and form is Form.LINE:
        return OwnWords(form, following, per, (before,))
    return OwnWords(form, _name_on_the_first_line(context, text), per, (before, after if after.says else following))


def _last_line(tokens: Tokens) -> Tokens:
    return list(takewhile(lambda token: token.word != LINE_BREAK, reversed(tokens)))[::-1]


def _condition(rest: Tokens) -> Tokens:
    """The few words that follow a price and its unit: "for students", "(Studio plan)"."""
    words = list(dropwhile(lambda token: token.word == "(", rest))
    return up_to_the_clause_end(words)[:_LONGEST_CONDITION]


def _name_after(rest: Tokens, follows_a_unit: bool) -> Tokens:
    """As in "$50 – Individual membership". Words that go straight on from a unit are a part of it."""
    words = list(dropwhile(lambda token: token.kind == "mark", rest))
    if not words or (follows_a_unit and len(words) == len(rest) and words[0].text.islower()):
        return ()
    return list(takewhile(lambda token: token.word not in ("(", LINE_BREAK, *_LEADING_MARKS), words))


def _form_of(context: Context, left: Tokens, rest: Tokens) -> Form:
    """A colon or a dash before the amount makes a line, whatever its words. Otherwise a verb makes a sentence."""
    if context.has_no_words or _is_led_to(left):
        return Form.LINE
    words = [*context.before, *left] or context.clause_right
    has_a_verb = any(token.kind == "verb" and token.text.islower() for token in words)
    condition = up_to_the_clause_end(rest)
    is_amid_words = left and condition and len(left) + len(condition) > _LONGEST_LINE_AROUND_A_PRICE
    is_long = len(left) > (_LONGEST_LINE_BEFORE_A_FULL_STOP if _ends_in_a_full_stop(context) else MOST_TOKENS)
    return Form.PROSE if has_a_verb or is_amid_words or is_long else Form.LINE


def _ends_in_a_full_stop(context: Context) -> bool:
    last = context.sentence[-1]
    return context.block.text.startswith(".", last.start + len(last.text))


def _is_led_to(left: Tokens) -> bool:
    lead_in = next(dropwhile(_is_no_more_than_price, reversed(left)), None)
    return lead_in is not None and lead_in.word in _LEADING_MARKS


def _is_no_more_than_price(token: Token) -> bool:
    """As the words of "– net price" and ": only from" are."""
    return token.kind in SMALL_WORDS or token.word == "+" or is_no_name(token.word) or leads_to_a_price(token.word)


def _under_a_name_key(left: Tokens) -> Tokens:
    """A shortcode may hold data, which is read as text: "name: Tea about: Green price: €5"."""
    keys = [index for index, token in enumerate(left[1:]) if token.word == ":"]
    for key, following in reversed(list(pairwise(keys))):
        if role_of(left[key].word) == "name":
            return left[key + 2 : following]
    return ()


def _subject(left: Tokens, written: str) -> Tokens:
    """The nearest run of words that names a thing, between verbs and the ends of clauses."""
    run: list[Token] = []
    for token in reversed(left):
        if not ends_a_clause(token) and token.kind != "verb":
            run.insert(0, token)
        elif (phrase := phrase_of(_without_small_words(run), written)).is_a_name and phrase.has_a_noun:
            break
        else:
            run = []
    return _without_small_words(run)[:_LONGEST_SUBJECT]


def _without_small_words(run: Tokens) -> Tokens:
    """Without those that open it. One with a capital may be all of a name, as "Plus" is."""
    words = list(dropwhile(lambda token: token.kind in SMALL_WORDS, run))
    return words or [token for token in run[-1:] if token.kind in ("joint", "preposition") and token.text.istitle()]


def _only_costs(subject: Phrase, left: Tokens) -> bool:
    """Whether the sentence so far is the subject and a word such as "costs"."""
    others = [token for token in left if token not in subject.tokens and token.kind not in SMALL_WORDS]
    return bool(others) and all(leads_to_a_price(token.word) for token in others)


def _bold_name(context: Context, text: TokenizedPage) -> Phrase:
    """The words in bold that open its line. Bold that runs on into the amount only stresses it."""
    block, page = context.block, text.page
    if not page.has_bold_text:
        return NO_PHRASE

    def is_bold(token: Token) -> bool:
        return page.is_bold(block.start + token.start)

    line = _last_line([token for token in text.tokens(block) if token.start < context.token.start])
    from_the_bold_on = list(dropwhile(lambda token: not is_bold(token), line))
    name = list(takewhile(is_bold, from_the_bold_on))
    runs_on = len(name) == len(from_the_bold_on) and is_bold(context.token)
    if runs_on or len(line) - len(from_the_bold_on) > _BOLD_STARTS_WITHIN:
        return NO_PHRASE
    return NO_PHRASE if any(token.kind == "amount" for token in name) else phrase_of(name, block.text)


def _name_on_the_first_line(context: Context, text: TokenizedPage) -> Phrase:
    """A line with a colon in it, such as "Length: an hour", states a fact and names nothing."""
    tokens = text.tokens(context.block)
    line = list(takewhile(lambda token: token.word != LINE_BREAK, tokens))
    is_above = len(line) < len(tokens) and tokens[len(line)].start < context.token.start
    if not is_above or any(token.kind == "amount" for token in line) or any(token.word == ":" for token in line[:-1]):
        return NO_PHRASE
    phrase = phrase_of(line, context.block.text)
    return phrase if phrase.is_a_name else NO_PHRASE
