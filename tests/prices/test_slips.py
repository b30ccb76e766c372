from decimal import Decimal

import pytest

from copygate.prices.slips import is_a_slip


@pytest.mark.parametrize("amount", ["1190", "1806", "922", "129", "12900", "9120", "290", "12990"])
def test_a_near_or_mistyped_amount_is_a_slip(amount):
    assert is_a_slip(Decimal(amount), Decimal(1290))


@pytest.mark.parametrize("amount", ["1807", "920", "29", "500", "129000"])
def test_any_other_amount_is_none(amount):
    assert not is_a_slip(Decimal(amount), Decimal(1290))
