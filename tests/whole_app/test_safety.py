import re
import time

import pytest
import time_machine
from sqlalchemy import event

from tests.support.client import Visitor, next_action
from tests.support.games import GAMES
from tests.support.tables import ALL_SPECIALS, stored_match
from webapp.games.cocofors.names import card_name
from webapp.web.i18n import speaking


def test_a_restart_finds_the_game_and_home_offers_it(make_app, visitor):
    visitor.start("cocofors", seed=5)
    before = visitor.press(next_action(visitor.page))
    home = visitor.moved_to(make_app()).get("/")
    after = visitor.get(home.one(".resume .unfinished")["href"])
    assert (after.version, after.text("#board")) == (before.version, before.text("#board"))
    assert visitor.press(next_action(after), page=before).version > before.version


@pytest.mark.long
def test_a_finished_game_is_not_offered(visitor):
    visitor.start("cocofors", rounds=1)
    visitor.play_on()
    assert not visitor.get("/").all(".resume")


def test_a_page_left_open_for_a_week_still_plays_its_move(visitor):
    page = visitor.start("cocofors")
    with time_machine.travel(time.time() + 7 * 86_400):
        assert visitor.press(next_action(page)).version > page.version


@pytest.mark.parametrize("htmx", [True, False])
def test_a_double_press_plays_nothing_twice(visitor, htmx):
    old = visitor.start("cocofors", seed=5)
    version = visitor.press(next_action(old)).version
    page = visitor.press(next_action(visitor.page), page=old, htmx=htmx)
    assert page.version == version
    assert "already moved on" in page.text("#notice")
    assert visitor.press(next_action(page), version=version + 1).version == version


def test_only_its_own_visitor_sees_or_plays_a_seat(app, visitor):
    table = visitor.start("cocofors")
    stranger = Visitor(app)
    stranger.start("cocofors")
    fields = {**stranger.page.fields(stranger.page.one("#moves")), "action": next_action(table)}
    assert stranger.post(table.url, fields).status == 404
    assert [stranger.get(table.url + end).status for end in ("", "/log")] == [404, 404]
    assert visitor.get(table.url).version == table.version


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_and_the_seed_never_reach_the_browser(app, visitor, game):
    visitor.start(game, players=3, rounds=1, specials=["seated", "glasses"])
    seed, checked = stored_match(visitor).record()["seed"], 0
    assert seed.bit_length() > 64
    while visitor.page.phase == "playing":
        match, html = stored_match(visitor), visitor.page.html
        once_public = {
            card for m in match.history() for card in m.position().get("discard", [])
        } | {m.move.action.removeprefix("play ") for m in match.history()[1:]}
        position = match.position()
        hidden = {*position["draw"], *position["hands"][1], *position["hands"][2]} - once_public
        for card in (card for card in match.rules.deck if card.id in hidden):
            assert not re.search(rf"{card.id}\b", html)
            if game == "cocofors":
                with app.test_request_context(), speaking("en"):
                    assert not re.search(rf"{card_name(card)}\b", html)
            checked += 1
        assert str(seed) not in html
        visitor.press(next_action(visitor.page), htmx=match.position()["turn"] == checked % 2)
    assert checked > 50


def test_a_post_without_its_token_changes_nothing_and_redraws_the_page(visitor):
    table = visitor.start("cocofors")
    page = visitor.press(next_action(table), csrf_token="forged")
    assert (page.status, page.one("main a")["href"]) == (400, table.url)
    assert "Nothing has changed" in page.text()
    page = visitor.press(next_action(table), page=table, csrf_token="forged", htmx=True)
    assert page.version == table.version
    assert "Nothing has changed" in page.text("#notice")
    assert visitor.press(next_action(table)).version > table.version


def test_a_post_without_its_token_reaches_no_view_and_no_database(app):
    queries, engine = [], app.extensions["database"].engine
    event.listen(engine, "before_cursor_execute", lambda *query: queries.append(query))
    app.view_functions = dict.fromkeys(app.view_functions, lambda: pytest.fail("A view ran"))
    for path in ("/teacher/stop", "/teacher/copies", "/teacher/account", "/settings"):
        assert Visitor(app).post(path, {}).status == 400
    assert queries == []


def test_the_policy_allows_nothing_inline_or_from_elsewhere(visitor):
    policy = visitor.get("/").response.headers["Content-Security-Policy"]
    assert {word for word in policy.replace(";", "").split() if "'" in word} == {"'self'", "'none'"}
    assert not re.search(r"https?:|\*|data:", policy)


@pytest.mark.parametrize(
    ("field", "value", "status"),
    [
        ("version", "soon", 400),
        ("version", "9" * 5000, 400),
        ("version", "²", 400),
        ("action", "a\x00b", 400),
        ("action", "x" * 100_000, 413),
        ("action", "play <b>nothing</b>", 200),
        ("since", "-1", 200),
    ],
)
def test_a_malformed_press_gets_an_answer_in_french(app, field, value, status):
    visitor = Visitor(app, "fr")
    table = visitor.start("cocofors")
    page = visitor.submit("#moves", htmx=True, **{"action": "keep", field: value})
    assert page.status == status
    assert re.search("Accueil|Garder", page.text())
    assert visitor.get(table.url).version == table.version


@pytest.mark.parametrize(
    "path", ["/nowhere", "/play/chess", "/rules/chess", "/static/0/../factory.py"]
)
def test_an_unknown_address_gets_a_helpful_page(app, path):
    page = Visitor(app, "fr").get(path)
    assert (page.status, page.text("h1")) == (404, "Cette page est introuvable")


@pytest.mark.parametrize(
    "answers",
    [
        {"players": 5},
        {"rounds": 21},
        {"specials": ["cape"]},
        {"slap": "hard"},
        {"level": "genius"},
        {"seed": "abc"},
        {"seed": "1" * 41},
        {"seat_0": "computer"},
        {"name_1": "x" * 41, "seat_1": "person"},
        {"name_1": "LÉA", "seat_1": "person"},
    ],
    ids=str,
)
def test_a_bad_set_up_says_what_is_wrong_and_loses_nothing(visitor, answers):
    page = visitor.start("cocofors", name_0="Léa", hints="off", **answers)
    assert page.status == 422
    assert page.one(page.one("#errors a")["href"])
    assert page.one("#name-0")["value"] == "Léa"
    assert page.one("#hints-off").has_attr("checked")


def test_the_set_up_reaches_the_engine_and_a_seed_is_a_known_deal(visitor):
    answers = {"players": 4, "rounds": 3, "specials": ALL_SPECIALS, "slap": "race", "seed": " 7 "}
    page = visitor.start("cocofors", **answers)
    record = stored_match(visitor).record()
    assert (record["players"], record["seed"]) == (4, 7)
    assert [record["options"][key] for key in ("rounds", "specials", "slap")] == [
        3,
        ALL_SPECIALS,
        "race",
    ]
    assert page.text("#known-deal") == "Known deal"


def test_a_name_stays_text(visitor):
    name = """<i>"%(x)s' {{1}}"""
    page = visitor.start("cocofors", seat_1="person", name_0=name)
    assert name in page.text("#do-ready")
    assert not page.all("main i")


@pytest.mark.parametrize("elsewhere", ["//example.org", "/\\example.org", "https://example.org"])
def test_the_settings_page_leads_back_only_to_this_site(visitor, elsewhere):
    visitor.get(f"/settings?next={elsewhere}")
    assert visitor.submit().url == "/"


def test_the_health_check_answers(app):
    assert app.test_client().get("/healthz").status_code == 200
