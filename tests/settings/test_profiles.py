"""Ready-made profiles, on the settings page and on the teacher's page of a pupil."""

import json
from itertools import permutations
from pathlib import Path

import pytest

import webapp
from tests.support.classes import follow, push
from webapp.identity.profile_choices import PROFILES
from webapp.identity.profiles import profiles_on, set_profile
from webapp.identity.setting_choices import SETTINGS
from webapp.storage.people import Learner
from webapp.storage.session import db, writing


def in_force(page):
    attributes = json.loads(page.one("#page")["data-settings"])
    return {name.removeprefix("data-"): value for name, value in attributes.items()}


def pressed(page):
    return [button["value"] for button in page.all("#profiles [aria-pressed=true]")]


def press(visitor, *names):
    visitor.get("/settings")
    for name in names:
        push(visitor, f"#profile-{name}")
    return visitor.page


def test_each_profile_has_a_picture_and_only_answers_that_exist():
    art = (Path(webapp.__file__).parent / "static/art/profiles.svg").read_text("utf-8")
    settings = {setting.name: setting for setting in SETTINGS}
    for profile in PROFILES:
        assert f'<symbol id="{profile.name}"' in art
        assert all(settings[name].offers(value) for name, value in profile.settings.items())


def test_the_page_opens_on_the_profiles_with_the_form_one_press_away(visitor):
    page = visitor.get("/settings")
    assert len(page.all("#profiles button:not(details *)")) == 8
    assert page.all("details:not([open]) #settings")
    assert visitor.submit("#settings", text_size="900").all("details[open] #settings")


def test_one_press_sets_a_profile_and_another_takes_it_back(visitor):
    page = press(visitor, "calm")
    assert (pressed(page), page.text(".callout:not(noscript *, .no-voice)")) == (
        ["calm"],
        "“Calm” is on.",
    )
    assert in_force(page) == {"plain": "on", "motion": "none", "no-time-limits": "on"}
    assert in_force(press(visitor, "calm")) == {}


def test_a_press_that_is_sent_twice_does_not_undo_itself(visitor):
    page = visitor.get("/settings")
    for _ in range(2):
        visitor.page = page
        push(visitor, "#profile-easy-numbers")
    assert pressed(visitor.page) == ["easy-numbers"]
    assert in_force(press(visitor, "easy-numbers")) == {}


def test_taking_one_of_two_back_leaves_exactly_the_other(app):
    def after(*presses):
        db().add(learner := Learner(settings={"sorted": "on", "text-size": "125", "sounds": "on"}))
        for profile, wanted in presses:
            set_profile(learner, profile, wanted)
        return {n: v for n, v in learner.settings.items() if n != "profiles"}, profiles_on(learner)

    with app.app_context(), writing():
        own = after()
        for one, other in permutations(PROFILES, 2):
            both = [(one, True), (other, True)]
            assert after(*both, (one, False)) == after((other, True))
            assert after(*both, (one, False), (other, False)) == own
            if not ("scanning" in one.settings and "scanning" in other.settings):
                assert after(*both)[1] == [one, other]
                assert after(*both, (other, False)) == after((one, True))


def test_two_switches_replace_one(visitor):
    page = press(visitor, "one-switch", "two-switches")
    assert (pressed(page), in_force(page)["scanning"]) == (["two-switches"], "step")


def test_ones_own_choices_outlast_a_profile_whether_made_before_or_since(visitor):
    visitor.set(text_size="200", speech="on")
    assert in_force(press(visitor, "big-and-clear", "read-to-me"))["text-size"] == "200"
    visitor.submit("#settings", theme="dark")
    page = press(visitor, "big-and-clear", "read-to-me")
    assert in_force(page) == {"text-size": "200", "speech": "on", "theme": "dark"}
    assert "A setting stays" in page.text("#profiles-done")


def test_a_profile_shows_as_off_once_what_it_is_for_is_off(visitor):
    press(visitor, "read-to-me")
    visitor.submit("#settings", speech="off")
    assert pressed(visitor.get("/settings")) == []
    assert in_force(press(visitor, "read-to-me"))["speech"] == "on"
    assert in_force(press(visitor, "read-to-me")) == {}


def test_an_unknown_profile_is_refused(visitor):
    visitor.get("/settings")
    assert visitor.submit("#profiles", profile_on="nothing").status == 400


def test_a_profile_chosen_before_joining_can_be_taken_back_after(room, visitor):
    press(visitor, "one-switch")
    assert in_force(room.join(visitor, "Léa").get("/settings"))["scanning"] == "auto"
    assert pressed(press(visitor, "one-switch")) == ["one-switch"]
    assert in_force(push(visitor, "#profile-one-switch")) == {}


@pytest.mark.parametrize(
    ("profile", "button"), [("read-to-me", "#turn-speech"), ("one-switch", "#turn-scanning")]
)
def test_a_profile_goes_whole_with_its_aid_and_comes_back_with_it(visitor, profile, button):
    whole = in_force(press(visitor, profile))
    visitor.get("/")
    assert in_force(push(visitor, button)) == {}
    assert in_force(push(visitor, button)) == whole
    assert pressed(visitor.get("/settings")) == [profile]
    assert in_force(press(visitor, profile)) == {}


def test_a_second_switch_swaps_the_profiles(visitor):
    page = press(visitor, "one-switch")
    visitor.submit("#scan-bar", scanning="step")
    assert pressed(page := visitor.get("/settings")) == ["two-switches"]
    assert in_force(page)["draw-for-me"] == "on"
    assert in_force(press(visitor, "two-switches")) == {}


def test_what_the_full_form_showed_stays_when_a_profiles_aid_goes(visitor):
    press(visitor, "big-and-clear")
    assert in_force(visitor.submit("#settings", text_size="100")) == {"theme": "contrast"}


def test_the_teacher_sets_a_profile_in_one_press_and_a_projector_does_not_show_it(room):
    covered = room.pupil_page("Léa").text("#profiles")
    assert pressed(push(room.teacher, "#profile-shaky-hands")) == ["shaky-hands"]
    assert in_force(room.tablet("Léa").page)["confirm"] == "on"
    page = room.pupil_page("Léa")
    assert (page.text("#profiles"), page.all("#profiles :is(.main, .icon)")) == (covered, [])
    assert pressed(follow(room.teacher, "#profiles-covered a")) == ["shaky-hands"]
    assert pressed(push(room.teacher, "#profile-shaky-hands", htmx=True)) == []


@pytest.mark.parametrize("first", ["teacher", "pupil"])
def test_saving_one_setting_keeps_what_was_changed_elsewhere_meanwhile(room, first):
    lea = room.tablet("Léa")
    lea.set(dots="on")
    room.pupil_page("Léa"), lea.get("/settings")
    saves = {
        "teacher": lambda: room.teacher.submit("#settings-form", theme="dark", dots="off"),
        "pupil": lambda: lea.submit("#settings", text_size="150"),
    }
    saves.pop(first)()
    saves.popitem()[1]()
    assert in_force(lea.get("/class")) == {"theme": "dark", "text-size": "150"}
