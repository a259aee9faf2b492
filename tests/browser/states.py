"""Every state that a page can be in, for the checks that hold on all of them.

To add one, write a function that takes a new visitor's tab there, and mark it `@state`.
"""

from tests.browser.switch import Switch
from tests.browser.tab import NEXT_MOVE
from tests.engine.learning import LESSONS, presses_through, step_of, wrong_try

STATES = {}
SPECIALS = ["seated", "profile", "hat", "glasses"]
AIDS = {
    **dict.fromkeys(("speech", "dots", "number_line", "confirm", "shortcuts"), "on"),
    **dict.fromkeys(("spacing", "short_lines", "big_targets"), "on"),
    "scanning": "step",
    "scan_click": "off",
}


def state(reach):
    STATES[reach.__name__] = reach
    return reach


def at(address):
    return lambda tab: tab.page.goto(address)


for _address in (
    "/",
    "/nowhere",
    "/settings",
    "/accessibility",
    "/teacher/guide/trouble",
    "/rules/cocofors",
    "/rules/finito",
    "/learn/cocofors",
    "/skills/finito",
    "/practise/finito",
    "/check/cocofors",
    "/challenges/cocofors",
    "/companion/cocofors/hat",
    "/decks",
    "/decks/cocofors/standard/copy",
):
    STATES[_address] = at(_address)


def table(tab, game, **answers):
    tab.open_table(game, seed=5, **answers)


def play_until(tab, selector):
    """In the page, as a round trip for each move is slow."""
    tab.page.evaluate(
        """async ([goal, move]) => {
          while (!document.querySelector(goal)) await new Promise((done) => {
            document.addEventListener("cartable:updated", () => setTimeout(done), { once: true });
            document.querySelector(move).click();
          });
        }""",
        [selector, NEXT_MOVE],
    )


def lesson(tab, name, step, *actions):
    course, found = LESSONS[name]
    tab.page.goto(f"/learn/{course.game}/{found.name}")
    for presses in (*presses_through(course, found, leading_on=True)[:step], actions):
        for action in presses:
            tab.page.focus(f"button[value='{action}']")
            with tab.update():
                tab.page.keyboard.press("Enter")


@state
def all_the_settings(tab):
    tab.page.goto("/settings")
    tab.click("#profile-easy-numbers")
    tab.page.click("#all-settings > summary")


@state
def set_up_with_an_error(tab):
    tab.page.goto("/play/cocofors")
    tab.page.click("#more-choices > summary")
    tab.page.fill("#seed", "x")
    tab.click("main button.main")


@state
def refused_card(tab):
    table(tab, "cocofors", players=4, specials=SPECIALS, style="open-hands")
    tab.click(NEXT_MOVE)
    tab.click("#hand [aria-disabled]")
    tab.page.press("#ask-where", "Enter")


@state
def help_unfolded(tab):
    table(tab, "cocofors", players=4, specials=SPECIALS)
    tab.unfold_help()


@state
def every_aid(tab):
    tab.set(**AIDS)
    table(tab, "cocofors")
    tab.page.wait_for_selector("[data-scan]")
    tab.page.click("#hand .playable")


@state
def resting_the_pointer(tab):
    tab.set(dwell="3")
    table(tab, "finito")
    tab.page.wait_for_selector(".dwell-bar")


@state
def asked_before_scanning_stops(tab):
    tab.set(scanning="step", scan_click="off")
    tab.page.goto("/rules/finito")
    tab.page.wait_for_selector("[data-scan]")
    Switch(tab, "Enter", "Space").choose("#scan-stop")
    tab.page.clock.resume()


@state
def passing_the_screen(tab):
    table(tab, "cocofors", seat_1="person", name_0="Marie-Charlotte", name_1="Ben")


@state
def together_with_few_choices(tab):
    tab.set(few_choices="on")
    table(tab, "cocofors", players=4, team="together")
    tab.click(NEXT_MOVE)


@state
def goal_reached(tab):
    table(tab, "finito", colours=2, together=3)
    play_until(tab, "#team")


@state
def talking_on_a_shared_tablet(tab):
    passing_the_screen(tab)
    tab.page.evaluate("document.getElementById('talk').open = true")
    tab.page.click("#speak-as-1")
    tab.click("#say-thinking-1")
    tab.page.click("#talk-open")
    tab.page.click("#speak-as-0")


@state
def help_in_a_challenge(tab):
    tab.page.goto("/challenges/finito/5?puzzle=1")
    tab.press("help")


@state
def round_over(tab):
    table(tab, "cocofors", players=3)
    play_until(tab, "#do-deal")


@state
def finito_turn(tab):
    table(tab, "finito", players=4)
    tab.press("draw")


@state
def final_count(tab):
    table(tab, "finito", players=4)
    play_until(tab, ".counting")


@state
def result(tab):
    table(tab, "cocofors", rounds=1, players=4)
    play_until(tab, "#result")


@state
def review(tab):
    result(tab)
    tab.click("#do-review")


@state
def reviewed_move(tab):
    review(tab)
    tab.click("main a.main")


@state
def all_the_moves(tab):
    finito_turn(tab)
    tab.page.goto(f"{tab.page.url}/log")


@state
def wrong_answer_in_a_lesson(tab):
    lesson(tab, "cocofors-scoring", 1, wrong_try(step_of("cocofors-scoring", 1)))


@state
def success_beside_a_step(tab):
    lesson(tab, "finito-matching", 1)


@state
def end_of_a_lesson(tab):
    lesson(tab, "cocofors-glasses", 2)


def companion(tab, tool, *actions):
    tab.page.goto(f"/companion/{tool}")
    for action in actions:
        tab.click(f"button[value='{action}']:not([hidden])")


@state
def referee(tab):
    companion(tab, "cocofors", "top mushroom", "top 9", "card branch", "card 9")


@state
def mission(tab):
    companion(tab, "finito/mission-several", "pick p0")


@state
def mission_ruled_on(tab):
    companion(tab, "cocofors/mission-hat", "pick leaf", "pick 2", "pick hat")


@state
def what_a_real_card_takes(tab):
    companion(tab, "finito/takes", "adding p0", "adding p1", "card p1", "card p2")


@state
def size_of_the_real_game(tab):
    companion(tab, "cocofors/size", "small")


@state
def keeping_scores(tab):
    companion(tab, "cocofors/scores", "start", "add left-1 4", "save")


@state
def counting_real_cards(tab):
    companion(tab, "finito", "start", "more hearts-0", "save")


@state
def home_with_games_waiting(tab):
    finito_turn(tab)
    tab.page.goto("/")
    tab.page.click("#more-to-do > summary")


@state
def my_games(tab):
    finito_turn(tab)
    tab.page.goto("/games")


@state
def inviting(tab):
    table(tab, "cocofors", seat_1="guest")
