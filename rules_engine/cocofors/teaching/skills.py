"""The rules of Cocofors as skills, the mistaken ideas about them, and how a game shows both."""

from enum import StrEnum

from rules_engine.cocofors import events
from rules_engine.cocofors.cards import CHIFUMI, Card, Character, PlayRule
from rules_engine.cocofors.rules import DRAW, KEEP, TAP
from rules_engine.cocofors.state import View
from rules_engine.game import Phase, Reason, play_action
from rules_engine.match import Match
from rules_engine.teaching.tasks import Mistake, Prop, mistake, note, seats


class Skill(StrEnum):
    READING = "reading"
    HIGHER = "higher"
    CHIFUMI = "chifumi"
    DIAMOND = "diamond"
    DRAWING = "drawing"
    PLAY_OR_KEEP = "play-or-keep"
    EMPTY_PILE = "empty-pile"
    SEATED = "seated"
    FIRST_CARD = "first-card"
    GLASSES = "glasses"
    LAST_CARD = "last-card"
    TURNS = "turns"
    PROFILE = "profile"
    HAT = "hat"
    SHOWN_HAND = "shown-hand"
    ROUND_SCORE = "round-score"
    NEXT_ROUND = "next-round"
    GAME_SCORE = "game-score"


_IDEAS_BY_SKILL = {
    Skill.READING: ("misread-symbol", "misread-number", "overlooked-card"),
    Skill.HIGHER: ("lower-number", "equal-number", "bigger-elsewhere", "missed-higher"),
    Skill.CHIFUMI: ("chifumi-backwards", "chifumi-across", "missed-chifumi"),
    Skill.DIAMOND: ("anything-on-diamond", "missed-diamond"),
    Skill.DRAWING: ("needless-draw",),
    Skill.PLAY_OR_KEEP: ("second-draw", "old-card-after-draw", "keep-without-draw"),
    Skill.EMPTY_PILE: ("empty-pile-ends", "no-reshuffle", "reshuffle-of-nothing"),
    Skill.SEATED: ("missed-seated", "wrong-drawers", "character-imagined"),
    Skill.FIRST_CARD: ("first-card-acts",),
    Skill.GLASSES: ("missed-glasses", "turn-imagined"),
    Skill.LAST_CARD: ("glasses-win", "last-card-acts", "glasses-kept-last"),
    Skill.TURNS: ("wrong-way-round", "out-of-turn"),
    Skill.PROFILE: ("missed-profile", "profile-for-two"),
    Skill.HAT: ("missed-hat", "covered-hat", "needless-tap"),
    Skill.SHOWN_HAND: ("wrong-hand-shown", "play-during-race"),
    Skill.ROUND_SCORE: ("cards-counted", "hand-left-out", "own-card-counted", "loser-scores"),
    Skill.NEXT_ROUND: ("winner-starts", "wrong-starter"),
    Skill.GAME_SCORE: ("last-round-wins", "lower-total-wins", "tie-not-shared"),
}
IDEAS = {idea: skill for skill, ideas in _IDEAS_BY_SKILL.items() for idea in ideas}
RARE = (
    Skill.EMPTY_PILE,
    Skill.FIRST_CARD,
    Skill.SHOWN_HAND,
    Skill.NEXT_ROUND,
    Skill.GAME_SCORE,
)


CIRCLE = "chifumi"
"""The prop that shows the chifumi's four pairs."""
TAUGHT_WITH: dict[str, str] = {
    Prop.CENTRE: Skill.HIGHER,
    CIRCLE: Skill.CHIFUMI,
    Prop.PILE: Skill.DRAWING,
    DRAW: Skill.DRAWING,
    KEEP: Skill.PLAY_OR_KEEP,
    TAP: Skill.HAT,
}


def misplay_idea(card: Card, top: Card) -> str:
    """Name the idea behind trying a card that does not go on `top`."""
    if card.symbol is top.symbol:
        return "lower-number"
    if card.number == top.number:
        return "equal-number"
    if CHIFUMI[card.symbol] is top.symbol:
        return "chifumi-backwards"
    if top.diamond:
        return "anything-on-diamond"
    return "bigger-elsewhere" if card.number > top.number else "chifumi-across"


def misplay(card: Card, top: Card) -> Mistake:
    idea = misplay_idea(card, top)
    return mistake(idea, card=card, top=top, symbol=card.symbol, top_symbol=top.symbol)


def last_hat(view: View) -> Card:
    return next((card for card in view.discard if Character.HAT in card.characters), view.top)


def overlooked(card: Card, top: Card) -> Mistake:
    """Name the idea behind not seeing that a card goes on `top`."""
    return mistake(f"missed-{card.rule_onto(top)}", card=card, top=top)


