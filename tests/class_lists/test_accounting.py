import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.class_lists.test_class_list import SAMPLES
from tests.spreadsheets.workbooks import xlsx
from webapp.class_lists.notes import RowNote, RowStatus
from webapp.class_lists.reading import read_class_list
from webapp.spreadsheets import FileRefused, read_sheets

MISREAD = json.loads((SAMPLES / "misread" / "expected.json").read_text("utf-8"))
MARKS = {
    RowStatus.KEPT: "",
    RowStatus.DOUBTFUL: "?",
    RowStatus.MERGED: "=",
    RowStatus.LEFT_OUT: "-",
}


def told(source):
    """The rows in order: a name, with "?" if doubtful; "=" if merged; "-" if left out."""
    rows = sorted(read_class_list(source).account(), key=lambda row: row.number)
    shown = (RowStatus.KEPT, RowStatus.DOUBTFUL)
    return "|".join(row.name * (row.note.status in shown) + MARKS[row.note.status] for row in rows)


@pytest.mark.parametrize("name", MISREAD)
def test_lists_that_were_once_misread(name):
    data = (SAMPLES / "misread" / name).read_bytes()
    assert list(read_class_list(data).names()) == MISREAD[name]["names"]
    assert bool(set("?=") & set(told(data))) == MISREAD[name].get("doubtful", False)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Le GOFF Léa\nvan der BERG Tom\nInès de La TOUR\nBen SMITH", "Léa|Tom|Inès|Ben"),
        ("Ben SALAH Ali\nel-AMRANI Nour\nd'ARC Jeanne\nMac DONALD Ian", "Ali|Nour|Jeanne|Ian"),
        ("Nom Prénom\nDE LA TOUR INÈS\nBEN ALI SAMI\nGARCIA LOPEZ EVA", "-|Inès|Sami|Eva?"),
        ("Prénom Nom\nNoé Le Goff\nMarie Lou Petit", "-|Noé|Marie Lou?"),
        ("MOYENNE Nina\nMONSIEUR Tom\nPETIT Sami\nLéa ECOLE", "Nina?|Tom|Sami|Léa?"),
        ("Nom;Prénom\nMOYENNE;Léa\nLISTE;Léa\nROY;Tom", "-|Léa M.?|Léa L.?|Tom"),
        ("M. DUPONT\nMme ROY Anne\nMlle PETIT Nina\nMOREL Sami", "-|-|Nina?|Sami"),
        ("ROUX - BLANC Jules\nJean - Baptiste PETIT\nROY - Léa", "Jules|Jean-Baptiste|Léa"),
        ("Nom;Prénom\nROUX - BLANC;Anne - Laure\nROY;Léa - PAI", "-|Anne-Laure|Léa"),
        ("İPEK\nELİF\nİBRAHİM", "İpek|Elif|İbrahim"),
    ],
)
def test_particles_titles_and_dashes_in_names(text, rows):
    assert told(text) == rows


@pytest.mark.parametrize(
    "title",
    [
        *("GS", "CP A", "CE1-CE2", "Grande section", "Grands", "Sixième", "ULIS", "Table 1"),
        *("Year 3", "Reception", "Girls", "Équipe bleue", "Absents", "Cycle 2", "# mardi", "MS/GS"),
    ],
)
def test_a_heading_among_the_names_is_no_pupil(title):
    assert told(f"Nina\n{title}\nSami\nTom") == "Nina|-|Sami|Tom"


@pytest.mark.parametrize("remark", ["dyslexique", "très timide", "Timide", "TDAH", "Ne lit pas"])
@pytest.mark.parametrize("joint", [" ", ", ", " - ", "-", " : ", "\n", " / "])
@pytest.mark.parametrize(
    "text",
    [
        'Nina\n"Emma{}"\nSami\nTom',
        'Élève\nPETIT Nina\n"ROY Emma{}"\nMOREL Sami',
        'Nom;Prénom\nPETIT;Nina\nROY;"Emma{}"\nMOREL;Sami',
    ],
)
def test_no_remark_becomes_part_of_a_name_unflagged(text, joint, remark):
    for spelling in (str, str.upper, str.lower):
        found = read_class_list(spelling(text.format(joint + remark)))
        for choice in getattr(found, "choices", [found])[:1]:
            sure = {row.name for row in choice.account() if row.note.status is RowStatus.KEPT}
            assert sure <= {"Nina", "Emma", "Sami", "Tom"} or hasattr(found, "choices")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Nom;Prénom;INE\nROY;Léa;1A\nROY;Léa;1A\nROY;Léa;2B", "-|Léa R.|=|Léa R. 2?"),
        ("Nom;Prénom;Né le;Parent\nROY;Léa;1/3;A\nROY;Léa;2/3;A", "-|Léa R.|Léa R. 2?"),
        ("Léa\nTom\nLéa\nTom", "Léa|Tom|=|="),
        ("Léa\nTom\nLéa", "Léa|Tom|Léa 2?"),
        ("Prénom;;Prénom\nNina;;Zoé\nSami;;Tom\nAli", "-|Nina|Zoé|Sami|Tom|Ali"),
        ("Nom;Prénom;Nom;Prénom;Note\nROY;Léa;SY;Ali;x", "-|Léa|Ali"),
        ("```csv\nNina\nSami\n```", "Nina|Sami"),
        ("Élève;;Responsable\nNom;Prénom;Nom;Prénom\nROY;Léa;ROY;Anne", "-|-|Léa"),
        ("Nina\nS?mi\n12\nZo\ufffd\nInÃ¨s", "Nina|-|-|Zo\ufffd?|InÃ¨s?"),
        ("Nina\nSami\nTom\nAli\nZoé\nLou\nEva;Max", "Nina|Sami|Tom|Ali|Zoé|Lou|Eva?"),
        ("Nina\nSami\ntimide\nTom", "Nina|Sami|Timide?|Tom"),
    ],
)
def test_repeats_and_rows_that_cannot_be_read(text, rows):
    assert told(text) == rows


def test_what_was_not_read_is_told():
    found = read_class_list("Nom;Prénom;Tél;Nom;Prénom\nROY;Léa;1;PETIT;Anne")
    assert [row.note for row in found.account()] == [RowNote.PLAIN, RowNote.MORE_HEADINGS]
    sheets = {"Notes": {"A1": "Rentrée"}, "CE1": {"A1": "Prénom", "A2": "Inès\nlunettes"}}
    found = read_class_list(xlsx(sheets))
    assert (found.names(), found.unread_sheets) == (("Inès",), ("Notes",))


PIECES = [*',;\n\n\n "\t.1-(', " - ", "Nom", "Prénom", "Léa", "ROY", "M", "de", "GS", "pai"]


@settings(derandomize=True, max_examples=200, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_row_is_accounted_for(text):
    try:
        found = read_class_list(text)
    except FileRefused:
        return
    for choice in getattr(found, "choices", [found]):
        rows = {row.number for row in read_sheets(text)[0].rows}
        assert {row.number for row in choice.account()} == rows
