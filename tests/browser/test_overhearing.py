"""With no headphones, everything is pressed, touched and focused, and the room learns no card."""

import random

import pytest

from tests.browser.voices import Voices
from tests.support.overhearing import overheard
from webapp import create_app
from webapp.play.log import TableLog
from webapp.storage.session import db
from webapp.storage.tables import Table

PRESSES = 10
# In the page, as a round trip for each of these is slow. Only "Say my cards" is left alone.
MAKE_IT_TALK = """async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const ask = () => all("#asks button:not(#ask-cards), #listen").forEach((button) => {
    speechSynthesis.cancel();
    button.click();
  });
  ask();
  const asked = utterances.length;
  document.getElementById("ask-cards")?.click();
  const revealed = utterances.splice(asked).map((one) => one.text);
  ask();
  for (const part of all("#board :not(svg, svg *)")) {
    if (!part.closest("a, button, label")) part.click();
  }
  for (const control of all("#board button")) {
    control.dispatchEvent(new KeyboardEvent("keyup", { key: "Tab", bubbles: true }));
  }
  return revealed.join(" ");
}"""


@pytest.fixture(scope="module")
def match_of(server):
    app = create_app({"DATA_DIR": server.data, "DATABASE_URL": None})

    def read(tab):
        with app.app_context():
            table_id = tab.page.url.split("/table/")[1].split("?")[0].split("#")[0]
            return TableLog(db().get(Table, table_id)).match

    yield read
    app.extensions["database"].close()


@pytest.mark.parametrize(("game", "shared"), [("cocofors", False), ("finito", True)])
def test_random_presses_are_never_overheard(tab, match_of, game, shared):
    voices, luck, page, revealed = Voices(tab), random.Random(1), tab.page, []
    tab.set(speech="on", hints="request")
    people = {"seat_1": "person", "name_1": "Ben"} if shared else {}
    tab.open_table(game, seed=4, hints="request", **people)
    due = ["draw", "coach", "hint", "draw"]
    for _ in range(PRESSES):
        buttons = page.eval_on_selector_all("#board [name=action]", "all => all.map(b => b.value)")
        moves = [action for action in buttons if not action.startswith("break")]
        action = due.pop() if due and due[-1] in moves else luck.choice(moves)
        with tab.update():
            page.eval_on_selector(f"[value='{action}']", "button => button.click()")
        if not tab.has("html[data-speech]"):  # The next player wants the voice too.
            tab.post(page.get_attribute("#to-settings", "href"), speech="on")
        if action == "coach" or not tab.has("html[data-speech]"):
            page.reload()
            voices.page.wait_for_function("() => utterances.length")
        match = match_of(tab)
        revealed += overheard(page.evaluate(MAKE_IT_TALK), match, "en")
        assert overheard(" ".join(voices.said()), match, "en") == [], action
    assert revealed, "“Say my cards” does name them"


def test_the_scanner_and_confirm_say_only_a_cards_place(tab, match_of):
    voices = Voices(tab)
    tab.set(speech="on", scanning="step", scan_speech="on", scan_click="off", confirm="on")
    tab.open_table("cocofors", seed=4, hints="off")
    tab.page.wait_for_selector("[data-scan]")
    for _ in range(12):
        tab.page.keyboard.press("Space")
    tab.page.eval_on_selector("#hand button", "card => card.click()")
    said = " ".join(voices.said())
    assert "Card 2" in said
    assert "You chose: Card 1. Press Confirm." in said
    assert overheard(said, match_of(tab), "en") == []
