"""Reading aloud, and sound cues."""

from playwright.sync_api import expect

from tests.browser.tab import NEXT_MOVE
from tests.browser.voices import LOCAL, Voices
from tests.engine.learning import LESSONS, presses_through


def test_one_press_on_the_first_page_starts_a_local_voice(open_tab):
    tab = open_tab("fr")
    voices = Voices(tab)
    tab.page.goto("/", wait_until="networkidle")
    tab.click("#turn-speech")
    unlocking, greeting = voices.utterances()
    assert unlocking["inPress"]
    assert (greeting["voice"], greeting["text"]) == ("French", tab.page.text_content("h1"))

    tab.page.click("#listen")
    assert "Jouer, Cocofors" in voices.said()
    tab.page.click(".box p")
    assert voices.said() == [tab.text(".box p")]


def test_a_lesson_is_read_on_arrival_and_then_step_by_step_with_its_answers(tab):
    voices = Voices(tab)
    tab.set(speech="on", speech_speed="0.6")
    tab.page.goto("/learn/cocofors/scoring")
    spoken = voices.utterances()
    assert {(one["voice"], one["rate"]) for one in spoken} == {("English", 0.6)}
    answers = [
        " ".join(one.split()) for one in tab.page.locator("#controls button").all_text_contents()
    ]
    assert [one["text"] for one in spoken] == [tab.text("h1"), tab.text("#status"), *answers]

    tab.press(presses_through(*LESSONS["cocofors-scoring"])[0][0])
    said = voices.said()
    assert said == tab.heard()
    tab.page.press("#ask-again", "Enter")
    assert voices.said() == said


def test_secret_cards_are_said_only_when_asked_for_or_into_headphones(tab):
    voices = Voices(tab)
    tab.set(speech="on")
    tab.open_table("finito", seed=1)
    assert voices.said() == ["Finito", tab.text("#status")]
    tab.press("draw")
    assert voices.said() == ["You draw a card. Play a card."]
    tab.page.press("#hand button", "ArrowRight")
    assert voices.said() == ["Card 2"]
    tab.page.press("#ask-cards", "Enter")
    assert voices.said() == tab.page.locator("#hand .visually-hidden").all_text_contents()

    tab.set(headphones="on")
    tab.open_table("finito", seed=1)
    assert len(voices.said()) == 4
    tab.press("draw")
    assert voices.said()[0].startswith("You draw: ")


def test_listen_names_the_helps_of_a_board(tab):
    voices = Voices(tab)
    tab.set(speech="on")
    tab.open_table("cocofors", seed=1)
    voices.said()
    tab.page.click("#listen")
    assert {"Draw", "Help", "Say my cards"} <= set(voices.said())


def test_tab_says_a_settings_question_with_its_answer(tab):
    voices = Voices(tab)
    tab.set(speech="on")
    tab.page.goto("/settings")
    tab.page.click("#all-settings > summary")
    tab.page.focus("[name=announcements]:checked")
    voices.said()
    tab.page.keyboard.press("Tab")
    assert voices.said() == ["Little sounds", "No"]


def test_the_sound_check_speaks_in_the_press_at_the_speed_being_tried(tab):
    voices = Voices(tab)
    tab.page.goto("/settings")
    tab.page.click("#all-settings > summary")
    tab.page.check("[name=speech-speed][value='1.4']")
    voices.utterances()
    tab.page.click("#sound-check")
    (sample,) = voices.utterances()
    assert (sample["inPress"], sample["rate"]) == (True, 1.4)
    expect(tab.page.locator("#no-voice-here")).to_be_hidden()


def test_a_device_with_no_local_voice_for_the_language_says_so(tab):
    Voices(tab, [voice for voice in LOCAL if voice["name"] != "English"])
    tab.page.goto("/settings")
    tab.page.click("#all-settings > summary")
    tab.page.click("#sound-check")
    assert tab.heard()[0].startswith("This device has no English voice")
    tab.set(speech="on")
    tab.page.goto("/")
    expect(tab.page.locator("#no-voice")).to_be_visible()
    assert tab.page.evaluate("utterances") == []


def test_sound_cues_are_off_until_asked_for_and_tell_a_move_from_a_refusal(tab):
    tab.page.add_init_script("""
      window.notes = [];
      OscillatorNode.prototype.start = function () { notes.push(this.frequency.value); };
      OscillatorNode.prototype.stop = () => {};
    """)
    tab.start("cocofors", seed=3)
    tab.click(NEXT_MOVE)
    assert tab.page.evaluate("notes") == []
    tab.set(sounds="on")
    tab.page.reload(wait_until="networkidle")
    tab.click("#hand [aria-disabled]")
    refusal = tab.page.evaluate("notes.splice(0)")
    assert tab.text("#notice")
    tab.click(NEXT_MOVE)
    assert [] != refusal != tab.page.evaluate("notes") != []

    # One lesson's successes lead on, and the other's wait for Continue.
    for lesson in ("higher", "seated"):
        tab.page.goto(f"/learn/cocofors/{lesson}", wait_until="networkidle")
        for presses in presses_through(*LESSONS[f"cocofors-{lesson}"], leading_on=True)[:2]:
            tab.page.evaluate("notes.length = 0")
            tab.press(presses[0])
            tab.page.keyboard.press("Shift")  # It ends the showing of the move.
            tab.page.wait_for_function("() => notes.length > 2")
            rising = tab.page.evaluate("notes.slice(-3)")
            assert rising == sorted(set(rising))
            for action in presses[1:]:
                tab.press(action)
