"""A learner's settings: reading, validating and changing them."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict

from webapp.identity.setting_choices import BY_NAME, HINTS, SETTINGS
from webapp.storage.people import Learner
from webapp.storage.session import db
from webapp.web.forms import UNANSWERED, Answers, Choice
from webapp.web.i18n import listed

__all__ = ["HINTS", "SETTINGS", "Settings", "change_settings", "read_settings"]

PROFILE_NOTES = "profiles"
"""The only key of `Learner.settings` that is not a setting. It is copied along with them."""
_SHOWN = "shown"
"""The hidden form field that records the values shown when the form was rendered."""


class Settings:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.changed: dict[str, str] = {
            name: value
            for name, value in stored.items()
            if name in BY_NAME and value != BY_NAME[name].default and BY_NAME[name].offers(value)
        }

    @classmethod
    def of(cls, learner: Learner | None) -> "Settings":
        """Return the effective settings: a pupil's own, over the device's from before joining."""
        if learner is None:
            return cls({})
        return cls(device_settings(learner, learner.device_owner) | learner.settings)

    def __getitem__(self, name: str) -> str:
        return self.changed.get(name, BY_NAME[name].default)

    def on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def steps_through_controls(self) -> bool:
        """Whether the learner reaches controls one at a time: by scanning or a screen reader."""
        return self["scanning"] != "off" or self.on("shortcuts")

    def hints(self, *, in_course: bool = False) -> str:
        """The level of hints. By default they fade in a course's games, so that moves count."""
        if self[HINTS.name] != HINTS.default:
            return self[HINTS.name]
        return "fading" if in_course and not self.steps_through_controls else "always"

    def meet(self, name: str, need: str) -> bool:
        """Whether the setting satisfies a need. Text at 200% meets a need for 150%."""
        return float(self[name]) >= float(need) if BY_NAME[name].graded else self[name] == need

    def lacking(self, needs: Mapping[str, str]) -> dict[str, str]:
        return {name: need for name, need in needs.items() if not self.meet(name, need)}

    def attributes(self) -> dict[str, str]:
        """Return the HTML data attributes that the stylesheets and scripts read."""
        return {f"data-{name}": value for name, value in self.changed.items()}

    def form_fields(self, covered: Collection[str] = ()) -> MultiDict[str, str]:
        """Return a form's initial values. The form sends `shown` back, for `read_settings`."""
        # Sorted, or the order would reveal which of the covered settings were changed.
        shown = dict(sorted((self.changed | dict.fromkeys(covered, UNANSWERED)).items()))
        return MultiDict({**shown, _SHOWN: urlencode(shown)})


def device_settings(pupil: Learner, owner: Learner | None) -> dict[str, str]:
    """Return the settings that a device's first pupil inherits. They are not in their record."""
    added = Settings(owner.settings).changed if owner else {}
    return {n: value for n, value in added.items() if n != HINTS.name and n not in pupil.settings}


def read_settings(answers: Answers, asked: Iterable[Choice] = SETTINGS) -> dict[str, str]:
    """Return the settings that a form changes. Validation errors go into `answers.errors`.

    A value left as shown is not a change: somebody may have chosen another meanwhile.
    """
    sent = {one.name: answers.one(one) for one in asked if one.name in answers.sent}
    if _SHOWN not in answers.sent:
        return sent
    shown = dict(parse_qsl(answers.text(_SHOWN)))
    return {n: value for n, value in sent.items() if value != shown.get(n, BY_NAME[n].default)}


def lock_settings(learner: Learner) -> None:
    """Reload the learner's settings and lock the row. Call inside `writing()`."""
    db().flush()
    db().refresh(learner, ["settings"], with_for_update=True)


def change_settings(learner: Learner, changes: Mapping[str, Any]) -> None:
    lock_settings(learner)
    merged = {**learner.settings, **changes}
    notes = {PROFILE_NOTES: merged[PROFILE_NOTES]} if merged.get(PROFILE_NOTES) else {}
    learner.settings = {**Settings(merged).changed, **notes}


def in_words(names: Collection[str]) -> str:
    return listed(str(one.label) for one in SETTINGS if one.name in names)


def defaults(names: Iterable[str]) -> dict[str, str]:
    return {name: BY_NAME[name].default for name in names}
