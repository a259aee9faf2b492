"""The one table of ready-made profiles. Each has a picture of its name in `art/profiles.svg`."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.web.forms import Text
from webapp.web.i18n import lazy_gettext


class Profile(NamedTuple):
    name: str
    label: Text
    help: Text
    settings: Mapping[str, str]
    """The first is what the profile is for: without that one, the profile is not on."""


_UNHURRIED = {"no-time-limits": "on"}
_FEW_PRESSES = {"draw-for-me": "on", **_UNHURRIED}

PROFILES = (
    Profile(
        "read-to-me",
        lazy_gettext("Read to me"),
        lazy_gettext("A voice reads everything."),
        {"speech": "on", "scan-speech": "on", **_UNHURRIED},
    ),
    Profile(
        "screen-reader",
        lazy_gettext("Screen reader"),
        lazy_gettext("Shortcuts, sorted cards and no races."),
        {"shortcuts": "on", "sorted": "on", **_UNHURRIED},
    ),
    Profile(
        "one-switch",
        lazy_gettext("One switch"),
        lazy_gettext("A frame moves. A press chooses."),
        {"scanning": "auto", **_FEW_PRESSES},
    ),
    Profile(
        "two-switches",
        lazy_gettext("Two switches"),
        lazy_gettext("One moves the frame. The other chooses."),
        {"scanning": "step", **_FEW_PRESSES},
    ),
    Profile(
        "big-and-clear",
        lazy_gettext("Big and clear"),
        lazy_gettext("Big words and strong colours."),
        {"text-size": "150", "theme": "contrast"},
    ),
    Profile(
        "calm",
        lazy_gettext("Calm"),
        lazy_gettext("No sounds, no motion, no races."),
        {"plain": "on", "sounds": "off", "motion": "none", **_UNHURRIED},
    ),
    Profile(
        "shaky-hands",
        lazy_gettext("Big buttons"),
        lazy_gettext("A slip plays nothing."),
        {"big-targets": "on", "repeats": "1", "confirm": "on", **_UNHURRIED},
    ),
    Profile(
        "easy-numbers",
        lazy_gettext("Easy numbers"),
        lazy_gettext("Small numbers, dots and a number line."),
        {"dots": "on", "number-line": "on", "small-numbers": "on", "sorted": "on"},
    ),
)
