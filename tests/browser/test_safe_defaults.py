"""Traps and leaks that only a browser shows."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import Lesson, classroom_server, press, shows
from tests.browser.hands import Hand
from tests.browser.tab import NEXT_MOVE
from tests.support.nginx import https_proxy
from tests.support.serving import ROOT, Server, free_port

SIZES = [(1024, 690), (690, 1024), (507, 690), (360, 640)]


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_no_repeated_click_opens_a_hand(open_tab, width, height):
    tab = open_tab(viewport={"width": width, "height": height})
    tab.open_table("cocofors", seat_1="person", name_0="Ana", name_1="Ben", seed=3)
    pressed = set()
    while tab.phase == "playing" and len(pressed) < 12:
        tab.click("#do-ready")
        while tab.has("#hand") and tab.phase == "playing":
            target = tab.page.locator(
                "#do-continue" if tab.has("#do-continue") else NEXT_MOVE
            ).first
            target.scroll_into_view_if_needed()
            box = target.bounding_box()
            spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            pressed.add(target.get_attribute("value"))
            with tab.update():
                tab.page.mouse.click(*spot)
        under = "([x, y]) => document.elementFromPoint(x, y)?.closest('#do-ready')"
        assert tab.page.evaluate(under, spot) is None
    assert {"draw", "continue"} <= pressed


@pytest.mark.parametrize("settings", [{}, {"shortcuts": "on"}])
def test_no_repeated_key_opens_a_hand(tab, settings):
    tab.set(**settings)
    tab.open_table("cocofors", seat_1="person", name_0="Ana", name_1="Ben", seed=3)
    tab.enter("#do-ready")
    while tab.has("#hand"):
        tab.enter("#do-continue" if tab.has("#do-continue") else NEXT_MOVE)
    posts = tab.posts_since_load()
    for key in ("Enter", " ", "n"):
        tab.page.keyboard.press(key)
    assert tab.posts_since_load() == posts
    tab.page.keyboard.press("Tab")
    assert tab.focused == "do-ready"


def test_the_scan_does_not_start_on_the_next_players_hand(tab):
    tab.set(scanning="step")
    tab.open_table("cocofors", seat_1="person", name_0="Ana", name_1="Ben", seed=3)
    expect(tab.page.locator("[data-scan]").first).to_have_attribute("data-scan", "group")
    tab.page.keyboard.press("Space")
    expect(tab.page.locator("#do-ready")).to_have_attribute("data-scan", "item")


def test_a_resting_finger_blocks_no_press_and_presses_nothing(open_tab):
    hand = Hand(tab := open_tab(has_touch=True, is_mobile=True))
    tab.open_table("finito", seed=1)
    hand.ready()
    with hand.resting((3, 400)), hand.answer():
        hand.touch(hand.middle("#do-draw"))
    hand.wait(1)
    with hand.resting(hand.middle("#hand button")):
        hand.wait(10)
    assert tab.posts_since_load() == 1


@pytest.mark.parametrize(("place", "seconds"), [((3, 400), 5), ((500, 300), 10)])
def test_a_resting_finger_neither_stops_the_scan_nor_chooses(open_tab, place, seconds):
    hand = Hand(tab := open_tab(has_touch=True, is_mobile=True))
    tab.set(scanning="auto")
    tab.open_table("finito", seed=1)
    hand.ready()
    framed = set()
    with hand.resting(place):
        for _ in range(seconds):
            framed.add(tab.page.evaluate("document.querySelector('[data-scan]').id"))
            hand.wait(1)
        while not tab.has("#do-draw[data-scan]"):
            hand.wait(1)
    assert (len(framed) > 1, tab.posts_since_load()) == (True, 0)


def test_a_mouse_stops_the_scan_where_the_browser_gives_no_movement(tab):
    tab.page.add_init_script(
        "for (const name of ['movementX', 'movementY']) delete MouseEvent.prototype[name]"
    )
    tab.set(scanning="step")
    tab.page.goto("/rules/finito", wait_until="networkidle")
    tab.page.locator("#scan-stop").scroll_into_view_if_needed()
    box = tab.page.locator("#scan-stop").bounding_box()
    tab.page.mouse.move(box["x"] + 10, box["y"] + 10, steps=5)
    with tab.update():
        tab.page.mouse.click(box["x"] + 10, box["y"] + 10)
    assert not tab.has("#scan-bar")


def test_a_sound_that_cannot_play_now_is_dropped(tab):
    # As a browser does until the first press.
    tab.page.add_init_script("""
      window.notes = 0;
      window.held = true;
      Object.defineProperty(AudioContext.prototype, "state", {
        get: () => (held ? "suspended" : "running"),
      });
      AudioContext.prototype.resume = () => new Promise(() => {});
      AudioScheduledSourceNode.prototype.start = () => notes++;
      AudioScheduledSourceNode.prototype.stop = AudioBufferSourceNode.prototype.start = () => {};
    """)
    tab.set(sounds="on")
    tab.open_table("cocofors", seed=3)
    tab.page.wait_for_load_state("networkidle")
    scene = "document.dispatchEvent(new CustomEvent('cartable:scene', { detail: 'match' }))"
    tab.page.evaluate(
        f"async () => {{ {scene}; await new Promise((done) => setTimeout(done, 400)) }}"
    )
    assert tab.page.evaluate(f"held = false, {scene}, notes") == 2


def test_with_cookies_blocked_the_qr_address_says_so(
    playwright, browser_type_launch_args, open_tab, tmp_path
):
    preferences = tmp_path / "profile" / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    whole = {"executable_path": os.environ.get("CARTABLE_CHROMIUM") or shutil.which("chromium")}
    with classroom_server(tmp_path / "data") as server:
        Lesson(server, open_tab, ["Léa"])
        with closing(sqlite3.connect(server.data / "cartable.sqlite3")) as data:
            ((key,),) = data.execute("SELECT key FROM classes")
        launch = playwright.chromium.launch_persistent_context
        with launch(tmp_path / "profile", **browser_type_launch_args | whole) as browser:
            page, errors = browser.pages[0], []
            page.on("pageerror", lambda error: errors.append(error.message))
            page.goto(f"{server.url}/join/{key}?lang=fr", wait_until="networkidle")
            assert (page.inner_text("h1"), errors) == ("Les cookies sont bloqués", [])


def test_a_waiting_tablet_goes_on_by_itself_and_a_cards_key_is_never_in_an_address(
    open_tab, tmp_path
):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, ["Léa", "Noé"])
        projector = lesson.teacher.page.context.new_page()
        projector.goto(f"{lesson.url}/projector", wait_until="load")
        press(teacher := lesson.open("/end"), "#confirm button")
        expect(projector).to_have_url(lesson.url)
        tablet = lesson.tablet()
        shows(tablet, "h1", "Wait for your teacher")
        tablet.check_accessibility()
        shows(teacher, "#closed", "Tablets are waiting.")
        teacher.check_accessibility()
        teacher.click("#start")
        shows(tablet, "#name-list", "Noé")

        press(lesson.open("/personal-cards"), "#make-cards")
        teacher.page.click("#cards-cover > summary")
        teacher.check_accessibility()
        with closing(sqlite3.connect(tmp_path / "cartable.sqlite3")) as data:
            (key,) = data.execute("SELECT card_key FROM pupils ORDER BY learner_id").fetchone()
        phone, asked = lesson.device(), []
        phone.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
        phone.page.goto(f"/join/card?lang=en#key={key}")
        shows(phone, "#to-my-card", "Léa")
        assert key not in "".join([*asked, phone.page.url, server.output])
        press(phone, "#to-my-card")
        phone.check_accessibility()


def test_a_page_left_open_across_an_upgrade_reloads_once(open_tab, tmp_path):
    for folder in ("webapp", "rules_engine", "templates", "translations"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with Server(tmp_path / "data", cwd=tmp_path) as server:
        tab, loads = open_tab(url=server.url), []
        tab.open_table("finito", seed=1)
        tab.page.wait_for_load_state("networkidle")
        tab.page.on("load", lambda page: loads.append(page.url))
        with (tmp_path / "webapp/static/css/base.css").open("a") as styles:
            styles.write("#board { opacity: 0.99; }")
        server.restart()
        tab.click("#do-draw")
        expect(tab.page.locator("#board")).to_have_css("opacity", "0.99")
        tab.page.wait_for_load_state("networkidle")
        tab.click(NEXT_MOVE)
        assert len(loads) == 1


def test_the_teachers_pages_tell_the_server_the_schools_time_zone(open_tab):
    tab = open_tab(timezone_id="Pacific/Tahiti")
    tab.page.goto("/teacher/guide", wait_until="networkidle")
    assert "zone=Pacific/Tahiti" in tab.page.evaluate("document.cookie")


def test_nginx_logs_no_secret_while_the_app_is_down(open_tab, tmp_path, capfd):
    with https_proxy(tmp_path, free_port()) as https:
        answer = open_tab(url=https, ignore_https_errors=True).page.goto("/teacher/welcome/s3cret")
    logs = [file.read_text() for file in tmp_path.rglob("*.log")]
    assert (answer.status, "s3cret" in "".join([*capfd.readouterr(), *logs])) == (502, False)
