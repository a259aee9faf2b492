"""The set-up form's question of which player the device's settings belong to."""

from flask import flash

from webapp.games.api.players import person
from webapp.games.api.presenter import AnyPresenter
from webapp.identity.settings import (
    HINTS,
    Settings,
    change_settings,
    in_words,
    lock_settings,
)
from webapp.identity.visitors import visitor
from webapp.storage.people import Learner
from webapp.web.forms import Choice, Option
from webapp.web.i18n import gettext, sentences

FIELD, STAYING = "settings-of", "own"


def owner_question(game: AnyPresenter) -> Choice | None:
    """Return the question, only for a guest, who may have set the device up for another player."""
    own = visitor().learner
    if not own or visitor().pupils or not _in_words(own):
        return None
    seats = range(game.rules.player_counts[-1])
    players = [Option(str(seat), person(seat).name) for seat in seats]
    first = Option(STAYING, own.name or players[0].label)
    help_ = sentences(f"{_in_words(own)}.", gettext("They go with that player from now on."))
    label = gettext("Who uses these settings?")
    return Choice(FIELD, label, [first, *players[1:]], STAYING, help_, "settings")


def others_settings() -> dict[str, str]:
    """Describe the settings of the device's other guests, by name. A pupil's stay private."""
    others = [] if visitor().pupils else visitor().learners[1:]
    return {one.name: words for one in others if one.name and (words := _in_words(one))}


def give_settings(giver: Learner, taker: Learner, seat: int) -> None:
    """Move settings to another learner. Hints stay, as the form asks for them separately."""
    if giver is taker:
        return
    lock_settings(giver)
    given = dict(giver.settings)
    giver.settings = {HINTS.name: given.pop(HINTS.name)} if HINTS.name in given else {}
    change_settings(taker, given)
    flash(gettext("%(name)s now has the settings.", name=person(seat, taker.name).name))


def _in_words(learner: Learner) -> str:
    return in_words(Settings.of(learner).changed.keys() - {HINTS.name})
