"""The set-up form: its questions, and the table that its answers make."""

from enum import StrEnum

from rules_engine.strategy import Difficulty
from webapp.decks.choosing import chosen_deck
from webapp.games.api.modes import chosen_mode, players_question
from webapp.games.api.presenter import AnyPresenter
from webapp.identity.naming import people_named
from webapp.identity.settings import HINTS, Settings, change_settings, read_settings
from webapp.identity.visitors import visitor
from webapp.play.invitations import seat_for_a_guest
from webapp.play.opening import open_table
from webapp.play.players import name_clash
from webapp.play.settings_owner import STAYING, give_settings, owner_question
from webapp.storage.session import writing
from webapp.storage.tables import Seat, Style, Table
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext, lazy_gettext

LONGEST_SEED = 40


class SeatKind(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    GUEST = "guest"


LEVEL = Choice(
    "level",
    lazy_gettext("The computer’s level"),
    (
        Option(Difficulty.GENTLE, lazy_gettext("Gentle"), icon="star-empty"),
        Option(Difficulty.STEADY, lazy_gettext("Steady"), icon="star-half"),
        Option(Difficulty.STRONG, lazy_gettext("Strong"), icon="star"),
    ),
    Difficulty.GENTLE,
)
STYLE = Choice(
    "style",
    lazy_gettext("A calmer table"),
    (
        Option(
            Style.OPEN_HANDS,
            lazy_gettext("Open hands"),
            lazy_gettext(
                "You see each other’s cards, so nobody passes the screen. "
                "The computer does not look."
            ),
            "eye",
        ),
        Option(
            Style.NO_SCORES,
            lazy_gettext("No scores"),
            lazy_gettext("Nobody counts points."),
            "calm",
        ),
    ),
    many=True,
)


def seat_questions(game: AnyPresenter) -> list[Choice]:
    options = (
        Option(SeatKind.PERSON, gettext("A person here"), icon="people"),
        Option(SeatKind.COMPUTER, gettext("The computer"), icon="computer"),
        Option(SeatKind.GUEST, gettext("On another device"), icon="language"),
    )
    return [
        Choice(
            f"seat-{seat}",
            gettext("Player %(number)d", number=seat + 1),
            options,
            SeatKind.COMPUTER if seat else SeatKind.PERSON,
        )
        for seat in range(game.rules.player_counts[-1])
    ]


def usual_answers() -> Answers:
    people = [pupil.learner for pupil in visitor().pupils] or visitor().learners[:1]
    fields = Settings({HINTS.name: Settings.of(visitor().learner)[HINTS.name]}).form_fields()
    fields.update({f"name-{seat}": one.name for seat, one in enumerate(people)})
    return Answers(fields)


def set_up_table(game: AnyPresenter, answers: Answers) -> Table | None:
    """None if `answers` turn out to have errors."""
    players = int(answers.one(players_question(game.rules.player_counts)))
    sitters = [answers.one(question) for question in seat_questions(game)[:players]]
    names = _names(answers, sitters)
    options, seed, style = game.options(answers), _seed(answers), answers.all(STYLE)
    options |= chosen_deck(game.name, answers)
    options |= chosen_mode(game, answers, options, players)
    level, hints = answers.one(LEVEL), read_settings(answers, [HINTS])
    owner = _owner_of_settings(game, answers, names)
    if answers.errors:
        return None
    with writing():
        seats = [seat_for_a_guest() if s == SeatKind.GUEST else Seat(level=level) for s in sitters]
        known = visitor().learners
        for number, learner in zip(names, people_named(list(names.values())), strict=True):
            own = visitor().stored_learner()
            if learner not in known:
                change_settings(learner, {HINTS.name: answers.one(HINTS)})
            elif hints and (learner is own or not visitor().is_pupil(learner)):
                change_settings(learner, hints)
            if number == owner:
                give_settings(own, learner, number)
            seats[number] = Seat(learner=learner)
        return open_table(game.name, seats, options, style=style, seed=seed)


def _names(answers: Answers, sitters: list[str]) -> dict[int, str]:
    """The name, maybe empty, of each seat where a person of this device sits."""
    names: dict[int, str] = {}
    for seat in (seat for seat, sitter in enumerate(sitters) if sitter == SeatKind.PERSON):
        name = answers.first_name(f"name-{seat}")
        if problem := name and name_clash(name, names.values()):
            answers.errors[f"name-{seat}"] = problem
        names[seat] = name
    if not names:
        answers.errors["seat-0"] = gettext("At least one player must be a person here.")
    return names


def _owner_of_settings(game: AnyPresenter, answers: Answers, names: dict[int, str]) -> int | None:
    """The seat to which the device's own settings move, if they do."""
    question = owner_question(game)
    if not question or (answer := answers.one(question)) == STAYING:
        return None
    if int(answer) not in names:
        answers.errors[question.name] = gettext("Give the settings to a person who plays here.")
    return int(answer)


def _seed(answers: Answers) -> int | None:
    text = "".join(answers.text("seed").split())
    digits = text.removeprefix("-")
    if digits.isascii() and digits.isdigit() and len(digits) <= LONGEST_SEED:
        return int(text)
    if text:
        answers.errors["seed"] = gettext(
            "A deal number is made of digits only, %(limit)d at most. You can leave it empty.",
            limit=LONGEST_SEED,
        )
    return None
