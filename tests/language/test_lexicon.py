import re
import tomllib

import pytest

from copygate.language.lexicon import LANGUAGES, Lexicon
from project import ROOT

FOLDER = ROOT / "hook/copygate/language"
SHARED = tomllib.loads((FOLDER / "lexicon.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_lexicon_has_only_known_entries_and_each_compiles(code):
    lexicon = Lexicon([code])
    for name, entries in tomllib.loads((FOLDER / code / "lexicon.toml").read_text(encoding="utf-8")).items():
        assert name in SHARED, f"There is no section [{name}]."
        for entry, alternatives in entries.items():
            assert isinstance(alternatives, list), f"{name}.{entry} must be a list."
            pattern = re.compile(lexicon.patterns(name)[entry])
            assert not pattern.groups, f"{name}.{entry} must group with (?:…)."


def test_every_entry_is_read_by_the_code():
    source = "".join(path.read_text(encoding="utf-8") for path in FOLDER.parent.rglob("*.py"))
    read_whole = {"parts", "word_classes", "roles", "unit_signs", "unit_words", "currencies", "months"}
    unread = [
        f"{name}.{entry}"
        for name, entries in SHARED.items()
        for entry in entries
        if name not in read_whole and not re.search(rf'{name}\.{entry}\b|says\w*\("{entry}"|"{entry}"[,)]', source)
    ]
    assert unread == []
