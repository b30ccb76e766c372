from decimal import Decimal

import pytest

from catalog.reading_helpers import listed, read
from project import ROOT, read_tsv

EXPECTED = read_tsv(ROOT / "tests/exports/expected.tsv")


@pytest.mark.parametrize("name", sorted({row["file"] for row in EXPECTED}))
def test_shop_exports(project, name):
    def reading(row):
        return (
            row["code"],
            row["name"],
            row["variant"] or "",
            Decimal(row["price"]),
            Decimal(row["sale_price"] or 0),
            row["sale_until"] or "",
        )

    items = listed(project, name, (ROOT / "tests/exports" / name).read_bytes())["items"]
    assert sorted(map(reading, items)) == sorted(reading(row) for row in EXPECTED if row["file"] == name)


def terms(*lines, **settings):
    """Each item as its label and its price, with what is struck out before it and its sale price after it."""
    return [
        " ".join(
            filter(
                None,
                (
                    item.label,
                    item.former_price and f"~{item.former_price:.2f}~",
                    f"{item.price:.2f}",
                    item.sale_price and f"→ {item.sale_price:.2f}",
                ),
            )
        )
        for item in read("\n".join(lines), **settings).items
    ]


SHOPTET = "code;pairCode;name;price;priceRatio;standardPrice;includingVat;percentVat;actionPrice"


@pytest.mark.parametrize(
    ("cells", "read_as"),
    [
        ("1000;0,8;;1;21;", "~1000.00~ 800.00"),
        ("1000;0,875;1200;1;21;", "~1200.00~ 875.00"),
        ("1000;1,125;;1;21;", "1125.00"),
        ("1000;1.000;;1;21;", "1000.00"),
        ("400;0,9;;1;21;380", "~400.00~ 360.00 → 380.00"),
        ("1000;0,8;;0;21;500", "~1210.00~ 968.00 → 605.00"),
        ("123,967;1;200;false;21;", "~242.00~ 150.00"),
    ],
)
def test_shoptets_ratio_and_vat(cells, read_as):
    assert terms(SHOPTET, f"A;;Hrnek;{cells}") == [f"Hrnek {read_as}"]


def test_a_named_price_list_of_shoptet_has_only_its_own_discounts():
    export = (
        "code;name;price;priceRatio;actionPrice;pricelist:2:price;pricelist:2:priceRatio",
        "A;Hrnek;400;1;350;300;0,9",
    )
    assert terms(*export, columns={"price": ["pricelist:2:price"]}) == ["Hrnek ~300.00~ 270.00"]


def upgates_list(name):
    return ";".join(
        f"[{header} „{name}“]"
        for header in ("PRICE_ORIGINAL", "PRODUCT_DISCOUNT", "PRODUCT_DISCOUNT_REAL", "PRICE_SALE")
    )


@pytest.mark.parametrize(
    "names", [("Výchozí", "Velkoobchod"), ("Velkoobchod", "Výchozí"), ("VIP", "Predvolené"), ("Maloobchod", "VIP")]
)
def test_only_the_default_price_list_of_upgates_is_read(names):
    cells = ";".join("300;25;25;200" if name in ("Velkoobchod", "VIP") else "400;;;" for name in names)
    header = ";".join(("[PRODUCT_CODE];[TITLE]", *map(upgates_list, names)))
    assert terms(header, f"A;Hrnek;{cells}") == ["Hrnek 400.00"]


def test_a_named_price_list_of_upgates_has_its_own_sale():
    header = f"[PRODUCT_CODE];[TITLE];{upgates_list('Výchozí')};{upgates_list('VIP')}"
    columns = {"price": ["[PRICE_ORIGINAL „VIP“]"]}
    assert terms(header, "A;Hrnek;400;;;350;300;10;10;", columns=columns) == ["Hrnek 300.00 → 270.00"]


def test_a_variant_of_upgates_takes_from_its_product_what_it_leaves_empty():
    assert terms(
        "[PRODUCT_CODE];[VARIANT_CODE];[ACTIVE_YN];[TITLE];[VAT];[IS_PRICES_WITH_VAT_YN];"
        "[PRICE_ORIGINAL];[PRICE_SALE];[PARAMETER „Velikost“]",
        "A;;1;Hrnek;21;0;100;50;",
        "A;A-S;1;;;;;;S",
        "A;A-L;1;;;;200;;L",
        "B;;0;Miska;21;0;100;;",
        "B;B-S;1;;;;100;;S",
    ) == ["Hrnek 121.00 → 60.50", "Hrnek S 121.00 → 60.50", "Hrnek L 242.00"]


