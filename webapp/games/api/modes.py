"""The questions that set any game up: how many play, how big it is, and whether as one team."""

from collections.abc import Iterable

from rules_engine.game import Json, Size
from webapp.games.api.presenter import AnyPresenter
from webapp.web.forms import Answers, Choice, Option, Text
from webapp.web.i18n import gettext, lazy_gettext

APART, TOGETHER = "apart", "together"
SIZE_FIELD = "game-size"
SIZE_NAMES = {
    Size.SMALL: lazy_gettext("Small game"),
    Size.MEDIUM: lazy_gettext("Medium game"),
    Size.WHOLE: lazy_gettext("Whole game"),
}
TEAM = Choice(
    "team",
    lazy_gettext("How shall we play?"),
    (
        Option(APART, lazy_gettext("Each for themselves"), picture="art/together.svg#apart"),
        Option(
            TOGETHER,
            lazy_gettext("Together"),
            lazy_gettext("One team, one goal. You see all the cards."),
            picture="art/together.svg#team",
        ),
    ),
    APART,
)


def players_question(counts: range) -> Choice:
    options = [Option(str(count), str(count)) for count in counts]
    return Choice("players", gettext("How many players?"), options, options[0].value)


def size_question(game: AnyPresenter) -> Choice | None:
    options = [
        Option(size, SIZE_NAMES[size], words, picture=f"games/{game.name}/sizes.svg#{size}")
        for size, words in game.sizes.items()
    ]
    return Choice(SIZE_FIELD, gettext("Which game?"), options, Size.WHOLE) if options else None


def team_question(game: AnyPresenter) -> Choice | None:
    return TEAM if game.rules.goals else None


def exact_questions(game: AnyPresenter) -> list[Choice]:
    """The engine's options behind those two, each under its own name."""
    return [_number(name, label, values) for name, (label, values) in game.exact_options.items()]


def _number(name: str, label: Text, values: Iterable[int]) -> Choice:
    usual = Option("0" if name == TOGETHER else "", gettext("As in the picture"))
    return Choice(name, label, [usual, *(Option(str(n), str(n)) for n in values)], usual.value)


def chosen_mode(game: AnyPresenter, answers: Answers, options: Json, players: int) -> Json:
    """What the answers add to `options`. What cannot go together goes into `answers.errors`."""
    asked, team = size_question(game), team_question(game)
    size = Size(answers.one(asked)) if asked else Size.WHOLE
    mode = dict(game.rules.sizes.get(size, {}))
    mode |= {q.name: n for q in exact_questions(game) if (n := int(answers.one(q) or 0))}
    if team and answers.one(team) == TOGETHER and TOGETHER not in mode:
        # The goal follows the size, be it chosen by its picture or by its numbers.
        size = next((s for s, its in game.rules.sizes.items() if its.items() <= mode.items()), size)
        fitted = game.rules.resized(options, size, together=True)
        mode[TOGETHER] = fitted[TOGETHER] or game.rules.goals[size]
    answers.errors |= game.conflicts(options | mode, players)
    return mode
