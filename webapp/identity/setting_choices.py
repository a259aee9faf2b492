"""The one table of settings. Each is named for what it does, never for who needs it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from webapp.web.forms import Choice, Option, Text
from webapp.web.i18n import LazyText, lazy_gettext, ngettext, written


@dataclass(frozen=True, kw_only=True)
class Setting(Choice):
    previewed: bool = True
    """Whether the form applies it before saving. Not if it changes how the form is pressed."""
    private: bool = True
    """Whether the form hides its value in class, where anybody can take a name."""
    graded: bool = False
    """Its values are numbers, and a bigger one also serves whoever needs a smaller."""
    aid: str = ""
    """The setting that it turns on or tunes. On a shared screen, only that one's users count."""
    preferred: tuple[str, ...] = ()
    """On a shared screen, the values that win when people differ, best first."""
    for_instructions: bool = False
    """It is needed to get an instruction, such as whose turn it is on a shared tablet."""
    for_input: bool = False
    """It is needed to press anything at all."""
    recorded: bool = False
    """Whether it is noted with each piece of evidence. No level depends on it."""


class Section(NamedTuple):
    name: str
    title: Text
    icon: str
    settings: tuple[Setting, ...]


def _switch(
    name: str, label: Text, explanation: Text, icon: str, default: str = "off", **traits: Any
) -> Setting:
    options = (Option("off", lazy_gettext("No")), Option("on", lazy_gettext("Yes")))
    return Setting(name, label, options, default, explanation, icon, **traits)


def _seconds(*values: str) -> tuple[Option, ...]:
    def label(seconds: float) -> str:
        # As 0, a fraction is plural in English and singular in French, which is right under 2.
        count = int(seconds) if seconds.is_integer() else 0
        time = written(seconds)
        return ngettext("%(time)s second", "%(time)s seconds", count, time=time)

    return tuple(Option(value, LazyText(label, float(value))) for value in values)


HINTS = Setting(
    "hints",
    lazy_gettext("Hints"),
    (
        Option(
            "automatic",
            lazy_gettext("Automatic"),
            lazy_gettext("“While I learn” in the lessons’ games, and “Always” elsewhere."),
        ),
        Option("always", lazy_gettext("Always")),
        Option(
            "fading",
            lazy_gettext("While I learn"),
            lazy_gettext("Once you know a rule, its marks wait until you need them."),
        ),
        Option("request", lazy_gettext("When I ask")),
        Option("off", lazy_gettext("Never")),
    ),
    "automatic",
    lazy_gettext("A mark on each card shows what you can do with it."),
    "hint",
)
_FOR_SCANNING: dict[str, Any] = {
    "aid": "scanning",
    "for_input": True,
    "previewed": False,
    "private": False,
}

SCAN_PACE = Setting(
    "scan-pace",
    lazy_gettext("Time on each item"),
    _seconds("0.7", "1", "1.5", "2", "3", "5", "8"),
    "2",
    lazy_gettext("With one switch, how long the frame waits before it moves on."),
    "clockwise",
    graded=True,
    **_FOR_SCANNING,
)

_SEEING = (
    Setting(
        "text-size",
        lazy_gettext("Text size"),
        (
            Option("100", lazy_gettext("Usual")),
            Option("125", lazy_gettext("Big")),
            Option("150", lazy_gettext("Very big")),
            Option("200", lazy_gettext("Twice as big")),
        ),
        "100",
        lazy_gettext("Buttons grow with the text, and so do cards where there is room."),
        "text-size",
        private=False,
        graded=True,
        for_instructions=True,
        recorded=True,
    ),
    Setting(
        "theme",
        lazy_gettext("Colours"),
        (
            Option("system", lazy_gettext("Like the device")),
            Option("light", lazy_gettext("Light")),
            Option("dark", lazy_gettext("Dark")),
            Option("contrast", lazy_gettext("High contrast")),
        ),
        "system",
        icon="contrast",
        private=False,
        preferred=("contrast",),
    ),
    _switch(
        "spacing",
        lazy_gettext("Wider spacing"),
        lazy_gettext("More room between letters, words and lines."),
        "spacing",
        private=False,
    ),
    _switch(
        "short-lines",
        lazy_gettext("Short lines"),
        lazy_gettext("Each line has only a few words."),
        "short-lines",
        private=False,
    ),
)

