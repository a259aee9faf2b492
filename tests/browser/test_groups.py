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

        lesson.open()
        for row in teacher.page.locator("#roll input").all()[:3]:
            row.check()
        teacher.click("#group-ticked")
        shows(teacher, "#group-list", "Adam, Aïcha and Ambre")
        teacher.click("#seat")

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
        shows(teacher, "#requests", "Arthur is not at a table.")
        teacher.click("#requests button")
        shows(teacher, "main", "would have to leave the game at table 1.")
        press(teacher, "#confirm button")
        shows(teacher, "#table-list", "Arthur")
        assert "Traceback" not in server.output, server.output
