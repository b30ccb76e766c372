import pytest

from copygate.pages.reader import read_page
from examples import BANNED
from project import places


def test_a_space_before_a_quoted_cell_does_not_part_it():
    page = read_page('name, text\nTea, "Green, mild"\n', "a.csv")
    assert [(field.name, field.value) for field in page.fields] == [("name", "Tea"), ("text", "Green, mild")]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Tea;Miracle\nCoffee;Good\n", [(1, 5)]),
        ("Tea;Miracle\n", [(1, 5)]),
        ("title;Miracle\nsubtitle;Good\n", [(1, 7)]),
        ("Tea;Menu\nCoffee;Miracle\n", [(2, 8)]),
        ("Miracle;on request\nTea;5\nCoffee;6\n", [(1, 1)]),
        ("Spring\n\nTea;Miracle\nCoffee;Good\n", [(3, 5)]),
        ("name;miracle;price\nTea;yes;free\n", []),
        ("url;miracle\n/tea;yes\n", []),
        ("Spring;;\n;;\nname;miracle;price\nTea;yes;5\n", []),
        ("slug;flavour\nmiracle;Mild\n", []),
    ],
)
def test_a_first_row_is_checked_unless_it_is_surely_a_header(project, text, found):
    assert places(project.rules(BANNED).findings(text, "a.csv")) == found


@pytest.mark.parametrize("gap", ["\n", ";\n", " \n\n", '"";""\n', "\nSecond table\n", "\nSecond table;\n;\n"])
@pytest.mark.parametrize("second", ["name;price\nMiracle;5", "flavour;mood\nmiracle;calm", "Miracle;5", "miracle;5;6"])
def test_a_second_table_is_not_hidden_by_the_first_header(project, gap, second):
    text = f"url;name\n/tea;Tea\n{gap}{second}\n"
    assert places(project.rules(BANNED).findings(text, "a.csv")) == [(text.count("\n"), 1)]


@pytest.mark.parametrize(
    "text", ["name;text\nTea;Mild\n\nslug;text\nmiracle;Mild\n", "slug;text\ngreen-tea;Mild\n\nmiracle;Strong\n"]
)
def test_technical_columns_after_an_empty_line(project, text):
    assert project.rules(BANNED).hits(text, "a.csv") == []


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Sencha;99 Kč\nMatcha;199 Kč\n", []),
        ("Sencha;89 Kč\nMatcha;189 Kč\n", ["89 Kč", "189 Kč"]),
        ("Název;Cena\nSencha;99\n\nMleté;\nMatcha;189\n", ["189"]),
        ("Jaro;Léto\nNázev;Cena\nSencha;89\n", ["89"]),
        ("Název;Cena\n\nSencha;89\n\nMatcha;199\n", ["89"]),
        ("Název;Cena\nSencha;99\n\nNázev;Skladem\nMatcha;150\n", []),
        ("Název;Skladem\nSencha;150\n\nNázev;Cena\nMatcha;189\n", ["189"]),
    ],
)
def test_each_price_goes_by_its_own_table(project, text, wrong):
    project.rules("prices: {file: cenik.csv}").write("cenik.csv", "Název;Cena\nSencha;99\nMatcha;199\n")
    assert project.hits(text, "a.csv") == wrong
