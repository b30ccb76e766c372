"""The date that a page gives itself."""

from __future__ import annotations

import datetime
import os
import re

from copygate.language.dates import find_dates
from copygate.language.keys import DATE_KEYS
from copygate.language.words import unaccented
from copygate.pages.page import Field, Page
from copygate.pages.technical import key_words

_IN_A_NAME = re.compile(r"(?<!\d)\d{4}-\d\d-\d\d(?!\d)")


def plain_key(field: Field) -> str:
    return unaccented("".join(key_words(field.key)))


def page_date(page: Page) -> datetime.date | None:
    """From its front matter, or else from the name of its file or of its bundle's folder."""
    fields = {plain_key(field): field.value for field in page.fields if len(field.path) == 1}
    folder, name = os.path.split(page.name)
    named = _IN_A_NAME.findall(os.path.basename(folder) if name.startswith("index.") else name)
    stated = [fields[key] for key in DATE_KEYS if key in fields]
    for text in (*stated, *named):
        for date in find_dates(text):
            if date.year:
                return date.in_year(date.year)
    return None
