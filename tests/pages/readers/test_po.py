import pytest

from copygate.pages.reader import read_page
from examples import BANNED
from project import messages, places


def test_a_po_file_with_a_string_that_never_ends_is_an_error(project):
    answer = project.rules(BANNED).write("a.po", 'msgid "Tea"\nmsgstr "A miracle\n').check("a.po")
    assert (answer["exit"], [error["line"] for error in answer["errors"]]) == (2, [2])


def header(charset):
    return f'msgid ""\nmsgstr "Content-Type: text/plain; charset={charset}\\n"\n\n'


PLURAL = 'msgid "cup"\nmsgid_plural "cups"\n'
READ = {
    '#, fuzzy\nmsgid "Tea"\nmsgstr "Čaj"\n\nmsgid "Milk"\nmsgstr "Mléko"': ["Tea", "Čaj", "Mléko"],
    '#, c-format, fuzzy\n#| msgid "Old"\nmsgctxt "menu"\nmsgid "Tea"\nmsgstr "Čaj"': ["Tea", "Čaj"],
    '# fuzzy\n#, no-fuzzy-format\nmsgid "Tea"\nmsgstr "Čaj"': ["Čaj"],
    '#, fuzzy\nmsgid ""\nmsgstr "Language: cs\\n"\n\nmsgid "Tea"\nmsgstr "Čaj"': ["Čaj"],
    '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Starý"\n\nmsgid "Tea"\nmsgstr "Čaj"': ["Čaj"],
    f'{PLURAL}msgstr[0] "šálek"\nmsgstr [1] "šálky"': ["šálek", "šálky"],
    f'{PLURAL}msgstr[0] "šálek"\nmsgstr[1] ""': ["cup", "cups", "šálek"],
    f'#, fuzzy\n{PLURAL}msgstr[0] "šálek"\nmsgstr[1] "šálky"': ["cup", "cups", "šálek", "šálky"],
    'msgctxt "menu"\nmsgid ""\nmsgstr "Čaj"': ["Čaj"],
    'msgid "Tea" # a "note"\nmsgstr "Zelený " # "one"\n# two\n"čaj" # three': ["Zelený čaj"],
    'domain "shop"\nmsgid "Tea" msgstr "Zele\\\nný čaj"': ["Zelený čaj"],
    'msgid "Tea"\nmsgstr "Číslo #1"': ["Číslo #1"],
    'msgid "Tea"\nmsgstr "\\""': ['"'],
    r'msgid "Tea" msgstr "K\303\241va a \xc4\x8daj"': ["Káva a čaj"],
    r'msgid "Tea" msgstr "K\303" "\241va\40a\x20\101"': ["Káva a A"],
    r'msgid "Tea" msgstr "Disk C:\\303"': [r"Disk C:\303"],
    r'msgid "Tea" msgstr "Jedna\012\012Dva"': ["Jedna", "Dva"],
    header("CHARSET") + r'msgid "K\303\241va" msgstr ""': ["Káva"],
    header("ISO-8859-2") + r'msgid "Tea" msgstr "\271\341lek"': ["šálek"],
}


@pytest.mark.parametrize("text", READ)
def test_what_is_read(text):
    assert [block.text for block in read_page(text, "a.po").blocks] == READ[text]


def test_a_word_after_escaped_bytes_keeps_its_place(project):
    assert places(project.rules(BANNED).findings('msgid "Tea"\nmsgstr "\\303\\241 miracle"\n', "a.po")) == [(2, 18)]


@pytest.mark.parametrize(
    ("entry", "found"),
    [
        ('msgid "Rate"\nmsgstr "APR"', []),
        ('#, fuzzy\nmsgid "APR"\nmsgstr "Sazba"', []),
        ('#, fuzzy\nmsgid "Rate"\nmsgstr "APR"', ["loan"]),
        (f'{PLURAL}msgstr[0] ""\nmsgstr[1] "APR"', ["loan"]),
        ('#~ msgid "Rate"\n#~ msgstr "APR"', ["loan"]),
    ],
)
def test_a_translation_that_is_not_shown_supplies_no_companion(project, entry, found):
    project.rules("required: [{when: [loan], must_have: [APR], reason: r}]")
    assert project.hits(f'msgid "A loan"\nmsgstr ""\n\n{entry}\n', "a.po") == found


@pytest.mark.parametrize(
    ("charset", "string", "said"),
    [
        ("UTF-8", r'msgstr "z\341zrak"', "not text in UTF-8"),
        ("UTF-8", r'msgstr "\777"', "not text in UTF-8"),
        ("unheard-of", r'msgstr "\341"', "not text in unheard-of"),
        ("UTF-8", 'msgtsr "Čaj"', "not valid PO"),
        ("UTF-8", "msgstr", "not valid PO"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(project, charset, string, said):
    answer = project.rules(BANNED).write("a.po", f'{header(charset)}msgid "Tea"\n{string}\n').check("a.po")
    assert (answer["exit"], [error["line"] for error in answer["errors"]]) == (2, [5])
    assert said in messages(answer["errors"])
