"""How long a table of prices takes, beside the same page with one banned word and beside a tenth of its rows.

Each figure is the median processor time of several whole runs, and the price list is as long as the table. The aim is
at most 5 times the banned word, and at most 12 times the tenth.
"""

import argparse
import itertools
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

COLOURS = "Red Blue Green Black White Grey Brown Yellow Pink Purple Golden Silver Ivory Navy Amber".split()
MATERIALS = "Oak Steel Glass Linen Cotton Copper Marble Bamboo Leather Clay Walnut Brass".split()
THINGS = "Mug Bowl Plate Lamp Vase Tray Stool Shelf Basket Clock Mirror Hook Kettle Spoon".split()
SERIES = "Alba Bora Cleo Dora Elba Faro Gaia Hera Ikon Juno Kira Luna Mira Nora Opal Pia Rhea Sola Tara Vega".split()
WEIGHTS = ["250 g", "500 g", "1 kg", "2 kg"]
ONE_WRONG_IN = 20


class Table(NamedTuple):
    page_name: str
    page: str
    price_list: str
    wrong: int
    """How many findings the page must give."""
    more_rules: str = ""


def names(count: int) -> list[str]:
    """Each word stands in many names, so that none tells a row from the others."""
    words = [COLOURS, MATERIALS, THINGS]
    if count > len(COLOURS) * len(MATERIALS) * len(THINGS):
        words.append(SERIES)
    return random.Random(1).sample([" ".join(name) for name in itertools.product(*words)], count)


def price(number: int) -> int:
    return 100 + number * 37 % 400 * 10


def quoted_price(number: int) -> str:
    is_wrong = number % ONE_WRONG_IN == 0
    return f"{price(number) + 7 if is_wrong else price(number)} Kč"


def markdown(rows: list[list[str]]) -> str:
    header, *body = rows
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *body])


def html(rows: list[list[str]]) -> str:
    lines = ("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>\n" for row in rows)
    return f"<table>\n{''.join(lines)}</table>\n"


def csv(rows: list[list[object]]) -> str:
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def names_and_prices(count: int) -> Table:
    products = list(enumerate(names(count)))
    page = markdown([["Product", "Price"], *([name, quoted_price(number)] for number, name in products)])
    listed = csv([["Name", "Price"], *([name, price(number)] for number, name in products)])
    return Table("page.md", page, listed, count // ONE_WRONG_IN)


def with_a_stock_column(count: int) -> Table:
    """Each bare number has to be told from a price."""
    products = list(enumerate(names(count)))
    rows = ([name, str(number * 7 % 90 + 1), quoted_price(number)] for number, name in products)
    return names_and_prices(count)._replace(page=markdown([["Product", "In stock", "Price"], *rows]))


def html_with_codes(count: int) -> Table:
    products = [(number, f"HM-{number:05}", name) for number, name in enumerate(names(count))]
    page = html(
        [["Code", "Product", "Price"], *([code, name, quoted_price(number)] for number, code, name in products)]
    )
    listed = csv([["Code", "Name", "Price"], *([code, name, price(number)] for number, code, name in products)])
    return Table("page.html", page, listed, count // ONE_WRONG_IN)


def four_price_columns(count: int) -> Table:
    page, listed = [["Product", *WEIGHTS]], [["Name", "Variant", "Price"]]
    for row, name in enumerate(names(count // len(WEIGHTS))):
        numbers = range(row * len(WEIGHTS), (row + 1) * len(WEIGHTS))
        page.append([name, *map(quoted_price, numbers)])
        listed += [[name, weight, price(number)] for weight, number in zip(WEIGHTS, numbers, strict=True)]
    return Table("page.md", markdown(page), csv(listed), count // ONE_WRONG_IN)


def one_product_in_sizes(count: int) -> Table:
    sizes = [(number, f"{100 + number} mm") for number in range(count)]
    page = markdown([["Length", "Price"], *([size, quoted_price(number)] for number, size in sizes)])
    listed = csv([["Name", "Variant", "Price"], *(["Walnut Shelf", size, price(number)] for number, size in sizes)])
    return Table("page.md", f"# Walnut Shelf\n\n{page}", listed, count // ONE_WRONG_IN)


def discounts(count: int) -> Table:
    """Each row has two prices, and the wrong ones overstate their percentage."""
    page, listed = [["Product", "Price", "Discount"]], [["Name", "Price", "Sale price", "Lowest price in 30 days"]]
    for number, name in enumerate(names(count // 2)):
        regular, sale = price(number), price(number) * 8 // 10
        page.append([name, f"~~{regular} Kč~~ {sale} Kč", "-20 %" if number % ONE_WRONG_IN else "-30 %"])
        listed.append([name, regular, sale, regular])
    return Table("page.md", markdown(page), csv(listed), count // 2 // ONE_WRONG_IN, "discounts: {}\n")


TABLES: dict[Callable[[int], Table], int] = {
    names_and_prices: 2000,
    with_a_stock_column: 2000,
    html_with_codes: 2000,
    four_price_columns: 2000,
    one_product_in_sizes: 1000,
    discounts: 2000,
}


def run_once(folder: Path, findings: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "copygate", "check", "--format=json"]
    answer = json.loads(subprocess.run(command, cwd=folder, capture_output=True).stdout)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if answer["errors"] or len(answer["findings"]) != findings:
        sys.exit(f"Expected {findings} findings, and got {len(answer['findings'])}. Errors: {answer['errors']}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def seconds(table: Table, rules: str, findings: int) -> float:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / table.page_name).write_text(table.page, encoding="utf-8")
        (folder / "prices.csv").write_text(table.price_list, encoding="utf-8")
        (folder / "copygate.yaml").write_text(f"language: en\npages: {{include: ['page.*']}}\n{rules}")
        return run_once(folder, findings)


def compare(make: Callable[[int], Table], count: int, encoding: str, runs: int) -> str:
    """The three take turns, so that a busy spell of the machine slows them alike."""
    table, tenth = make(count), make(count // 10)
    prices = f"{encoding}prices: {{file: prices.csv}}\n{table.more_rules}"
    banned = f"{encoding}banned: [{{words: [cheapest], reason: Unproven.}}]\n"
    rounds = [
        (seconds(table, prices, table.wrong), seconds(table, banned, 0), seconds(tenth, prices, tenth.wrong))
        for _ in range(runs)
    ]
    whole, banned_word, short = map(statistics.median, zip(*rounds, strict=True))
    return f"{whole:.2f} s | {whole / banned_word:.1f}× | {whole / short:.1f}×"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--scale", type=int, default=1, help="multiply the number of prices")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy is compiled once.
    print("| table | prices | `encoding` | time | against a banned word | against a tenth |")
    print("| --- | --- | --- | --- | --- | --- |")
    for make, usual_count in TABLES.items():
        count = usual_count * arguments.scale
        for shown, encoding in (("utf-8", "encoding: utf-8\n"), ("none", "")):
            figures = compare(make, count, encoding, arguments.runs)
            print(f"| {make.__name__.replace('_', ' ')} | {count} | {shown} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
