"""The keys of a rules file, apart from those of each kind of rule."""

from copygate.base.messages import Message
from copygate.checks import KINDS
from copygate.checks.spec import Key

EXCEPTION_KEYS = (
    Key("except", "vyjimky", "texts", Message("Literal text that excuses a hit lying inside it.")),
    Key("except_words", "vyjimky_slova", "texts", Message("The same, in every inflection.")),
    Key("skip", "mimo", "texts", Message("Pages that the rule does not apply to.")),
    Key("passes", "projde", "texts", Message("Sentences that must give no finding.")),
    Key("fails", "neprojde", "texts", Message("Sentences that must give a finding.")),
)
COMMON_KEYS = (
    Key("id", "id", "text", Message("The rule's name in findings.")),
    Key("reason", "duvod", "text", Message("Why the rule exists. The copywriter sees it with each finding.")),
    Key("author", "autor", "text", Message("Whom to ask about the rule.")),
    *EXCEPTION_KEYS,
    Key("only", "jen", "texts", Message("The only pages that the rule applies to.")),
    Key("locked", "zamceno", "flag", Message("The rule's findings cannot be accepted.")),
)
ADJUST_KEYS = (
    Key("rule", "pravidlo", "text", Message("The id of a rule from a pack or another file.")),
    Key("list", "seznam", "text", Message("In place of a rule: the name of a word list.")),
    Key("words", "slova", "texts", Message("Words to add to the list, or to a banned rule.")),
    *EXCEPTION_KEYS,
    Key("only", "jen", "texts", Message("The only pages on which these exceptions hold.")),
    Key("in_sentence", "ve_vete", "text", Message("The only sentence, or row of a table, in which they hold.")),
    Key(
        "occurrence",
        "vyskyt",
        "number",
        Message("For `in_sentence`, if it has the words more than once: which, from 1."),
    ),
    Key("why", "proc", "text", Message("Why this change was made. The rule keeps its own reason.")),
    Key("author", "autor", "text", Message("Who made this change.")),
    Key("reason", "duvod", "text", Message("Replaces the rule's reason.")),
    Key("locked", "zamceno", "flag", Message("Locks the rule. It cannot be unlocked here.")),
    Key("leave_out", "vynechat", "text", Message("Leaves the rule out. The value is the reason.")),
)
LIMITS_OF_EXCEPTIONS = ("only", "in_sentence")
PAGES_KEYS = (
    Key(
        "include",
        "zahrnout",
        "texts",
        Message("The pages. The default is every Markdown file that git does not ignore."),
    ),
    Key("exclude", "vynechat", "texts", Message("Files that are not pages.")),
    Key("archive", "archiv", "texts", Message("Pages whose prices and offers are judged on their own date.")),
    Key(
        "languages",
        "jazyky",
        "lists",
        Message('Pages in another language: `{{en: ["en/**"]}}`. A pack then applies only to pages in its language.'),
    ),
    Key("technical_fields", "technicka_pole", "texts", Message("More front-matter fields that no reader sees.")),
    Key("front_matter", "hlavicka", "flag", Message("False leaves front matter out of the check altogether.")),
    Key("formats", "formaty", "lists", Message("How to read other extensions: `{{.tpl: html}}`.")),
)
LANGUAGE_KEY = Key("language", "jazyk", "text", Message("The language of the pages, such as cs (the default) or en."))
ENCODING_KEY = Key(
    "encoding",
    "kodovani",
    "text",
    Message("The encoding of pages and price lists, such as utf-8. By default it is detected for each file."),
)
ADJUST_KEY = Key("adjust", "upravy", "nested", Message("Exceptions to rules from packs, and rules left out."))
FILE_KEYS = (
    *(Key(kind.en, kind.cs, "nested", kind.doc) for kind in KINDS),
    LANGUAGE_KEY,
    ENCODING_KEY,
    Key("use", "pouzit", "texts", Message("Shipped packs and other rules files.")),
    Key("lists", "seznamy", "lists", Message("Named lists of words, for `together` and `unless`.")),
    ADJUST_KEY,
    Key("pages", "stranky", "nested", Message("Which files are pages."), inner_keys=PAGES_KEYS),
)
