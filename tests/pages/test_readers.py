import pkgutil
import sys
import types

from copygate.pages import readers
from copygate.pages.reader import Reader, read_page
from copygate.pages.readers import FORMATS, Format


def test_each_module_is_a_format_with_extensions_of_its_own():
    assert {module.name for module in pkgutil.iter_modules(readers.__path__)} == FORMATS.keys()
    extensions = [extension for one in FORMATS.values() for extension in one.extensions]
    assert len(extensions) == len(set(extensions))


def test_a_format_is_one_module_and_one_line(monkeypatch):
    def read(source, builder):
        builder.add(source.excerpt.cut(len("say "), len(source.excerpt.text)))

    monkeypatch.setitem(sys.modules, "copygate.pages.readers.toy", types.SimpleNamespace(read=read))
    monkeypatch.setitem(FORMATS, "toy", Format("toy", (".toy",), most_bytes=100))
    reader = Reader(formats={".say": "toy"})
    page = reader.read(reader.decode(b"say hello", "a.say"), "a.say")
    assert (page.text, page.source_span(0, 5), reader.most_bytes("a.say")) == ("hello", (4, 9), 100)


def test_broken_front_matter_is_noted_at_the_line_of_the_mistake():
    pages = ["---\na: 1\nb: [1\n---\n", "+++\na = 1\nb = \n+++\n", '{\n"a": 1,\n"b": ,\n}\n']
    assert [read_page(page).notes[0].line for page in pages] == [3, 3, 3]


def test_a_space_before_a_quoted_cell_does_not_part_it():
    page = read_page('name, text\nTea, "Green, mild"\n', "a.csv")
    assert [(field.name, field.value) for field in page.fields] == [("name", "Tea"), ("text", "Green, mild")]
