"""Turning profiles (presets of settings) on and off.

A profile writes ordinary settings, so code that reads settings knows nothing of profiles. It also
stores which profiles were chosen and the values they overrode, to restore those later.
"""

from collections.abc import Collection, Mapping

from flask import abort, flash
from werkzeug.datastructures import MultiDict

from webapp.identity.profile_choices import PROFILES, Profile
from webapp.identity.setting_choices import HINTS
from webapp.identity.settings import (
    PROFILE_NOTES,
    Settings,
    change_settings,
    defaults,
    device_settings,
    lock_settings,
)
from webapp.storage.people import Learner
from webapp.web.i18n import gettext, sentences

_BY_NAME = {profile.name: profile for profile in PROFILES}


def profiles_on(learner: Learner | None) -> list[Profile]:
    settings = Settings(learner.settings if learner else {})
    chosen = _ProfileState(learner).chosen if learner else []
    return [profile for profile in chosen if settings.meet(*_main_setting(profile))]


def pressed_profile(sent: MultiDict[str, str]) -> tuple[Profile, bool] | None:
    """Return the profile whose button was pressed, and whether to turn it on.

    A button is either on or off, not a toggle, so that a double submit does not undo itself.
    """
    for field, wanted in (("profile-on", True), ("profile-off", False)):
        if field in sent:
            return _BY_NAME.get(sent[field]) or abort(400), wanted
    return None


def set_profile(learner: Learner, profile: Profile, wanted: bool) -> None:
    lock_settings(learner)
    if owner := learner.device_owner:
        set_profile(owner, profile, wanted=False)
    if wanted:
        for rival in _ProfileState(learner).chosen:
            if profiles_conflict(rival, profile):
                _turn_off(learner, rival)
        _turn_on(learner, profile)
    elif profile in _ProfileState(learner).chosen:
        _turn_off(learner, profile)


def profiles_conflict(one: Profile, other: Profile) -> bool:
    return one is not other and _main_setting(one)[0] == _main_setting(other)[0]


def save_settings(learner: Learner, changes: Mapping[str, str], seen: Collection[str] = ()) -> None:
    """Save changes. Switching a profile's first setting switches its other settings too.

    Settings that the person has just `seen` on the form stay as they were shown.
    """
    lock_settings(learner)
    if (owner := learner.device_owner) and (
        moved := changes.keys() & device_settings(learner, owner)
    ):
        save_settings(owner, defaults(moved), seen)
    before, kept = profiles_on(learner), {*changes, *seen}
    change_settings(learner, changes)
    for profile in _ProfileState(learner).chosen:
        settings = Settings(learner.settings)
        unchanged = {name: settings[name] for name in kept & profile.settings.keys()}
        rivals = (one for one in PROFILES if profiles_conflict(one, profile))
        if rival := next((one for one in rivals if settings.meet(*_main_setting(one))), None):
            _turn_off(learner, profile)
            _turn_on(learner, rival, replacing=profile)
        elif settings.meet(*_main_setting(profile)) and profile not in before:
            _turn_on(learner, profile, replacing=profile)
        elif profile in before and not settings.meet(*_main_setting(profile)):
            _turn_off(learner, profile, for_now=True)
        change_settings(learner, unchanged)


def keep_device_settings(pupil: Learner, owner: Learner) -> None:
    """Move the device's settings to the pupil, so that its next pupil does not get them."""
    lock_settings(pupil)
    added = device_settings(pupil, owner)
    for profile in profiles_on(owner):
        set_profile(pupil, profile, wanted=True)
    change_settings(pupil, added)
    owner.settings = {name: value for name, value in owner.settings.items() if name == HINTS.name}


def flash_profile(learner: Learner, profile: Profile) -> None:
    """Flash whether the profile is now on or off."""
    if profile in profiles_on(learner):
        flash(gettext("“%(profile)s” is on.", profile=profile.label))
        return
    name = _main_setting(profile)[0]
    stays = name in Settings.of(learner).changed
    rest = gettext("A setting stays, as it was also chosen another way.") if stays else ""
    flash(sentences(gettext("“%(profile)s” is off.", profile=profile.label), rest))


class _ProfileState:
    def __init__(self, learner: Learner) -> None:
        stored = learner.settings.get(PROFILE_NOTES, {})
        self.chosen = [_BY_NAME[name] for name in stored.get("chosen", ()) if name in _BY_NAME]
        """In the order they were chosen."""
        self.own: dict[str, str] = dict(stored.get("own", {}))

    def stored(self) -> dict[str, object]:
        covered = {name for profile in self.chosen for name in profile.settings}
        own = {name: value for name, value in self.own.items() if name in covered}
        return {"chosen": [one.name for one in self.chosen], "own": own} if self.chosen else {}


def _main_setting(profile: Profile) -> tuple[str, str]:
    return next(iter(profile.settings.items()))


def _turn_on(learner: Learner, profile: Profile, replacing: Profile | None = None) -> None:
    notes, settings = _ProfileState(learner), Settings(learner.settings)
    for name in profile.settings:
        if not any(other.settings.get(name) == settings[name] for other in notes.chosen):
            notes.own[name] = settings[name]
    if replacing:  # Its first setting is already set, and must still reset with the profile.
        notes.own |= defaults([_main_setting(profile)[0]])
    notes.chosen = [*(other for other in notes.chosen if other is not profile), profile]
    change_settings(learner, {**settings.lacking(profile.settings), PROFILE_NOTES: notes.stored()})


def _turn_off(learner: Learner, profile: Profile, *, for_now: bool = False) -> None:
    notes, settings = _ProfileState(learner), Settings(learner.settings)
    # A value that differs from the profile's was chosen later, so it stays.
    given = [name for name, value in profile.settings.items() if settings[name] == value]
    back = {name: notes.own.get(name, settings[name]) for name in given}
    for other in profiles_on(learner):
        if other is not profile:
            needed = {name: value for name, value in other.settings.items() if name in given}
            back |= Settings(back).lacking(needed)
    if not for_now:
        notes.chosen.remove(profile)
    change_settings(learner, {**back, PROFILE_NOTES: notes.stored()})
