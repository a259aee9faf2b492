import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.spreadsheets.workbooks import xlsx
from webapp.class_lists.merging import AmbiguousMatch, merge_names
from webapp.class_lists.reading import AmbiguityKind, read_class_list
from webapp.spreadsheets import FileProblem, FileRefused

SAMPLES = Path(__file__).parent.parent / "data" / "class-lists"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


def outcome(source):
    found = read_class_list(source)
    if hasattr(found, "choices"):
        assert found.ask is AmbiguityKind.CLASS
        return {"classes": {choice.label: list(choice.names()) for choice in found.choices}}
    return {"names": list(found.names())}


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    assert outcome((SAMPLES / name).read_bytes()) == EXPECTED[name]


@pytest.mark.parametrize("change", [str.upper, str.lower])
@pytest.mark.parametrize("name", ["pronote.csv", "google-classroom.csv", "typed.txt"])
def test_letter_case_changes_nothing(name, change):
    assert outcome(change((SAMPLES / name).read_text("utf-8"))) == EXPECTED[name]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Inès", "Inès"),
        ("☐ Inès\nNoé ✅", "Inès|Noé"),
        ("Inès, Léa, Noé", "Inès|Léa|Noé"),
        ("Liste des élèves\nCE2 B\n- Inès\n• léa (PAI)\n3) NOÉ,\nTotal : 3", "Inès|Léa|Noé"),
        ("Élèves\n\nNom de l'élève;Prénom(s)\nBERNARD;Inès, Marie", "Inès"),
        ("Nom responsable;Prénom responsable;Nom;Prénom\nA;Paul;BERNARD;Inès", "Inès"),
        ("Nom;Nom d'usage;Prénom\nMARTIN;BERNARD;Léa\nMOREAU;;Léa", "Léa B.|Léa M."),
        ("LE GOFF Léa\nLéa LEMAIRE\nde VILLE Marie Lou", "Léa Le G.|Léa Lem.|Marie Lou"),
        ("MARTIN Léa\nMOREAU Léa\nDa Silva Noé", "Léa Ma.|Léa Mo.|Noé"),
        (
            "Inès\nMarie Lou\nLéa Martin\nLéa Blanc\nNoé\nZoé",
            "Inès|Marie Lou|Léa M.|Léa B.|Noé|Zoé",
        ),
        ("Léa M.\nLéa B\nMcKenzie", "Léa M.|Léa B.|McKenzie"),
        ("Léa\nLEA\nNoé", "Léa|Lea 2|Noé"),
        ("MARTIN;Léa;F\nMOREAU;Léa;F;PPS\nBLANC;Noé;M", "Léa Ma.|Léa Mo.|Noé"),
        ("Nom;Prénom\nMARTIN;Léa\nNom;Prénom\nMARTIN;Léa\nROY;Noé", "Léa|Noé"),
        ("Nom;Prénom;Né le\nMARTIN;Léa;1/3\nMARTIN;Léa;2/3", "Léa M.|Léa M. 2"),
        ('Student name\n"Martin, Léa"\n"Blanc, Léa"', "Léa M.|Léa B."),
        ("Nom Prénom\nLE GOFF NOÉ\nMARTIN LÉA", "Noé|Léa"),
        ("Prénom\tInès\tLéa\tNoé", "Inès|Léa|Noé"),
        ("1\tInès\n2\tLéa", "Inès|Léa"),
        ("محمد\n美玲\nŁucja", "محمد|美玲|Łucja"),
    ],
)
def test_what_teachers_type(text, names):
    assert outcome(text) == {"names": names.split("|")}


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Inès Bernard\nNoé Roy", ("Inès", "Noé"), ("Bernard", "Roy")),
        ("Bernard;Inès;dyslexie\nRoy;Noé;", ("Bernard", "Roy"), ("Inès", "Noé")),
    ],
)
def test_which_column_is_asked(text, first, second):
    question = read_class_list(text)
    assert question.ask is AmbiguityKind.COLUMN
    assert [choice.names() for choice in question.choices[:2]] == [first, second]
    assert "dyslexie" not in str([choice.names() for choice in question.choices]).lower()


def test_names_on_several_lines_may_all_be_first_names():
    choices = read_class_list("Inès, Léa, Noé\nAli, Zoé").choices
    assert ("Inès", "Léa", "Noé", "Ali", "Zoé") in [choice.names() for choice in choices]


