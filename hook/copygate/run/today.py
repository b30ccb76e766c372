"""The one clock that a run goes by."""

from __future__ import annotations

import datetime
import os

from copygate.base.messages import BadInput, Message

_YEARS = range(1901, 9000)
"""Far enough from the calendar's ends that days can be added and taken away."""


def local_today() -> datetime.date:
    """Raises BadInput."""
    stated = os.environ.get("COPYGATE_TODAY")
    return parse_day(stated) if stated else datetime.date.today()


def parse_day(text: str) -> datetime.date:
    """Raises BadInput."""
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.year not in _YEARS:
        raise BadInput(Message('"{text}" is not a day. Write it as YYYY-MM-DD.', text=text))
    return day
