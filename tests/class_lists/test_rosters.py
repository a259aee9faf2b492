import json

import pytest

from tests.class_lists.test_accounting import told
from tests.class_lists.test_class_list import SAMPLES
from webapp.class_lists.notes import RowNote
from webapp.class_lists.reading import AmbiguityKind, read_class_list

ROSTERS = SAMPLES / "rosters"
EXPECTED = json.loads((ROSTERS / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "reading"), [("oneroster-roles.csv", None), ("isams.csv", 0), ("kolibri.csv", 1)]
)
def test_the_rosters_of_other_software(name, reading):
    found = read_class_list((ROSTERS / name).read_bytes())
    chosen = found if reading is None else found.choices[reading]
    assert list(chosen.names()) == EXPECTED[name]["names"]
    for choice in getattr(found, "choices", [found]):
        assert len(choice.names()) == len(EXPECTED[name]["names"])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Nom;Prénom;Rôle\nROY;Léa;Élève\nSY;Anne;ATSEM", "-|Léa|-"),
        (
            "First name;Kind\nAnn;Head teacher\nLéa;Pupil\nTom;Pupil\nBob;Visitor",
            "-|-|Léa|Tom|Bob?",
        ),
        ("ROY;Léa;student\nSY;Tom;student\nROY;Anne;guardian", "Léa|Tom|-"),
        ("Prénom;Statut\nLéa;Élève\nTom;Élève avec AESH\nAnne;Parent d’élève", "-|Léa|Tom?|-"),
        ("Prénom;Fonction\nLéa;\nAnne;AESH", "-|Léa|Anne?"),
        ("Prénom;Statut\nLéa;Externe\nTom;Interne", "-|Léa|Tom"),
        ("Prénom;Responsable\nLéa;Mère\nTom;Père", "-|Léa|Tom"),
        ("Prénom;Profession\nLéa;Professeur\nTom;Étudiant\nAli;Étudiante", "-|Léa|Tom|Ali"),
    ],
)
def test_a_column_of_roles_is_honoured(text, rows):
    assert told(text) == rows


@pytest.mark.parametrize(
    "text",
    [
        "Vorname;Nachname\nLéa;Martin\nTom;Roy",
        "Name;Vorname\nMartin;Léa\nRoy;Tom",
        "Nom;PrÚnom\nMartin;Léa\nRoy;Tom",
        "École Prévert\nApellidos;Nombre\nMartin;Léa\nRoy;Tom",
        "Etunimi;Sukunimi;Luokka\nLéa;Martin;3A\nTom;Roy;3A",
        "Oppilas;Posti\nLéa Martin;a@example.org\nTom Roy;b@example.org",
    ],
)
def test_under_unknown_headings_the_teacher_picks_the_column(text):
    question = read_class_list(text)
    readings = [choice.names() for choice in question.choices]
    assert question.ask is AmbiguityKind.COLUMN
    assert {("Léa", "Tom"), ("Martin", "Roy")} <= set(readings)
    words = {word for names in readings for name in names for word in name.split()}
    assert words == {"Léa", "Tom", "Martin", "Roy"}


def test_a_first_row_that_may_be_headings_is_flagged():
    for choice in read_class_list("Etunimi;Sukunimi\nLéa;Martin\nTom;Roy").choices:
        flagged = {row.number for row in choice.account() if row.note is RowNote.MAYBE_NO_PUPIL}
        assert flagged == {1}


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Vorname\nLéa\nTom", "-|Léa|Tom"),
        ("Name;Parent name\nLéa;Anne Roy\nTom;Marc Sy", "-|Léa|Tom"),
        ("MARTIN;Léa;inconnue\nROY;Tom;1/3/2018\nSY;Ali;2/3/2018", "Léa|Tom|Ali"),
        ("Léa;absente\nTom;12\nAli;13", "Léa|Tom|Ali"),
    ],
)
def test_headings_are_told_from_a_first_pupil(text, rows):
    assert told(text) == rows


@pytest.mark.parametrize("pupils", ["Léa\nTom", "ROY;Léa\nSY;Tom", "Léa, Tom"])
@pytest.mark.parametrize(
    "title",
    ["Tableau 1", "Table 1", "Feuille 1", "Sheet1", "Tableau 1-1", "Feuille 1: Tableau 1"],
)
def test_a_table_s_default_title_is_left_out(title, pupils):
    assert told(f"{title}\n{pupils}") == "-|Léa|Tom"


def test_a_default_title_in_another_language_is_flagged():
    assert told("Tabelle 1\nLéa\nTom") == "Tabelle?|Léa|Tom"
    assert told("Léa 1\nTom 2\nAli 3") == "Léa|Tom|Ali"
