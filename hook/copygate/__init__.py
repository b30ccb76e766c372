"""Checks marketing copy against written rules and the price list. These names are the public API."""

from copygate.api import check_paths, check_text, load_rules
from copygate.base.model import Finding, Notice, PricedAmount, Result, RulesError
from copygate.base.version import VERSION as __version__
from copygate.rulebook.rules import Rules

__all__ = [
    "Finding",
    "Notice",
    "PricedAmount",
    "Result",
    "Rules",
    "RulesError",
    "__version__",
    "check_paths",
    "check_text",
    "load_rules",
]
