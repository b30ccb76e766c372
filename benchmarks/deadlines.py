"""How much of its deadline an ordinary page just under the limits takes, with `cs/starter`, in each format.

Usage: python benchmarks/deadlines.py [CASE...]    It fails if a page takes half of its deadline.
"""

import csv
import gc
import io
import json
import random
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import copygate
from copygate.base import limits
from pages import invented_words

MOST_OF_THE_DEADLINE = 0.5
"""So that the page is still checked on a machine half as fast."""
FILL = 0.97
"""Of the first limit that a page meets: its size, its paragraphs or its cells."""
CLAIM_EVERY = 200
"""One description in so many breaks a rule."""

Product = dict[str, str]


def products(count: int) -> list[Product]:
    """A shop's catalogue. Its short values are harder on the readers than long ones."""
    chance = random.Random(1)
    words = [*invented_words(20_000, 2), *"a na je se pro do naše vám již než více".split() * 500]

    def some(length: int) -> str:
        return " ".join(chance.choices(words, k=length)).capitalize()

    return [
        {
            "nazev": some(2),
            "popis": f"{some(6)}, {'nejlepší na trhu' if number % CLAIM_EVERY == 0 else some(2).lower()}.",
            "baleni": f"{chance.choice([100, 250, 500])} g",
            "cena": f"{chance.randint(49, 990)} Kč",
        }
        for number in range(count)
    ]


def as_csv(rows: list[Product]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([rows[0].keys(), *(row.values() for row in rows)])
    return text.getvalue()


def as_csv_of_sizes(rows: list[Product]) -> str:
    """The most cells in the fewest bytes, and so with the shortest deadline."""
    return "nazev;malé;střední;velké\n" + each("{nazev};{baleni};{baleni};{cena}\n", rows)


def as_json(rows: list[Product]) -> str:
    return json.dumps(rows, ensure_ascii=False, indent=1)


def as_yaml(rows: list[Product]) -> str:
    return each("- nazev: {nazev}\n  popis: {popis}\n  baleni: {baleni}\n  cena: {cena}\n", rows)


def as_toml(rows: list[Product]) -> str:
    return each('[[zbozi]]\nnazev = "{nazev}"\npopis = "{popis}"\nbaleni = "{baleni}"\ncena = "{cena}"\n\n', rows)


def as_po(rows: list[Product]) -> str:
    return each('#: shop.py:1\nmsgid "{nazev}"\nmsgstr "{popis}"\n\n', rows)


def as_html(rows: list[Product]) -> str:
    card = '<div class="card">\n<h3><a href="/a">{nazev}</a></h3>\n<p>{popis} {baleni} za <b>{cena}</b></p>\n</div>\n'
    return each(card, rows)


def as_jsx(rows: list[Product]) -> str:
    card = '<Card className="p-4">\n<h3>{nazev}</h3>\n<p>{popis} {baleni} za{{" "}}<b>{cena}</b></p>\n</Card>\n'
    return f"export const Shop = () => <>{each(card, rows)}</>;"


def as_module(rows: list[Product]) -> str:
    record = '{{ nazev: "{nazev}", popis: "{popis}", baleni: "{baleni}", cena: "{cena}" }},\n'
    return f"export const zbozi = [{each(record, rows)}];"


def as_php(rows: list[Product]) -> str:
    return each("<h3><?= e('{nazev}') ?></h3>\n<p>{popis} <?= $a->b ?> {baleni} za <b>{cena}</b></p>\n", rows)


def as_markdown(rows: list[Product]) -> str:
    return each("## {nazev}\n\n{popis} Viz [{nazev}](/a).\n\n- {baleni}\n- **{cena}**\n\n", rows)


def as_table(rows: list[Product]) -> str:
    header = "| Název | Popis | Balení | Cena |\n| --- | --- | --- | --- |\n"
    return header + each("| {nazev} | {popis} | {baleni} | {cena} |\n", rows)


def as_text(rows: list[Product]) -> str:
    return each("{nazev}\n\n{popis}\n{baleni} za {cena}.\n\n", rows)


def as_word_body(rows: list[Product]) -> str:
    heading = '<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr><w:r><w:t>{nazev}</w:t></w:r></w:p>'
    run = '<w:r><w:rPr><w:rFonts w:ascii="Arial"/><w:sz w:val="22"/><w:lang w:val="cs-CZ"/></w:rPr><w:t>{}</w:t></w:r>'
    runs = run.format("{popis} {baleni} za ") + run.format("{cena}")
    return each(f"{heading}<w:p>{runs}</w:p>", rows)


def each(template: str, rows: list[Product]) -> str:
    return "".join(map(template.format_map, rows))


def rows_that_fit(rows: list[Product], write: Callable[[list[Product]], str], most: int) -> list[Product]:
    bytes_a_row = len(write(rows).encode()) / len(rows)
    return rows[: int(FILL * min(most, limits.PAGE_BYTES / bytes_a_row))]


def write_page(path: Path, rows: list[Product]) -> int:
    """Returns the length of the page's text, which sets its deadline."""
    write, most_rows = CASES[path.name]
    rows = rows_that_fit(rows, write, most_rows)
    text = write(rows)
    path.write_text(text, encoding="utf-8")
    if path.suffix == ".docx":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("word/document.xml", f"<w:document><w:body>{as_word_body(rows)}</w:body></w:document>")
    return len(text)


CASES = {
    "a.csv": (as_csv, limits.BLOCKS // 4),
    "sizes.csv": (as_csv_of_sizes, limits.BLOCKS // 4),
    "a.json": (as_json, limits.BLOCKS // 4),
    "a.yaml": (as_yaml, limits.BLOCKS // 4),
    "a.toml": (as_toml, limits.BLOCKS // 4),
    "a.po": (as_po, limits.BLOCKS),
    "a.html": (as_html, limits.BLOCKS // 2),
    "a.tsx": (as_jsx, limits.CODE_TOKENS // 56),
    "a.ts": (as_module, limits.CODE_TOKENS // 39),
    "a.php": (as_php, limits.CODE_TOKENS // 58),
    "prose.md": (as_markdown, limits.BLOCKS // 4),
    "table.md": (as_table, limits.TABLE_CELLS // 4),
    "a.txt": (as_text, limits.BLOCKS // 2),
    "a.docx": (as_text, limits.BLOCKS // 2),
}
"""Each page's text, and the most products that its paragraphs, cells or code allow."""


def share_of_deadline(path: Path, rows: list[Product]) -> float:
    """The whole check is timed, though the deadline leaves out decoding."""
    deadline = limits.page_seconds(write_page(path, rows))
    rules = copygate.load_rules("cs/starter")
    # The collector would otherwise spend the page's time on the benchmark's own data.
    gc.collect()
    gc.freeze()
    started = time.process_time()
    result = copygate.check_paths(path, rules)
    seconds = time.process_time() - started
    outcome = result.errors[0].message if result.errors else f"{len(result.findings)} findings"
    size = path.stat().st_size / limits.MB
    share = seconds / deadline
    print(f"| {path.name} | {size:.1f} MB | {seconds:.1f} s of {deadline:.1f} s | {share:.0%} | {outcome} |")
    return 1 if result.errors else share


def main() -> None:
    rows = products(limits.BLOCKS // 2)
    print("| page | size | processor time | share | outcome |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        shares = [share_of_deadline(Path(folder, name), rows) for name in sys.argv[1:] or CASES]
    sys.exit(max(shares) >= MOST_OF_THE_DEADLINE)


if __name__ == "__main__":
    main()
