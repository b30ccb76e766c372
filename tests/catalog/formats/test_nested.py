import json

import pytest

from catalog.reading_helpers import rows
from copygate.base.messages import ManyBadInputs

TEA = {"name": "Tea", "price": 90}


def test_the_row_of_a_json_item_is_its_line():
    assert rows("a.json", json.dumps([TEA, {"name": "Mug", "price": 120}], indent=1)) == [2, 6]


def test_the_items_of_json_on_one_line_are_numbered():
    assert rows("a.json", json.dumps([TEA, {"name": "Mug", "price": 120}]) + "\n") == [1, 2]


@pytest.mark.parametrize("mug", [{"price": None}, {"prcie": 120}, {"price": "12O"}])
def test_an_error_in_a_json_list_names_the_line(mug):
    with pytest.raises(ManyBadInputs) as refused:
        rows("a.json", json.dumps([TEA, {"name": "Mug"} | mug], indent=1))
    assert [problem.line for problem in refused.value.problems] == [6]
