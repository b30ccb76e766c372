"""Why the editor's text is not what gets checked. An underline and the status say it in the same words."""

from __future__ import annotations

from copygate.base.messages import Message, sentences
from copygate.rulebook.keys import ENCODING_KEY
from copygate.run.editing import Feedback
from copygate.run.saved_file import Misreading


def broken_rules(feedback: Feedback) -> Message:
    return Message(
        "This page is not checked, because the rules cannot be used. {error}", error=feedback.rules_errors[0]
    )


def misread(misreading: Misreading, editor_name: str) -> Message:
    encoding = misreading.encoding
    if encoding is None:
        return Message(
            "This file is not text, so copygate uses the one on the disk. Saving it from here would damage it."
        )
    cause = Message(
        "This file is in {encoding}, but the editor opened it in another encoding, so copygate uses the one on the "
        "disk.",
        encoding=encoding,
    )
    if misreading.is_lossy:
        danger = Message("Saving it now would damage it.")
    else:
        danger = Message("Editing and saving it now would damage it.")
    doubt = Message('If it is not {encoding}, set "{key}" in the rules.', encoding=encoding, key=ENCODING_KEY.name)
    remedy = _how_to_reopen(encoding, editor_name.lower())
    return sentences(cause, danger, remedy, doubt if misreading.is_guessed else None)


def _how_to_reopen(encoding: str, editor_name: str) -> Message:
    if "vim" in editor_name:
        return Message("Reopen it with `:edit ++enc={encoding}`.", encoding=encoding.lower())
    if "helix" in editor_name:
        return Message("Reopen it with `:encoding {encoding}` and `:reload`.", encoding=encoding.lower())
    return Message(
        'Reopen it as {encoding}: in VS Code, click the encoding in the status bar and choose "Reopen with Encoding".',
        encoding=encoding,
    )
