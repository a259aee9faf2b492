"""Going through a finished game, one turn at a time, on the real board."""

from collections.abc import Sequence
from typing import Any

from rules_engine.game import Phase
from webapp.games.api.board import Board, hand_of
from webapp.games.api.parts import Control, HandCard
from webapp.games.api.said import public
from webapp.identity.settings import Settings
from webapp.play.narration import lines_of, since_last_turn
from webapp.review.highlights import Tone, describe_move, highlights
from webapp.review.replay import Replay
from webapp.web.i18n import gettext, sentences

PREVIOUS, NEXT, RETRY = "previous", "next", "retry"


class ReviewStop:
    """One stop of a review: the first at or after `place`, or else the last."""

    def __init__(self, replay: Replay, place: int) -> None:
        self._replay = replay
        picked = {highlight.place: highlight for highlight in highlights(replay)}
        self._stops = sorted({*replay.turns, *picked})
        self.total = len(self._stops)
        self.number = min(sum(stop < place for stop in self._stops) + 1, self.total)
        self.place = self._stops[self.number - 1]
        self.highlight = picked.get(self.place)
        self.match = replay.match(self.place)

    def neighbour(self, direction: str) -> int:
        """The place of the next or the previous stop; at either end, this one."""
        number = self.number + (1 if direction == NEXT else -1)
        return self._stops[min(max(number, 1), self.total) - 1]

    @property
    def can_retry(self) -> bool:
        return self.match.phase is Phase.PLAYING

    def board(self, asked: str) -> Board:
        """`asked` is the action of a card that the player pressed, to hear about it."""
        replay, seat = self._replay, self._replay.seat.number
        settings = Settings.of(replay.seat.learner)
        hints_shown = settings.hints() == "always"
        game, players, view = replay.game, replay.players, self.match.view(seat)
        hand = hand_of(game, self.match, view, players, settings, hints_shown=hints_shown)
        notice, action = self._comment(view, hand, asked)
        return Board(
            game=game,
            view=view,
            players=players,
            near_seat=seat,
            hand=hand,
            controls=(
                Control(PREVIOUS, gettext("Previous"), "previous", unavailable=self.number == 1),
                Control(NEXT, gettext("Next"), "next", self.number == self.total, main=True),
            ),
            prompt=public(
                gettext("Step %(number)d of %(total)d.", number=self.number, total=self.total)
            ),
            hints_shown=hints_shown,
            notice=public(notice),
            facts=[layout] if self.can_retry and (layout := game.layout(view)) else (),
            helps=[Control(RETRY, gettext("Try again from here"), "again")]
            if self.can_retry
            else (),
            lines=lines_of(
                since_last_turn(replay.log_states[self.place], seat), game, players, seat
            ),
            pointed={action},
            secret=False,  # Once the game is over, no card is one.
        )

    def _comment(self, view: Any, hand: Sequence[HandCard], asked: str) -> tuple[str, str]:
        """What the guide says, and the action that it is about."""
        replay = self._replay
        if any(card.action == asked for card in hand):
            return self._about_card(view, asked), asked
        if highlight := self.highlight:
            cheer = highlight.title if highlight.tone is Tone.DONE_WELL else ""
            return sentences(cheer, highlight.text), highlight.action
        if self.match.phase is Phase.OVER:
            return replay.game.prompt(view, replay.players), ""
        if self.match.phase is Phase.ROUND_OVER:
            return gettext("This round is over."), ""
        move = replay.own_move(self.place)
        lent = self.place in replay.by_computer
        note = gettext("The computer is playing for you.") if lent else ""
        return sentences(note, describe_move(replay, self.place)), move.entry.detail if move else ""

    def _about_card(self, view: Any, action: str) -> str:
        game, rules = self._replay.game, self.match.rules
        if refusal := self.match.refusal(view.seat, action):
            return game.explain(refusal, view, self._replay.players, view.hand).text
        advice = game.coaching.explain(rules, view, action)
        reason = game.coaching.why(advice, rules, view, scored=self._replay.players.scored)
        return sentences(gettext("You could play this card."), reason)
