"""A page's words as the rules file quotes them."""

from __future__ import annotations

import re

from copygate.base.messages import BadInput, Message
from copygate.language.words import composed

_UNDECODED = "[\ud800-\udfff]"
_MARKUP = r"[\\`*_<\[{&~$|]|^[#>+=:!-]|^(?P<number>\d+)(?P<dot>[.)])(?= |$)"


def with_plain_spacing(text: str) -> str:
    """In the rules a plain space matches any other, and any run of them."""
    if re.search(_UNDECODED, text):
        raise BadInput(Message("The terminal sent letters that cannot be read. Set it to UTF-8, and try again."))
    return " ".join(composed(text).split())


def as_a_sample(prose: str) -> str:
    """A rule's sentences are read as Markdown, where some of the prose's characters would be markup."""
    return re.sub(_MARKUP, _escaped, with_plain_spacing(prose))


def _escaped(found: re.Match[str]) -> str:
    return f"{found['number']}\\{found['dot']}" if found["number"] else f"\\{found[0]}"


def required_reason(reason: str) -> str:
    if not with_plain_spacing(reason):
        raise BadInput(Message("Give a reason. Whoever reads the rules later will want to know why."))
    return with_plain_spacing(reason)
