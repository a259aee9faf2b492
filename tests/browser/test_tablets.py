"""The tablets that schools have, as `voices.py` imitates them."""

import pytest
from playwright.sync_api import expect

from tests.browser.switch import Switch
from tests.browser.tab import NEXT_MOVE
from tests.browser.voices import ANDROID, IOS, SAFARI_15, TABLETS, Voices
from tests.engine.learning import LESSONS, presses_through

TOO_OLD = "CSS.supports = () => false"
on_each_tablet = pytest.mark.parametrize("device", TABLETS, ids=lambda device: device.name)


class Listener:
    """Cannot read, has one switch, and presses it only on what the voice has just named."""

    def __init__(self, tab, device):
        self.tab, self.voices, self.switch = tab, Voices(tab, device=device), Switch(tab, "Enter")

    def choose(self, selector):
        self.switch.reach(selector)
        said = self.voices.said_so_far()
        control = self.tab.page.locator(selector).first
        name = (control.locator(".word, :scope > b").all() or [control])[0].text_content()
        secret = self.tab.has(f":is({selector}):is([data-aloud], [data-aloud] *)")
        first_word = name.split()[0].rstrip(",")
        assert said[-1].startswith("Card " if secret else first_word), (name, said)
        before = self.task
        with self.tab.update():
            self.switch.press()
        if self.task != before:
            self.hears_the_task()

    @property
    def task(self):
        return self.tab.text(next(filter(self.tab.has, ("#prompt", "#status", "h1"))))

    def hears_the_task(self):
        self.tab.page.wait_for_function("() => !speechSynthesis.speaking")
        said = " ".join(self.tab.page.evaluate("utterances.map((one) => one.text)"))
        assert self.task in " ".join(said.split())


@on_each_tablet
def test_one_switch_and_the_voice_get_through_a_lesson_and_a_game(open_tab, device):
    tab = open_tab()
    pupil = Listener(tab, device)
    tab.set(speech="on", scanning="auto", scan_speech="on")
    tab.page.goto("/")
    pupil.voices.wait_until_lost()
    pupil.switch.wait(10)
    pupil.switch.press()
    pupil.hears_the_task()
    greeting, _where_the_frame_is = pupil.voices.said_so_far()
    assert (greeting, tab.posts_since_load()) == (tab.text("h1"), 0)
    tab.page.evaluate("lost.length = 0")

    pupil.choose("a[href='/learn/cocofors']")
    pupil.choose("[aria-current=step]")
    for presses in presses_through(*next(iter(LESSONS.values()))):
        for action in presses:
            pupil.choose(f"button[value='{action}']")
    assert tab.phase == "over"

    pupil.choose("#to-home")
    pupil.choose("form[action='/play/finito'] button")
    while not tab.has("#do-again"):
        pupil.choose("#controls [value^=play]" if tab.has("#controls [value^=play]") else NEXT_MOVE)
    assert tab.has("#result")
    assert tab.page.evaluate("lost") == []


def test_the_switch_alone_turns_on_scanning_and_then_the_voice(tab):
    pupil = Listener(tab, SAFARI_15)
    tab.page.goto("/")
    with tab.update():
        for _ in range(3):
            pupil.switch.press()
            pupil.switch.wait(1)
    pupil.switch.play("#turn-speech")
    assert tab.text("h1") in pupil.voices.said()
    pupil.choose("a[href='/learn/finito']")
    assert tab.page.evaluate("lost") == []


def test_scanning_outlives_a_speech_engine_that_throws(tab):
    Voices(tab)
    switch = Switch(tab, "Enter")
    tab.page.add_init_script("speechSynthesis.speak = speechSynthesis.cancel = () => null.broken")
    tab.set(speech="on", scanning="auto", scan_speech="on")
    tab.page.goto("/")
    switch.press()  # It tries to wake the voice, once.
    switch.play("a[href='/learn/finito']")
    assert tab.page.url.endswith("/learn/finito")


@pytest.mark.parametrize(("device", "how"), [(IOS, "tap"), (ANDROID, "tap"), (SAFARI_15, "click")])
def test_the_first_press_only_repeats_what_was_lost(open_tab, device, how):
    tab = open_tab(has_touch=True)
    voices = Voices(tab, device=device)
    tab.set(speech="on")
    tab.open_table("finito", seed=1)
    voices.wait_until_lost()
    press = getattr(tab.page.locator("#do-draw"), how)
    press()
    assert tab.text("#prompt") in " ".join(voices.said())
    assert tab.posts_since_load() == 0
    with tab.update():
        press()
    assert voices.said()[0].startswith("You draw")


def test_with_the_voice_off_the_first_press_counts_and_a_later_page_can_speak(tab):
    voices = Voices(tab, device=IOS)
    tab.page.goto("/")
    tab.click("a[href='/learn/finito']")
    tab.set(speech="on")
    with tab.update():
        tab.page.evaluate("history.back()")
    assert tab.text("h1") in voices.said()[0]


def test_the_first_press_on_listen_reads_rather_than_stops(tab):
    voices = Voices(tab, device=SAFARI_15)
    tab.page.goto("/")
    voices.hold()
    tab.click("#turn-speech")
    voices.said()
    voices.finish()
    tab.page.click("#listen")
    assert "Play, Cocofors" in voices.said()


def test_safari_keeps_the_focus_in_the_hand_after_a_click(tab):
    Voices(tab, device=IOS)
    tab.open_table("cocofors", seed=3)
    tab.click("#hand .playable")
    assert tab.page.evaluate("document.activeElement.matches('#own button')")


FIREFOX_ON_ANDROID = ANDROID._replace(
    voices=[{"name": tag, "lang": tag, "localService": True} for tag in ("fra-CAN", "fra-FRA")]
)


@pytest.mark.parametrize(
    ("device", "language", "voice", "rate"),
    [
        (IOS, "fr", "Thomas", 1.13),
        (IOS, "fr-CA", "Amélie", 1.13),
        (SAFARI_15, "en", "Daniel", 1.13),
        (SAFARI_15, "en-US", "Samantha", 1.13),
        (ANDROID, "fr-FR", "fr_FR", 1.4),
        (FIREFOX_ON_ANDROID, "fr", "fra-FRA", 1.4),
    ],
)
def test_the_voice_is_the_best_of_the_region(open_tab, device, language, voice, rate):
    tab = open_tab(language)
    voices = Voices(tab, device=device._replace(needs_press=""))
    tab.set(speech="on", speech_speed="1.4")
    tab.page.goto("/")
    first = voices.utterances()[0]
    assert (first["voice"], round(first["rate"], 2)) == (voice, rate)


def test_an_older_browser_gets_the_whole_pages_without_scripts(open_tab):
    host, guest = open_tab(), open_tab()
    guest.page.add_init_script(TOO_OLD)
    guest.scripts = False
    host.start("cocofors", seat_1="guest", name_0="Léa", seed=3)
    guest.page.goto(host.text(".invitation .address"))
    with host.update():
        guest.click("main form button")
    host.click(NEXT_MOVE)
    guest.press("news")
    guest.click(NEXT_MOVE)
    expect(guest.page.locator("#status")).to_be_focused()
    assert guest.page.evaluate("document.querySelectorAll('script[type=module]').length") == 0
