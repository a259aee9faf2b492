import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.classes import follow, go, has_news, push, redraw
from tests.support.client import next_action
from tests.support.tables import stored_match
from webapp.classroom.seating.grouping import share_out


def has_the_turn(tablet):
    return re.match(r"(\w+! )?(Your turn|Play )", tablet.page.text("#prompt"))


def play(tablets, moves=1):
    """Play cards or draw, on whichever tablet has the turn."""
    for _ in range(moves):
        for tablet in tablets:
            if "ready" in tablet.get(tablet.page.url).actions:
                tablet.press("ready")
            if has_the_turn(tablet):
                tablet.press(next_action(tablet.page))
                break
        else:
            raise AssertionError("nobody has the turn")


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.integers(1, 4), max_size=20), st.integers(2, 4))
def test_everybody_is_seated_once_with_their_tablet(sizes, size):
    groups = [[(tablet, n) for n in range(count)] for tablet, count in enumerate(sizes)]
    tables = share_out(groups, size)
    assert sorted(one for table in tables for one in table) == [one for g in groups for one in g]
    assert all(any(set(group) <= set(table) for table in tables) for group in groups)
    assert all(1 <= len(table) <= 4 for table in tables)
    if any(len(table) == 1 for table in tables):
        assert sorted(map(len, tables))[1:] == [4] * (len(tables) - 1)


def test_tables_are_as_even_as_can_be():
    def sizes(count, size):
        return sorted(map(len, share_out([[n] for n in range(count)], size)))

    assert sizes(5, 4) == [2, 3]
    assert sizes(26, 4) == [3, 3, 4, 4, 4, 4, 4]
    assert sizes(7, 2) == [2, 2, 3]


def test_one_press_seats_those_present_for_one_round(room):
    tablets = [room.tablet("Adam", "Chloé", "Inès"), room.tablet("Léa"), room.tablet("Noé")]
    room.push("#seat")
    assert sorted(room.tables()) == [["Adam", "Chloé", "Inès"], ["Léa", "Noé"]]
    called = redraw(tablets[1])
    assert called.said.startswith("Now: table 2. At this table: ")
    assert push(tablets[1], "#go").text("#progress") == "Round 1 of 1."
    assert room.where("Léa") == "Table 2"
    assert room.where("Noé") == "Table 2, Called"


def test_options_are_set_once_and_a_table_mixes_devices_and_the_computer(room):
    room.set_options(game="finito", fill="all", level="steady")
    shared, own = room.tablet("Adam", "Chloé"), room.tablet("Léa")
    pages = room.seat(shared, own)
    assert pages[0].url == pages[1].url
    assert pages[1].text("h1") == "Finito"
    assert pages[1].texts(".player b") == ["Adam", "Chloé", "You", "Robot Fox"]


@pytest.mark.long
def test_rearranging_keeps_a_game_under_way_and_refuses_what_cannot_be_played(room):
    room.set_options(size="2")
    pair = room.tablet("Adam", "Chloé")
    lea, noe, zoe = (room.tablet(name) for name in ("Léa", "Noé", "Zoé"))
    room.arrange(Adam=1, Chloé=1, Léa=2, Noé=2)
    game = go(lea).url
    go(noe)
    play([lea, noe])
    assert "share a tablet" in room.arrange(Adam=3).text("#errors")
    assert "too many pupils" in room.arrange(Léa=1, Noé=1, Zoé=1).text("#errors")
    position = stored_match(lea).position()

    room.arrange(Noé=1, Zoé=2)
    assert room.tables() == [["Adam", "Chloé", "Noé"], ["Léa", "Zoé"]]
    assert go(zoe).url == game
    assert stored_match(zoe).position() == position
    assert redraw(noe).said.startswith("Now: table 1.")
    assert push(noe, "#go").url == go(pair).url


def test_a_latecomer_takes_over_from_the_computer(room):
    lea = room.tablet("Léa")
    room.seat(lea)
    play([lea])
    noe = room.tablet("Noé")
    room.push(f"#seat-{room.ids['Noé']}")
    assert go(noe).url == lea.page.url
    assert "Noé is in the game." in redraw(lea).said
    assert not room.open().all("#request-list li")


def test_a_latecomer_spoils_no_game_and_stays_with_their_tablet(room):
    pair = room.tablet("Adam", "Chloé")
    room.seat(pair)
    play([pair])
    room.tablet("Zoé")
    room.push(f"#seat-{room.ids['Zoé']}")
    assert room.tables() == [["Adam", "Chloé"], ["Zoé"]]
    room.join(pair, "Inès")
    asked = room.push(f"#seat-{room.ids['Inès']}")
    assert "Adam and Chloé would have to leave the game at table 1." in asked.text()
    assert room.tables() == [["Adam", "Chloé"], ["Zoé"]]
    room.teacher.submit("#confirm", page=asked)
    assert room.tables() == [["Adam", "Chloé", "Inès"], ["Zoé"]]


