"""Web and e-mail addresses written out in prose."""

from __future__ import annotations

import re

# Only known endings, in lower case: "čaj.Léčí" is a missing space, not a domain.
_TOP_LEVEL = "cz|sk|eu|com|org|net|info|io|dev|app|shop|store|online|biz|de|at|pl|hu|uk|us|fr|nl|gov|edu|example|test"
_TAIL = r"""[^\s<>"“”„\0\ufffc]*[^\s<>"“”„\0\ufffc.,;:!?)\]'’]"""

_EXTENSIONS = "ya?ml|json|toml|xml|csv|md|txt|html?|css|pdf|docx?|xlsx?|zip|exe|dmg|apk|png|jpe?g|svg|webp"
_FILE_NAME = rf"(?<![\w./-])[\w./-]+\.(?:{_EXTENSIONS})\b"

EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}+@[\w-]++(?:\.[\w-]++)++(?<!\.png|\.jpg|\.svg|\.gif|webp)"  # Not logo@2x.png.
WEB = (
    rf"(?<![\w@.-])(?:(?i:https?://|www\.){_TAIL}"
    rf"|(?:[A-Za-z0-9-]{{1,63}}+\.){{1,8}}(?:{_TOP_LEVEL})(?![\w@-])(?:/{_TAIL})?)"
)


def within_address(text: str, start: int, end: int) -> bool:
    piece_start = start + 1 - len(text[max(0, start - 300) : start + 1].rsplit(maxsplit=1)[-1])
    piece = text[piece_start : end + 300].split(maxsplit=1)[0]
    if "." not in piece[:-1]:
        return False
    spans = (found.span() for pattern in (EMAIL, WEB) for found in re.finditer(pattern, piece))
    return any(first <= start - piece_start and end - piece_start <= last for first, last in spans)


def within_file_name(text: str, start: int, end: int) -> bool:
    """ "settings.yaml" and "logo-brand.png" are written as the files are called."""
    pieces = re.compile(_FILE_NAME).finditer(text, max(0, start - 100), end + 100)
    return any(piece.start() <= start and end <= piece.end() for piece in pieces)
