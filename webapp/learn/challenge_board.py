"""The board of a challenge: a lesson's stage, with every card showing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules_engine.challenges.attempt import UNDO, Attempt
from rules_engine.challenges.puzzle import RIVAL
from rules_engine.game import play_action
from rules_engine.teaching.runner import AGAIN, HELP
from rules_engine.teaching.tasks import LEARNER, Note
from webapp.games.api import pictures
from webapp.games.api.board import Board, hand_of
from webapp.games.api.drawings import Staging
from webapp.games.api.parts import Control, HandCard, Line, Tag
from webapp.games.api.pictures import Pictures, Sign
from webapp.games.api.players import Players
from webapp.games.api.presenter import AnyPresenter
from webapp.games.api.said import public
from webapp.identity.settings import Settings
from webapp.storage.people import Learner
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement


class PuzzleOutline(NamedTuple):
    """What the page around the board may know of a challenge."""

    grade: int
    turns: int
    turns_left: int
    opponent_hand: Sequence[Any]
    pile: Sequence[Any]
    solved: bool
    earned: bool
    borrowed: bool


class Answer(NamedTuple):
    words: str
    pictures: Pictures = ()


class ChallengeBoard:
    def __init__(self, game: AnyPresenter, attempt: Attempt, learner: Learner | None) -> None:
        assert game.teaching
        assert game.challenger
        self.game, self.teaching, self.challenger = game, game.teaching, game.challenger
        self.attempt, self.settings = attempt, Settings.of(learner)
        seated = Players.you_and_robots(attempt.match.players, learner.picture if learner else None)
        self.players, self.view = replace(seated, scored=False), attempt.match.view(LEARNER)
        self.answers = [self._answer(said) for said in attempt.notice]

    def scene(self) -> PuzzleOutline:
        attempt = self.attempt
        return PuzzleOutline(
            grade=attempt.puzzle.grade,
            turns=attempt.puzzle.start.turns,
            turns_left=attempt.node.turns,
            opponent_hand=attempt.opponent_hand,
            pile=attempt.pile,
            solved=attempt.solved,
            earned=attempt.earned,
            borrowed=attempt.puzzle.borrowed,
        )

    def board(self, onward: Sequence[Control], call: str = "") -> Board:
        """`onward` leads on from a solved puzzle, and `call` says whose it is."""
        attempt = self.attempt
        drawn = (answer.pictures for answer in self.answers if answer.pictures)
        return Board(
            game=self.game,
            view=self.view,
            players=self.players,
            hand=self._hand(),
            controls=onward if attempt.solved else self._ways_back() if attempt.failed else (),
            prompt=public(self._prompt()),
            notice=public(sentences(call, *(answer.words for answer in self.answers))),
            facts=tuple(self._facts()) if attempt.choices else (),
            helps=self._helps(),
            picture=next(drawn, self.challenger.pictures(attempt.prompt)),
            lines=self._lines(),
            pointed=attempt.pointed,
            secret=False,
            mood=self._mood(),
            staging=Staging(self.challenger.props, tried=attempt.trail.wrong),
        )

    def announcement(self, board: Board, before: Attempt | None) -> Announcement:
        """What a press changed; with no `before`, the whole puzzle."""
        moves = self.attempt.trail.moves
        if before and moves == before.trail.moves:
            return board.announcement([], self.settings, "")
        moved = before is not None and len(moves) > len(before.trail.moves)
        news = board.lines if moved else []
        return board.announcement(news, self.settings, sentences(*board.facts))

    def _prompt(self) -> str:
        attempt = self.attempt
        if attempt.earned:
            return gettext("This medal is yours.")
        if attempt.solved:
            return gettext("For the medal, solve one without Show me.")
        if attempt.failed:
            return gettext("Press Undo, and try another card.")
        return self.challenger.task(attempt.prompt)

    def _mood(self) -> str:
        if self.attempt.solved:
            return "guide-happy"
        return "guide-thinking" if self.answers else "guide"

    def _facts(self) -> Iterator[str]:
        """Every card that shows, but the learner's own."""
        attempt, rival = self.attempt, self.players.name(RIVAL)
        yield from (self.teaching.say(said, self.players) for said in attempt.given)
        yield gettext(
            "%(name)s holds: %(cards)s.", name=rival, cards=self._named(attempt.opponent_hand)
        )
        if attempt.pile:
            yield gettext(
                "The draw pile, from the top: %(cards)s.", cards=self._named(attempt.pile)
            )

    def _named(self, cards: Sequence[Any]) -> str:
        return "; ".join(self.game.card_label(card, self.view) for card in cards)

    def _lines(self) -> list[Line]:
        unreported_events = self.attempt.puzzle.challenges.unreported_events
        told = (
            self.game.tell(
                [
                    event
                    for event in moment.events(LEARNER)
                    if not isinstance(event, unreported_events)
                ],
                moment.public_view(),
                self.players,
                log=False,
            )
            for moment in self.attempt.last_matches
        )
        return [line for line in told if line]

    def _hand(self) -> list[HandCard]:
        attempt = self.attempt
        # Hints would solve the first grades, so they wait for Help.
        hints_shown = bool(attempt.trail.rung)
        hand = hand_of(
            self.game,
            attempt.match,
            self.view,
            self.players,
            self.settings,
            hints_shown=hints_shown,
        )
        if not attempt.choices:
            return [held._replace(action="") for held in hand]
        return [self._tagged(held) for held in hand]

    def _tagged(self, held: HandCard) -> HandCard:
        attempt = self.attempt
        if held.action in attempt.pointed:
            return held._replace(hint=None, tag=Tag("pointed", "hint", gettext("choose this")))
        if held.action in (*attempt.ruled_out, attempt.trail.wrong):
            return held._replace(hint=None, tag=Tag("wrong", "cross", gettext("not this")))
        return held

    def _ways_back(self) -> list[Control]:
        attempt = self.attempt
        main = attempt.failed or UNDO in attempt.pointed
        solutions = [
            Control(UNDO, gettext("Undo"), "undo", main=main),
            Control(AGAIN, gettext("Start again"), "again"),
        ]
        return solutions[: len(attempt.trail.moves)]

    def _helps(self) -> list[Control]:
        attempt = self.attempt
        if not attempt.choices:
            return []
        label = gettext("Show me") if attempt.ruled_out else gettext("Clue")
        return [Control(HELP, label, "hint"), *self._ways_back()]

    def _answer(self, said: Note) -> Answer:
        ends = {
            "challenge-solved": gettext("You did it!"),
            "challenge-missed": gettext("No turns are left."),
            "challenge-stuck": gettext("None of your cards goes."),
            "challenge-ended": gettext("The draw pile has run out."),
            "challenge-astray": gettext("It cannot be done from here. Press Undo."),
        }
        if said.key in ends:
            return Answer(ends[said.key], (Sign.YES if self.attempt.solved else Sign.NO,))
        if not said.key.startswith("challenge-"):
            return Answer(self.teaching.say(said, self.players), self.teaching.draw(said))
        card = said.facts["card"]
        name, face = self.teaching.card_name(card), pictures.face(card)
        if said.key == "challenge-this":
            return Answer(
                self.teaching.instruction(play_action(card), self.view), (face, Sign.PRESS)
            )
        words = gettext("Not %(card)s.", card=name)
        if (reply := said.facts.get("reply")) is None:
            return Answer(words, (pictures.wrong(face),))
        rival, answer = self.players.name(RIVAL), self.teaching.card_name(reply)
        because = gettext("%(name)s would play %(card)s.", name=rival, card=answer)
        spoiled = pictures.players(RIVAL), pictures.face(reply)
        return Answer(sentences(words, because), spoiled)