def test_the_teacher_hands_a_seat_to_the_computer_and_back(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    room.arrange(Léa=1, Noé=1)
    go(lea), go(noe)
    room.push("#hand-over-0", "/tables/1")
    assert has_news(noe)
    assert redraw(noe).said.startswith("The computer is playing for Léa. Léa ")
    assert room.where("Léa") == "Table 1, On a break"
    room.push("#hand-over-0", "/tables/1")
    assert lea.get(lea.page.url.partition("?")[0]).all("#hand button")


def test_the_teacher_takes_back_the_move_that_they_saw(room):
    tablets = [room.tablet("Léa"), room.tablet("Noé")]
    room.seat(*tablets)
    assert not room.open("/tables/1").all("#undo")
    play(tablets)
    before = stored_match(tablets[0]).position()
    room.open("/tables/1")
    assert not has_news(room.teacher)
    play(tablets)
    assert has_news(room.teacher)
    assert "already moved on" in push(room.teacher, "#undo").text()
    push(room.teacher, "#undo")
    assert stored_match(tablets[0]).position() == before


@pytest.mark.long
def test_a_table_that_finishes_is_offered_another_round_or_drills(room):
    lea = room.tablet("Léa")
    room.seat(lea)
    lea.play_on()
    assert lea.page.one("#do-practise")["href"] == "/practise/cocofors"
    assert room.where("Léa") == "Table 1, Finished"
    lea.press("again")
    assert room.where("Léa") == "Table 1"


@pytest.mark.long
def test_next_week_any_pupil_takes_any_tablet_and_the_table_goes_on(room):
    first, second, third = (room.tablet(name) for name in ("Léa", "Noé", "Zoé"))
    game = room.seat(first, second, third)[0].url
    play([first, second, third], 2)
    position = stored_match(first).position()
    room.next_lesson()
    assert redraw(first).url == "/join"
    assert [room.where(name) for name in ("Léa", "Noé", "Zoé")] == ["Not here"] * 3

    room.join(first, "Noé", "Léa")
    assert first.get(game).status == 200
    assert stored_match(first).position() == position
    assert room.seat(first)[0].url == game
    assert first.page.text("#player-list").count("the computer is standing in") == 1

    room.join(second, "Zoé")
    room.push(f"#seat-{room.ids['Zoé']}")
    assert "standing in" not in go(second).text("#player-list")


@pytest.mark.long
def test_kept_tables_that_no_longer_match_the_tablets_can_be_made_anew(room):
    room.tablet("Adam", "Chloé", "Inès"), room.tablet("Léa", "Noé", "Zoé")
    room.push("#seat")
    room.next_lesson()
    tablet = room.tablet("Adam", "Léa")
    assert "Adam and Léa share a tablet but not a table." in room.push("#seat").text()
    room.open("/tables")
    follow(room.teacher, "#reseat")
    room.teacher.submit("#confirm")
    assert room.tables() == [["Adam", "Léa"]]
    assert len(go(tablet).all(".player")) == 2


def test_another_round_does_not_wait_for_a_pupil_who_is_away(room):
    lea, _ = room.tablet("Léa"), room.tablet("Noé")
    room.push("#seat")
    room.free("Noé")
    room.seat(lea)
    lea.play_on()
    assert "the computer is standing in" in lea.press("again").text("#player-list")


def test_carrying_on_at_the_tables_ends_nobody_s_break(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    room.seat(lea, noe)
    lea.press(next(action for action in lea.page.actions if action.startswith("break")))
    room.push("#seat")
    assert room.where("Léa") == "Table 1, On a break"


@pytest.mark.long
def test_a_newcomer_s_review_and_export_hold_none_of_the_last_sitter_s_moves(room):
    lea, noe = room.tablet("Léa"), room.tablet("Noé")
    room.arrange(Léa=1)
    go(lea)
    play([lea], 3)
    taken_after, place = lea.page.version, len(stored_match(lea).history()) - 1
    room.arrange(Léa=2, Noé=1)
    hand = go(noe).texts("#hand .card")
    first, table = next_action(noe.page), noe.page.url
    assert "You play" not in noe.page.text("#strip")
    log = noe.get(f"{table}/log").text()
    assert ("You play" in log, "Player 1 plays" in log) == (False, True)
    noe.get(table)
    noe.play_on()

    overview = follow(noe, "#do-review")
    places = [int(link["href"].split("=")[1].split("#")[0]) for link in overview.all(".moment a")]
    assert min(places) >= place
    step = noe.get(overview.one("main a.main")["href"].partition("#")[0])
    assert (step.version, step.texts("#hand .card")) == (place, hand)
    assert "You play" not in step.text("#strip")

    (seat,) = room.confirm(f"/pupils/{room.ids['Noé']}/export").response.json["seats"]
    moves = [entry for entry in seat["entries"] if entry["kind"] == "move"]
    assert moves[0]["number"] > taken_after
    assert moves[0]["detail"] == first
