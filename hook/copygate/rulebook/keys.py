"""The keys of a rules file, apart from those of each kind of rule."""

from copygate.base.messages import Message
from copygate.checks import KINDS
from copygate.checks.spec import Key

EXCEPTION_KEYS = (
    Key(
        "except",
        "vyjimky",
        "texts",
        Message(
            "Exceptions: phrases inside which the rule reports nothing, in the very form that the page has "
            '(capitals aside): `["music heals"]`.'
        ),
    ),
    Key(
        "except_words",
        "vyjimky_slova",
        "texts",
        Message(
            "Exceptions that hold in every inflected form: phrases, in their dictionary form, inside which the rule "
            "reports nothing: `[miracle berry]`."
        ),
    ),
    Key("skip", "mimo", "texts", Message('Pages that the rule does not apply to, such as `["blog/**"]`.')),
    Key(
        "passes",
        "projde",
        "texts",
        Message("Example sentences that the rule must let pass. `copygate test` tries them."),
    ),
    Key(
        "fails",
        "neprojde",
        "texts",
        Message("Example sentences that the rule must report. `copygate test` tries them."),
    ),
)
COMMON_KEYS = (
    Key(
        "id",
        "id",
        "text",
        Message(
            "A short name for the rule, such as `pressure`, by which findings and `adjust` refer to it. By default "
            "copygate makes one up."
        ),
    ),
    Key(
        "reason",
        "duvod",
        "text",
        Message(
            "What is wrong and what to do about it. The copywriter sees this with each finding. Rules under `banned` "
            "and `required` must have one."
        ),
    ),
    Key("author", "autor", "text", Message("Whom to ask about the rule. The name is shown with each finding.")),
    *EXCEPTION_KEYS,
    Key(
        "only",
        "jen",
        "texts",
        Message('The pages that the rule applies to, such as `["products/**"]`. By default it applies to all.'),
    ),
    Key(
        "locked",
        "zamceno",
        "flag",
        Message(
            "`true` locks the rule: `copygate accept` and `copygate excuse` then refuse its findings. By default a "
            "rule is not locked."
        ),
    ),
)
ADJUST_KEYS = (
    Key(
        "rule",
        "pravidlo",
        "text",
        Message("The id of the rule to change, such as `cure`. `copygate rules` lists the ids."),
    ),
    Key("list", "seznam", "text", Message("The name of a word list to add `words` to. Give either this or `rule`.")),
    Key(
        "words",
        "slova",
        "texts",
        Message("Words to add to the word list named in `list`, or to the `banned` rule named in `rule`."),
    ),
    *EXCEPTION_KEYS,
    Key(
        "only",
        "jen",
        "texts",
        Message("The pages on which this entry's exceptions hold, such as `[about.md]`. By default they hold on all."),
    ),
    Key(
        "in_sentence",
        "ve_vete",
        "text",
        Message(
            "The one sentence in which this entry's exceptions hold, copied whole from the page. It may also be a row "
            "of a table. `copygate excuse` fills it in for you."
        ),
    ),
    Key(
        "occurrence",
        "vyskyt",
        "number",
        Message(
            "With `in_sentence`, if the sentence has the same words more than once: which of them the exception is "
            "for. `1` is the first."
        ),
    ),
    Key(
        "why",
        "proc",
        "text",
        Message(
            "Why this change was made, for whoever reads the rules later. Findings still show the rule's own reason."
        ),
    ),
    Key("author", "autor", "text", Message("Who made this change.")),
    Key(
        "reason",
        "duvod",
        "text",
        Message("A new reason for the rule. The copywriter sees it with each finding, in place of the original one."),
    ),
    Key(
        "locked",
        "zamceno",
        "flag",
        Message(
            "`true` locks the rule, so that `copygate accept` and `copygate excuse` refuse its findings. A locked "
            "rule cannot be unlocked here."
        ),
    ),
    Key(
        "leave_out",
        "vynechat",
        "text",
        Message("Turns the rule off. Write why as the value: `leave_out: Our lawyer reviews these claims.`"),
    ),
)
LIMITS_OF_EXCEPTIONS = ("only", "in_sentence")
PAGES_KEYS = (
    Key(
        "include",
        "zahrnout",
        "texts",
        Message(
            'The files to check, such as `["content/**"]`. The default is every Markdown file that git does not ignore.'
        ),
    ),
    Key(
        "exclude",
        "vynechat",
        "texts",
        Message('Files not to check, even if `include` covers them, such as `["content/drafts/**"]`.'),
    ),
    Key(
        "archive",
        "archiv",
        "texts",
        Message(
            'Dated pages, such as old posts: `["blog/**"]`. Their prices and offers are checked as of the page\'s own '
            "date, and not as of today."
        ),
    ),
    Key(
        "languages",
        "jazyky",
        "lists",
        Message(
            'Which pages are in another language than the main one: `{{en: ["en/**"]}}`. Each pack then applies only '
            "to the pages in its own language."
        ),
    ),
    Key(
        "technical_fields",
        "technicka_pole",
        "texts",
        Message(
            "Fields of the front matter that no reader sees, and that should not be checked: `[internal_note]`. Usual "
            "ones, such as `layout`, are left out already."
        ),
    ),
    Key(
        "front_matter",
        "hlavicka",
        "flag",
        Message(
            "Whether to check the front matter: the title, description and other fields at the top of a page's file. "
            "The default is `true`; `false` leaves it unchecked."
        ),
    ),
    Key(
        "formats",
        "formaty",
        "lists",
        Message(
            "How to read files with an extension that copygate does not know. `{{.tpl: html}}` reads .tpl files as "
            "HTML."
        ),
    ),
)
LANGUAGE_KEY = Key(
    "language",
    "jazyk",
    "text",
    Message(
        "The main language of the pages and of the words in this file: `cs` (the default), `sk` or `en`. In any other "
        "language, words are found only exactly as written."
    ),
)
ENCODING_KEY = Key(
    "encoding",
    "kodovani",
    "text",
    Message(
        "The encoding in which pages and price lists are saved, such as `utf-8`. By default it is detected for each "
        "file."
    ),
)
ADJUST_KEY = Key(
    "adjust",
    "upravy",
    "nested",
    Message(
        "Changes to a rule or a word list, also to one from a pack. An entry can add exceptions, words or example "
        "sentences, replace the reason, lock the rule or turn it off."
    ),
)
FILE_KEYS = (
    *(Key(kind.en, kind.cs, "nested", kind.doc) for kind in KINDS),
    LANGUAGE_KEY,
    ENCODING_KEY,
    Key(
        "use",
        "pouzit",
        "texts",
        Message(
            "The packs (ready-made sets of rules) and other rules files to use, such as `[cs/starter, brand.yaml]`."
        ),
    ),
    Key(
        "lists",
        "seznamy",
        "lists",
        Message(
            "Word lists, each under a name by which `together`, `unless` and similar keys refer to it: `{{diseases: "
            "[flu, cough]}}`."
        ),
    ),
    ADJUST_KEY,
    Key(
        "pages",
        "stranky",
        "nested",
        Message(
            "Which files are checked as pages, and how they are read. By default these are all Markdown files that "
            "git does not ignore."
        ),
        inner_keys=PAGES_KEYS,
    ),
)
