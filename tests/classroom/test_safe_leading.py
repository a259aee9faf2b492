"""Nothing that the teacher presses loses work unasked, or reaches pupils whom it did not name."""

import pytest

from tests.classroom.test_class_tables import play
from tests.support.classes import follow, go, push, redraw
from tests.support.client import next_action
from tests.teacher.test_accounts import later

LESSON = "lesson/cocofors/higher"


def requests(room):
    return room.open().texts("#request-list li > span")


def is_paused(tablet):
    return tablet.get("/class").text("h1") == "Look at your teacher."


def table_of_two(room):
    tablets = [room.tablet("Léa"), room.tablet("Noé")]
    room.arrange(Léa=1, Noé=1)
    return [tablet for tablet in tablets if go(tablet)]


@pytest.mark.long
def test_sending_or_seating_one_pupil_ends_only_their_pause(room):
    lea, noe = table_of_two(room)
    zoe, adam = room.tablet("Zoé"), room.tablet("Adam", "Inès")
    room.push("#pause")
    assert "Called: Adam and Inès." in room.send(LESSON, "Adam").text()
    room.push(f"#seat-{room.ids['Zoé']}")
    assert list(map(is_paused, (lea, noe, zoe, adam))) == [True, True, False, False]
    version = go(zoe).version
    assert zoe.press(next_action(zoe.page)).version > version
    room.push("#pause"), room.push("#pause")
    assert is_paused(zoe)
    room.send(LESSON)
    assert not any(map(is_paused, (lea, noe, zoe, adam)))


def test_a_latecomer_reaches_nobody_at_a_table_that_has_not_begun(room):
    lea, _ = table_of_two(room)
    room.tablet("Zoé")
    room.push(f"#seat-{room.ids['Zoé']}")
    assert room.tables() == [["Léa", "Noé"], ["Zoé"]]
    assert not redraw(lea).all(".curtain")


@pytest.mark.long
def test_a_tablet_s_owner_is_not_pulled_out_unasked(room):
    trio, lea = room.tablet("Adam", "Chloé", "Inès"), room.tablet("Léa")
    room.seat(trio, lea)
    play([trio, lea], 2)
    room.join(lea, "Zoé")
    asked = room.push(f"#seat-{room.ids['Zoé']}", htmx=True)
    assert asked.said.startswith("Léa would have to leave the game at table 1.")
    assert room.tables() == [["Adam", "Chloé", "Inès", "Léa"]]
    room.teacher.submit("#confirm", page=asked)
    assert room.tables() == [["Adam", "Chloé", "Inès"], ["Léa", "Zoé"]]
    assert not redraw(trio).all(".curtain")


def test_a_rearrangement_that_deals_again_is_asked_first(room):
    lea, noe = table_of_two(room)
    play([lea, noe])
    room.tablet("Zoé")
    asked = room.arrange(Zoé=1)
    assert room.tables() == [["Léa", "Noé"]]
    room.teacher.submit("#confirm", page=asked)
    assert room.tables() == [["Léa", "Noé", "Zoé"]]


def test_a_table_whose_pupil_was_sent_to_a_lesson_is_flagged_until_one_press(room):
    lea, noe = table_of_two(room)
    assert requests(room) == []
    room.send(LESSON, "Léa")
    assert requests(room) == ["Table 1 is waiting for Léa."]
    go(lea)
    assert requests(room) == ["Table 1 is waiting for Léa."]
    room.push("#mend-1")
    assert requests(room) == []
    assert noe.get(noe.page.url).text("#prompt").startswith(("Your turn", "Play "))
    room.send("table", "Léa")
    assert "standing in" not in go(lea).text("#player-list")


@pytest.mark.long
def test_pupils_of_two_tables_on_one_tablet_leave_no_table_waiting_unseen(room):
    names = ("Adam", "Chloé", "Léa", "Noé")
    for name in names:
        room.tablet(name)
    room.arrange(Adam=1, Chloé=1, Léa=2, Noé=2)
    room.next_lesson()
    room.seat(room.tablet("Adam", "Léa"), room.tablet("Chloé"), room.tablet("Noé"))
    assert requests(room) == ["Table 2 is waiting for Léa.", "Léa is not at a table."]
    room.push("#mend-2")
    room.push("#seat")
    assert requests(room) == ["Léa is not at a table."]