_HEARING = (
    _switch(
        "speech",
        lazy_gettext("Read aloud"),
        lazy_gettext("A voice says what happens and what to do. Touch any words to hear them."),
        "speak",
        private=False,
        aid="speech",
        for_instructions=True,
        recorded=True,
    ),
    Setting(
        "speech-speed",
        lazy_gettext("Speed of the voice"),
        (
            Option("0.6", lazy_gettext("Very slow")),
            Option("0.8", lazy_gettext("Slow")),
            Option("1", lazy_gettext("Usual")),
            Option("1.4", lazy_gettext("Fast")),
        ),
        "1",
        icon="clockwise",
        private=False,
        aid="speech",
        preferred=("0.6", "0.8", "1"),
        for_instructions=True,
    ),
    _switch(
        "headphones",
        lazy_gettext("I have headphones"),
        lazy_gettext("Without them, the voice names your secret cards only when you ask."),
        "headphones",
        private=False,
        preferred=("off",),
        for_instructions=True,
    ),
    Setting(
        "announcements",
        lazy_gettext("Announcements"),
        (Option("full", lazy_gettext("Full")), Option("short", lazy_gettext("Short"))),
        "full",
        lazy_gettext("How much a screen reader, or the voice, tells you after each move."),
        "log",
        preferred=("full",),
    ),
    _switch(
        "sounds",
        lazy_gettext("Little sounds"),
        lazy_gettext("A short sound goes with each move. The screen always shows it too."),
        "bell",
        private=False,
    ),
    _switch(
        "talk",
        lazy_gettext("What the others say"),
        lazy_gettext("At a table, you see and hear the pictures that the others send."),
        "people",
        default="on",
    ),
)

_NUMBERS = (
    _switch(
        "dots",
        lazy_gettext("Dots on the cards"),
        lazy_gettext("Each number up to 10 also shows as dots that you can count."),
        "numbers",
        recorded=True,
    ),
    _switch(
        "number-line",
        lazy_gettext("Number line"),
        lazy_gettext("A line from 1 to 10 shows the top card, and the numbers that are higher."),
        "higher",
        recorded=True,
    ),
    _switch(
        "small-numbers",
        lazy_gettext("Small numbers"),
        lazy_gettext("Lessons and practice use cards up to 5, when the rule allows."),
        "numbers",
    ),
    _switch(
        "sorted",
        lazy_gettext("Sort my cards"),
        lazy_gettext("Cards that are alike stay together, smallest first."),
        "cards",
    ),
)

FEW_CHOICES = _switch(
    "few-choices",
    lazy_gettext("Few choices"),
    lazy_gettext("You see three of your cards at most. A button opens the rest."),
    "cards",
    recorded=True,
)

_PLAYING = (
    HINTS,
    FEW_CHOICES,
    _switch(
        "steps",
        lazy_gettext("One move at a time"),
        lazy_gettext("You press a button to see each of the computer’s moves."),
        "next",
        private=False,
    ),
    _switch(
        "draw-for-me",
        lazy_gettext("Draw for me"),
        lazy_gettext("When every turn starts with drawing a card, it is done for you."),
        "draw",
    ),
    _switch(
        "no-time-limits",
        lazy_gettext("No time limits"),
        lazy_gettext("There is never a race at your table. Nobody is told why."),
        "calm",
    ),
    Setting(
        "motion",
        lazy_gettext("Motion"),
        (
            Option("system", lazy_gettext("Like the device")),
            Option("none", lazy_gettext("Nothing moves")),
        ),
        "system",
        lazy_gettext("Cards can glide on to the table."),
        "deal",
    ),
    _switch(
        "plain",
        lazy_gettext("Plain table"),
        lazy_gettext("A sober look, with no hedgehog, forest friends or confetti."),
        "eye",
    ),
)

