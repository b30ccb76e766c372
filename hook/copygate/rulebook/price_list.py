"""Reads the price lists that the `prices` section names."""

from __future__ import annotations

from collections.abc import Mapping

from copygate.base.messages import BadInput, ManyBadInputs
from copygate.catalog.index import Catalog
from copygate.checks.spec import Spec
from copygate.lists.reading import read_price_list
from copygate.rulebook.documents import Inputs
from copygate.rulebook.list_files import ListFiles
from copygate.rulebook.settings import PageLanguage


def read_catalog(
    section: Spec, inputs: Inputs, page_language: PageLanguage, formats: Mapping[str, str]
) -> Catalog | None:
    """`formats` are the rules' own, for pages. None if there is a mistake, which is then reported."""
    problems_before = len(inputs.problems)
    if not section.need("file"):
        return None
    files = [file._replace(formats=formats) for file in ListFiles(section, inputs).read()]
    if len(inputs.problems) > problems_before:
        return None
    try:
        return Catalog(read_price_list(*files), section.get("aliases", {}), page_language.as_stated, files)
    except ManyBadInputs as many:
        # What is wrong with a pattern as a whole has no file but the rules.
        inputs.problems.extend(one for one in many.problems if one.path)
        for problem in (one for one in many.problems if not one.path):
            section.mistake(problem.message, "file")
    except BadInput as problem:
        section.mistake(problem.message, "aliases")
    return None
