"""Which item a span is about, whether it is a weight, an ingredient or a price."""

from decimal import Decimal
from itertools import product

import pytest

from copygate.base.decoding import Decoded
from copygate.catalog.index import Catalog
from copygate.catalog.reading import ListFile
from copygate.language.language import StatedLanguage
from copygate.lists.reading import read_price_list
from copygate.mentions.finder import Mentions
from copygate.mentions.weights import Rows
from copygate.pages.reader import Reader

ENGLISH = StatedLanguage("en", is_certain=True)
SHOP = """\
Code,Name,Variant,Price
GRA-500,Maple Granola,500 g,8
MUE-750,Alpine Muesli,750 g,6
ALM-200,Almonds,200 g,4
POR-250,Oat Porridge,250 g,3
POR-900,Oat Porridge,900 g,9
"""
GRANOLA, MUESLI = "Maple Granola 500 g", "Alpine Muesli 750 g"


def catalog_of(text):
    return Catalog(read_price_list(ListFile("list.csv", text.encode(), currency="USD")), {}, ENGLISH)


def mention(source, name="page.md", listed=SHOP, priced=None):
    """Of the span that stands between « and »."""
    page = Reader().read(Decoded(source.replace("«", "").replace("»", "")), name, ENGLISH)
    marked = Reader().read(Decoded(source), name, ENGLISH).text
    catalog = catalog_of(listed)
    likely = catalog.rows_priced(Decimal(priced)) if priced else set()
    return Mentions(page, catalog).of((marked.index("«"), marked.index("»") - 1), likely)


def about(source, *arguments, **options):
    return [item.label for item in mention(source, *arguments, **options).items]


@pytest.mark.parametrize(
    ("sentence", "items"),
    [
        ("Maple Granola weighs «400 g».", [GRANOLA]),
        ("Maple Granola weighs «400 g», and Alpine Muesli weighs 600 g.", [GRANOLA]),
        ("Maple Granola weighs 400 g, and Alpine Muesli weighs «600 g».", [MUESLI]),
        ("Maple Granola, our oldest recipe, is full of «raisins».", [GRANOLA]),
        ("Maple Granola costs $8, and Alpine Muesli has «raisins» and costs $6.", [MUESLI]),
        ("There are «raisins» in Alpine Muesli.", [MUESLI]),
        ("With «raisins», Alpine Muesli tastes sweeter.", [MUESLI]),
        ("Try Alpine Muesli. It has «raisins».", [MUESLI]),
        ("GRA-500 has «raisins».", [GRANOLA]),
        ("Oat Porridge 900 g has «raisins».", ["Oat Porridge 900 g"]),
        ("Oat Porridge has «raisins».", ["Oat Porridge 250 g", "Oat Porridge 900 g"]),
        ("Maple Granola costs «$7», and Alpine Muesli $6.", [GRANOLA]),
        ("Our van carries «400 kg».", []),
    ],
)
def test_a_span_in_a_sentence(sentence, items):
    assert about(sentence) == items


def test_the_words_in_question_name_nothing():
    assert about("Maple Granola contains «almonds».") == [GRANOLA]
    assert about("Oat Porridge weighs «900 g».") == ["Oat Porridge 250 g", "Oat Porridge 900 g"]


BY_ROW = "| Product | Weight | With |\n|-|-|-|\n| Maple Granola | 400 g | pecans |\n| Alpine Muesli | 600 g | figs |"
BY_COLUMN = "| | Maple Granola | Alpine Muesli |\n|-|-|-|\n| Nuts | pecans | Almonds |\n| Fruit | dates | figs |"
CARD = '<div><div class="name">{}</div><ul><li>Hand made</li><li>Vegan</li><li>{}</li></ul>{}</div>'
CARDS = f"<div>{CARD.format('Maple Granola', 'pecans', '')}{CARD.format('Alpine Muesli', 'figs', '')}</div>"
PRICED_CARDS = CARD.format("Maple Granola", "pecans", "<p>$8</p>") + CARD.format("Alpine Muesli", "figs", "<p>$6</p>")
SECTIONS = "## Maple Granola\n\n- Made with pecans\n\n## Alpine Muesli\n\n- Made with figs"
LEADS = "- Maple Granola\n  - Made with pecans\n- Alpine Muesli\n  - Made with figs"
RECORDS = "---\nitems:\n  - {name: Maple Granola, with: Roast pecans}\n  - {name: Alpine Muesli, with: Dried figs}\n---"


@pytest.mark.parametrize("page", [BY_ROW, BY_COLUMN, CARDS, PRICED_CARDS, SECTIONS, LEADS, RECORDS])
def test_the_layout_names_the_item_of_an_ingredient(page):
    assert about(page.replace("pecans", "«pecans»")) == [GRANOLA]
    assert about(page.replace("figs", "«figs»")) == [MUESLI]


def test_a_weight_in_a_cell_or_a_card():
    assert about(BY_ROW.replace("600 g", "«600 g»")) == [MUESLI]
    assert about(CARDS.replace("pecans", "Net weight «400 g»"), "page.html") == [GRANOLA]


def test_a_mention_says_where_the_name_stands():
    best = mention("# Oat Porridge\n\n| | 250 g | 900 g |\n|-|-|-|\n| Serves | four | «twelve» |").fits[0]
    assert [(word.token.text, word.place) for word in best.words] == [
        ("Oat", "heading"),
        ("Porridge", "heading"),
        ("900 g", "column"),
    ]


def test_a_likely_row_is_looked_at_but_gains_nothing():
    found = mention("Maple Granola costs «$6».", priced=6)
    assert [fit.item.label for fit in found.fits] == [GRANOLA, MUESLI]
    assert [item.label for item in found.items] == [GRANOLA]


NAMES = product(
    "Red Blue Green Black White Grey".split(),
    "Oak Steel Glass Linen Clay Brass".split(),
    "Mug Bowl Plate Lamp Vase Tray".split(),
)
LONG_LIST = "Name,Price\n" + "".join(f"{' '.join(name)},{100 + number}\n" for number, name in enumerate(NAMES))


def test_in_a_long_list_a_cell_that_names_a_row_is_scored_against_that_row_alone():
    assert LONG_LIST.count("\n") > Rows.LONG_LIST + 1
    page = "| Product | Goes with | Price |\n|-|-|-|\n| Red Oak Bowl | any lamp or vase | «$101» |"
    assert [fit.item.label for fit in mention(page, listed=LONG_LIST, priced=101).fits] == ["Red Oak Bowl"]


def test_in_a_long_list_a_sentence_may_still_name_two_rows():
    page = "Take the Red Oak Bowl with the Blue Clay Vase at «$101»."
    assert {"Blue Clay Vase", "Red Oak Bowl"} <= set(about(page, listed=LONG_LIST, priced=101))
