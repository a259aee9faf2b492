import pytest

from tests.browser.tab import NEXT_MOVE

PHONE = {"width": 320, "height": 640}
COME_BACK = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"


def play_to_the_end(tab, game):
    tab.start(game, seed=5, **({"rounds": 1} if game == "cocofors" else {}))
    while not tab.has("#do-review"):
        tab.click(NEXT_MOVE)


@pytest.mark.parametrize(("game", "language"), [("cocofors", "en"), ("finito", "fr")])
def test_review_by_keyboard(open_tab, game, language):
    tab = open_tab(language)
    play_to_the_end(tab, game)
    tab.enter("#do-review")
    tablet = tab.page.viewport_size
    for size in (PHONE, tablet):
        tab.page.set_viewport_size(size)
        tab.check_accessibility()

    tab.enter(".moment a")
    assert (tab.focused, len(tab.heard())) == ("status", 1)
    assert tab.has("#highlight")
    for size in (PHONE, tablet):
        tab.page.set_viewport_size(size)
        tab.check_accessibility()

    prompts = [tab.text("#prompt")]
    for button in ("next", "do-previous"):
        tab.enter(f"#{button}")
        prompts.append(tab.text("#prompt"))
        (heard,) = tab.heard()
        assert heard.endswith(tab.text("#status"))
        assert tab.focused == button
        with tab.update():
            tab.page.evaluate(COME_BACK)
        assert (tab.text("#prompt"), tab.heard()) == (prompts[-1], [])
    assert prompts[0] == prompts[2] != prompts[1]

    hand, review = tab.text("#hand"), tab.page.url
    tab.enter("#do-retry")
    assert not review.startswith(tab.page.url)
    assert (tab.phase, tab.text("#hand")) == ("playing", hand)


def test_a_reload_keeps_the_reviews_step(tab):
    play_to_the_end(tab, "cocofors")
    tab.click("#do-review")
    tab.click("main a.main")
    tab.press("next")
    tab.page.reload()
    assert tab.text("#prompt").startswith("Step 2 of")


def test_review_without_javascript(open_tab):
    tab = open_tab(java_script_enabled=False)
    play_to_the_end(tab, "cocofors")
    tab.click("#do-review")
    tab.click("main a.main")
    assert tab.text("#prompt").startswith("Step 1 of")
    tab.press("next")
    assert tab.text("#prompt").startswith("Step 2 of")
    tab.click("#to-fr")
    assert tab.text("#prompt").startswith("Étape 2 sur")
    tab.press("retry")
    assert tab.has("#do-coach")


def test_the_coach_is_heard_once_and_help_folds_again(tab):
    tab.start("finito", seed=5)
    tab.press("draw")
    tab.heard()
    tab.unfold_help()
    tab.enter("#do-coach")
    (heard,) = tab.heard()
    assert heard.startswith("I would play this card")
    assert tab.focused == "help-button"
    assert not tab.page.is_visible("#do-coach")
    assert tab.has("#hand .pointed")
    tab.check_accessibility()
