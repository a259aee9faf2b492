"""What a learner can be asked to bring about in Finito."""

from abc import abstractmethod

from rules_engine.finito.cards import Cards, Colour
from rules_engine.finito.events import Played
from rules_engine.finito.rules import DRAW
from rules_engine.finito.scoring import tally
from rules_engine.finito.teaching import facts
from rules_engine.finito.teaching.skills import PictureName, Skill, mismatch
from rules_engine.game import Phase
from rules_engine.match import Match
from rules_engine.teaching.tasks import (
    LEARNER,
    Goal,
    Mistake,
    Note,
    Prop,
    mistake,
    note,
    props,
    require,
    rule_of,
)

_COUNTING = props(Prop.OPPONENTS, Prop.TAKEN, Prop.SCORES)


def _played_in(after: Match) -> Played | None:
    return next((event for event in after.events() if isinstance(event, Played)), None)


def _outcomes(match: Match) -> list[tuple[Played, Match]]:
    """Return what each of the learner's cards does, having drawn if need be."""
    if DRAW in match.legal_actions(LEARNER):
        match = match.play(LEARNER, DRAW)
    afters = [match.play(LEARNER, action) for action in match.legal_actions(LEARNER)]
    require(all(after.phase is Phase.PLAYING for after in afters))
    return [(played, after) for after in afters if (played := _played_in(after))]


class PlayWell(Goal):
    """Draw if need be, then play a card that serves the goal, as some do not."""

    def __init__(self, match: Match) -> None:
        self._view = match.view(LEARNER)
        self._outcomes = _outcomes(match)
        self.props = props(Prop.HAND, Prop.CENTRE)
        if DRAW in self._view.actions:
            self.props |= {Prop.PILE, DRAW}

    def prompt(self, match: Match) -> Note:
        return note("take-turn") if DRAW in match.legal_actions(LEARNER) else self._prompt

    def rule(self, match: Match) -> Note:
        return rule_of(Skill.TURN) if DRAW in match.legal_actions(LEARNER) else self._rule

    def met(self, after: Match) -> bool:
        return _played_in(after) is not None

    def missed(self, after: Match) -> Mistake | None:
        played = _played_in(after)
        return self._missed(played, after) if played else None

    def clue(self, match: Match) -> Note:
        view = match.view(LEARNER)
        return note("clue-draw") if DRAW in view.actions else self._clue

    def why(self, after: Match) -> Note:
        played = _played_in(after)
        return self._why(played, after) if played else note("why-draw")

    _prompt: Note
    _rule: Note
    _clue: Note

    @abstractmethod
    def _missed(self, played: Played, after: Match) -> Mistake | None: ...

    def _why(self, played: Played, after: Match) -> Note:
        return facts.why_taken(played.card, played.taken)

    def _picture_clue(self, targets: Cards) -> Note:
        """Name a picture of these table cards that is in the hand, on right cards only."""
        right: set[str] = set()
        wrong: set[str] = set()
        for played, after in self._outcomes:
            (wrong if self._missed(played, after) else right).update(played.card.pictures)
        telling = [name for card in targets for name in card.pictures if name in right - wrong]
        require(wrong and telling)
        return note("clue-picture", picture=PictureName(max(telling, key=telling.count)))


class Take(PlayWell):
    """Take at least one card."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._prompt = note("take")
        self.given = facts.table_pictures(self._view.table)
        self._clue = self._picture_clue(self._view.table)
        self._rule = rule_of(Skill.MATCHING, **self._clue.facts)

    def _missed(self, played: Played, after: Match) -> Mistake | None:
        return None if played.taken else mismatch(played.card, self._view.table)


class TakeMost(Take):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        require(sum(bool(played.taken) for played, _ in self._outcomes) > 1)
        self._prompt, self._rule = note("take-most"), rule_of(Skill.SEVERAL)

    def _missed(self, played: Played, after: Match) -> Mistake | None:
        if 0 < len(played.taken) < max(len(other.taken) for other, _ in self._outcomes):
            card, taken = played.card, played.taken
            return mistake("fewer-cards", card=card, taken=taken, count=len(taken))
        return super()._missed(played, after)


class Lead(PlayWell):
    """Come to lead in a colour, alone or not, by taking a heart."""

    def __init__(self, match: Match, colour: Colour) -> None:
        super().__init__(match)
        table, self._colour = self._view.table, colour
        self._hearts = tuple(card for card in table if card.hearts and card.colour is colour)
        require(LEARNER not in tally(self._view.taken, colour).leaders)
        self._prompt = note("lead", card=self._hearts[0])
        self._rule = rule_of(Skill.HEARTS, colour=colour)
        self.props |= _COUNTING
        self.given = (facts.hearts(self._view, colour), *facts.table_in_full(table))
        self._clue = self._picture_clue(self._hearts)

    def _missed(self, played: Played, after: Match) -> Mistake | None:
        if LEARNER in tally(after.view(LEARNER).taken, self._colour).leaders:
            return None
        return mistake("lead-missed", card=played.card, colour=self._colour, cards=self._hearts)

    def _why(self, played: Played, after: Match) -> Note:
        return note("why-lead", card=played.card, taken=played.taken, colour=self._colour)


class ScoreMost(PlayWell):
    """Reach the best score in a colour, were the game to end after this turn."""

    def __init__(self, match: Match, colour: Colour) -> None:
        super().__init__(match)
        view = self._view
        scores = [after.view(LEARNER).scores[LEARNER] for _, after in self._outcomes]
        self._best = max(scores)
        require(scores.count(self._best) == 1)
        self._prompt = note("score-most")
        self._rule = facts.choosing_rule(view, colour)
        self.props |= _COUNTING
        self.given = (*facts.hearts_and_numbers(view, colour), *facts.table_in_full(view.table))
        best = next(played for played, _ in self._outcomes if not self._missed(played, _))
        self._clue = self._picture_clue(best.taken)

    def _missed(self, played: Played, after: Match) -> Mistake | None:
        view = after.view(LEARNER)
        score = view.scores[LEARNER]
        return None if score == self._best else facts.why_not_best(played.taken, view.taken, score)

    def _why(self, played: Played, after: Match) -> Note:
        return facts.why_best(played.taken[0], self._best)
