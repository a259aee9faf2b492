"""Every move is seen. The browser's clock is stopped, and wound by hand."""

from playwright.sync_api import expect

from tests.browser.switch import Switch
from tests.browser.tab import NEXT_MOVE

_ON_THE_PILE = """() => {
  const pile = document.querySelector("#top .card").getBoundingClientRect();
  const there = [...document.querySelectorAll(".travelling > .card")].filter((card) => {
    const { left, top } = card.getBoundingClientRect();
    return Math.hypot(left - pile.left, top - pile.top) < 2;
  });
  return there.map((card) => card.textContent.replace(/\\s/g, "")).join();
}"""


def open_stopped(tab, game="cocofors", **answers):
    clock = Switch(tab, "Space")
    tab.open_table(game, seed=3, **answers)
    tab.page.wait_for_load_state("networkidle")
    return clock


def face(tab, selector):
    return tab.text(f"{selector} .card").replace(" ", "")


def test_my_card_stays_a_moment_then_the_computers_and_it_can_be_watched_again(tab):
    clock = open_stopped(tab)
    mine = face(tab, "#hand .playable")
    tab.click("#hand .playable")
    theirs = face(tab, "#top")
    assert "Robot Fox plays" in tab.heard()[0]
    for _showing in range(2):
        for seat, card in enumerate((mine, theirs)):
            assert tab.page.evaluate(_ON_THE_PILE) == card
            assert tab.page.get_attribute(".acting", "id") == f"player-{seat}"
            clock.wait(0.95)
        assert not tab.has("#scene")
        expect(tab.page.locator("#top .landed")).to_have_css("opacity", "1")
        tab.unfold_help()
        expect(tab.page.locator("#reminders")).to_contain_text("Diamond")
        tab.page.click("#replay")


def test_cards_glide_unless_motion_is_off(open_tab):
    for motion, glides in (("system", True), ("none", False)):
        tab = open_tab(reduced_motion="no-preference")
        tab.set(motion=motion)
        open_stopped(tab)
        tab.click("#hand .playable")
        duration = tab.page.eval_on_selector(".travelling", "e => getComputedStyle(e).transition")
        assert ("transform" in duration) is glides


def test_a_press_ends_it_and_acts_on_the_true_position(tab):
    clock = open_stopped(tab)
    tab.click("#hand .playable")
    for early in (True, False):
        with tab.page.expect_request(lambda request: request.method == "POST") as sent:
            tab.click("#hand [aria-disabled]")
        assert not tab.has("#scene")
        assert ("early=" in sent.value.post_data) is early
        assert tab.text("#top .landed .visually-hidden") in tab.text("#notice")
        clock.wait(1)


def test_scanning_waits_for_its_end(tab):
    tab.set(scanning="auto")
    switch = open_stopped(tab)
    switch.play("#hand .playable")
    switch.wait(1)
    assert (tab.has("#scene"), switch.framed) == (True, [])
    switch.wait(1)
    assert not tab.has("#scene")
    assert switch.framed


def test_a_switch_reaches_what_is_behind_help(tab):
    tab.set(scanning="auto")
    switch = open_stopped(tab)
    switch.reach("#do-coach")
    expect(tab.page.locator("#do-coach")).to_be_in_viewport()
    with tab.update():
        switch.press()
    assert tab.text("#notice").startswith("I would")
    assert not tab.page.is_visible("#do-coach")


def test_finitos_matching_pictures_light_up_before_the_cards_leave(tab):
    clock = open_stopped(tab, "finito")
    tab.click(NEXT_MOVE)
    tab.click("#hand .playable")
    clock.wait(1)
    lit = tab.page.eval_on_selector_all(
        "#scene .travelling .picture",
        """all => all.filter((one) => getComputedStyle(one).borderRadius === "50%")
          .map((one) => one.firstChild.getAttribute("href"))""",
    )
    assert len(lit) >= 2
    assert len(set(lit)) == 1