_PRESSING = (
    _switch(
        "big-targets",
        lazy_gettext("Bigger buttons"),
        lazy_gettext("Buttons and cards are bigger, and further apart."),
        "bigger",
        recorded=True,
    ),
    Setting(
        "repeats",
        lazy_gettext("Ignore repeated presses"),
        (Option("0", lazy_gettext("No")), *_seconds("0.5", "1", "2", "3")),
        "0",
        lazy_gettext("After a press, the next ones do not count for this long."),
        "tap",
        previewed=False,
        graded=True,
    ),
    _switch(
        "confirm",
        lazy_gettext("Choose, then confirm"),
        lazy_gettext("A press only chooses your move. You play it with the Confirm button."),
        "check",
        previewed=False,
        recorded=True,
    ),
    Setting(
        "dwell",
        lazy_gettext("Choose by resting the pointer"),
        (Option("0", lazy_gettext("No")), *_seconds("0.7", "1", "1.5", "2", "3")),
        "0",
        lazy_gettext("For an eye or head tracker. Stay on a button for this long to press it."),
        "eye",
        previewed=False,
        private=False,
        graded=True,
        for_input=True,
        recorded=True,
    ),
    _switch(
        "shortcuts",
        lazy_gettext("Keyboard shortcuts"),
        lazy_gettext("One key for each card and button. The list is in Help."),
        "keyboard",
        previewed=False,
    ),
)

_SWITCHES = (
    Setting(
        "scanning",
        lazy_gettext("Scanning"),
        (
            Option("off", lazy_gettext("No")),
            Option(
                "auto",
                lazy_gettext("One switch"),
                lazy_gettext("The frame moves by itself. Space, Enter or a click chooses."),
            ),
            Option(
                "step",
                lazy_gettext("Two switches"),
                lazy_gettext("Space or a click moves the frame. Enter or a right click chooses."),
            ),
        ),
        "off",
        lazy_gettext("A frame goes from item to item. Choose No if your device already does this."),
        "switch",
        preferred=("auto",),  # Two switches can do what one does, but not the reverse.
        recorded=True,
        **_FOR_SCANNING,
    ),
    SCAN_PACE,
    _switch(
        "scan-speech",
        lazy_gettext("Say each item"),
        lazy_gettext("The voice says what is in the frame."),
        "speak",
        **_FOR_SCANNING,
    ),
    _switch(
        "scan-playable-first",
        lazy_gettext("Playable cards first"),
        lazy_gettext("With hints on, the frame starts with what you can play."),
        "cards",
        default="on",
        **_FOR_SCANNING,
    ),
    _switch(
        "scan-click",
        lazy_gettext("A click is a switch"),
        lazy_gettext("Choose No to keep using the mouse or the touch screen as usual."),
        "tap",
        default="on",
        preferred=("on",),
        **_FOR_SCANNING,
    ),
)

SECTIONS = (
    Section("seeing", lazy_gettext("Seeing and reading"), "eye", _SEEING),
    Section("hearing", lazy_gettext("Voice and sounds"), "speak", _HEARING),
    Section("numbers", lazy_gettext("Numbers"), "numbers", _NUMBERS),
    Section("playing", lazy_gettext("Playing at my pace"), "calm", _PLAYING),
    Section("pressing", lazy_gettext("Touch and keyboard"), "tap", _PRESSING),
    Section("switches", lazy_gettext("Switches"), "switch", _SWITCHES),
)
SETTINGS = tuple(setting for section in SECTIONS for setting in section.settings)
BY_NAME = {setting.name: setting for setting in SETTINGS}
