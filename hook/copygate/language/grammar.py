"""What the checks need from a grammar. A language's own is the `GRAMMAR` of the `grammar.py` in its folder."""


class Grammar:
    """Exact words only. A language overrides what it knows. Words are lower case; likelier forms come first."""

    inflects = False

    def forms(self, word: str, negated: bool = False) -> list[str]:
        return [word]

    def beginnings(self, word: str) -> list[str]:
        """Texts with one of which each form begins, for a language that can tell them quicker than its forms.

        Each is a whole form or has at least three letters. They need hold only for the words of the packs.
        """
        return self.forms(word)

    def name_forms(self, word: str) -> list[str]:
        """Forms of one word of a name: cases, but no degrees or tenses."""
        return [word]

    def dictionary_forms(self, word: str) -> list[str]:
        """What the word may be a form of, if it looks inflected."""
        return []
