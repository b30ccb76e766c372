"""What the checks need from a grammar. A language's own is the `GRAMMAR` of the `grammar.py` in its folder."""

from copygate.language.words import HEAD


class Grammar:
    """Exact words only. A language overrides what it knows. Words are lower case; likelier forms come first."""

    inflects = False

    def forms(self, word: str, negated: bool = False) -> list[str]:
        return [word]

    def heads(self, word: str) -> set[str]:
        """The first letters of the word's forms. A language may know them without making the forms."""
        return {form[:HEAD] for form in self.forms(word)}

    def name_forms(self, word: str) -> list[str]:
        """Forms of one word of a name: cases, but no degrees or tenses."""
        return [word]

    def dictionary_forms(self, word: str) -> list[str]:
        """What the word may be a form of, if it looks inflected."""
        return []
