"""A move's update is the board alone, unless something else has changed."""

import pytest
from bs4 import BeautifulSoup
from sqlalchemy import delete, event, func, select
from sqlalchemy.exc import IntegrityError, OperationalError

from tests.play.test_sharing import POSITION
from tests.support.classes import has_news, push
from tests.support.client import Page, Visitor, next_action
from tests.support.tables import sit_down, table_id
from webapp import create_app
from webapp.storage.people import DeviceLink
from webapp.storage.session import db, writing
from webapp.storage.tables import Entry


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr("webapp.live.routes.LONGEST_WAIT", 0)


@pytest.fixture
def watcher(app, visitor):
    """Has the second of three seats, and has seen the first move. It is the third's turn next."""
    second, third = Visitor(app), Visitor(app)
    sit_down([second, visitor, third], "cocofors", {**POSITION, "discard": ["leaf-1"]})
    second.press("play leaf-5")
    for one in (visitor, second, third):
        one.get(one.page.url)
    return second


@pytest.fixture
def other_worker(app):
    """It shares the data, and nothing that a process remembers."""
    names = ("DATA_DIR", "DATABASE_URL", "TESTING")
    other = create_app({name: app.config[name] for name in names})
    yield other
    other.extensions["database"].close()


def update(visitor, page=None):
    """What live.js asks for once its poll has news."""
    page = page or visitor.page
    headers = {"HX-Request": "true", "Cartable-Layout": page.one("#page").get("data-layout", "")}
    return visitor.client.get(f"{page.url}?since={page.version}", headers=headers)


def is_board_alone(answer):
    return answer.text.lstrip().startswith('<div id="position"')


def test_a_moves_update_is_the_board_and_the_news_as_the_whole_page_has_them(visitor, watcher):
    before = watcher.page
    assert not has_news(watcher)
    visitor.press("play leaf-8")
    assert has_news(watcher)
    alone = BeautifulSoup(update(watcher).text, "lxml")
    whole = watcher.get(f"{before.url}?since={before.version}", htmx=True)
    assert [part["id"] for part in alone.body.find_all(recursive=False)] == ["position", "news"]
    assert "Leaf 8" in alone.find(id="news")["data-say"]
    assert alone.find(id="position").decode().split() == whole.one("#position").decode().split()


def test_the_next_player_of_a_shared_device_gets_the_whole_page(visitor):
    sit_down([visitor, visitor], "cocofors", {**POSITION, "hands": POSITION["hands"][:2]})
    page = visitor.press("ready")
    assert is_board_alone(update(visitor))
    visitor.press(next_action(page))
    assert not is_board_alone(update(visitor, page))


def test_a_pause_a_call_for_help_and_their_ends_are_sent_whole(room):
    lea = room.tablet("Léa")
    page = room.seat(lea, room.tablet("Noé"))[0]
    room.push("#pause")
    assert "Look at your teacher" in update(lea, page).text
    room.push("#pause")
    assert is_board_alone(update(lea, page))
    push(lea, "#need-help")
    assert 'id="need-help"' in update(lea, page).text


def test_no_seat_is_sent_a_card_of_another_hand(app, visitor, watcher):
    watchers_page = watcher.page
    played = visitor.press("play leaf-8", htmx=True)
    assert "card-branch-6" in played.html
    seen = update(watcher).text
    assert "card-mushroom-2" in seen
    assert not any(card in seen for card in ("branch-2", "branch-6", "Branch 6", "Leaf 10"))
    # Another seat's address and digest bring the asker's own page, or none.
    assert "mushroom-2" not in update(visitor, watchers_page).text
    assert update(Visitor(app), watchers_page).status_code == 404


def test_a_setting_changed_on_another_worker_is_in_the_next_update(
    app, other_worker, visitor, watcher
):
    before = watcher.page
    watcher.moved_to(other_worker).set(speech="on")
    visitor.press("play leaf-8")
    brought = Page(update(watcher.moved_to(app), before))
    assert brought.all("#listen")


def test_a_device_revoked_on_another_worker_gets_no_more_updates(other_worker, visitor, watcher):
    visitor.press("play leaf-8")
    assert "card-mushroom-2" in update(watcher).text
    with other_worker.app_context(), writing():
        db().execute(delete(DeviceLink))
    assert update(watcher).status_code == 404
    assert watcher.get(watcher.page.url, htmx=True).status == 404


def test_a_seat_lent_here_and_taken_back_on_another_worker_is_back(app, other_worker, watcher):
    watcher.press("break by 0", htmx=True)
    watcher.moved_to(other_worker).press("back by 0", htmx=True)
    assert "back by 0" not in watcher.moved_to(app).get(watcher.page.url).actions


def test_no_page_shows_a_move_until_it_is_stored(app, other_worker, visitor, watcher):
    shown, turn, meanwhile = watcher.page.version, visitor.page, []

    def fail(_session):
        raise OperationalError("COMMIT", {}, OSError("The disk failed"))

    sessions = app.extensions["database"].session
    event.listen(sessions, "before_commit", fail)
    assert visitor.press("play leaf-8", htmx=True).status >= 500
    event.remove(sessions, "before_commit", fail)
    assert not has_news(watcher)
    assert {one.get(turn.url).version for one in (visitor, watcher)} == {shown}

    def look(_channel, _version):
        with other_worker.app_context():
            last = select(func.max(Entry.number)).filter_by(table_id=table_id(turn))
            meanwhile.append(db().scalar(last))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("webapp.live.hub.wake", look)
        visitor.press("play leaf-8", htmx=True)
    assert set(meanwhile) == {shown + 1}, "watchers are woken only once another process sees it"


def test_an_update_that_loses_a_race_to_write_starts_again(visitor, watcher, monkeypatch):
    conflicts = [IntegrityError("INSERT", {}, Exception())]

    def conflict_once(_log):
        if conflicts:
            raise conflicts.pop()

    visitor.press("play leaf-8")
    monkeypatch.setattr("webapp.play.routes.catch_up", conflict_once)
    assert "card-mushroom-2" in update(watcher).text
    assert not conflicts