def diagnose(match: Match, seat: int, action: str) -> Mistake | None:
    refusal = match.refusal(seat, action)
    if refusal is None:
        return _forgotten_tap(match, seat, action)
    match refusal.reason:
        case Reason.TOO_LOW | Reason.WRONG_SYMBOL:
            return misplay(*refusal.cards)
        case Reason.MUST_PLAY:
            return _needless_draw(refusal.cards, match.view(seat).top)
        case Reason.PLAY_OR_KEEP:
            idea = "second-draw" if action == DRAW else "old-card-after-draw"
            return mistake(idea, card=refusal.cards[0])
    plain_idea = _PLAIN_IDEAS.get(refusal.reason)
    return mistake(plain_idea, seat=seats(match.turn)) if plain_idea else None


_PLAIN_IDEAS: dict[str, str] = {
    Reason.NOTHING_TO_KEEP: "keep-without-draw",
    Reason.NOTHING_TO_TAP: "needless-tap",
    Reason.TAP_FIRST: "play-during-race",
    Reason.NOT_YOUR_TURN: "out-of-turn",
}


def _needless_draw(playable: tuple[Card, ...], top: Card) -> Mistake:
    ways = {card.rule_onto(top) for card in playable}
    if len(ways) == 1 and PlayRule.HIGHER not in ways:
        return Mistake(
            overlooked(playable[0], top).idea, note("must-play", card=playable[0], top=top)
        )
    return Mistake("needless-draw", note("must-play", top=top))


def _forgotten_tap(match: Match, seat: int, action: str) -> Mistake | None:
    view = match.view(seat)
    if action in (TAP, KEEP) or seat not in view.owe_tap:
        return None
    if match.play(seat, action).phase is not Phase.PLAYING:
        return None  # The end of a round cancels the debt.
    hat = last_hat(view)
    return mistake("missed-hat" if hat == view.top else "covered-hat", card=hat)


def _winning_glasses(view: View) -> list[Card]:
    """Return the glasses that empty a hand of two in one turn, if the other card would not."""
    if len(view.hand) != 2 or any(play_action(card) not in view.actions for card in view.hand):
        return []
    return [
        first
        for first, last in (view.hand, view.hand[::-1])
        if Character.GLASSES in {*view.characters(first)} - {*view.characters(last)}
        and last.rule_onto(first)
    ]


def chance_missed(match: Match, seat: int, action: str) -> Mistake | None:
    view = match.view(seat)
    if not (glasses := _winning_glasses(view)):
        return None
    played = (card for card in view.hand if play_action(card) == action and card not in glasses)
    return next((mistake("glasses-kept-last", card=card) for card in played), None)


def skills_shown(after: Match) -> tuple[str, ...]:
    if not after.move or not after.previous:
        return ()
    seat, action = after.move
    before = after.previous.view(seat)
    skills: list[str] = []
    if action == TAP:
        return (Skill.HAT,)
    if before.drawn:
        skills.append(Skill.PLAY_OR_KEEP)
    elif action == DRAW:
        skills.append(Skill.DRAWING)
    if any(isinstance(event, events.PlaysAgain) for event in after.previous.events()):
        skills.append(Skill.GLASSES)
    if action in map(play_action, _winning_glasses(before)):
        skills.append(Skill.LAST_CARD)
    if not before.drawn:
        skills += [Skill(e.way) for e in after.events() if isinstance(e, events.Played)]
    return tuple(skills)


_SKILL_OF_EVENT: dict[type, Skill] = {
    events.Reshuffled: Skill.EMPTY_PILE,
    events.FoundNothing: Skill.EMPTY_PILE,
    events.HandShown: Skill.SHOWN_HAND,
    events.RoundWon: Skill.ROUND_SCORE,
}


def rules_in_play(match: Match, seat: int) -> tuple[str, ...]:
    view = match.view(seat)
    skills: list[str] = []
    if match.previous is None:
        skills += [Skill.FIRST_CARD] if view.characters(view.top) else []
        skills.append(Skill.TURNS)
    for event in match.events(seat):
        if isinstance(event, events.Played):
            skills.append(Skill(event.way))
            if view.phase is Phase.PLAYING:
                skills += map(Skill, event.characters)
        elif type(event) in _SKILL_OF_EVENT:
            skills.append(_SKILL_OF_EVENT[type(event)])
    if view.phase is not Phase.PLAYING:
        if view.rounds > 1:
            skills.append(Skill.GAME_SCORE if view.phase is Phase.OVER else Skill.NEXT_ROUND)
    elif view.drawn:
        skills.append(Skill.PLAY_OR_KEEP)
    elif view.turn == seat:
        ways = [way for card in view.hand if (way := card.rule_onto(view.top))]
        skills.append(Skill(ways[0]) if ways else Skill.DRAWING)
        if ways and len(view.hand) == 1 and Character.GLASSES in view.characters(view.hand[0]):
            skills.append(Skill.LAST_CARD)
    return tuple(skills)
