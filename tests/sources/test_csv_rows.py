import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from copygate.sources.csv_rows import read_rows


@given(st.text(st.sampled_from('a ;"\n'), max_size=25))
def test_rows_are_read_as_the_csv_module_reads_them(text):
    rows = list(read_rows(text, ";"))
    theirs = list(csv.reader(io.StringIO(text + "\nend"), delimiter=";", skipinitialspace=True))
    swallowed_the_end = theirs.pop() != ["end"]
    assert any(row.has_unclosed_quote for row in rows) == swallowed_the_end
    if not swallowed_the_end:
        assert [row.texts() for row in rows] == [[cell.strip() for cell in cells] for cells in theirs if cells]


def test_rows_and_cells_know_their_places():
    text = 'a, "b,\n""c"""\n\n"Best" tea,\n'
    read = [
        (row.line, [(text[start:end], quoted) for start, end, quoted in row.cells()]) for row in read_rows(text, ",")
    ]
    assert read == [(1, [("a", False), ('b,\n""c""', True)]), (4, [('"Best" tea', False), ("", False)])]


def test_an_unclosed_quote_takes_no_other_row_with_it():
    rows = read_rows('5" pot;"Tea\nMug;2', ";")
    assert [(row.texts(), row.has_unclosed_quote) for row in rows] == [
        (['5" pot', '"Tea'], True),
        (["Mug", "2"], False),
    ]


def test_after_a_tab_a_space_and_a_quote_are_text():
    rows = read_rows('Mug\t "tall\t12\nTea\t5" wide\t5', "\t")
    assert [row.texts() for row in rows] == [["Mug", '"tall', "12"], ["Tea", '5" wide', "5"]]
