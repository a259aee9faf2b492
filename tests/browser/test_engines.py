"""Whole games in the two other browser engines. WebKit is the one that iPads use."""

import base64
import json

import pytest

from tests.browser.engines import firefox, webkit
from tests.browser.tab import NEXT_MOVE, TAKE_TIME
from tests.support.desktop import Desktop
from tests.support.games import GAMES

ENTER = "\ue007"
SHORT_KNOWN_GAME = """[["seed", "3"], ["rounds", "1"]].forEach(([id, value]) => {
  Object.assign(document.getElementById(id) ?? {}, { value });
})"""
AT_THE_TABLE = "document.readyState === 'complete' && !!document.getElementById('board')"
LISTEN = """(() => {
  Object.assign(window, { heard: [], faults: [], updates: 0 });
  document.addEventListener("cartable:updated", () => updates++);
  window.addEventListener("error", (event) => faults.push(event.message));
  document.addEventListener("securitypolicyviolation", (e) => faults.push(e.violatedDirective));
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(document.getElementById("announcer"), { childList: true });
})()"""
STATE = """updates && (updates = 0, {
  heard: heard.splice(0),
  faults,
  prompt: document.getElementById("prompt").textContent,
  focusKept: document.activeElement.matches("#board button"),
  over: !!document.getElementById("do-again"),
})"""
# A picture from another file that fails to load has no size.
PICTURES = """[...document.querySelectorAll("svg use")]
  .filter((use) => use.closest("svg").getBoundingClientRect().width && !use.matches(".sober"))
  .map((use) => [use.getAttribute("href"), use.getBBox().width > 0])"""


def press(engine, selector):
    engine.evaluate(f"{TAKE_TIME}, document.querySelector({json.dumps(selector)}).focus()")
    strokes = [{"type": stroke, "value": ENTER} for stroke in ("keyDown", "keyUp")]
    engine.perform({"type": "key", "id": "keyboard", "actions": strokes})


def play(engine, desktop, picture):
    """Check each update up to the final result. Returns all that was announced."""
    engine.evaluate(LISTEN)
    told = []
    for _ in range(300):
        press(engine, NEXT_MOVE)
        state = desktop.wait_for("an update", lambda: engine.evaluate(STATE))
        (announcement,) = state["heard"]
        assert announcement.strip().endswith(state["prompt"])
        assert state["focusKept"]
        assert state["faults"] == []
        told.append(announcement)
        if len(told) == 3:
            desktop.wait_for("every picture", lambda: all_drawn(engine))
            picture.write_bytes(base64.b64decode(engine.screenshot()))
        if state["over"]:
            return told
    raise AssertionError("the game went on for ever")


def all_drawn(engine):
    pictures = engine.evaluate(PICTURES)
    return len(pictures) > 20 and all(drawn for _address, drawn in pictures)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_both_games_from_the_set_up_form_to_the_result(start, server, tmp_path):
    with Desktop() as desktop, start(desktop) as engine:
        for game in GAMES:
            engine.open(f"{server.url}/play/{game}?lang=en")
            engine.evaluate(SHORT_KNOWN_GAME)
            press(engine, "main form button.main")
            desktop.wait_for("the table", lambda: engine.evaluate(AT_THE_TABLE))
            told = play(engine, desktop, tmp_path / f"{game}.png")
            assert sum("Robot Fox plays" in announcement for announcement in told) > 3
            assert "The game is over." in told[-1]
