"""The rules of Finito as skills, the mistaken ideas about them, and how a game shows both."""

from enum import StrEnum

from rules_engine.finito import events
from rules_engine.finito.cards import Card, Cards
from rules_engine.finito.rules import DRAW
from rules_engine.game import Phase, Reason, card_played, play_action
from rules_engine.match import Match
from rules_engine.teaching.tasks import Mistake, Prop, mistake


class Skill(StrEnum):
    READING = "reading"
    TURN = "turn"
    MATCHING = "matching"
    SEVERAL = "several"
    NOTHING = "nothing"
    HEARTS = "hearts"
    PLAYED_CARD = "played-card"
    REFILLING = "refilling"
    TIES = "ties"
    END = "end"
    TOTAL = "total"
    CHOOSING = "choosing"


_IDEAS_BY_SKILL = {
    Skill.READING: ("misread-card", "overlooked-card"),
    Skill.TURN: ("play-before-draw", "second-draw"),
    Skill.MATCHING: ("same-colour", "same-number", "no-shared-picture"),
    Skill.SEVERAL: ("missed-match", "fewer-cards"),
    Skill.NOTHING: ("miss-stays",),
    Skill.HEARTS: ("numbers-lead", "fewer-hearts-score", "hearts-are-points", "lead-missed"),
    Skill.PLAYED_CARD: ("played-card-taken", "played-card-leaves"),
    Skill.REFILLING: ("played-card-forgotten", "refill-miscounted"),
    Skill.TIES: ("tie-not-shared", "scores-without-hearts"),
    Skill.END: ("end-missed", "end-too-soon"),
    Skill.TOTAL: ("all-numbers-count", "best-colour-only", "hand-counts", "wrong-winner"),
    Skill.CHOOSING: ("numbers-without-hearts", "fewer-points"),
}
IDEAS = {idea: skill for skill, ideas in _IDEAS_BY_SKILL.items() for idea in ideas}

REFILL = "refill"
"""The prop of the new cards that come from the pile to the table."""
CROWNS = "crowns"
"""The prop that shows who leads, where a question keeps the points to itself."""
TAUGHT_WITH: dict[str, str] = {
    Prop.CENTRE: Skill.MATCHING,
    REFILL: Skill.REFILLING,
}


def mismatch(card: Card, others: Cards) -> Mistake:
    """Name the idea behind expecting `card` to take one of these, with which it has no picture."""
    for other in others:
        if other.colour is card.colour:
            return mistake("same-colour", card=card, other=other)
    for other in others:
        if other.number == card.number != 0:
            return mistake("same-number", card=card, other=other)
    return mistake("no-shared-picture", card=card, others=others, **pictures_of(card))


class PictureName(str):
    """A picture's name, as a fact of a note."""

    __slots__ = ()


def pictures_of(card: Card) -> dict[str, PictureName]:
    return {"first": PictureName(card.pictures[0]), "second": PictureName(card.pictures[1])}


def diagnose(match: Match, seat: int, action: str) -> Mistake | None:
    refusal = match.refusal(seat, action)
    idea = _IDEA_OF_REASON.get(refusal.reason) if refusal else None
    return mistake(idea) if idea else None


_IDEA_OF_REASON: dict[str, str] = {
    Reason.DRAW_FIRST: "play-before-draw",
    Reason.ALREADY_DRAWN: "second-draw",
}


def chance_missed(match: Match, seat: int, action: str) -> Mistake | None:
    """Playing a card while another would take all that it takes, and more."""
    view = match.view(seat)
    card = card_played(action, view.hand)
    if not card or action not in view.actions:
        return None
    taken = card.takes(view.table)
    if not any({*taken} < {*other.takes(view.table)} for other in view.hand):
        return None
    if not taken:
        return mismatch(card, view.table)
    return mistake("fewer-cards", card=card, taken=taken, count=len(taken))


def skills_shown(after: Match) -> tuple[str, ...]:
    if after.move and after.move.action == DRAW:
        return (Skill.TURN,)
    for event in after.events():
        if isinstance(event, events.Played) and event.taken:
            assert after.previous
            best = not chance_missed(after.previous, event.seat, play_action(event.card))
            several = [Skill.SEVERAL] if len(event.taken) > 1 and best else []
            return (Skill.MATCHING, *several)
    return ()


def rules_in_play(match: Match, seat: int) -> tuple[str, ...]:
    view = match.view(seat)
    skills: list[str] = []
    for event in match.events(seat):
        if isinstance(event, events.Played):
            skills += _rules_of_play(event, seat)
        elif isinstance(event, events.Refilled) and match.move and match.move.seat != seat:
            skills.append(Skill.REFILLING)
    if view.phase is Phase.OVER:
        return (*skills, Skill.TOTAL, Skill.END) if not view.pile_size else (*skills, Skill.TOTAL)
    if DRAW in view.actions:
        return (*skills, Skill.TURN)
    if view.actions:
        # These wait for the moment of choosing a card, when they matter.
        skills.append(Skill.MATCHING)
        tallies = view.tallies
        if any(card.hearts for card in view.taken[seat]):
            skills.append(Skill.HEARTS)
        if any(len(tally.leaders) > 1 for tally in tallies):
            skills.append(Skill.TIES)
        if any(t.sums[seat] and t.leaders and seat not in t.leaders for t in tallies):
            skills.append(Skill.CHOOSING)
        if view.end_is_near and not view.together:
            skills.append(Skill.END)
    return tuple(skills)


def _rules_of_play(played: events.Played, seat: int) -> list[str]:
    if not played.taken:
        return [Skill.NOTHING]
    if played.seat != seat:
        return []
    return [Skill.SEVERAL, Skill.PLAYED_CARD] if len(played.taken) > 1 else [Skill.PLAYED_CARD]
