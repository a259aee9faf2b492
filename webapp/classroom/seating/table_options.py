"""The options that a teacher sets once for all of a class's tables."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules_engine.game import Json
from webapp.classroom.pupils.roster import by_device
from webapp.classroom.seating.table_modes import TableMode, size_and_team
from webapp.decks.choosing import class_options
from webapp.games.api.presenter import AnyPresenter
from webapp.games.registry import all_games, game_or_404
from webapp.play.opening import open_table
from webapp.play.setup import LEVEL, STYLE
from webapp.storage.classes import Classroom, Pupil
from webapp.storage.tables import Seat, Style, Table
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext, lazy_gettext

SIZE = Choice(
    "size",
    lazy_gettext("Players at each table"),
    [Option(size, size) for size in "234"],
    "4",
    lazy_gettext("Pupils who share a tablet stay together, even if there are more of them."),
)
FILL = Choice(
    "fill",
    lazy_gettext("The computer takes the empty seats"),
    (
        Option("alone", lazy_gettext("Only beside a pupil who is alone")),
        Option("all", lazy_gettext("Always")),
    ),
    "alone",
    lazy_gettext("A latecomer can take over a seat from the computer."),
)
SHARING = Choice(
    "sharing",
    lazy_gettext("Where pupils share a tablet"),
    (
        Option(
            "flat",
            lazy_gettext("It lies flat on the table"),
            lazy_gettext("Everybody sees the hand in turn. Nobody passes the screen."),
            "tablet",
        ),
        Option(
            "passed",
            lazy_gettext("It is passed round"),
            lazy_gettext("Hidden hands. Each pupil presses once to take the screen."),
            "clockwise",
        ),
    ),
    "flat",
)


def game_question() -> Choice:
    games = [Option(game.name, game.title) for game in all_games()]
    return Choice("game", gettext("Game"), games, games[0].value)


def common_questions() -> list[Choice]:
    return [game_question(), SHARING, SIZE, FILL, LEVEL, STYLE]


def game_fields() -> dict[AnyPresenter, dict[str, Choice]]:
    """Each game's questions by name, as fields of one form: a name that is taken gets a prefix."""
    taken, fields = {question.name for question in common_questions()}, {}
    for game in all_games():
        fields[game] = {
            one.name: replace(one, name=f"{game.name}-{one.name}") if one.name in taken else one
            for one in (*size_and_team(game), *game.questions())
        }
        taken |= fields[game].keys()
    return fields


def read_options(answers: Answers) -> dict[str, Any]:
    """What to store in `Classroom.table_answers`. Faults go into `answers.errors`."""
    games = {
        game.name: {name: answers.all(field) for name, field in fields.items()}
        for game, fields in game_fields().items()
        if fields
    }
    return {**{one.name: answers.all(one) for one in common_questions()}, "games": games}


def stored_options(room: Classroom) -> dict[str, list[str]]:
    """The class's answers, under the names of the form's fields."""
    stored = {name: values for name, values in room.table_answers.items() if name != "games"}
    for game, fields in game_fields().items():
        own = _game_answers(room, game)
        stored |= {field.name: own[name] for name, field in fields.items() if name in own}
    return stored


def table_answers(room: Classroom) -> Answers:
    return Answers(stored_options(room))


def engine_options(room: Classroom, game: AnyPresenter, mode: TableMode | None = None) -> Json:
    answers = Answers(_game_answers(room, game))
    options = game.options(answers) | class_options(room, game.name)
    return (mode or class_mode(room, game)).fit(options)


def class_mode(room: Classroom, game: AnyPresenter) -> TableMode:
    style = {STYLE.name: table_answers(room).all(STYLE)}
    return TableMode.read(game, Answers(_game_answers(room, game) | style))


def mode_for(room: Classroom, pupils: Sequence[Pupil], before: Table | None) -> TableMode:
    """A table dealt again keeps its size, team and scores. Open hands follow the tablets."""
    mode = class_mode(room, class_game(room))
    shared = any(len(tablet) > 1 for tablet in by_device(pupils))
    flat = Style.OPEN_HANDS in mode.style or (shared and table_answers(room).one(SHARING) == "flat")
    if before:
        mode = TableMode.of(before)._replace(game=mode.game)
    hands = {Style.OPEN_HANDS}
    return mode._replace(style=mode.style | hands if flat else mode.style - hands)


def _game_answers(room: Classroom, game: AnyPresenter) -> dict[str, list[str]]:
    usual = {name: [value] for name, value in game.first_game.items()}
    return {**usual, **room.table_answers.get("games", {}).get(game.name, {})}


def class_game(room: Classroom) -> AnyPresenter:
    return game_or_404(table_answers(room).one(game_question()))


def set_game(room: Classroom, game: AnyPresenter, answers: Mapping[str, list[str]]) -> None:
    """For new tables. Every other option stays as the teacher left it."""
    games = {
        **room.table_answers.get("games", {}),
        game.name: {**_game_answers(room, game), **answers},
    }
    room.table_answers = {**room.table_answers, "game": [game.name], "games": games}


def table_size(room: Classroom) -> int:
    return int(table_answers(room).one(SIZE))


def computer_level(room: Classroom) -> str:
    return table_answers(room).one(LEVEL)


def deal_table(room: Classroom, pupils: Sequence[Pupil], mode: TableMode) -> Table:
    """A new table, with the class's other options."""
    wanted = table_size(room) if table_answers(room).one(FILL) == "all" else 0
    computers = max(wanted, mode.game.rules.player_counts[0]) - len(pupils)
    seats = [Seat(learner=pupil.learner) for pupil in pupils]
    seats += [Seat(level=computer_level(room)) for _ in range(computers)]
    return open_table(
        mode.game.name, seats, engine_options(room, mode.game, mode), style=mode.style
    )
