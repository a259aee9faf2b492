"""Two presses that meet, as they do on several workers. The tests choose where, not luck."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import event

from tests.storage.remote import Remote, another_tab
from tests.storage.stored import all_at_once, count
from tests.support.classes import NAMES, Class, push
from tests.support.client import next_action
from webapp.storage.people import DeviceLink, Learner
from webapp.storage.session import is_writing

pytestmark = pytest.mark.postgresql


@contextmanager
def overtaken(app, rival, step):
    """Run `rival` just before this statement, counting those that hold no lock yet."""
    engine, steps, results = app.extensions["database"].engine, itertools.count(), []
    own_thread = threading.get_ident()

    def run_rival():
        if next(steps) == step:
            with ThreadPoolExecutor() as pool:
                results.append(pool.submit(rival).result())

    def before(_connection, _cursor, statement, *_more):
        if threading.get_ident() == own_thread and (statement[:5] == "BEGIN" or not is_writing()):
            run_rival()

    event.listen(engine, "before_cursor_execute", before)
    try:
        yield results
    finally:
        event.remove(engine, "before_cursor_execute", before)


def at_every_step(app, prepare):
    """Yields both pages, for each place at which the rival's press can overtake the first."""
    for step in itertools.count():
        press, rival = prepare()
        with overtaken(app, rival, step) as rivals:
            page = press()
        if not rivals:
            assert step > 1
            return
        yield page, rivals[0]


def deletion(room, app, what):
    room.open("/delete" if what == "class" else f"/pupils/{room.ids['Léa']}/delete")
    return partial(another_tab(room.teacher, app).submit, "#confirm")


def a_move(room, _what, app=None):
    tablets = room.tablet("Léa"), room.tablet("Noé")
    room.seat(*tablets)
    mover = next(one for one in tablets if one.page.all("#hand button:not([aria-disabled])"))
    return partial(another_tab(mover, app or room.app).press, next_action(mover.page), htmx=True)


def a_name(room, _what):
    return partial(push, room.tablet(), f"#name-{room.ids['Léa']}")


def the_same(room, what):
    return deletion(room, room.app, what)


@pytest.mark.parametrize("what", ["pupil", "class"])
@pytest.mark.parametrize("press", [the_same, a_move, a_name])
def test_a_press_overtaken_by_a_deletion_finds_nothing_there(teacher, make_app, press, what):
    other_worker = make_app()

    def prepare():
        room = Class(teacher, ["Léa", "Noé"])
        return press(room, what), deletion(room, other_worker, what)

    for page, rival in at_every_step(teacher.client.application, prepare):
        assert sorted([page.status, rival.status]) in ([200, 200], [200, 404])
        assert count(other_worker, Learner, Learner.name == "Léa") == 0


def test_a_deletion_overtaken_by_a_move_goes_through(room, make_app):
    move = a_move(room, "pupil", make_app())
    delete, moves = deletion(room, room.app, "pupil"), []

    def move_first(_connection, _cursor, statement, *_more):
        if statement.startswith("INSERT INTO entries") and not moves:
            with ThreadPoolExecutor() as pool:
                moves.append(pool.submit(move).result())

    event.listen(room.app.extensions["database"].engine, "before_cursor_execute", move_first)
    assert "The pupil is deleted." in delete().text("body")
    assert [page.status for page in moves] == [200]


def test_the_last_place_on_a_tablet_goes_to_one_name(room, make_app):
    other_worker = make_app()

    def prepare():
        room.next_lesson()
        tablet = room.tablet(*NAMES[:3])
        tablet.get("/join")
        tabs = another_tab(tablet, room.app), another_tab(tablet, other_worker)
        return [partial(push, tabs[n], f"#name-{room.ids[NAMES[3 + n]]}") for n in (0, 1)]

    for pages in at_every_step(room.app, prepare):
        assert sum("This tablet is full" in page.text("body") for page in pages) == 1
        assert count(room.app, DeviceLink) == 4


def test_five_names_and_two_deletions_at_once_on_two_workers(room, serve):
    workers, tablet = Remote(serve("--workers", "2").port), room.tablet()
    names = [f"#name-{room.ids[name]}" for name in NAMES[:5]]
    all_at_once([partial(push, another_tab(tablet, workers), name) for name in names])
    assert count(room.app, DeviceLink) == 4
    assert len(room.push("#seat").all("#group-1 .pupil-row.called")) == 4
    for what in ("pupil", "class"):
        pages = all_at_once([deletion(room, workers, what) for _ in range(2)])
        assert sorted(page.status for page in pages) == [200, 404]
