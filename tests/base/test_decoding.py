import pytest

from copygate.base.decoding import Decoder
from copygate.base.messages import BadInput
from copygate.catalog.reading import ListFile
from copygate.language.language import language_named
from copygate.lists.reading import read_price_list

ENGLISH = Decoder(candidates=language_named("en").encodings)


@pytest.mark.parametrize(
    "text",
    [
        "Our café’s “house blend” costs £12 a bag, and it is the best that we have ever roasted.",
        "The mug costs £12. Delivery is free over £50 and we will wrap it for you.",
        "We’re the UK’s “best” café. A crème brûlée is £4.50.",
    ],
)
def test_an_english_page_in_windows_1252(text):
    decoded = ENGLISH.decode(text.encode("cp1252"))
    assert decoded.text == text
    assert decoded.note.say("en") == (
        'The file is not UTF-8 and was read as Windows-1252. If that is wrong, set "encoding" in the rules.'
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["", "Tea", "Čaj za £5"])
def test_unicode_gets_no_note(encoding, text):
    assert Decoder().decode(text.encode(encoding))[:2] == (text, None)


def test_a_stated_encoding_is_obeyed_without_a_note():
    assert Decoder("cp1252").decode(b"Only \xa35.\r\n")[:2] == ("Only £5.\n", None)
    assert Decoder("cp1250").decode(b"Only \xa35.\r\n")[:2] == ("Only Ł5.\n", None)


def test_a_byte_order_mark_is_dropped_under_a_stated_utf_8():
    assert Decoder("utf-8").decode("Čaj".encode("utf-8-sig")).text == "Čaj"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_in_another_encoding_than_the_stated_one(line_end):
    with pytest.raises(BadInput, match=r'not in utf-8.*"encoding"') as refused:
        Decoder("utf-8").decode(line_end.join(["a", "b", "Čaj"]).encode("cp1250"))
    assert refused.value.line == 3


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "name,price\nCrème,£4\n"),
        ("a.json", '[{"name": "Crème", "price": "£4"}]'),
        ("a.yaml", "- {name: Crème, price: £4}"),
        ("a.toml", '[[items]]\nname = "Crème"\nprice = "£4"'),
        ("a.md", "| Name | Price |\n| --- | --- |\n| Crème | £4 |"),
    ],
)
def test_a_list_goes_by_the_stated_encoding(name, text):
    [item] = read_price_list(ListFile(name, text.encode("mac-roman"), decoder=Decoder("mac-roman"))).items
    assert item.name == "Crème"


@pytest.mark.parametrize("encoding", ["iso-8859-2", "cp1250", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["Levné zboží.", "Naše zboží posíláme každý čtvrtek, šťávy až v pátek."])
def test_encodings(project, encoding, text):
    project.rules("banned: [{words: [zboží], reason: r}]")
    assert project.hits(text.encode(encoding)) == ["zboží"]
