"""Checks marketing copy against written rules and the price list. These names are the public API."""

from typing import TYPE_CHECKING

from copygate.base.version import VERSION as __version__

if TYPE_CHECKING:
    from copygate.api import check_paths, check_text, load_rules
    from copygate.base.model import Finding, Notice, PricedAmount, Result, RulesError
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


def __getattr__(name: str) -> object:
    """Imports on first use, so that the command line decides for itself what it loads."""
    if name not in __all__:
        raise AttributeError(f"module 'copygate' has no attribute {name!r}")
    from copygate import api
    from copygate.base import model

    return getattr(model if hasattr(model, name) else api, name)


def __dir__() -> list[str]:
    return __all__
