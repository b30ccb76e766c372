"""People obey "Should be", so it must give a page that is right, and not merely one that passes."""

import datetime
from decimal import Decimal
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from catalog.reading_helpers import read
from copygate.catalog.index import Catalog
from copygate.language.amounts import find_amounts
from copygate.language.language import StatedLanguage
from copygate.pages.reader import read_page
from copygate.prices.judge import judge_page
from project import reported

DAY = datetime.date(2026, 12, 25)
# Each text with the row that it is about, and what that row's price must be multiplied by to make it true.
TEXTS = [
    ("Heron is {} a month.", "month", 1),
    ("Heron is {} per year.", "year", 1),
    ("Billed annually, Heron works out at {}/month (${year}/year).", "year", Fraction(1, 12)),
    ("<div><h3>Heron</h3><p>{}/mo</p><p>when you pay ${year} for the year</p></div>", "year", Fraction(1, 12)),
    ("Oolong 250 g is {}.", "bag", 1),
    ("Oolong 250 g is ${bag} ({}/kg).", "bag", 4),
    ("Oolong 250 g is ${bag} ({} per 100 g).", "bag", Fraction(2, 5)),
    ("3 bags of Oolong 250 g cost {}.", "bag", 3),
    ("Oolong 250 g: 3 bags for {}", "bag", 3),
    ("| Tea | 2 packs |\n|-|-|\n| Oolong 250 g | {} |", "bag", 2),
]


def judged(text, catalog):
    return judge_page(read_page(text, "a.md"), catalog, DAY)


@given(
    st.sampled_from(TEXTS),
    st.integers(20, 400),
    st.integers(8, 11),
    st.integers(5, 300),
    st.sampled_from(["0.8", "0.9", "1.1", "1.25"]),
)
def test_obeying_the_advice_makes_the_page_true(case, month, months_in_a_year, bag, error):
    template, row, times = case
    prices = {"month": month, "year": month * months_in_a_year, "bag": bag}
    rows = "Name,Variant,Price\nHeron,per month,{month}\nHeron,per year,{year}\nOolong,250 g,{bag}".format(**prices)
    catalog = Catalog(read(rows, currency="USD"), {}, StatedLanguage("en"))
    right = Decimal(prices[row] * Fraction(times).numerator) / Fraction(times).denominator
    stale = template.format(f"${right * Decimal(error):.2f}", **prices)
    for judgement in judged(stale, catalog):
        if judgement.expected:
            advice = judgement.expected.say("en")
            [advised] = find_amounts(advice)
            assert abs(advised.value - right) < Decimal("0.01")
            obeyed = judged(template.format(advice, **prices), catalog)
            assert "disagrees" not in [one.verdict for one in obeyed]


LIST = "Název;Varianta;Cena\nSencha;;121\nAssam;;242\nMatcha;;363\nJízda;km;30\nNástupní sazba;;20\n"


def advised(project, page):
    return reported(project.write("c.csv", LIST).rules("prices: {file: c.csv}").write("a.md", page).check())


def test_a_stated_count_is_in_the_advice(project):
    assert advised(project, "Sencha: 3 balení za 349 Kč") == ["a.md:1:21 price → 363 Kč"]


def test_there_is_none_where_the_list_may_be_with_or_without_vat(project):
    assert advised(project, "| Čaj | Cena bez DPH |\n|-|-|\n| Sencha | 110 |") == ["a.md:3:12 price"]


def test_the_rest_of_the_column_shows_how_it_is_counted(project):
    page = "| Čaj | Cena bez DPH |\n|-|-|\n| Sencha | 121 |\n| Assam | 200 |\n| Matcha | 300 |"
    assert advised(project, page) == ["a.md:3:12 price → 100 Kč"]


def test_an_amount_per_kilometre_is_not_told_the_price_of_something_else(project):
    assert advised(project, "Nástupní sazba 25 Kč/km") == ["a.md:1:16 price"]
