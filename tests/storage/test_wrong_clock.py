"""A clock that jumps, by an hour or by years, either way."""

import pytest

from tests.storage.laptop import FLAGS, browser, opened_link
from tests.storage.remote import Remote, another_tab
from tests.storage.stored import everything, location_of, wait_until
from tests.support.classes import push, sign_in
from tests.support.client import Visitor, next_action
from tests.support.serving import Server
from tests.support.shifted_clock import ShiftedClock
from webapp.storage.days_of_use import read_days
from webapp.storage.retention import daily_backups

YEAR = 366


@pytest.mark.sqlite
@pytest.mark.long
def test_everybody_carries_on_and_nothing_is_deleted(app, room, visitor, tmp_path):
    location, clock = location_of(app), ShiftedClock(tmp_path)
    pupil = room.tablet("Léa")
    tables = [one.start("finito", seed="3").url for one in (pupil, visitor)]
    room.teacher.get("/teacher/account")
    invitation = push(room.teacher, "#invite").text("#invitation").partition("localhost")[2]
    before = everything(app)

    clock.shift(2 * YEAR)
    with Server(location.folder, clock.command, env=clock.env) as server:
        remote = Remote(server.port)
        teacher, *players = (another_tab(one, remote) for one in (room.teacher, pupil, visitor))
        wait_until(lambda: read_days(location).count)
        assert everything(app) == before
        assert teacher.get("/teacher").all("#password"), "expiry still refuses"
        assert Visitor(remote).get(invitation).status == 404
        # Neither a new sign-in nor a new invitation clears those that seem expired.
        sign_in(elsewhere := Visitor(remote))
        elsewhere.get("/teacher/account")
        push(elsewhere, "#invite")

        for days in (2 * YEAR, 0, -1 / 24, -YEAR, -25 * YEAR, 10 * YEAR, 0):
            clock.shift(days)
            for player, table in zip(players, tables, strict=True):
                page = player.get(table)
                assert player.press(next_action(page)).status == 200, days
                assert player.client.get_cookie("cartable").max_age == 400 * 24 * 3600
        assert "Léa" in players[0].get("/").text("header")
        assert teacher.get("/teacher").texts(".panel h2") == ["CE2"]
        assert Visitor(remote).get(invitation).status == 200
    assert len(daily_backups(location)) <= read_days(location).count <= 7


@pytest.mark.sqlite
@pytest.mark.long
def test_a_laptop_with_a_wrong_clock_lets_its_teacher_in(tmp_path):
    clock = ShiftedClock(tmp_path)
    clock.shift(YEAR)
    with Server(tmp_path / "data", clock.command, flags=FLAGS, env=clock.env) as server:
        link = opened_link(server)
        for days in (0, 2 * YEAR):
            clock.shift(days)
            assert browser(server).get(link).status == 404
        clock.shift(YEAR)
        assert "Create your teacher’s account" in browser(server).get(link).text()
