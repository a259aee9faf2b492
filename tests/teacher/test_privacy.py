import json

import pytest
from sqlalchemy import func, insert, select

from tests.classroom.test_class_tables import play
from tests.storage.stored import purge_after
from tests.support.classes import Class, go, push, sign_up
from tests.support.learning import do_lesson
from webapp.play.log import MOST_ENTRIES
from webapp.storage.schema import metadata
from webapp.storage.session import db, writing
from webapp.storage.tables import Entry


def rows(app):
    with app.app_context():
        tables = metadata().tables
        counts = {n: db().scalar(select(func.count()).select_from(t)) for n, t in tables.items()}
    return {name: count for name, count in counts.items() if count and name != "card_lists"}


def live_a_lesson(room):
    tablets = [room.tablet("Léa"), room.tablet("Noé")]
    tablets[0].set(theme="dark")
    do_lesson(tablets[0], "cocofors-higher", steps=2)
    room.send("projector/cocofors/higher")
    room.teacher.press(room.open("/projector").available[0])
    room.observe("Léa", "waits", "alone")
    room.observe("Noé", "explains", "with-help")
    room.seat(*tablets)
    play(tablets, 4)
    return tablets


def test_an_export_holds_all_of_a_pupil_and_nothing_of_a_classmate(room):
    live_a_lesson(room)
    room.pupil_page("Léa", "/export")
    answer = room.teacher.submit("#confirm").response
    assert "cartable-lea.json" in answer.headers["Content-Disposition"]
    record = answer.json
    assert (record["name"], record["settings"]) == ("Léa", {"theme": "dark"})
    assert record["runs"][0]["state"]["place"] == 2
    assert record["evidence"]
    (seen,) = record["observations"]
    assert (seen["item"], seen["level"], seen["at"][:2]) == ("waits", "alone", "20")
    (seat,) = record["seats"]
    assert {entry["seat"] for entry in seat["entries"]} == {seat["number"]}
    assert [word for word in ("Noé", '"seed"', '"device"') if word in answer.text] == []
    assert record in room.confirm("/export").response.json["pupils"]


@pytest.mark.long
def test_deleting_a_pupil_leaves_their_classmate_a_game(room):
    lea, noe = live_a_lesson(room)
    assert room.pupil_page("Léa", "/delete").text("h1") == "Delete: Léa"
    assert room.tables() == [["Léa", "Noé"]]
    room.confirm(f"/pupils/{room.ids['Léa']}/delete")
    assert "Léa" not in go(noe).html + room.open().html + lea.get("/class").html
    assert "runs" in rows(room.app)  # The projector's.
    assert (rows(room.app)["runs"], rows(room.app)["observations"]) == (1, 1)
    assert noe.play_on().phase == "over"


@pytest.mark.long
def test_deleting_a_class_leaves_no_row_of_it(room):
    before = rows(room.app)
    other = Class(room.teacher)
    lea, _ = live_a_lesson(other)
    other.open("/settings")
    other.push("#invite", "/settings")
    other.confirm("/delete")
    assert rows(room.app) == before
    assert lea.get("/class").all(".code-form")


@pytest.mark.sqlite
@pytest.mark.parametrize("deleted", ["pupil", "class"])
def test_a_deleted_name_is_in_no_file(room, deleted):
    def on_disk():
        files = room.app.config["DATA_DIR"].glob("*.sqlite3*")
        return any(b"Yanis" in file.read_bytes() for file in files)

    assert on_disk()
    room.confirm(f"/pupils/{room.ids['Yanis']}/delete" if deleted == "pupil" else "/delete")
    assert not on_disk()


def test_a_class_is_never_purged_with_the_guests(room):
    live_a_lesson(room)
    before = rows(room.app)
    purge_after(room.app, 500)
    assert rows(room.app) == before


def test_the_page_on_what_is_stored_is_open_to_all(visitor):
    text = visitor.get("/privacy").text()
    assert "until a teacher deletes" in text
    assert [words for words in ("90 days", "Observations", "kept plans") if words not in text] == []
    assert "RGPD" in visitor.get("/privacy?lang=fr").text()


def test_an_aide_sees_only_their_own_observations_which_outlive_their_account(room):
    room.observe("Léa", "waits", "alone")
    link = room.push("#invite-aide", "/settings").text("#invitation")
    aide, pupil = sign_up(room.app, link, "Sam"), f"{room.url}/pupils/{room.ids['Léa']}"
    aide.get(f"{pupil}/observations")
    push(aide, "#seen-helps-with-help")
    (own,) = aide.get(f"{pupil}/observations").texts("#observations li")
    assert "Helps a classmate" in own
    for address in (room.url, pupil, f"{room.url}/projector"):
        assert "Waits their turn" not in aide.get(address).text()
    for address in (f"{room.url}/report/pages", f"{room.url}/export", f"{pupil}/export"):
        assert aide.get(address).status == 403

    aide.get("/teacher/account/delete")
    assert "Your account is deleted." in aide.submit("#confirm").text()
    assert len(room.open("/report/pages").all(".by-adults li")) == 2
    link = room.push("#invite-aide", "/settings").text("#invitation")
    successor = sign_up(room.app, link, "Sam")
    assert successor.get(f"{pupil}/observations").text("#observations") == "Nothing yet."


def fill_the_table(app):
    """Entries that change nothing, up to the most that a table holds."""
    with app.app_context(), writing():
        last = db().scalars(select(Entry).order_by(Entry.number.desc())).first()
        same = {"table_id": last.table_id, "kind": "seat", "seat": 0, "detail": "", "at": 0}
        numbers = range(last.number + 1, MOST_ENTRIES + 1)
        db().execute(insert(Entry), [same | {"number": n, "by_computer": False} for n in numbers])


@pytest.mark.long
def test_a_pupil_at_a_full_table_is_exported_in_parts_and_deleted(room):
    live_a_lesson(room)
    fill_the_table(room.app)
    teacher, page = room.teacher, room.open("/export")
    fields = page.fields(page.one("#confirm"))
    parts = []
    for part in teacher.client.post(page.url, data=fields).iter_encoded():
        assert room.app.extensions["database"].engine.pool.checkedout() == 0 or b"\n}" in part
        parts.append(part)
    assert max(map(len, parts)) < 50_000
    seats = [seat for pupil in json.loads(b"".join(parts))["pupils"] for seat in pupil["seats"]]
    assert sum(len(seat["entries"]) for seat in seats) == MOST_ENTRIES

    for name in ("Léa", "Noé"):
        assert "The pupil is deleted." in room.confirm(f"/pupils/{room.ids[name]}/delete").html
    assert "entries" not in rows(room.app)


def test_the_file_of_a_name_without_latin_letters_can_be_saved(teacher):
    room = Class(teacher, ["Юлия"])
    answer = room.confirm(f"/pupils/{room.ids['Юлия']}/export").response
    assert answer.headers["Content-Disposition"].isascii()
    assert answer.json["name"] == "Юлия"
