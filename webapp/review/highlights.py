"""Selects and words the highlights of a game review."""

import threading
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from rules_engine import review as engine
from rules_engine.coach import Advice
from rules_engine.game import Phase, Reason, Refusal, play_action
from webapp.review.replay import Replay
from webapp.storage.session import release_connection
from webapp.web.cpu_pool import WorkQueue, compute
from webapp.web.i18n import gettext, sentences

MOST_TO_LOOK_AT = 3
MOST_DONE_WELL = 2
_CACHED_REVIEWS = 200
_NO_RULE_TO_LEARN = (Reason.NOT_YOUR_TURN, Reason.NOT_IN_HAND, Reason.TAP_FIRST)


class Tone(StrEnum):
    DONE_WELL = "done-well"
    WORTH_A_LOOK = "worth-a-look"


class Highlight(NamedTuple):
    place: int
    tone: Tone
    title: str
    icon: str
    text: str
    action: str = ""
    """The action that the board points at."""
    cards: tuple[Any, ...] = ()
    """The cards to show: the card concerned, or the one played and then the better one."""


def highlights(replay: Replay) -> list[Highlight]:
    """Return the good moves, then the ones worth a look: at least one, at most one per place."""
    found = _engine_review(replay)
    kinds = (
        _broken_rules(replay),
        (_advised(replay, one, gettext("A better move"), "hint") for one in found.better_moves),
        (
            _advised(replay, one, gettext("Something to notice"), "bell")._replace(cards=())
            for one in found.forgotten[:1]
        ),
    )
    # One of each kind comes before a second of any.
    to_look_at: dict[int, Highlight] = {}
    for highlight in filter(None, chain.from_iterable(zip_longest(*kinds))):
        if len(to_look_at) < MOST_TO_LOOK_AT:
            to_look_at.setdefault(highlight.place, highlight)
    praised = [finding for finding in found.done_well if finding.place not in to_look_at]
    praised = praised or [engine.Finding(engine.Kind.FINISHED, len(replay.log_states) - 1)]
    done_well = [_done_well(replay, finding) for finding in praised[:MOST_DONE_WELL]]
    return [*sorted(done_well), *sorted(to_look_at.values())]


def describe_move(replay: Replay, place: int) -> str:
    """Describe the seat's move at that place. Empty if it made none."""
    move = replay.own_move(place)
    events = move.match.events(replay.seat.number) if move else ()
    view = replay.match(place).public_view()
    line = replay.game.tell(events[:1], view, replay.players, log=True) if events else None
    return line.text if line else ""


@cached(
    LRUCache[Any, engine.Review](_CACHED_REVIEWS),
    key=lambda replay: (replay.table.id, replay.head.number, replay.seat.number, replay.not_own),
    lock=threading.Lock(),
)
def _engine_review(replay: Replay) -> engine.Review:
    """Run the engine's review. Cached, as it takes up to a second and every step needs it."""
    coach, seat = replay.game.coaching.coach, replay.seat.number
    work = partial(engine.review, replay.head.match, seat, coach, replay.not_own)
    release_connection()
    return compute(work, WorkQueue.ANALYSIS)


def clear_review_cache(_sender: object) -> None:
    _engine_review.cache_clear()


def _broken_rules(replay: Replay) -> Iterator[Highlight]:
    """Yield the first refused move for each rule, the most often broken rule first."""
    seat, counts = replay.seat.number, Counter[str]()
    first: dict[str, tuple[int, str, Refusal]] = {}
    for place, action in replay.refused_tries():
        match = replay.match(place)
        if match.phase is not Phase.PLAYING or action in match.rules.interjections:
            continue
        refusal = match.refusal(seat, action)
        if refusal and refusal.reason not in _NO_RULE_TO_LEARN:
            counts[refusal.reason] += 1
            first.setdefault(refusal.reason, (place, action, refusal))
    for reason, _ in counts.most_common():
        place, action, refusal = first[reason]
        view = replay.match(place).view(seat)
        text = replay.game.explain(refusal, view, replay.players, view.hand).text
        cards = _cards(replay, place, action)
        title = gettext("A rule to remember")
        yield Highlight(place, Tone.WORTH_A_LOOK, title, "rules", text, action, cards)


def _advised(replay: Replay, finding: engine.Finding, title: str, icon: str) -> Highlight:
    place, advice = finding.place, finding.advice
    assert advice
    match = replay.match(place)
    proposal = replay.game.coaching.proposal(advice.action, match.rules)
    text = sentences(describe_move(replay, place), proposal, _reason(replay, place, advice))
    cards = _cards(replay, place, finding.action, advice.action)
    return Highlight(place, Tone.WORTH_A_LOOK, title, icon, text, advice.action, cards)


def _done_well(replay: Replay, finding: engine.Finding) -> Highlight:
    place = finding.place
    if finding.kind is engine.Kind.FINISHED:
        text = gettext("You stayed until the end of the game.")
        return Highlight(place, Tone.DONE_WELL, gettext("Well done!"), "flag", text)
    if finding.kind is engine.Kind.NOTICED:
        title, reason = gettext("Well done!"), gettext("You were paying attention.")
    else:
        chosen = finding.kind is engine.Kind.GOOD_CHOICE
        title = gettext("Well chosen!") if chosen else gettext("Well played!")
        assert finding.advice
        reason = _reason(replay, place, finding.advice)
    text = sentences(describe_move(replay, place), reason)
    cards = _cards(replay, place, finding.action)
    return Highlight(place, Tone.DONE_WELL, title, "star", text, finding.action, cards)


def _reason(replay: Replay, place: int, advice: Advice) -> str:
    match = replay.match(place)
    view = match.view(replay.seat.number)
    return replay.game.coaching.why(advice, match.rules, view, scored=replay.players.scored)


def _cards(replay: Replay, place: int, *actions: str) -> tuple[Any, ...]:
    hand = replay.match(place).view(replay.seat.number).hand
    return tuple(card for action in actions for card in hand if play_action(card) == action)
