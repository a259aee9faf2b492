"""The settings page."""

from typing import Any

from flask import Blueprint, flash, redirect, request, session, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from webapp.games.api.shortcuts import shortcuts
from webapp.games.registry import all_games
from webapp.identity.merged_settings import FOR_INPUT, users_among
from webapp.identity.profile_choices import PROFILES, Profile
from webapp.identity.profiles import (
    flash_profile,
    keep_device_settings,
    pressed_profile,
    profiles_conflict,
    profiles_on,
    save_settings,
    set_profile,
)
from webapp.identity.setting_choices import SCAN_PACE, SECTIONS, SETTINGS
from webapp.identity.settings import (
    Settings,
    device_settings,
    in_words,
    read_settings,
)
from webapp.identity.visitors import select_learner_from_query, visitor
from webapp.storage.people import Learner
from webapp.storage.session import writing
from webapp.web.forms import Answers
from webapp.web.i18n import gettext, listed
from webapp.web.languages import address_here
from webapp.web.pages import Announcement, flashed, htmx, render_page
from webapp.web.security import local_address

blueprint = Blueprint("settings", __name__)
blueprint.record_once(
    lambda state: state.app.jinja_env.globals.update(
        all_profiles=PROFILES, setting_sections=SECTIONS, scan_pace=SCAN_PACE, shortcuts=shortcuts
    )
)


@blueprint.url_defaults
def _name_the_sharers(endpoint: str, values: dict[str, Any]) -> None:
    """A shared screen's own buttons, such as "Slower", are for whoever there uses that aid."""
    if endpoint == "settings.save" and values.get("who"):
        values["sharer"] = [one.id for one in visitor().sharers]


@blueprint.get("/settings")
def show() -> Response:
    select_learner_from_query()
    return _page(_present_answers(), _profiles_shown())


def _present_answers() -> Answers:
    covered = [one.name for one in SETTINGS if one.private and visitor().in_class]
    return Answers(Settings.of(visitor().learner).form_fields(covered))


def _profiles_shown() -> list[Profile]:
    """In class, only those pressed since the page was opened, which its address lists."""
    if not visitor().in_class:
        return profiles_on(visitor().learner)
    return [one for one in PROFILES if one.name in request.args.get("on", "").split()]


def _press_profile(profile: Profile, wanted: bool) -> Response:
    with writing():
        set_profile(learner := visitor().stored_learner(), profile, wanted)
    flash_profile(learner, profile)
    shown = _profiles_shown()
    if visitor().in_class:
        shown = [one for one in shown if one is not profile and not profiles_conflict(one, profile)]
        shown += [profile] * wanted
    if htmx:
        return _page(_present_answers(), shown)
    return redirect(f"{_address_with(shown)}#profile-{profile.name}", 303)


def _address_with(shown: list[Profile]) -> str:
    return (
        address_here(on=" ".join(one.name for one in shown))
        if visitor().in_class
        else address_here()
    )


@blueprint.post("/settings")
def save() -> Response:
    select_learner_from_query()
    if pressed := pressed_profile(request.form):
        return _press_profile(*pressed)
    if "keep" in request.form and (pupil := visitor().learner) and pupil.device_owner:
        with writing():
            keep_device_settings(pupil, pupil.device_owner)
        flash(gettext("Saved."))
        return redirect(address_here(), 303)
    answers = Answers(request.form)
    changes = read_settings(answers)
    if answers.errors:
        answers.sent = MultiDict(_present_answers().sent.to_dict() | request.form.to_dict())
        return _page(answers, _profiles_shown())
    with writing():
        for learner in _concerned(changes):
            save_settings(learner, changes, seen=request.form)
    # Not `go_to`: htmx follows it in place, so an iPad's voice keeps the press that it needs.
    return redirect(_way_back(), 303)


def _concerned(changes: dict[str, str]) -> list[Learner]:
    own = visitor().stored_learner()
    sharers = [one for one in visitor().learners if str(one.id) in request.args.getlist("sharer")]
    if not (sharers and changes):
        return [own]
    name = next(iter(changes))
    # An aid that was turned off here comes back to the same people.
    last_users = [one for one in sharers if one.id in session.get(f"used-{name}", ())]
    users = users_among(sharers, name) or last_users or [own]
    if name in ("speech", "scanning"):
        session[f"used-{name}"] = [one.id for one in users]
        if names := [one.name for one in users if one.name]:
            flash(gettext("Changed for: %(names)s.", names=listed(names)))
    return users


def _way_back() -> str:
    return local_address(request.args.get("next"), url_for("home.index"))


def _page(answers: Answers, profiles: list[Profile]) -> Response:
    learner = visitor().learner
    pupils = [pupil.learner for pupil in visitor().pupils]
    # One person's page, which the others on the tablet must be able to leave.
    visitor().share_screen(pupils, FOR_INPUT)
    return render_page(
        "settings/page.html",
        announcement=Announcement(flashed()) if flashed() else None,
        answers=answers,
        profiles_on=profiles,
        profiles_address=_address_with(profiles),
        covered=bool(visitor().in_class),
        on_device=in_words(device_settings(learner, learner.device_owner)) if learner else "",
        people=pupils or [one for one in visitor().learners if one.name],
        games=all_games(),
        previewed={one.name: one.default for one in SETTINGS if one.previewed},
        back=_way_back(),
    )
