"""The board of a step: the table's own, with the guide's marks and the answers on it."""

from dataclasses import replace
from typing import Any, NamedTuple

from rules_engine import Match
from rules_engine.game import play_action
from rules_engine.teaching.runner import AGAIN, CONTINUE, HELP, SUM, Drills, Runner, answer_action
from rules_engine.teaching.tasks import LEARNER, Prop, Question
from webapp.games.api.board import Board, hand_of
from webapp.games.api.drawings import Staging
from webapp.games.api.parts import Control, HandCard, Line, Tag
from webapp.games.api.pictures import Pictures, Sign
from webapp.games.api.players import Players
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.said import public
from webapp.identity.settings import Settings
from webapp.learn import guide
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement


class StepOutline(NamedTuple):
    """What the page around the board may know of a step."""

    label: str
    place: int
    length: int
    solved: bool
    borrowed: bool


class Success(NamedTuple):
    """The step that the last press solved, which stays in sight beside the next."""

    words: str
    picture: Pictures
    lines: list[Line]


class StepBoard:
    def __init__(
        self, game: AnyPresenter, runner: Runner, settings: Settings, picture: str | None = None
    ) -> None:
        """`picture` is the pupil's own."""
        assert game.teaching
        self.game, self.teaching, self.runner, self.settings = game, game.teaching, runner, settings
        question = runner.question
        asking = not (runner.run.solved or runner.pointed)
        self.concealed = bool(question and question.conceals and asking)
        scored = Prop.SCORES in runner.step.props and not self.concealed
        self.players = replace(Players.you_and_robots(runner.match.players, picture), scored=scored)
        self.view = runner.view

    def outline(self) -> StepOutline:
        runner = self.runner
        place, solved = runner.run.place, runner.run.solved
        return StepOutline(step_number(runner), place, runner.length, solved, runner.step.borrowed)

    def board(self, *, following: bool = False) -> Board:
        """Whoever is `following` the projector reads the answers, and the room chooses."""
        runner, solved = self.runner, self.runner.run.solved
        speech = self._speech(following=following)
        return Board(
            game=self.game,
            view=self.view,
            players=self.players,
            hand=[_inert(held) if solved or following else held for held in self._hand()],
            controls=self._controls(following=following),
            prompt=public(speech.prompt),
            notice=public(speech.notice),
            picture=speech.picture,
            facts=speech.facts,
            helps=() if following else self._helps(),
            lines=self._lines(runner.match.history()),
            pointed=(runner.pointed,) if runner.pointed else (),
            after_race=True,  # A step has no clock: a shown hand stays.
            secret=False,
            mood=speech.mood,
            pickable={
                held.card.id: _inert(held) if following else held for held in self._pickable()
            },
            concealed=self.concealed,
            staging=self._staging(),
        )

    def success(self, before: Runner) -> Success:
        """For a solved step. `before` is the run just before the press that solved it."""
        runner, board = self.runner, self.board()
        picture = board.settled(board.picture or (Sign.YES,))
        return Success(guide.praise(runner), picture, self._lines(self.moves_since(before)))

    def moves_since(self, before: Runner) -> list[Match]:
        """The match after each move that a press within this step has made."""
        run, earlier = self.runner.run, before.run
        if run.at(run.place) != earlier.at(earlier.place):
            return []
        return self.runner.match.history()[len(before.match.history()) :]

    def announcement(
        self, board: Board, before: Runner, success: Success | None = None, call: str = ""
    ) -> Announcement:
        """What this press changed; the whole step if `before` is the run as it stands.

        `call` says whose step it is.
        """
        runner, run, question = self.runner, self.runner.run, self.runner.question
        if before is not runner and run.at(run.place) == before.run.at(before.run.place):
            # The guide's answer holds the sum, which is enough to hear once.
            players = replace(self.players, scored=False) if question and question.sum else None
            facts = board.facts if guide.recalls_facts(runner) else ()
            news = self._lines(self.moves_since(before), players)
            return board.announcement(news, self.settings, sentences(*facts))
        won = [*success.lines, Line(success.words)] if success else []
        # The guide tells the moves that lead up to a step.
        own = self._lines(runner.match.history()[len(runner.step.match.history()) :])
        news = [*won, Line(call), Line(f"{step_number(runner)}."), *own]
        told = board.announcement(news, self.settings, sentences(*board.facts))
        return told._replace(news=before is not runner)

    def _lines(self, moments: list[Match], players: Players | None = None) -> list[Line]:
        # The learner's own moves are told in full, and the others' as at a table.
        told = (
            self.game.tell(
                self.runner.course.staged_events(self.runner.step, moment),
                moment.public_view(),
                players or self.players,
                log=moment.move.seat == LEARNER,
            )
            for moment in moments
            if moment.move
        )
        # Where a table is brief, a lesson says all: which cards were taken is its very point.
        return [line._replace(spoken=max(line.spoken, line.text, key=len)) for line in told if line]

    def _speech(self, *, following: bool) -> guide.Speech:
        speech = guide.speech(self.teaching, self.runner, self.players)
        if self.runner.over:  # Only the projector stays on the last board.
            end = gettext("That is the end. Well done, everybody!")
            return speech._replace(notice="", prompt=end, picture=(Sign.YES,), facts=())
        if following and self.runner.run.solved:
            return speech._replace(prompt=gettext("Your teacher will go on."))
        return speech

    def _staging(self) -> Staging:
        runner, question = self.runner, self.runner.question
        choices = question.choices if question else ()
        answers = {answer_action(choice): self.teaching.draw_answer(choice) for choice in choices}
        marked = runner.run.wrong or runner.pointed
        cards = [c for c in self.view.hand if marked in (play_action(c), answer_action(c))]
        if question and runner.pointed and question.subject in self.view.hand:
            cards = [question.subject]
        on_table = cards and Prop.CENTRE in runner.step.props and not runner.too_soon
        lit = self.teaching.deciding(cards[0], self.view) if on_table else {}
        return Staging(runner.step.props, answers, lit, runner.run.wrong or "")

    def _hand(self) -> list[HandCard]:
        match, question = self.runner.match, self.runner.question
        hand = hand_of(self.game, match, self.view, self.players, self.settings, hints_shown=False)
        if not question:
            return [held._replace(tag=self._tag(held.action)) for held in hand]
        if Prop.HAND not in self.runner.step.props:
            hand = tuple(held for held in hand if held.card == question.subject)
        return [self._card(held.card, question) for held in hand]

    def _pickable(self) -> list[HandCard]:
        question = self.runner.question
        if not question or self.runner.run.solved:
            return []
        cards = (choice for choice in question.choices if _is_card(choice))
        return [self._card(card, question) for card in cards if card not in self.view.hand]

    def _controls(self, *, following: bool) -> list[Control]:
        runner, question = self.runner, self.runner.question
        if runner.over:
            return [] if following else [Control(AGAIN, gettext("Do it again"), "again")]
        if runner.run.solved:
            return [] if following else [Control(CONTINUE, gettext("Continue"), "next", main=True)]
        if question:
            offered = [self._button(choice) for choice in question.choices if not _is_card(choice)]
        else:
            moves = self.game.controls(self.view, hints_shown=False)
            offered = [control for control in moves if control.action in runner.step.props]
        controls = [control._replace(tag=self._tag(control.action)) for control in offered]
        return (
            [c._replace(unavailable=True, main=False) for c in controls] if following else controls
        )

    def _card(self, card: Any, question: Question) -> HandCard:
        action = answer_action(card) if card in question.choices else ""
        return HandCard(card, action, self.game.card_label(card, self.view), tag=self._tag(action))

    def _button(self, choice: object) -> Control:
        on_pile = self.teaching.draw_answer(choice) == (Sign.UNDER_PILE,)
        label = self.teaching.label(choice, self.players)
        return Control(answer_action(choice), label, "draw" if on_pile else "")

    def _tag(self, action: str) -> Tag | None:
        runner = self.runner
        if action == runner.run.answer:
            return Tag("right", "check", gettext("picked"))
        if action == runner.pointed:
            return Tag("pointed", "hint", gettext("choose this"))
        if action in runner.ruled_out or (action == runner.run.wrong and not runner.too_soon):
            return Tag("wrong", "cross", gettext("not this"))
        return None

    def _helps(self) -> list[Control]:
        runner, question = self.runner, self.runner.question
        if runner.run.solved or runner.over:
            return []
        helps = [Control(HELP, gettext("Clue"), "hint")]
        if question and question.sum:
            helps.append(Control(SUM, gettext("The sum"), "sum"))
        return helps


def _is_card(choice: object) -> bool:
    return hasattr(choice, "id")


def _inert(held: HandCard) -> HandCard:
    return held._replace(action="")


def step_number(runner: Runner) -> str:
    number, count = min(runner.run.place + 1, runner.length), runner.length
    if runner.run.drills == Drills.CHECK:
        return gettext("Question %(number)d of %(count)d", number=number, count=count)
    return gettext("Step %(number)d of %(count)d", number=number, count=count)
