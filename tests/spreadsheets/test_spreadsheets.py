import pytest
import time_machine
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.spreadsheets.workbooks import ods, xlsx, zipped
from webapp.spreadsheets import MOST_BYTES, FileProblem, FileRefused, read_sheets, write_csv
from webapp.web.catalogues import load_catalogue

TEXT = "Nom;Prénom\nLEFÈVRE;Inès\nN'DIAYE;Aïssatou\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
CELLS = [("Nom", "Prénom"), ("LEFÈVRE", "Inès"), ("N'DIAYE", "Aïssatou")]


def cells(source):
    (sheet,) = read_sheets(source)
    return [row.cells for row in sheet.rows]


@pytest.mark.parametrize(
    "encoding",
    [*UNICODE, "cp1252", "iso8859-15", "mac_roman", "cp850"],
)
def test_any_usual_encoding(encoding):
    assert cells(TEXT.encode(encoding)) == CELLS


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Фамилия;Имя\nИванова;Наталья\nКузнецов;Дмитрий\nСмирнова;Екатерина"),
        ("cp1256", "اللقب;الاسم\nالعلوي;فاطمة\nبن علي;يوسف\nالإدريسي;مريم"),
    ],
    ids=["cyrillic", "arabic"],
)
def test_another_alphabet_needs_unicode(encoding, text):
    assert cells(text.encode()) == [tuple(line.split(";")) for line in text.split("\n")]
    with pytest.raises(FileRefused, match="NO_TEXT"):
        read_sheets(text.encode(encoding))


def test_text_that_is_already_garbled_is_read_as_it_stands():
    garbled = "Nom;PrÃ©nom\nMartin;LÃ©a\nBernard;Tom\nPetit;Hugo\n"
    assert cells(garbled)[1] == cells(garbled.encode())[1] == ("Martin", "LÃ©a")


@pytest.mark.parametrize(
    "source",
    [
        *(TEXT.replace(";", separator) for separator in (",", "\t", "|", " ; ", ",\xa0")),
        *(TEXT.replace("\n", end) for end in ("\r", "\r\n", "\r\r\n", ";;\n;;\n\n")),
        "sep=;\n" + TEXT,
        TEXT.replace("è", "e\u0300").replace("Nom", "\u200bNom"),
        TEXT.replace("Inès", '"Inès'),
        TEXT.replace("Inès", '"Inès\n"'),
        TEXT.replace("Inès", '="Inès"'),
        "".join(f'"{line}"\n' for line in TEXT.splitlines()),
        zipped({"export/élèves.csv": TEXT.encode("cp1252")}),
        ods(CELLS),
    ],
    ids=lambda source: ascii(source[:24]),
)
def test_what_happens_to_a_file_changes_nothing(source):
    assert cells(source) == CELLS


def test_a_made_up_file_is_the_same_at_any_time():
    """Tests are named after their files, and parallel workers must agree on the names."""
    with time_machine.travel("2030-01-01"):
        later = ods(CELLS)
    assert later == ods(CELLS)


def test_rows_keep_their_numbers_and_hidden_sheets_are_left():
    (sheet,) = read_sheets(xlsx({"A": {"B3": "x", "B5": "y"}, "B": {"A1": "z"}}, hidden=["B"]))
    assert sheet == ("A", ((3, ("x",), ()), (5, ("y",), ())))
    assert read_sheets("\n\nx\n\ny")[0].rows == sheet.rows


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (b" \r\n;;\n", FileProblem.EMPTY),
        (b"a" * (MOST_BYTES + 1), FileProblem.TOO_BIG),
        (b"a\n" * 5001, FileProblem.TOO_MANY_ROWS),
        (ods([["a"]], down=5001), FileProblem.TOO_MANY_ROWS),
        (zipped({"xl/workbook.xml": b" " * 21_000_000}), FileProblem.TOO_BIG_UNPACKED),
        (xlsx({"A": {"A1": "a", "XFD1048576": "b"}}), FileProblem.HUGE_SHEET),
        (ods([["a"]], down=1_000_000, across=50), FileProblem.HUGE_SHEET),
        (xlsx({"A": {"A1": "a"}})[:-30], FileProblem.DAMAGED),
        (zipped({"xl/workbook.xml": "<"}), FileProblem.DAMAGED),
        (b"\xd0\xcf\x11\xe0" + bytes(600), FileProblem.DAMAGED),
        (zipped({"word/document.xml": "<a/>"}), FileProblem.NOT_A_SHEET),
        (b"%PDF-1.7\n", FileProblem.NOT_A_SHEET),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), FileProblem.NO_TEXT),
    ],
    ids=lambda value: getattr(value, "name", "file"),
)
def test_refusals(source, problem):
    with pytest.raises(FileRefused) as refused:
        read_sheets(source)
    assert refused.value.problem is problem
    assert "fichier" in refused.value.words(load_catalogue("fr").gettext)


def test_the_limit_on_rows_leaves_empty_ones_aside():
    assert len(cells(b"a;b\n;\n" * 5000)) == 5000


def test_csv_opens_in_french_excel_and_holds_no_formula():
    written = write_csv([["Léa", "=1+1", " @a", "\t-b", "a;b", -3]])
    assert written == "\ufeffLéa;'=1+1;'@a;'-b;\"a;b\";-3\r\n".encode()


@settings(derandomize=True, max_examples=100, database=None, deadline=None)
@given(st.lists(st.tuples(*[st.text('aé=+@;,"', min_size=1, max_size=2)] * 2), max_size=4))
def test_what_is_written_reads_back(rows):
    rows = [("one", "two"), *rows]
    assert cells(write_csv(rows).decode("utf-8-sig")) == rows