def test_only_the_first_language_of_upgates_is_read():
    assert terms("[PRODUCT_CODE];[LANGUAGE];[TITLE];[PRICE_ORIGINAL]", "A;cs;Med;250", "A;sk;Med;10") == ["Med 250.00"]


@pytest.mark.parametrize(
    ("header", "on_offer", "withdrawn"),
    [
        (
            "[PRODUCT_CODE];[TITLE];[PRICE_ORIGINAL];[ACTIVE_YN]",
            ["1", "true", "ano"],
            ["0", "FALSE", "ne", "no", "NEPRAVDA"],
        ),
        ("[PRODUCT_CODE];[TITLE];[PRICE_ORIGINAL];[ARCHIVED_YN]", ["0", "false", ""], ["1", "true", "ano"]),
        ("Type;Name;Regular price;Published", ["1", "true"], ["0", "-1", "'-1", "2", "pending", "private"]),
        (
            "pairCode;name;price;productVisibility",
            ["visible", "detailOnly"],
            ["hidden", "cashDeskOnly", "blockUnregistered"],
        ),
        ("Handle;Title;Variant Price;Published", ["TRUE"], ["FALSE", "0"]),
        ("Reference;Name;Price (tax incl.);Active (0/1)", ["1"], ["0", "false"]),
        ("Price ID;Product Name;Amount;Active", ["true"], ["FALSE", "0"]),
    ],
)
def test_what_takes_a_row_off_the_offer(header, on_offer, withdrawn):
    rows = [f"A{number};Hrnek {number};100;{state}" for number, state in enumerate(on_offer + withdrawn)]
    assert terms(header, *rows) == [f"Hrnek {number} 100.00" for number in range(len(on_offer))]


@pytest.mark.parametrize("prices", ["Price (tax excl.);Price (tax incl.)", "Base price;Final price"])
def test_prestashops_net_price_is_right_only_where_a_page_calls_it_so(project, prices):
    project.rules("prices: {file: a.csv}").write(
        "a.csv", f"Name;Reference;{prices}\nMed lipový;A;200.000000;224.000000"
    )
    wrong = ["200 Kč", "242 Kč", "185 Kč bez DPH"]
    project.write("a.md", "\n\n".join(f"Med lipový stojí {price}." for price in (*wrong, "224 Kč", "200 Kč bez DPH")))
    answer = project.check()
    assert ([finding["line"] for finding in answer["findings"]], answer["notes"]) == ([1, 3, 5], [])


def test_stripes_unit_amount_is_in_cents():
    export = ("price_id,product_name,unit_amount,currency", "p1,Sprout,1250,usd", "p2,Sprout,1500,jpy")
    assert terms(*export) == ["Sprout 12.50", "Sprout 1500.00"]


def test_shopifys_apostrophe_is_no_part_of_a_code():
    assert [item.code for item in read("Handle,Title,Variant SKU,Variant Price\nmug,Mug,'0042,9.00").items] == ["0042"]


def test_only_googles_price_is_the_price():
    header = "id,title,link,availability,price,auto_pricing_min_price,maximum_retail_price"
    assert terms(header, "A,Mug,https://shop.example,in_stock,9.00 USD,7.00 USD,12.00 USD") == ["Mug 9.00"]


@pytest.mark.parametrize(
    ("period", "last_day"),
    [
        ("2026-12-01T00:00+01:00/2026-12-25T00:00+01:00", 24),
        ("2026-12-01T00:00:00Z/2026-12-25T00:00:00Z", 24),
        ("2026-12-01T00:00-0800/2026-12-25T00:00-0800", 24),
        ("2026-12-01T00:00+01:00/2026-12-25T23:59+01:00", 25),
        ("2026-12-01T00:00+00:00/2026-12-25T00:30+00:00", 25),
        ("2026-12-01/2026-12-25", 25),
        ("2026-12-25 0:00:00", 24),
        ("2026-12-25T00:00:00.000Z", 25),
    ],
)
def test_a_sale_that_ends_at_midnight_is_over_on_that_day(period, last_day):
    [item] = read(f"id,title,price,sale_price,sale_price_effective_date\nA,Mug,9 USD,7 USD,{period}").items
    assert item.sale_until.day == last_day
