"""A shop whose price list is its product pages."""

import pytest

STALE = "The Cedar diffuser costs £27.\n"


def product(title, price, more=""):
    return f"---\ntitle: {title}\nprice: £{price}\n{more}---\n\nMade by hand.\n"


def stock(project, file='"products/*.md"'):
    project.rules(f"language: en\nprices:\n  file: {file}\n")
    project.write("products/cedar.md", product("Cedar diffuser", 27))
    project.write("products/fig.md", product("Fig candle", 16))
    return project.write("products/_index.md", "---\ntitle: Shop\n---\n\nAll that we make.\n")


def listed(project, *arguments):
    answer = project.json("prices", "--list", *arguments)
    assert answer["errors"] == []
    return [f"{item['path']} {item['price']}" for item in answer["items"]]


folder_or_pattern = pytest.mark.parametrize("file", ["products", '"products/*.md"'])
