"""Builds the class quiz's screens: the teacher's, and a pupil's before and after answering."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from flask import request

from rules_engine.teaching.runner import Runner
from webapp.classroom.period.quiz import ClassQuiz
from webapp.games.api.board import Board
from webapp.games.api.parts import Tag
from webapp.games.api.pictures import Pictures, Sign
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.said import public
from webapp.identity.visitors import visitor
from webapp.learn.step_board import StepBoard
from webapp.storage.classes import Pupil
from webapp.web.i18n import gettext, ngettext, sentences
from webapp.web.pages import flashed

FEWEST_SHOWN = 2
"""A tally of a single answer would reveal who gave it."""


class Share(NamedTuple):
    """One choice, and how many pupils made it."""

    label: str
    card: Any
    pictures: Pictures
    """Shown for a choice that is not a card."""
    votes: int
    right: bool

    @property
    def sentence(self) -> str:
        if self.right:
            return ngettext(
                "%(choice)s, which is right: %(num)d answer.",
                "%(choice)s, which is right: %(num)d answers.",
                self.votes,
                choice=self.label,
            )
        return ngettext(
            "%(choice)s: %(num)d answer.",
            "%(choice)s: %(num)d answers.",
            self.votes,
            choice=self.label,
        )


class Answerer(NamedTuple):
    """One of a tablet's pupils."""

    id: int
    name: str
    picture: str | None
    answered: bool
    at_screen: bool


class QuizScreen(NamedTuple):
    step: StepBoard
    board: Board
    tally: Sequence[Share] = ()
    answerers: Sequence[Answerer] = ()
    news: str = ""
    """The whole announcement for the press just made."""


def leaders_screen(game: AnyPresenter, quiz: ClassQuiz) -> QuizScreen:
    step = _step_board(game, quiz.runner)
    return _with_tally(QuizScreen(step, step.board()), game, quiz)


def pupils_screen(game: AnyPresenter, quiz: ClassQuiz) -> QuizScreen:
    pupils = visitor().in_class
    pupil = quiz.whose_turn(pupils)
    screen = _answering(game, quiz, pupil) if pupil else _watching(game, quiz)
    answerers = [
        Answerer(
            one.id,
            one.name,
            one.learner.picture,
            quiz.pupil_answer(one).given is not None,
            one is pupil,
        )
        for one in pupils
        if quiz.open
    ]
    return screen._replace(answerers=answerers)


def _step_board(game: AnyPresenter, runner: Runner, picture: str | None = None) -> StepBoard:
    return StepBoard(game, runner, visitor().settings, picture)


def _watching(game: AnyPresenter, quiz: ClassQuiz) -> QuizScreen:
    runner = quiz.runner
    step = _step_board(game, runner)
    board = step.board(following=True)
    if quiz.open:
        board = _waiting(board, _wait(), gettext("Everybody here has answered."))
    elif not runner.over:
        board = _waiting(board, gettext("Your teacher will go on."))
    return _with_tally(QuizScreen(step, board), game, quiz)


def _answering(game: AnyPresenter, quiz: ClassQuiz, pupil: Pupil) -> QuizScreen:
    visitor().set_current_learner(pupil.learner)
    given, alone = quiz.pupil_answer(pupil).given, len(visitor().in_class) == 1
    step = _step_board(game, quiz.runner, pupil.learner.picture)
    board = replace(step.board(), helps=())
    if not alone:
        call = gettext("%(name)s!", name=pupil.name)
        board = replace(board, prompt=public(sentences(call, board.prompt.text)))
    elif given is not None:
        kept = gettext("Your answer is in. You can still change it.")
        board = _waiting(_marked(board, given), _wait(), kept)
        pressed = request.method == "POST" and not flashed()
        return QuizScreen(step, board, news=sentences(kept, _wait()) if pressed else "")
    return QuizScreen(step, board)


def _wait() -> str:
    return gettext("Wait for the others.")


def _waiting(board: Board, prompt: str, notice: str = "") -> Board:
    """Return the board with an hourglass for its task. A `notice` replaces the guide's help."""
    assert board.staging
    staging = board.staging
    if notice:
        board = _each_choice(replace(board, notice=public(notice), pointed=()), _unpointed)
        staging = staging._replace(lit={})
    return replace(board, prompt=public(prompt), picture=(Sign.WAIT,), staging=staging)


def _unpointed(item: Any) -> Any:
    return item._replace(tag=None) if item.tag and item.tag.kind == "pointed" else item


def _marked(board: Board, given: str) -> Board:
    """Tag the pupil's own answer with a hand icon. Not a tick, as the answer may be wrong."""
    tag = Tag("right", "hand", gettext("my answer"))

    def mark(item: Any) -> Any:
        return item._replace(tag=tag) if item.action == given else item

    return _each_choice(board, mark)


def _each_choice(board: Board, mark: Callable[[Any], Any]) -> Board:
    return replace(
        board,
        hand=[mark(held) for held in board.hand],
        controls=[mark(control) for control in board.controls],
        pickable={name: mark(held) for name, held in board.pickable.items()},
    )


def _with_tally(screen: QuizScreen, game: AnyPresenter, quiz: ClassQuiz) -> QuizScreen:
    if quiz.open or quiz.runner.over or len(quiz.answers()) < FEWEST_SHOWN:
        return screen
    asked, counts = _step_board(game, quiz.as_asked).board(), Counter(quiz.answers())
    cards = (held for held in (*asked.hand, *asked.pickable.values()) if held.action)
    offered = {held.action: (game.card_label(held.card, asked.view), held.card) for held in cards}
    offered |= {one.action: (one.label, None) for one in asked.controls}
    drawn = asked.staging.answers if asked.staging else {}
    tally = [
        Share(label, card, drawn.get(action, ()), counts[action], action in quiz.right)
        for action, (label, card) in offered.items()
    ]
    heard = [share.sentence for share in tally if share.votes or share.right]
    return screen._replace(board=replace(screen.board, facts=heard), tally=tally)
