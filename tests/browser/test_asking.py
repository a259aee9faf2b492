"""The buttons that only speak."""


def test_where_are_we_is_told_and_stays_to_be_read(tab):
    tab.start("cocofors", seed=1)
    assert not tab.page.is_visible("#summary")
    tab.page.press("#ask-where", "Enter")
    (heard,) = tab.heard()
    assert "Top card: " in heard
    assert heard.endswith(tab.text("#prompt"))
    assert tab.page.is_visible("#summary")
    assert tab.focused == "ask-where"


def test_say_that_again_repeats_the_last_update(tab):
    tab.start("finito", seed=1)
    tab.page.click("#listen")
    tab.page.click("#ask-again")
    assert tab.heard() == [f"Finito. {tab.text('#status')}"]
    tab.press("draw")
    update = tab.heard()
    tab.page.press("#ask-again", "Enter")
    assert tab.heard() == update


def test_without_scripts_each_press_leads_to_the_answer(open_tab):
    tab = open_tab(java_script_enabled=False)
    tab.start("cocofors", seed=1)
    for button, answer, words in [
        ("ask-cards", "own-cards", tab.text("#hand .visually-hidden")),
        ("ask-where", "summary", "Top card: "),
        ("ask-leads", "standings", "You: 0 points."),
        *[("ask-again", "status", tab.text("#prompt"))] * 2,
    ]:
        tab.page.press(f"#{button}", "Enter")
        tab.page.wait_for_selector(f"#{answer}:focus")
        assert words in tab.text(":focus")
