"""Table talk and a challenge, by voice, by switch and with no JavaScript."""

from playwright.sync_api import expect

from rules_engine.challenges.attempt import Attempt
from rules_engine.challenges.puzzle import make_puzzle
from rules_engine.cocofors.challenges import CHALLENGES
from tests.browser.switch import Switch
from tests.browser.tab import NEXT_MOVE, TAKE_TIME
from tests.browser.voices import SAFARI_15, Voices


def say(tab, button):
    tab.page.click("#talk-open")
    tab.page.evaluate(TAKE_TIME)
    tab.page.click(button)


def test_a_remark_is_said_after_the_move_on_each_device_in_its_language(open_tab):
    host, guest = open_tab(), open_tab("fr")
    own_voice, voice = Voices(host, device=SAFARI_15), Voices(guest)
    host.open_table("cocofors", seat_1="guest", name_0="Léa", seed=3)
    guest.set(speech="on")
    guest.page.goto(host.text(".invitation .address"))
    guest.page.fill("#name", "Noé")
    with host.update():
        guest.click("main form button")
    guest.tab_to("#hand li:nth-child(3) button")
    guest.heard(), voice.said_so_far(), voice.hold()
    guest.page.evaluate("() => { speechSynthesis.cancel = () => { window.cutOff = true; }; }")
    focused = guest.focused
    with guest.update():
        host.click(NEXT_MOVE)
    say(host, "#say-your-turn-0")

    assert own_voice.said() == ["Your turn!"]
    assert host.focused == "talk-open"
    expect(guest.page.locator("#player-0 .remark")).to_be_visible()
    guest.page.wait_for_function("() => utterances.some((one) => one.text.includes('dit'))")
    for move, remark in (guest.heard(), voice.said()):
        assert move.startswith("Léa pose")
        assert remark == "Léa dit : « À toi ! »"
    assert not guest.page.evaluate("window.cutOff")
    assert guest.focused == focused
    guest.click(NEXT_MOVE)
    assert guest.heard()[0].startswith(("Tu poses", "Tu pioches"))


def test_one_switch_talks_for_either_sharer_and_comes_back_to_the_game(tab):
    switch = Switch(tab, "Space")
    tab.set(scanning="auto")
    tab.open_table("finito", seat_1="person", name_0="Ana", name_1="Ben")
    for refused in (False, True):
        switch.choose("#talk-open")
        expect(tab.page.locator("#speak-as-0[data-scan]")).to_be_visible()
        switch.choose("#speak-as-1")
        expect(tab.page.locator("#talk .phrases .button:visible")).to_have_count(8)
        switch.choose("#say-help-me-1")
        if not refused:
            expect(tab.page.locator("#player-1 .remark")).to_be_visible()
            switch.wait(3)
            assert switch.framed == ["do-ready"]
    expect(tab.page.locator("#talk-answer")).to_have_text("Wait a little before you talk again.")
    switch.choose("#speak-as-1")
    expect(tab.page.locator("#speak-as-0[data-scan]")).to_be_visible()
    switch.choose("#talk-open")
    switch.play("#do-ready")
    assert tab.has("#hand")


def test_a_challenge_is_heard_whole_and_solved_with_one_switch(tab):
    switch, voice = Switch(tab, "Space"), Voices(tab)
    tab.set(scanning="auto", speech="on")
    tab.page.goto("/challenges/cocofors/3?puzzle=1")
    opening = " ".join(voice.said())
    assert all(words in opening for words in ("Robot Fox holds", "from the top", "in 3 turns"))
    attempt = Attempt(make_puzzle(CHALLENGES, 3, 1))
    while not attempt.solved:
        switch.play(f"[value='{attempt.good_moves[0]}']")
        attempt = attempt.act(attempt.good_moves[0])
    assert "You did it!" in " ".join(voice.said())
    switch.play("#do-harder")
    assert tab.text("h1") == "4-star challenge"


def test_talking_needs_no_javascript(open_tab):
    tab = open_tab(java_script_enabled=False)
    tab.open_table("cocofors", name_0="Léa")
    tab.page.click("#talk-open")
    tab.click("#say-thinking-0")
    expect(tab.page.locator("#player-0 .remark")).to_be_in_viewport()
    assert tab.text("#status").endswith("Léa says: “I’m thinking.”")
