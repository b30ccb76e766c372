"""Reads the price lists that the `prices` section names."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager

from copygate.base.messages import BadInput, ManyBadInputs
from copygate.catalog.index import Catalog
from copygate.catalog.reading import ListFile
from copygate.checks.spec import Spec
from copygate.lists.reading import read_price_list
from copygate.rulebook.documents import Inputs
from copygate.rulebook.list_files import ListFiles
from copygate.rulebook.pages import Pages


def read_catalog(section: Spec, inputs: Inputs, pages: Pages) -> Catalog | None:
    """None if there is a mistake, which is then reported."""
    files = list_files(section, inputs, pages, is_the_price_list=True)
    if files is None:
        return None
    with reporting_problems(section, inputs):
        return Catalog(
            read_price_list(*files), section.get("aliases", {}), pages.settings.page_language.as_stated, files
        )
    return None


def list_files(section: Spec, inputs: Inputs, pages: Pages, is_the_price_list: bool) -> list[ListFile] | None:
    """Those under the section's `file`. None if there is a mistake, which is then reported."""
    problems_before = len(inputs.problems)
    if not section.need("file"):
        return None
    files = [_read_as_pages_are(file, pages) for file in ListFiles(section, inputs, is_the_price_list).read()]
    return None if len(inputs.problems) > problems_before else files


@contextmanager
def reporting_problems(section: Spec, inputs: Inputs) -> Iterator[None]:
    """Reports what is wrong with the files that are read inside it, or with the aliases of their items."""
    try:
        yield
    except ManyBadInputs as many:
        # What is wrong with a pattern as a whole has no file but the rules.
        inputs.problems.extend(one for one in many.problems if one.path)
        for problem in (one for one in many.problems if not one.path):
            section.mistake(problem.message, "file" if "file" in section else None)
    except BadInput as problem:
        section.mistake(problem.message, "aliases")


def _read_as_pages_are(file: ListFile, pages: Pages) -> ListFile:
    language = pages.stated_language(pages.profile_of(os.path.abspath(file.path)))
    return file._replace(language=language, formats=pages.reader.formats)
