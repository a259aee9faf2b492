"""Merges the settings of several learners who share one screen."""

from collections.abc import Collection, Sequence

from webapp.identity.setting_choices import BY_NAME, HINTS, SETTINGS
from webapp.identity.settings import Settings
from webapp.storage.people import Learner

EVERYTHING = frozenset(BY_NAME) - {HINTS.name}
FOR_INSTRUCTIONS = frozenset(one.name for one in SETTINGS if one.for_instructions)
FOR_INPUT = frozenset(one.name for one in SETTINGS if one.for_input)


class MergedSettings(Settings):
    """`own`, with the settings in `names` merged so that they suit all of `sharers`."""

    def __init__(self, own: Settings, sharers: Sequence[Learner], names: Collection[str]) -> None:
        everybody = list(map(Settings.of, sharers))
        merged = {name: _merged_value(name, everybody) for name in names}
        if "sounds" in names and any(one.on("plain") and not one.on("sounds") for one in everybody):
            merged["sounds"] = "off"  # Sounds upset those who need calm more than they help others.
        super().__init__({**own.changed, **merged})
        scanners = len(_users("scanning", everybody))
        self._some_do_not_scan = "scanning" in names and 0 < scanners < len(sharers)

    def attributes(self) -> dict[str, str]:
        return super().attributes() | ({"data-aiming-too": "on"} if self._some_do_not_scan else {})


def users_among(sharers: Sequence[Learner], name: str) -> list[Learner]:
    """Return the sharers who use the aid that this setting enables or tunes."""
    return [one for one in sharers if _users(name, [Settings.of(one)])]


def _users(name: str, everybody: Sequence[Settings]) -> list[Settings]:
    return [one for one in everybody if BY_NAME[name].aid in one.changed]


def _merged_value(name: str, everybody: Sequence[Settings]) -> str:
    concerned = _users(name, everybody) or everybody
    values = [one[name] for one in concerned]
    if BY_NAME[name].graded:
        return max(values, key=float)
    best = (value for value in BY_NAME[name].preferred if value in values)
    chosen = (one[name] for one in concerned if name in one.changed)
    return next(best, None) or next(chosen, values[0])