def test_sheets_are_classes_and_notes_are_not():
    sheets = {
        "Notes": {"A1": "Rentrée"},
        "CE1": {"A1": "Prénom", "A2": "Inès"},
        "CE2": {"A1": "Prénom", "A2": "Noé"},
    }
    assert outcome(xlsx(sheets)) == {"classes": {"CE1": ["Inès"], "CE2": ["Noé"]}}


def test_a_class_written_once_holds_below_but_a_gap_is_no_class():
    merged = "Classe;Prénom\nCE1;Inès\n;Léa\nCE2;Noé"
    assert outcome(merged) == {"classes": {"CE1": ["Inès", "Léa"], "CE2": ["Noé"]}}
    assert outcome(merged + "\nCE2;Zoé")["classes"][""] == ["Léa"]


def test_two_classes_taken_together_tell_their_pupils_apart():
    question = read_class_list((SAMPLES / "onde-whole-school.csv").read_bytes())
    assert list(question.together().names()) == EXPECTED["onde.csv"]["names"]
    assert "MARTIN" not in repr(question)


@pytest.mark.parametrize(
    "text",
    [
        "1;2\n3;4",
        "Nom;Prénom;Sexe;Niveau;Cycle",
        "txtTitle,txtForename,txtSurname",
        "=A1",
        "Remarque;Né le\n;1/3\nPPS;2/3\n;3/3\n;4/3",
    ],
)
def test_a_file_without_names_is_refused(text):
    with pytest.raises(FileRefused) as refused:
        read_class_list(text)
    assert refused.value.problem is FileProblem.NO_NAMES


def merged(existing, text):
    return merge_names(existing, read_class_list(text).names(existing))


def test_importing_again_adds_only_the_new_pupils():
    existing = ["Inès", "Léa Ma.", "Léa Mo.", "Zoé"]
    assert merged(existing, "ROY Ines\nMOREAU Léa\nROY Noé") == (
        ("Noé",),
        {"Ines": "Inès", "Léa Mo.": "Léa Mo."},
        (),
    )
    assert merged(existing, "BLANC Léa").added == ("Léa Bl.",)
    assert merged(existing, "Léa").added == ()
    assert merged(["Léa"], "Léa\nLéa").added == ("Léa 2",)


def test_a_second_lea_is_added_and_the_teacher_says_which_was_there():
    text, both = "MARTIN Léa\nMOREAU Léa", ("Léa Ma.", "Léa Mo.")
    assert merged(["Léa"], text) == (both, {}, (AmbiguousMatch("Léa", both),))
    assert merged(["Léa", "Léa Mo."], text) == ((), {"Léa Ma.": "Léa", "Léa Mo.": "Léa Mo."}, ())


NAMES = st.tuples(
    st.sampled_from(["MARTIN", "MARTINEZ", "MOREAU", "LE GOFF", "LEMAIRE", "N'DIAYE", "NGO", "LE"]),
    st.sampled_from(["Léa", "Noé", "Marie Lou"]),
).map(" ".join)


@settings(derandomize=True, max_examples=200, database=None, deadline=None)
@given(st.lists(NAMES, min_size=2, max_size=8, unique=True), st.integers(1, 7))
@pytest.mark.long
def test_a_class_that_grows_has_each_pupil_once(pupils, at_first):
    existing = list(read_class_list("\n".join(pupils[:at_first])).names())
    merge = merged(existing, "\n".join(pupils))
    existing += merge.added
    for doubt in merge.doubts:  # Whichever the teacher names, that pupil takes the longer name.
        existing.remove(doubt.name)
    assert len(set(existing)) == len(existing) == len(pupils)
    assert merged(existing, "\n".join(pupils)).added == ()


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(st.lists(st.sampled_from([*',;\n\n "\t.1-(', "Nom", "Prénom", "Léa", "ROY", "M", "de"])))
def test_any_text_gives_names_a_question_or_a_refusal(pieces):
    try:
        found = read_class_list("".join(pieces))
    except FileRefused:
        return
    for choice in getattr(found, "choices", [found]):
        assert all(name.strip() for name in choice.names())
        assert len(set(choice.names())) == len(choice.names()) > 0
