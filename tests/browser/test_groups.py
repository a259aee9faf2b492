"""A kept group from one lesson to the next, around a tablet that lies flat."""

from playwright.sync_api import expect

from tests.browser.classroom import NAMES, Lesson, classroom_server, press, shows

TABLET = {"width": 1024, "height": 690}
CARDS_ARE_IN_VIEW = """() => [...document.querySelectorAll("#hand .card, #others .card")]
    .every((card) => card.getBoundingClientRect().bottom + scrollY <= innerHeight)"""


def test_a_group_is_kept_plays_flat_and_loses_no_game_unasked(tmp_path, open_tab):
    with classroom_server(tmp_path) as server:
        lesson = Lesson(server, open_tab, NAMES[:5], viewport=TABLET)
        teacher = lesson.teacher
        teacher.page.go_back()
        expect(teacher.page.locator("#import")).to_be_visible()

        lesson.open("/tables")
        for row in teacher.page.locator("#grouping [name=pupil]").all()[:3]:
            row.check()
        teacher.click("#group-ticked")
        shows(teacher, "#group-list", "Adam, Aïcha and Ambre")
        lesson.open().click("#seat")

        tablet = lesson.tablet("Aïcha")
        press(tablet, "#go")
        assert tablet.page.evaluate(CARDS_ARE_IN_VIEW)
        first = tablet.text("#prompt").partition("!")[0]
        while tablet.text("#prompt").startswith(first):
            tablet.click(":is(#hand, #controls) button:not([aria-disabled]) >> nth=0")
        assert tablet.has("#hand")

        press(tablet, "#to-class")
        press(tablet, "#add-pupil")
        lesson.join(tablet, "Arthur")
        shows(teacher, "#request-list", "Arthur is not at a table.")
        teacher.click("#request-list button")
        shows(teacher, "main", "would have to leave the game at table 1.")
        press(teacher, "#confirm button")
        shows(teacher, "#group-1", "Arthur")

        # The group comes back, and one of them has large text.
        lesson.open("/pupils")
        press(teacher, ".tile:has-text('Adam')")
        teacher.click("#profile-big-and-clear")
        lesson.open("/end")
        press(teacher, "#confirm button")
        teacher.click("#learn")
        tablet.page.goto("/join")
        lesson.join(tablet, "Adam")
        assert tablet.page.get_attribute("html", "data-text-size")
        for button in tablet.page.locator("#here button").all():
            expect(button).to_be_in_viewport(ratio=1)
        assert "Traceback" not in server.output, server.output
