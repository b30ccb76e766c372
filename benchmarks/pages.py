"""Pages, words and price lists for the benchmark. All are seeded, so two runs time the same work."""

import random
import re
from collections import Counter
from pathlib import Path

_SYLLABLES = [consonant + vowel for consonant in "bcčdhjklmnprřsštvzž" for vowel in "aáeéiíouy"]


def invented_words(count: int, seed: int) -> list[str]:
    chance = random.Random(seed)
    words = ("".join(chance.choices(_SYLLABLES, k=chance.randint(2, 4))) for _ in range(count * 2))
    return list(dict.fromkeys(words))[:count]


def generate_pages(folder: Path, count: int = 500) -> None:
    """Pages of about 7 KB, with word frequencies as in a natural language."""
    chance = random.Random(1)
    words = invented_words(40_000, 2)
    stream = iter(chance.choices(words, [1 / rank for rank in range(1, len(words) + 1)], k=count * 1200))

    def some(length: int) -> str:
        return " ".join(next(stream) for _ in range(length))

    def section() -> str:
        link = f"[{some(2)}](https://example.cz/{some(1)})"
        paragraph = f"{some(25).capitalize()} **{some(2)}** {some(20)}, {link}. {some(30).capitalize()}."
        items = "".join(f"- {some(7)}\n" for _ in range(3))
        return f"## {some(4)}\n\n{paragraph}\n\n{items}\n{some(3)} stojí {chance.randint(50, 990)} Kč.\n"

    folder.mkdir(parents=True)
    for number in range(count):
        body = "\n".join(section() for _ in range(chance.randint(3, 10)))
        (folder / f"page-{number}.md").write_text(f"---\ntitle: {some(5)}\n---\n\n{body}", encoding="utf-8")


def rare_words(folder: Path, count: int) -> list[str]:
    """Words that the pages use once or twice, since what a team bans is seldom in its copy."""
    texts = (page.read_text(encoding="utf-8", errors="replace") for page in sorted(folder.rglob("*.md")))
    uses = Counter(word for text in texts for word in re.findall(r"\b[^\W\d_]{7,}\b", text) if word.islower())
    rare = [word for word, times in uses.items() if times <= 2]
    random.Random(3).shuffle(rare)
    return (rare + invented_words(count, 4))[:count]


def price_list(count: int) -> str:
    """Products of four sizes each, whose names share words as a real shop's do."""
    chance = random.Random(5)
    kinds, names = invented_words(200, 6), invented_words(count, 7)
    rows = ["Kód;Název;Balení;Cena"]
    for number in range(count):
        name = f"{kinds[number // 4 % 200].capitalize()} {names[number // 4].capitalize()}"
        rows.append(f"K{number:05};{name};{250 * (number % 4 + 1)} g;{chance.randint(49, 4990)},00 Kč")
    return "\n".join(rows) + "\n"
