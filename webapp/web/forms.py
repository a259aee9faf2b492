"""Form questions defined as data, and the validation of their answers."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from webapp.storage.people import LONGEST_NAME
from webapp.web.i18n import LazyText, gettext

Text = str | LazyText

UNANSWERED = "?"
"""As a field's value, it leaves the question with no answer chosen, not even its default."""


class Option(NamedTuple):
    value: str
    label: Text
    help: Text = ""
    icon: str = ""
    picture: str = ""
    """An illustration big enough to choose by, as `sprite.svg#symbol`."""


@dataclass(frozen=True)
class Choice:
    """A question with fixed answers: pick one, or with `many`, any number."""

    name: str
    label: Text
    options: Sequence[Option]
    default: str = ""
    help: Text = ""
    icon: str = ""
    many: bool = False

    def offers(self, value: object) -> bool:
        return any(option.value == value for option in self.options)


class Answers:
    """Submitted form values and their errors, kept so that the form can be shown again."""

    def __init__(self, sent: Mapping[str, str | list[str]] | None = None) -> None:
        self.sent: MultiDict[str, str] = MultiDict(sent)
        self.errors: dict[str, str] = {}

    def chosen(self, choice: Choice) -> list[str]:
        """What the form shows as chosen."""
        sent = [value for value in self.sent.getlist(choice.name) if choice.offers(value)]
        blank = self.text(choice.name) == UNANSWERED and choice.name not in self.errors
        return sent if choice.many or blank else sent[:1] or [choice.default]

    def all(self, choice: Choice) -> list[str]:
        if not all(map(choice.offers, self.sent.getlist(choice.name))):
            self.errors[choice.name] = gettext(
                "For “%(question)s”, choose one of the answers offered.", question=choice.label
            )
        return self.chosen(choice)

    def one(self, choice: Choice) -> str:
        return self.all(choice)[0]

    def text(self, name: str) -> str:
        return self.sent.get(name, "")

    def first_name(self, field: str) -> str:
        name = normalise_name(self.text(field))
        if len(name) > LONGEST_NAME:
            self.errors[field] = gettext(
                "A name can have %(limit)d letters at most.", limit=LONGEST_NAME
            )
        return name


def normalise_name(text: str) -> str:
    """Normalise a name: single spaces, composed accents, and no invisible characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter for letter in spaced if letter.isprintable()).strip()