def test_a_tablet_that_has_gone_silent_is_flagged(room):
    lea, noe = table_of_two(room)
    with later(minutes=6):
        assert requests(room) == ["Table 1 is waiting for Léa."]
        room.open()
        play([lea, noe])
        assert "Nothing was done." in push(room.teacher, "#mend-1").text()


def test_a_week_later_the_tablet_asks_who_is_there_and_no_name_is_locked(room):
    lea, noe = table_of_two(room)
    game = lea.page.url
    with later(days=7):
        assert "Who is on this tablet today?" in lea.get(game).text()
        room.push("#start")
        assert not lea.get("/join").all(".taken")
        assert room.where("Léa") == "Not here"
        assert push(lea, f"#name-{room.ids['Zoé']}").text("h1") == "Hello, Zoé!"
        assert go(room.tablet("Léa")).url == game
    assert noe.get(game).status == 200, "the clock was only wrong"


def test_a_tablet_in_use_all_day_keeps_its_pupil(room):
    lea = room.tablet("Léa")
    for hours in (2, 4, 6):
        with later(hours=hours):
            assert lea.get("/class").text("h1") == "Hello, Léa!"


def test_a_latecomer_is_told_what_the_class_is_doing(room):
    lea = room.tablet("Léa")
    room.send(LESSON)
    room.seat(lea)
    page = room.tablet("Noé").page
    assert page.text("#prompt") == "The class is playing. Your teacher will give you a seat."
    assert "Lesson" not in page.text("body")


def test_a_deleted_pupil_s_tablet_is_told_the_truth(room):
    lea = room.tablet("Léa")
    room.confirm(f"/pupils/{room.ids['Léa']}/delete")
    assert "has deleted your name and your work" in redraw(lea).text()


def reviewed(tablet, address):
    """The hands that the review stops at."""
    tablet.get(address)
    page, hands = tablet.get(tablet.page.one("main a.main[href$=status]")["href"][:-7]), []
    while True:
        hands.append(sorted(card["value"] for card in page.all("#hand button")))
        if "next" not in page.available:
            return hands
        page = tablet.press("next")


def play_and_note(tablet, hands, moves):
    for _ in range(moves):
        tablet.play_on(lambda page: next_action(page).startswith("play"))
        hands.append(sorted(card["value"] for card in tablet.page.all("#hand button")))
        tablet.press(next_action(tablet.page))


@pytest.mark.long
def test_a_pupil_moved_off_a_seat_and_back_reviews_and_exports_all_of_it(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    hers, his = [], []
    room.arrange(Léa=1)
    game = go(lea).url
    play_and_note(lea, hers, 2)
    room.arrange(Léa=0, Noé=1)
    go(noe)
    play_and_note(noe, his, 1)
    room.arrange(Léa=1, Noé=0)
    go(lea)
    play_and_note(lea, hers, 1)
    lea.play_on()
    hands = reviewed(lea, f"{game}/review")
    assert [hand in hands for hand in (*hers, *his)] == [True, True, True, False]
    (stint,) = room.confirm(f"/pupils/{room.ids['Noé']}/export").response.json["stints"]
    assert sum(entry["detail"].startswith("play") for entry in stint["entries"]) == 1


@pytest.mark.long
def test_a_pupil_who_comes_back_to_another_seat_reviews_both(room):
    lea, _ = room.tablet("Léa"), room.tablet("Noé")
    room.arrange(Léa=1)
    game, hers = go(lea).url, []
    play_and_note(lea, hers, 1)
    room.arrange(Léa=0, Noé=1)
    room.arrange(Léa=1)
    room.push("#hand-over-0", "/tables/1")
    go(lea)
    lea.play_on()
    earlier = follow(lea, "#do-review").all(".whose a")[1]
    assert earlier.text.strip() == "Léa, before moving"
    assert hers[0] in reviewed(lea, earlier["href"])
    lea.get(f"{game}/review/0")
    assert lea.press("retry").phase == "playing"
