"""Step 1, continued: where a text names an item, by code, full name, shortened name or alias, in any inflection."""

from __future__ import annotations

import re

from copygate.catalog.items import Item
from copygate.catalog.products import FEW_PRODUCTS, PREFIX, Catalog, Name, NameIndex, is_small, prefix_of
from copygate.catalog.tokens import Mention, Token
from copygate.language.cues import stems
from copygate.language.words import unaccented

_CODE = re.compile(r"\w(?:[\w./-]*\w)?")
_VERB_PREFIX = re.compile("^(?:vy|na|za|od|po|pre|se|[ouz])")
_MOST_PRODUCTS = 40
"""A word shared by more names than this says nothing about which is meant."""
_CROWD = 1000
"""Among more names than this, nearly every everyday word is part of one."""


def with_mentions(text: str, tokens: list[Token], catalog: Catalog) -> list[Token]:
    """The tokens, with each run that names an item made one."""
    codes = {
        found.start(): found
        for found in _CODE.finditer(text, tokens[0].start, tokens[-1].end)
        if _is_code(found[0], text, catalog)
    }
    merged = []
    index = 0
    while index < len(tokens):
        first, mention, end = tokens[index], None, index + 1
        if first.start in codes and not first.amount:
            code = codes[first.start]
            mention = of_item(catalog.by_code[code[0].casefold()], catalog)
            while end < len(tokens) and tokens[end].end <= code.end():
                end += 1
        elif _may_open_a_name(tokens, index):
            mention, end = _longest_name(tokens, index, catalog.index)
        if mention and not _is_chance(mention, catalog.index):
            last = tokens[end - 1]
            merged.append(Token("name", text[first.start : last.end], first.start, last.end))
            merged[-1].mention = mention
            merged += [
                token
                for token in tokens[index:end]
                if mention.words
                and (token.kind == "quantity" or (token.kind == "adjective" and token not in mention.words))
            ]
        else:
            merged.append(first)
            end = index + 1
        index = end
    return merged if any(token.kind == "name" for token in merged) else _with_action(merged, catalog)


def _is_chance(mention: Mention, index: NameIndex) -> bool:
    return len(index.names) > _CROWD and len(mention.words) == 1 and not (mention.whole or mention.proper)


def _with_action(tokens: list[Token], catalog: Catalog) -> list[Token]:
    """A service is often named by its verb alone: "vymandlujeme" for "Mandlování". But anything can be hired."""
    index = catalog.index
    for position, token in enumerate(tokens):
        if token.kind == "verb" and token.word.endswith("me") and not catalog.cues.says("hire", token.word):
            word = unaccented(token.word)
            numbers = index.by_action.get(word[:4]) or index.by_action.get(_VERB_PREFIX.sub("", word)[:4])
            if (mention := _made_from(numbers or set(), token, index)) and not _is_chance(mention, index):
                name = Token("name", token.text, token.start, token.end)
                name.mention = mention
                return [*tokens[:position], name, *tokens[position:]]
    return tokens


def of_item(item: Item, catalog: Catalog) -> Mention:
    return Mention((catalog.index.product_of[item.name],), (item,), whole=True, proper=True)


def _is_code(word: str, text: str, catalog: Catalog) -> bool:
    item = catalog.by_code.get(word.casefold())
    if item is None:
        return False
    if word.isdecimal():
        return len(word) > 4 or (len(word) > 2 and word == text and item.price != int(word))
    return len(word) > 2 and (not word.isalpha() or (word == item.code and word.isupper() and word not in item.name))


def _opens_sentence(tokens: list[Token], index: int) -> bool:
    return index == 0 or tokens[index - 1].word == "\u2028"


