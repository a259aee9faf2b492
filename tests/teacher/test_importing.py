import json
import logging
from io import BytesIO
from pathlib import Path

import pytest

from tests.support.classes import NAMES, Class
from webapp.web.i18n import gettext, speaking

LISTS = Path(__file__).parent.parent / "data" / "class-lists"


def upload(teacher, data, address="/teacher/classes/new"):
    teacher.get(address)
    page = teacher.submit("#import", file=(BytesIO(data), "list"))
    page.response.request.input_stream.close()  # The test client's own copy of a large upload.
    return page


def pupils(teacher):
    return teacher.get(teacher.page.url.removesuffix("/projector") + "/pupils").texts("a.tile")


@pytest.mark.sqlite
def test_only_short_first_names_leave_the_school_s_file(teacher, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    data = "Nom;Prénom;Né le\nZYLBERMAN;Léa;02/03/2017\nWOJCIK;LÉA;\nQUENNEVILLE;Tom;\n"
    preview = upload(teacher, data.encode("cp1252"))
    assert preview.texts(".chips li") == ["Léa Z.", "Léa W.", "Tom"]
    teacher.submit("#offer-1")
    assert pupils(teacher) == ["Léa W.", "Léa Z.", "Tom"]
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    everything = (preview.html + caplog.text + stored.decode("latin-1")).lower()
    assert "tom" in stored.decode("latin-1").lower()
    assert [word for word in ("zylb", "wojc", "quenn", "02/03") if word in everything] == []


def test_a_whole_school_s_file_asks_which_class(teacher):
    page = upload(teacher, (LISTS / "onde-whole-school.csv").read_bytes())
    assert page.text("h1") == "Which class is yours?"
    first, second, both = page.texts("form.panel h2")
    assert both == f"{first} + {second}"
    names = page.texts("#offer-2 .chips li")
    assert teacher.submit("#offer-2").text("h1") == second
    assert sorted(pupils(teacher)) == sorted(names)


def test_a_workbook_gives_the_names_that_the_command_gives(teacher):
    expected = json.loads((LISTS / "expected.json").read_text("utf-8"))["home-made.xlsx"]["names"]
    assert upload(teacher, (LISTS / "home-made.xlsx").read_bytes()).texts(".chips li") == expected


def test_importing_again_adds_the_new_and_asks_about_a_namesake(room):
    tablet = room.tablet("Léa")
    listed = [f"{name};Durand" for name in NAMES if name != "Léa"]
    data = "\n".join(["Prénom;Nom", *listed, "Léa;Martin", "Léa;Bernard", "Omar;Sy"])
    page = upload(room.teacher, data.encode(), f"{room.url}/list")
    assert page.texts("fieldset .option") == ["Léa M.", "Léa B.", "None of them"]
    page = room.teacher.submit("#offer-1", **{"is-Léa": "Léa B."})
    assert page.text("#flashes") == "2 pupils added."
    assert len(page.all("a.tile")) == len(NAMES) + 2
    assert tablet.get("/class").text("h1") == "Hello, Léa B.!"


def test_what_cannot_be_imported_says_why_and_keeps_the_form(teacher):
    for data, status, why in [
        (b"a" * 3_000_000, 413, "larger than 2 MB"),
        (b"Tom\n" * 5001, 422, "5,000 rows"),
        (b"12\n13\n", 422, "No first names"),
    ]:
        page = upload(teacher, data)
        assert (page.status, why in page.text("#errors")) == (status, True)
    page = teacher.submit("#import", name="CM1", names=" ")
    assert "Paste the pupils’ names" in page.text("#errors")
    assert page.one("#name")["value"] == "CM1"
    page = teacher.submit("#import", names="First name\n" + "Tom\n" * 61)
    assert "60 pupils at most" in page.text()
    assert "60 pupils at most" in teacher.submit("#offer-1").text("#errors")
    teacher.submit("#offer-1", add_60=[])
    assert len(pupils(teacher)) == 60


def test_a_large_upload_is_never_written_to_disk(teacher, monkeypatch):
    monkeypatch.delattr("werkzeug.formparser.SpooledTemporaryFile")
    page = upload(teacher, b"First name;Notes\nTom;" + b"x" * 100 + b"\n" * 900_000)
    assert page.texts(".chips li") == ["Tom"]


def paste(room, text):
    room.open("/list")
    return room.teacher.submit("#import", names=text)


def in_class(room):
    return room.open("/pupils").texts("a.tile")


def test_the_preview_accounts_for_every_row_and_each_can_be_mended(teacher):
    rows = ["CE2", "Nom;Prénom;Parent", "PETIT;Nina;Anne", "PETIT;Nina;Marc", "ROY;Emma timide"]
    page = upload(teacher, "\n".join([*rows, "MOREL;S4mi", "BLANC;Tom"]).encode())
    assert page.texts(".chips li") == ["Nina", "Tom"]
    assert page.text(".to-check li").startswith("Row 5. Doubtful: what follows the name")
    assert page.texts(".not-added li > span:first-child") == [
        "Row 1. Left out: a title, a level, a remark or an adult.",
        "Row 2. Left out: the headings of the columns.",
        "Row 4. Merged with row 3, which has the same name.",
        "Row 6. Left out: no first name could be read.",
    ]
    assert "timide" not in page.html
    teacher.submit("#offer-1", add_0=[], offer_1_name_1="Emma-Lou", offer_1_name_6="Sami")
    assert pupils(teacher) == ["Emma-Lou", "Sami", "Tom"]


def test_a_slip_in_the_preview_keeps_what_was_mended(teacher):
    upload(teacher, b"Nina\nSami\nTom\nZoe")
    page = teacher.submit(
        "#offer-1", offer_1_name_1="nina", offer_1_name_2="", offer_1_name_3="Zoé"
    )
    assert page.texts("#errors li") == [
        "Another pupil is called nina. Add a letter of the family name.",
        "Row 3: enter the first name, or untick it.",
    ]
    teacher.submit("#offer-1", add_1=[], add_2=[])
    assert pupils(teacher) == ["Nina", "Zoé"]


@pytest.mark.parametrize(
    ("typed", "added"), [("Noé PETIT", "Noé P."), ("Noé P.", "Noé P."), ("Noé", "Noé 2")]
)
def test_a_name_that_the_class_has_asks_whether_it_is_the_same_child(room, typed, added):
    page = paste(room, typed)
    assert page.text("legend") == "Row 1. The class already has Noé. Is it the same child?"
    assert room.teacher.submit("#offer-1", add_0="no").text("#flashes") == "0 pupils added."
    for _twice in range(2):
        room.teacher.submit("#offer-1", page=page, add_0="yes")
    assert sorted(in_class(room)) == sorted([*NAMES, added])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_short_name_ends_a_sentence_with_one_full_stop(teacher, language):
    room = Class(teacher, ["Léa", "Tom", "Zoé"])
    room.pupil_page("Léa")
    teacher.submit("#name-form", name="Léa Mo.")
    teacher.get(f"/teacher?lang={language}")
    for text in (paste(room, "Léa MOREL").text("legend"), paste(room, "Tom\nZoé").text(".callout")):
        assert ("Léa Mo. " in text, ".." in text) == (True, False), text
    with speaking(language):
        assert gettext("Called: %(names)s.", names="Léa Mo.").endswith("Léa Mo.")
        assert gettext("Called: %(names)s.", names="A..b").endswith("A..b.")


def test_the_same_list_again_names_who_is_skipped_and_who_was_renamed(room):
    room.pupil_page("Zoé")
    room.teacher.submit("#name-form", name="Zouzou")
    page = paste(room, "\n".join([*NAMES, "Omar"]))
    assert page.text(".known") == "Adam, Chloé, Inès, Léa, Noé and Yanis"
    assert "In the class, but not in this list: Zouzou." in page.text()
    room.teacher.submit("#offer-1", add_6=[])
    assert set(in_class(room)) == {*NAMES, "Omar", "Zouzou"} - {"Zoé"}


def test_a_browser_s_translator_leaves_names_and_the_code_alone(teacher):
    room = Class(teacher, ["Rose"])
    tablet = room.tablet("Rose")
    pages = [room.open(path) for path in ("", "/pupils", "/projector", "/join-cards")]
    for page in (*pages, tablet.get("/class"), room.tablet().page):
        alone = page.soup.body.find_all(string=lambda text: text.strip() in ("Rose", room.code))
        assert alone
        assert [text.parent for text in alone if not text.find_parent(translate="no")] == []


def test_unknown_headings_ask_for_the_column_and_adults_stay_out(teacher):
    page = upload(teacher, (LISTS / "rosters" / "kolibri.csv").read_bytes())
    assert page.text("h1") == "Which of these are the first names?"
    assert page.texts("#offer-2 .not-added li > span:first-child") == [
        "Row 1. Left out: it seems to hold the headings of the columns.",
        "Row 7. Left out: the file gives this person an adult’s role.",
    ]
    teacher.submit("#offer-2")
    assert pupils(teacher) == ["Ilan", "Maëlle", "Nour", "Yanis", "Zoé"]


def test_a_wrong_encoding_is_named_with_its_remedy(teacher):
    advice = "Paste the names, or save the file as “CSV UTF-8”."
    refusal = upload(teacher, "Иванова;Наталья\nКузнецов;Дмитрий".encode("cp1251")).text("#errors")
    doubt = upload(teacher, "Nina\nThÈo\nTom".encode()).text(".to-check li")
    for message in (refusal, doubt):
        assert "encoding" in message
        assert advice in message
