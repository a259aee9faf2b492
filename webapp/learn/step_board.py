"""The board of a step: the table's own, with the guide's marks and the answers on it."""

from dataclasses import replace
from typing import Any, NamedTuple

from flask import url_for

from rules_engine import Match
from rules_engine.teaching.runner import AGAIN, CHECK, CONTINUE, HELP, SUM, Runner, answer_action
from rules_engine.teaching.script import script_of
from rules_engine.teaching.tasks import LEARNER, Prop, Question
from webapp.games.api.board import Board, hand_of
from webapp.games.api.parts import Control, HandCard, Line, Tag
from webapp.games.api.players import Players
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.said import public
from webapp.games.api.teaching import Teaching
from webapp.identity.settings import Settings
from webapp.learn.guide import Guide, Speech
from webapp.learn.progress import MistakeSummary
from webapp.learn.staging import staging
from webapp.web.i18n import gettext, ngettext, sentences
from webapp.web.pages import Announcement


class StepOutline(NamedTuple):
    """What the page around the board may know of a step."""

    label: str
    place: int
    length: int
    solved: bool
    asking: bool
    borrowed: bool


class StepBoard:
    def __init__(
        self,
        game: AnyPresenter,
        teaching: Teaching,
        runner: Runner,
        settings: Settings,
        picture: str | None = None,
    ) -> None:
        """`picture` is the pupil's own."""
        self.game, self.teaching, self.runner, self.settings = game, teaching, runner, settings
        scored = Prop.SCORES in runner.step.props
        self.players = replace(Players.you_and_robots(runner.match.players, picture), scored=scored)
        self.view = runner.view

    def outline(self) -> StepOutline:
        runner = self.runner
        asking, borrowed = bool(runner.question), runner.step.borrowed
        return StepOutline(
            step_number(runner), *_trail(runner), runner.run.solved, asking, borrowed
        )

    def board(
        self, *, call: str = "", stumble: MistakeSummary | None = None, following: bool = False
    ) -> Board:
        """`call` says whose step it is, and `stumble` is a mistake that keeps coming back.

        Whoever is `following` the projector reads the answers, and the room chooses among them.
        """
        runner, question, solved = self.runner, self.runner.question, self.runner.run.solved
        speech = self._speech(following=following)
        concealed = bool(question and question.conceals and not solved)
        return Board(
            game=self.game,
            view=self.view,
            players=self.players,
            hand=[_inert(held) if solved or following else held for held in self._hand()],
            controls=self._controls(following=following),
            prompt=public(speech.prompt),
            notice=public(sentences(call, speech.notice, stumble.warning if stumble else "")),
            facts=speech.facts,
            helps=() if following else self._helps(stumble),
            lines=self._lines(runner.match.history()),
            pointed=self._still_to_press(),
            after_race=True,  # A step has no clock: a shown hand stays.
            secret=False,
            mood=speech.mood,
            pickable={
                held.card.id: _inert(held) if following else held for held in self._pickable()
            },
            concealed=concealed,
            staging=staging(self.teaching, runner),
        )

    def announcement(self, board: Board, before: Runner) -> Announcement:
        """What this press changed; the whole step if `before` is the run as it stands."""
        run, question = self.runner.run, self.runner.question
        same_step = run.at(run.place) == before.run.at(before.run.place)
        if same_step and question and question.several and run.picked != before.run.picked:
            count = len(run.picked)
            return Announcement(ngettext("%(num)d card picked.", "%(num)d cards picked.", count))
        moments = self.runner.match.history()
        if same_step and before is not self.runner:
            # The guide's answer holds the sum, which is enough to hear once.
            players = replace(self.players, scored=False) if question and question.sum else None
            news = self._lines(moments[len(before.match.history()) :], players)
            facts = board.facts if script_of(self.runner).given else ()
            return board.announcement(news, self.settings, sentences(*facts))
        # The guide tells the moves that lead up to a step.
        own = moments[len(self.runner.step.match.history()) :]
        news = [Line(f"{step_number(self.runner)}."), *self._lines(own)]
        told = board.announcement(news, self.settings, sentences(*board.facts))
        return told._replace(news=before is not self.runner)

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

    def _speech(self, *, following: bool) -> Speech:
        speech = Guide(self.game, self.teaching, self.runner, self.players).speech()
        if self.runner.over:  # Only the projector stays on the last board.
            return speech._replace(
                notice="", prompt=gettext("That is the end. Well done, everybody!")
            )
        if following and self.runner.run.solved:
            return speech._replace(prompt=gettext("Your teacher will go on."))
        return speech

    def _hand(self) -> list[HandCard]:
        match, question = self.runner.match, self.runner.question
        hand = hand_of(self.game, match, self.view, self.players, self.settings, hints_shown=False)
        if not question:
            return [self._marked(self._with_hint(held)) for held in hand]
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
        if not question:
            offered = self.game.controls(self.view, hints_shown=False)
            controls = [self._marked_control(c) for c in offered if c.action in runner.step.props]
        elif question.several:
            controls = [Control(CHECK, gettext("Check"), "check")]
        else:
            controls = [self._button(choice) for choice in question.choices if not _is_card(choice)]
        return (
            [c._replace(unavailable=True, main=False) for c in controls] if following else controls
        )

    def _card(self, card: Any, question: Question) -> HandCard:
        label = self.game.card_label(card, self.view)
        if card in question.choices:
            pressed = card.id in self.runner.run.picked if question.several else None
            return self._marked(HandCard(card, answer_action(card), label, pressed=pressed))
        return HandCard(card, "", label)

    def _button(self, choice: object) -> Control:
        label = self.teaching.label(choice, self.players)
        return self._marked_control(Control(answer_action(choice), label, ""))

    def _still_to_press(self) -> tuple[str, ...]:
        """Where cards are picked: those to pick or to put back, and then Check."""
        runner = self.runner
        if not (runner.pointed and runner.question and runner.question.several):
            return runner.pointed
        picked = set(map(answer_action, runner.run.picked))
        return tuple(sorted(picked ^ {*runner.pointed})) or (CHECK,)

    def _with_hint(self, held: HandCard) -> HandCard:
        """The card that the guide points at shows the hint that it would have at a table."""
        if held.action not in self.runner.pointed:
            return held
        hint = self.game.hint(held.card, self.view)
        return held._replace(label=hint.label, description=hint.description, hint=hint)

    def _tag(self, action: str, *, picked: bool = False) -> Tag | None:
        runner = self.runner
        if picked or (runner.run.solved and action in map(answer_action, runner.run.picked)):
            return Tag("right", "check", gettext("picked"))
        if action in runner.pointed:
            return Tag("pointed", "hint", gettext("choose this"))
        if action in runner.ruled_out or (action == runner.run.wrong and not runner.too_soon):
            return Tag("wrong", "cross", gettext("not this"))
        return None

    def _marked(self, held: HandCard) -> HandCard:
        return held._replace(tag=self._tag(held.action, picked=bool(held.pressed)))

    def _marked_control(self, control: Control) -> Control:
        return control._replace(tag=self._tag(control.action))

    def _helps(self, stumble: MistakeSummary | None) -> list[Control]:
        runner, question = self.runner, self.runner.question
        if runner.run.solved or runner.over:
            return []
        rungs = (gettext("A clue"), gettext("Another clue"), gettext("Show me"))
        helps = [Control(HELP, rungs[min(runner.run.rung, len(rungs) - 1)], "hint")]
        if question and question.sum:
            helps.append(Control(SUM, gettext("Do the sum for me"), "sum"))
        if stumble:
            address = url_for("learn.lesson", game=self.game.name, name=stumble.lesson.name)
            helps.append(Control("revise", stumble.invitation, "learn", link=address))
        return helps


def _is_card(choice: object) -> bool:
    return hasattr(choice, "id")


def _inert(held: HandCard) -> HandCard:
    return held._replace(action="")


def _trail(runner: Runner) -> tuple[int, int]:
    """The place and the length. The questions that end a lesson are counted apart."""
    run = runner.run
    if run.closing:
        return run.place - runner.taught, run.closing
    return run.place, runner.length


def step_number(runner: Runner) -> str:
    place, count = _trail(runner)
    number = min(place + 1, count)
    if runner.run.closing or runner.run.check:
        return gettext("Question %(number)d of %(count)d", number=number, count=count)
    return gettext("Step %(number)d of %(count)d", number=number, count=count)
