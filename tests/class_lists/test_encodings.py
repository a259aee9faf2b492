import random

import pytest

from tests.class_lists.test_accounting import told
from webapp.class_lists.notes import RowNote
from webapp.class_lists.reading import read_class_list
from webapp.spreadsheets import FileProblem, FileRefused

FRENCH = (
    "FOURNIER PETIT TRAORÉ LEFÈVRE ROY MÜLLER GONÇALVES BENOÎT MOREL DIALLO GARCIA CÔTÉ",
    "Jade Théo Éva Léa Zoé Tom Inès Maëlle Anaïs François Jérôme Élise Noé Hugo Loïc Sami",
)
RUSSIAN = (
    "ИВАНОВА КУЗНЕЦОВ СМИРНОВА ЛИ ПОПОВ ОРЛОВА КИМ ВОЛКОВ ЗАЙЦЕВА ЮДИН ФОМИН ЦОЙ",
    "Наталья Дмитрий Ян Ия Лев Ольга Пётр Юлия Илья Анна Фёдор Ева",
)
ARABIC = (
    "العلوي الإدريسي حداد منصور خوري ناصر سعيد عمران شريف قاسم زيدان بكري",
    "فاطمة يوسف مريم مي علي نور آدم ليلى عمر هدى طه سلمى",
)
FLAGS = (RowNote.GARBLED, RowNote.UNREADABLE)


def made_up_lists(families, firsts, count):
    """Each as text, with its first names."""
    chance = random.Random(1)
    for _ in range(count):
        size = chance.randint(6, 12)
        names = chance.sample(firsts.split(), size)
        pairs = zip(chance.sample(families.split(), size), names, strict=True)
        yield "".join(f"{family};{first}\r\n" for family, first in pairs), names


def unflagged(found):
    choices = getattr(found, "choices", [found])
    rows = [row for choice in choices for row in choice.account()]
    return {row.name for row in rows if row.name and row.note not in FLAGS}


def test_windows_lists_are_read_right_or_flagged():
    assert read_class_list("Léa, Zoé, Tom".encode("cp1252")).names() == ("Léa", "Zoé", "Tom")
    right = 0
    for text, names in made_up_lists(*FRENCH, 120):
        found = read_class_list(text.encode("cp1252"))
        assert unflagged(found) <= set(names)
        right += unflagged(found) == set(names)
    assert right >= 110  # Accented capitals, of which these lists have many, mislead the library.


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        *(("cp1252", "mac_roman"), ("cp1252", "cp850"), ("cp1252", "cp1251")),
        *(("mac_roman", "cp1252"), ("mac_roman", "cp850")),
        *(("cp850", "cp1252"), ("cp850", "mac_roman")),
        *(("utf-8", "cp1252"), ("utf-8", "mac_roman")),
    ],
)
def test_no_garbled_name_passes_unflagged(saved, read):
    for text, names in made_up_lists(*FRENCH, 20):
        found = read_class_list(
            f"Last name;First name\n{text}".encode(saved).decode(read, "replace")
        )
        assert unflagged(found) <= set(names)


@pytest.mark.parametrize(("names", "encoding"), [(RUSSIAN, "cp1251"), (ARABIC, "cp1256")])
def test_a_windows_list_in_another_alphabet_is_refused(names, encoding):
    for text, _names in made_up_lists(*names, 20):
        for data in (text.encode(encoding), text.encode("cp1252", "replace")):
            with pytest.raises(FileRefused) as refused:
                read_class_list(data)
            assert refused.value.problem is FileProblem.GARBLED


@pytest.mark.parametrize(("names", "encoding"), [(RUSSIAN, "cp1251"), (ARABIC, "cp1256")])
def test_one_name_in_another_alphabet_is_flagged(names, encoding):
    others = [f"Pupil{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    for name in names[1].split():
        found = read_class_list("\n".join([name, *others]).encode(encoding))
        assert [row.number for row in found.account() if row.note in FLAGS] == [1]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Tom\nInäs\nLÇa", "Tom|Inäs?|LÇa?"),
        ("Tom\nMaælle", "Tom|Maælle?"),
        ("Tom\n╔va", "Tom|Va?"),
        ("Nom;Prénom;Note\nLEFèVRE;Léa;à voir… « très bien », N°3, 5€, né·e l’été", "-|Léa"),
        ("João\nGökçe\nÇağrı\nÞórður\nNguyễn\nŻaneta", "João|Gökçe|Çağrı|Þórður|Nguyễn|Żaneta"),
    ],
)
def test_accents_are_doubted_only_beside_garbled_letters(text, rows):
    assert told(text) == rows


def test_a_letter_that_excel_could_not_save_is_explained():
    found = read_class_list("Léa\nŁukasz\nTom".encode("cp1252", "replace"))
    assert [row.note for row in found.account() if row.number == 2] == [RowNote.UNREADABLE]