def _may_open_a_name(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    # "Pro" is a name in "Pro stojí 490 Kč", but not in "Pro firmy".
    is_subject = token.text[0].isupper() and [later.kind for later in tokens[index + 1 : index + 2]] in (
        [],
        ["verb"],
        ["mark"],
        ["generic"],
    )
    return (
        token.kind not in ("mark", "amount")
        and not token.is_size
        and (is_subject or not is_small(token, _opens_sentence(tokens, index)))
    )


def _names_with(token: Token, index: NameIndex) -> set[int]:
    found = [index.by_stem[stem] for stem in stems(token.word) if stem in index.by_stem]
    return found[0] if len(found) == 1 else set().union(*found)


def _longest_name(tokens: list[Token], start: int, index: NameIndex) -> tuple[Mention | None, int]:
    """Words may come in any order, with a few small words, a size or a mark between."""
    candidates = _names_with(tokens[start], index)
    if not candidates:
        return _derived(tokens[start], index), start + 1
    words, end = [tokens[start]], start + 1
    whole: tuple[Mention | None, int] = (None, end)
    while candidates:
        if complete := candidates & index.by_length.get(len(words), set()):
            whole = _mention([index.names[number] for number in sorted(complete)], words, True, tokens, start), end
        position = next(
            (at for at in range(end, min(len(tokens), end + 4)) if not _may_interrupt(tokens[at], index)),
            len(tokens),
        )
        following = tokens[position] if position < len(tokens) else None
        if not following or following.amount or any(stems(following.word) & stems(word.word) for word in words):
            break
        if not (narrowed := candidates & _names_with(following, index)):
            break
        candidates, end = narrowed, position + 1
        words.append(following)
    is_joined = any(token.kind in ("joint", "mark") for token in tokens[whole[1] : end])
    if whole[0] and (whole[1] == end or is_joined):
        return whole
    if not candidates or len(candidates) > _MOST_PRODUCTS:
        return None, end
    if not any(_can_stand_for_a_name(word, index.names[number]) for word in words for number in candidates):
        return None, end
    return _mention([index.names[number] for number in sorted(candidates)], words, False, tokens, start), end


def _derived(token: Token, index: NameIndex) -> Mention | None:
    is_derivable = token.kind == "noun" or (token.kind == "adjective" and "ov" in token.word[-5:])
    prefix = prefix_of(token.word) if is_derivable and len(token.word) > PREFIX else ""
    numbers = index.by_prefix.get(prefix) or index.by_prefix.get(prefix[:-1], set()) if len(prefix) == PREFIX else set()
    return _made_from(numbers, token, index)


def _made_from(numbers: set[int], token: Token, index: NameIndex) -> Mention | None:
    if not 0 < len(numbers) <= FEW_PRODUCTS:
        return None
    return Mention(
        tuple(dict.fromkeys(index.names[number].product for number in sorted(numbers))), derived=True, words=(token,)
    )


def _may_interrupt(token: Token, index: NameIndex) -> bool:
    if token.kind in ("adjective", "praise"):  # "masáž horkými lávovými kameny"
        return not _names_with(token, index)
    return token.is_size or token.word in "&+,(/–-" or is_small(token, False)


def _can_stand_for_a_name(token: Token, name: Name) -> bool:
    telling = name.words[1:] if token.kind == "generic" else name.words  # Of "Modul Sklad", not of "Tarif S".
    return (
        token.kind in ("noun", "adjective", "quantity")
        or (token.kind != "number" and token.text[0].isupper() and token.text in telling)
        or (token.kind == "generic" and len(token.word) > 6)
    )


def _mention(names: list[Name], words: list[Token], whole: bool, tokens: list[Token], start: int) -> Mention:
    listed = names[0].words
    mid_sentence = words[1:] if _opens_sentence(tokens, start) else words
    # A capital that opens a sentence counts if the list itself writes the name with capitals throughout.
    titled = [word for word in listed[1:] if word[0].isupper()]
    is_titled = len(titled) == len(listed) - 1 > 0 or any(stems(word.lower()) & stems(words[0].word) for word in titled)
    proper = any(word.text[0].isupper() for word in mid_sentence) or (is_titled and words[0].text[0].isupper())
    as_listed = {word.lower() for name in names for word in name.words}
    products = tuple(dict.fromkeys(name.product for name in names))
    items = names[0].items if len(names) == 1 else ()
    return Mention(
        products, items, whole, proper, any(word.word not in as_listed for word in words), words=tuple(words)
    )
