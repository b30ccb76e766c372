from decimal import Decimal

import pytest

from catalog.reading_helpers import listed
from project import ROOT, read_tsv

EXPECTED = read_tsv(ROOT / "tests/lists/expected.tsv")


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

    items = listed(project, name, (ROOT / "tests/lists" / name).read_bytes())["items"]
    assert sorted(map(reading, items)) == sorted(reading(row) for row in EXPECTED if row["file"] == name)
