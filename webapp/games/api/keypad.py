"""Number fields that can be typed in, or filled with an on-screen keypad."""

import re
from collections.abc import Iterable, Mapping

from webapp.games.api.companion_tool import ToolContext, UnknownAction
from webapp.web.i18n import gettext
from webapp.web.pages import whole_number

KEYS = ("add", "erase", "more", "fewer")
LONGEST_FIELD = 150


def numbers_in(text: str) -> tuple[int, ...] | None:
    """(4, 8, 1) from "4 8 1", "4, 8, 1" or "4+8+1". None if it holds anything else."""
    found = _numbers(text)
    if None in found or len(text) > LONGEST_FIELD:
        return None
    return tuple(number for number in found if number)


def stray_zero(text: str, player: str) -> str:
    """Return an error for "1 0", which may be a typo for 10. A 0 by itself means none."""
    found = _numbers(text)
    if 0 not in found or len(found) == 1:
        return ""
    return gettext(
        "%(name)s: no card is a 0. Did you mean 10? Write it with no space.", name=player
    )


def _numbers(text: str) -> list[int | None]:
    return [whole_number(word) for word in re.split(r"[\s,;+]+", text) if word]


def spelled(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def typed(context: ToolContext, fields: Iterable[str]) -> dict[str, str]:
    """Return the fields' text, truncated to one past the limit so that too long still fails."""
    return {name: context.answers.text(name)[: LONGEST_FIELD + 1] for name in fields}


def press_key(context: ToolContext, action: str, labels: Mapping[str, str]) -> str:
    """Carry out "add FIELD 7", "erase FIELD", "more FIELD" or "fewer FIELD"."""
    key, field, value = [*action.split(" ", 2), "", ""][:3]
    number = whole_number(value)
    if field not in labels or (key == "add" and not number):
        raise UnknownAction
    fields = typed(context, labels)
    words = re.sub(r"[,;+]", " ", fields[field]).split()
    if key in ("add", "erase"):
        fields[field] = " ".join([*words, str(number)] if key == "add" else words[:-1])
    else:
        count = whole_number(fields[field].strip()) or 0
        fields[field] = str(count + 1 if key == "more" else max(count - 1, 0))
    context.notes["fields"], context.anchor = fields, "do-" + action.replace(" ", "-")
    held = ", ".join(fields[field].split()) or gettext("nothing")
    return gettext("%(field)s: %(numbers)s.", field=labels[field], numbers=held)
