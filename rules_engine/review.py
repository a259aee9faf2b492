"""Finds the notable moves of a finished match, judged from what one seat knew at the time."""

from collections.abc import Container, Iterator
from enum import StrEnum
from typing import NamedTuple

from rules_engine.chance import Chance
from rules_engine.coach import Advice, AnyCoach
from rules_engine.game import PLAYING, View
from rules_engine.match import Match
from rules_engine.playouts import Playouts
from rules_engine.search import moves_among

MOST_CHOICES = 24
"""In a longer game, only a random sample of this many choices is evaluated."""
MOST_BETTER_MOVES = 3
_STEPS_FOR_ESTIMATES = 36_000
_STEPS_PER_TEST = 16_000


class Kind(StrEnum):
    BETTER_MOVE = "better-move"
    """The advice is for a move that was clearly better."""
    FORGOT = "forgot"
    """The advice is for the interjection that was owed."""
    GOOD_CHOICE = "good-choice"
    """The move was clearly better than another."""
    NOTICED = "noticed"
    """An interjection was made in time."""
    FEAT = "feat"
    """One of the coach's `praised_reasons` is true of the move."""
    FINISHED = "finished"
    """The game was played to its end: the fallback when there is nothing else to praise."""


class Finding(NamedTuple):
    kind: Kind
    place: int
    """The index in `match.history()` of the position in which the seat was about to act."""
    action: str = ""
    advice: Advice | None = None


class Review(NamedTuple):
    better_moves: tuple[Finding, ...]
    """The widest gap first."""
    forgotten: tuple[Finding, ...]
    done_well: tuple[Finding, ...]
    """At least one, best first."""


class _Decision(NamedTuple):
    place: int
    view: View
    action: str
    after: Match


class _Gap(NamedTuple):
    """An unconfirmed estimate that, at this decision, one action was better than another."""

    size: float
    act: _Decision
    better: str
    worse: str
    playouts: Playouts


def review(match: Match, seat: int, coach: AnyCoach, left_out: Container[int] = ()) -> Review:
    """Review a seat's play, skipping the history indices `left_out`. Deterministic."""
    history = match.history()
    acts = [
        _Decision(place, history[place].view(seat), after.move.action, after)
        for place, after in enumerate(history[1:])
        if after.move and after.move.seat == seat and place not in left_out
    ]
    acts = [act for act in acts if act.view.phase is PLAYING]
    if match.rules.together:
        return _review_team_game(acts, coach, Finding(Kind.FINISHED, len(history) - 1))
    gaps = sorted(_gaps(acts, coach), key=lambda gap: -gap.size)
    doubts = [gap for gap in gaps if gap.worse == gap.act.action]
    hopes = [gap for gap in gaps if gap.better == gap.act.action]
    forgotten = tuple(_forgotten(acts, coach))
    doubted = {gap.act.place for gap in doubts} | {moment.place for moment in forgotten}
    done_well = (
        *_confirmed(Kind.GOOD_CHOICE, [g for g in hopes if g.act.place not in doubted][:1], coach),
        *_feats([act for act in acts if act.place not in doubted], coach),
        *[
            Finding(Kind.NOTICED, act.place, act.action)
            for act in acts
            if act.action in match.rules.interjections
        ][:1],
    )
    # Never criticise a move that the coach would have suggested.
    doubts = [
        g for g in doubts[:MOST_BETTER_MOVES] if g.worse != coach.move(match.rules, g.act.view)
    ]
    return Review(
        better_moves=tuple(_confirmed(Kind.BETTER_MOVE, doubts, coach)),
        forgotten=forgotten,
        done_well=_one_per_place(done_well) or (Finding(Kind.FINISHED, len(history) - 1),),
    )


def _review_team_game(acts: list[_Decision], coach: AnyCoach, finished: Finding) -> Review:
    """Review a team game. Every hand is open, so moves are rated directly, without playouts."""
    missed: list[tuple[float, Finding]] = []
    for place, view, action, after in acts:
        rules, help_given = after.rules, coach.strategy.help_given
        best = coach.move(rules, view)
        if (gap := help_given(rules, view, best) - help_given(rules, view, action)) >= 1:
            advice = coach.explain(rules, view, best, [action])
            missed.append((gap, Finding(Kind.BETTER_MOVE, place, action, advice)))
    widest = [finding for _gap, finding in sorted(missed, key=lambda item: -item[0])]
    doubted = {finding.place for finding in widest}
    done_well = _one_per_place(tuple(_feats([a for a in acts if a.place not in doubted], coach)))
    return Review(tuple(widest[:MOST_BETTER_MOVES]), (), done_well or (finished,))


def _gaps(acts: list[_Decision], coach: AnyCoach) -> Iterator[_Gap]:
    """Estimate each choice cheaply. Only a test on fresh deals can confirm a gap."""
    choices = [(act, moves) for act in acts if len(moves := _candidate_moves(act, coach)) > 1]
    choices = list(Chance("review").shuffled(choices)[:MOST_CHOICES])
    search = coach.strategy.search
    for act, moves in choices:
        playouts = Playouts(search, act.after.rules, act.view, Chance("review", act.place))
        worths = playouts.estimate_values(moves, _STEPS_FOR_ESTIMATES // len(choices))
        worst, *_, best = sorted(moves, key=worths.__getitem__)
        other = worst if act.action == best else act.action
        if (size := worths[best] - worths[other]) >= search.notable:
            yield _Gap(size, act, best, other, playouts)


def _candidate_moves(act: _Decision, coach: AnyCoach) -> list[str]:
    rules = act.after.rules
    if act.action in rules.interjections:
        return []
    return list(dict.fromkeys([*coach.strategy.sensible(rules, act.view), act.action]))


def _confirmed(kind: Kind, gaps: list[_Gap], coach: AnyCoach) -> Iterator[Finding]:
    for _, act, better, worse, playouts in gaps:
        if playouts.clearly_better(better, worse, _STEPS_PER_TEST):
            advice = coach.explain(act.after.rules, act.view, better, [worse])
            yield Finding(kind, act.place, act.action, advice)


def _forgotten(acts: list[_Decision], coach: AnyCoach) -> Iterator[Finding]:
    for place, view, action, after in acts:
        moves = moves_among(after.rules, view.actions)
        # The end of a round cancels what was owed.
        if action in moves and len(moves) < len(view.actions) and after.phase is PLAYING:
            yield Finding(Kind.FORGOT, place, action, coach.suggest(after.rules, view))


def _feats(acts: list[_Decision], coach: AnyCoach) -> Iterator[Finding]:
    """Yield the best instance of each of the coach's feats."""
    found = [
        (advice, act.place)
        for act in acts
        for advice in coach.reasons(act.after.rules, act.view, act.action)
    ]
    for why in coach.praised_reasons:
        if instances := [(advice, place) for advice, place in found if advice.why == why]:
            advice, place = max(instances, key=lambda instance: instance[0].amount)
            yield Finding(Kind.FEAT, place, advice.action, advice)


def _one_per_place(moments: tuple[Finding, ...]) -> tuple[Finding, ...]:
    first: dict[int, Finding] = {}
    for moment in moments:
        first.setdefault(moment.place, moment)
    return tuple(first.values())
