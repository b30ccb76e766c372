"""Reads the price lists that the `prices` section names."""

from __future__ import annotations

import os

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
    problems_before = len(inputs.problems)
    if not section.need("file"):
        return None
    files = [_read_as_pages_are(file, pages) for file in ListFiles(section, inputs).read()]
    if len(inputs.problems) > problems_before:
        return None
    try:
        return Catalog(
            read_price_list(*files), section.get("aliases", {}), pages.settings.page_language.as_stated, files
        )
    except ManyBadInputs as many:
        # What is wrong with a pattern as a whole has no file but the rules.
        inputs.problems.extend(one for one in many.problems if one.path)
        for problem in (one for one in many.problems if not one.path):
            section.mistake(problem.message, "file")
    except BadInput as problem:
        section.mistake(problem.message, "aliases")
    return None


def _read_as_pages_are(file: ListFile, pages: Pages) -> ListFile:
    language = pages.stated_language(pages.profile_of(os.path.abspath(file.path)))
    return file._replace(language=language, formats=pages.reader.formats)
