"""A learner's settings: reading them, checking them and changing them."""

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
"""The one key of `Learner.settings` that is no setting. It goes wherever the settings go."""
_SHOWN = "shown"
"""The form field that says what the form showed when it was drawn."""


class Settings:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.changed: dict[str, str] = {
            name: value
            for name, value in stored.items()
            if name in BY_NAME and value != BY_NAME[name].default and BY_NAME[name].offers(value)
        }

    @classmethod
    def of(cls, learner: Learner | None) -> "Settings":
        """Those in force: a pupil's own, over those that were made on the device before joining."""
        if learner is None:
            return cls({})
        return cls(device_settings(learner, learner.device_owner) | learner.settings)

    def __getitem__(self, name: str) -> str:
        return self.changed.get(name, BY_NAME[name].default)

    def on(self, name: str) -> bool:
        return self[name] == "on"

    def meet(self, name: str, need: str) -> bool:
        """Text at 200% meets a need for 150%."""
        return float(self[name]) >= float(need) if BY_NAME[name].graded else self[name] == need

    def lacking(self, needs: Mapping[str, str]) -> dict[str, str]:
        return {name: need for name, need in needs.items() if not self.meet(name, need)}

    def attributes(self) -> dict[str, str]:
        """For the stylesheets and the scripts."""
        return {f"data-{name}": value for name, value in self.changed.items()}

    def form_fields(self, covered: Collection[str] = ()) -> MultiDict[str, str]:
        """What a form starts with. It sends `shown` back, for `read_settings`."""
        # Sorted, or their order would tell which of the covered ones were changed.
        shown = dict(sorted((self.changed | dict.fromkeys(covered, UNANSWERED)).items()))
        return MultiDict({**shown, _SHOWN: urlencode(shown)})


def device_settings(pupil: Learner, owner: Learner | None) -> dict[str, str]:
    """What a device adds to its first pupil's settings. None of it is in their record."""
    added = Settings(owner.settings).changed if owner else {}
    return {n: value for n, value in added.items() if n != HINTS.name and n not in pupil.settings}


def read_settings(answers: Answers, asked: Iterable[Choice] = SETTINGS) -> dict[str, str]:
    """The settings that a form changes. What is wrong with them goes into `answers.errors`.

    An answer that was left as shown is no change: somebody may have chosen another meanwhile.
    """
    sent = {one.name: answers.one(one) for one in asked if one.name in answers.sent}
    if _SHOWN not in answers.sent:
        return sent
    shown = dict(parse_qsl(answers.text(_SHOWN)))
    return {n: value for n, value in sent.items() if value != shown.get(n, BY_NAME[n].default)}


def hold_settings(learner: Learner) -> None:
    """Inside `writing()`: read them afresh, and keep other writers off them."""
    db().flush()
    db().refresh(learner, ["settings"], with_for_update=True)


def change_settings(learner: Learner, changes: Mapping[str, Any]) -> None:
    hold_settings(learner)
    merged = {**learner.settings, **changes}
    notes = {PROFILE_NOTES: merged[PROFILE_NOTES]} if merged.get(PROFILE_NOTES) else {}
    learner.settings = {**Settings(merged).changed, **notes}


def in_words(names: Collection[str]) -> str:
    return listed(str(one.label) for one in SETTINGS if one.name in names)


def defaults(names: Iterable[str]) -> dict[str, str]:
    return {name: BY_NAME[name].default for name in names}
