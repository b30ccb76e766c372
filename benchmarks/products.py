"""How much longer a site takes with `products: {}` than with prices alone. The aim is at most 1.5 times.

Each figure is the median processor time of several whole runs. The sites are generated: every product page gives its
weight, ingredients and price, and one in twenty has the weight wrong.
"""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

from tables import ONE_WRONG_IN, csv, markdown, names, price, run_once

HERBS = "mint thyme sage basil fennel nettle lavender ginger cinnamon rosemary clove lemon".split()
STORY = (
    "We made batch {batch} by hand, in a workshop by the river. It takes three days to dry, and every piece is "
    "checked before it leaves us. Orders placed before noon are sent on the same day, and you have 30 days to return "
    "them. Customers tell us that it makes a good present, and that it lasts for years with very little care.\n\n"
)


def weight(number: int) -> int:
    return 100 + number * 7 % 80 * 10


def stated_weight(number: int) -> str:
    return f"{weight(number) + (5 if number % ONE_WRONG_IN == 0 else 0)} g"


def herbs(number: int) -> list[str]:
    return [HERBS[(number + step * 5) % len(HERBS)] for step in range(3)]


def product_page(number: int, name: str) -> str:
    first, second, _ = herbs(number)
    # No two paragraphs are the same, so that nothing which was worked out for one serves another.
    story = "".join(STORY.format(batch=3 * number + paragraph) for paragraph in range(3))
    return (
        f"# {name}\n\nThe {name} costs {price(number)} Kč. It is scented with {first} and {second}.\n\n{story}"
        f"## Details\n\n- Weight: {stated_weight(number)}\n- Vegan\n"
    )


def write_site(folder: Path, rows: int, pages: int, table_rows: int) -> int:
    """Gives the number of findings that the products must have."""
    products = list(enumerate(names(rows)))
    listed = ([name, price(n), f"{weight(n)} g", "yes", f'"{", ".join(herbs(n))}"'] for n, name in products)
    (folder / "prices.csv").write_text(csv([["Name", "Price", "Net weight", "Vegan", "Ingredients"], *listed]))
    for number, name in products[:pages]:
        (folder / f"{number}.md").write_text(product_page(number, name), encoding="utf-8")
    if table_rows:
        table = ([name, stated_weight(number), f"{price(number)} Kč"] for number, name in products[:table_rows])
        (folder / "table.md").write_text(markdown([["Product", "Weight", "Price"], *table]), encoding="utf-8")
    return sum(len(range(0, count, ONE_WRONG_IN)) for count in (pages, table_rows))


def compare(rows: int, pages: int, table_rows: int, runs: int) -> str:
    """The two take turns, so that a busy spell of the machine slows them alike."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        wrong = write_site(folder, rows, pages, table_rows)

        def seconds(more_rules: str, findings: int) -> float:
            (folder / "copygate.yaml").write_text(f"language: en\nprices: {{file: prices.csv}}\n{more_rules}")
            return run_once(folder, findings)

        rounds = [(seconds("", 0), seconds("products: {}\n", wrong)) for _ in range(runs)]
    alone, with_products = map(statistics.median, zip(*rounds, strict=True))
    return f"{alone:.2f} s | {with_products:.2f} s | {with_products / alone:.2f}×"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy is compiled once.
    print("| catalogue | pages | prices alone | with products | ratio |")
    print("| --- | --- | --- | --- | --- |")
    for rows, pages, table_rows in ((20, 1, 0), (200, 200, 0), (2000, 0, 2000), (20_000, 1, 0), (20_000, 200, 0)):
        shown = f"{pages} product page{'s' * (pages > 1)}" if pages else f"a table of {table_rows} rows"
        print(f"| {rows} rows | {shown} | {compare(rows, pages, table_rows, arguments.runs)} |", flush=True)


if __name__ == "__main__":
    main()
