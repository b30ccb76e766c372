"""Rows that share a name."""

import pytest

from catalog.reading_helpers import offers


@pytest.mark.parametrize("header", ["Day", "section", "sheet"])
def test_any_column_tells_them_apart(header):
    assert offers(f"Name,{header},Price\nTicket,Front,90\nTicket,Back,60") == ["Ticket Front: 90", "Ticket Back: 60"]


def test_a_column_that_is_not_needed_is_no_variant():
    text = "Name,Day,Seat,Price\nTicket,Monday,Front,90\nTicket,Sunday,Back,60\nGuide,Monday,Front,5"
    assert offers(text) == ["Ticket Monday: 90", "Ticket Sunday: 60", "Guide: 5"]


def test_a_row_that_is_repeated_is_one_item():
    assert offers("Name,Price\nTea,90\nTea,90") == ["Tea: 90"]
