"""The numbers that decide which item a span is about. What follows from that is for prices and discounts to say.

A nearness runs from 1, for the span's own clause, down to 0. The values were fitted to real sites, so run the labelled
sentences in the tests after changing one.
"""

# How near the words around a span are.


class Nearness:
    """The tiers that a passage is put in."""

    OWN = 1.0
    """The span's own clause, the cells before it in its row, and its own key."""
    ADJACENT = 0.9
    """The rest of its part of the sentence, a caption after it, and its card's name."""
    SHARED = 0.85
    """A name that it takes over from the amount before it, or from the row above."""
    BESIDE = 0.8
    """Words at least this near were written for this very span. Farther ones may be there for other reasons."""
    ABOVE = 0.7
    """The sentence before it, and the row that opens its part of a table."""
    INTRODUCING = 0.65
    """The page's title, the text before its table, and the rest of a sentence that it opens."""
    ANOTHERS = 0.6
    """Words of its row or sentence that another amount, or a nearer name, stands in front of."""
    AROUND = 0.55
    """Other words of its paragraph or card."""
    LOOSE = 0.5
    """The lines above and below. No heading and no earlier word of its sentence is farther than this."""
    ANOTHER_SENTENCE = 0.45
    """An earlier sentence that has an amount of its own."""
    TRAILING = 0.4
    """The end of its sentence, which belongs to later amounts."""
    NEXT_SENTENCE = 0.3

    # These fall between the tiers, so that one passage outranks another that often stands with it.
    REPEATED_HEADER = 0.95
    """A header that is given again halfway down a table outranks the one on top."""
    COLUMN_HEADER = 0.92
    """It outranks the cells after the span."""
    HEADING = 0.78
    """A heading is as near as can be without being beside the span."""
    LIST_LEAD = 0.75
    """The text before a list yields to the heading."""


class Step:
    """How much nearness is lost with each one that stands between."""

    NAMED_AMOUNT = 0.15
    HEADING = 0.1
    LIST_LEVEL = 0.1
    SENTENCE = 0.07
    LINE = 0.04


class Kept:
    """The share of its place's nearness that a passage keeps."""

    NAME_FIELD = 0.95
    OUTER_RECORD = 0.8
    DESCRIPTION = 0.65
    """A cell's lines after the first, and a lead that is long or has an amount."""
    LONG_TEXT = 0.5
    """A cell or a field that is too long to be a name."""


class Length:
    """The most that a passage of each kind may have."""

    NAME_TOKENS = 12
    NAME_IN_A_CELL_TOKENS = 24
    LONE_SPAN_TOKENS = 6
    FIGURE_CELL_TOKENS = 3
    """A cell in the top row that has a figure and so few tokens is data, and no header."""
    CODE_TOKENS = 4
    ORDINAL_CHARACTERS = 3
    """A cell as short as "12." numbers its row and does not name it."""
    NAME_FIELD_CHARACTERS = 39
    SMALL_WORD_CHARACTERS = 3
    AMBIGUOUS_CODE_CHARACTERS = 2
    CARD_BLOCKS = 30
    CARD_AMOUNTS = 3


class Reach:
    """How far is looked, so that endless text costs no more than any other."""

    TOKENS = 60
    SENTENCES = 4
    LINES = 8
    CELLS = 8
    FIRST_CELLS = 2
    """These name the row however wide it is."""
    ROWS = 60
    HEADER_ROWS = 3
    FIELDS = 16
    RECORDS = 7
    CARD_NAMES = 2
    STATEMENT_CHARACTERS = 1000
    KEY_CHARACTERS = 300
    CODE_CHARACTERS = 100


# How well a label names a row.

WEIGHT_OF_KIND = {"generic": 0.5, "praise": 0.6, "quantity": 0.7, "adjective": 0.8, "verb": 0.8, "number": 0.8}
"""What a word of a name says, by its class. A noun says 1."""


class Word:
    RARITY = 0.5
    """How fast a word's weight falls with the logarithm of the number of names that have it."""
    DERIVED = 0.7
    """What a word counts for if it is only made from the name's, as "hosting" is from "host"."""
    NEARNESS_POWER = 1.5
    """Far words count for less than their nearness alone would give."""
    TELLING_WEIGHT = 0.35
    """A word that weighs no more cannot tell two rows apart."""


class Score:
    """What is added to the share of the name that the label has."""

    NAME_WORD = 0.1
    VARIANT_SHARE = 0.3
    VARIANT_WORD = 0.15
    PAIR_IN_ORDER = 0.1
    MISSING_VARIANT_WORD = -0.02
    PROPER_NOUN_POWER = -0.6
    """A proper noun stands for much of its name, so the score is multiplied by the share found, to this power."""


class Telling:
    """The share of its nearness that a word keeps when it is to tell two rows apart."""

    NAME = 1.0
    VARIANT = 0.85
    PAIR = 0.85
    PART_OF_A_NAME = 0.7
    MOST_OF_A_NAME = 0.6
    """A name of which more than this share is found is no longer a mere part."""


class Needed:
    """What each grade of naming takes."""

    FULL_SHARE_BESIDE = 0.8
    FULL_SHARE_WITH_A_PROPER_NOUN = 0.4
    MOST = 0.7
    MORE_THAN_HALF = 0.5
    A_SCRAP = 0.4
    """Shares of the name, wherever in the label its words stand."""
    MANY_WORDS = 4
    """So many of a row's words are much of it, however long its name is."""
    CLEAR_STRENGTH = 0.42
    FAINT_STRENGTH = 0.12


# When one row beats another.


class OwnWord:
    """The nearest word that one row has and its rival lacks."""

    CLOSE = 0.75
    DECIDING = 0.62
    CLEAR_GAP = 0.12
    """How much nearer than the rival's it must be."""


class Lead:
    """By how much the score must be better."""

    LARGE = 0.6
    MODERATE = 0.3
    SLIGHT = 0.1
    MAY_TRAIL = -0.4


class Rows:
    """Numbers of rows."""

    FEW = 3
    """A word is not called common for being in so few."""
    LEADERS = 3
    """Only the best so many can beat another."""
    CROWD = 40
    """A word in more rows narrows the search only together with others."""
    MOST_BY_RARE_WORDS = 120
    LONG_LIST = 200
    """In a longer list, the rows that a passage names outright are tried before any others."""
    VAST_LIST = 1000
    """Among more names, every word of the language is a part of some name, so one word alone names nothing."""
