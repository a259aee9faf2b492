"""The pictures beside each sentence of the main rules."""

from typing import Any

from rules_engine.cocofors.cards import CHIFUMI, Card, Character, Symbol
from webapp.games.api.drawings import ME, Drawing, each, who
from webapp.games.api.pictures import (
    ANY_CARD,
    WHICH_CARD,
    Figure,
    Pictures,
    Sign,
    card_with,
    face,
    lying,
    piece,
    right,
    without,
    wrong,
)

SEATED, PROFILE, HAT, GLASSES = (piece("character", one) for one in Character)
DIAMOND = piece("symbol", "diamond")


def _symbol(name: Symbol) -> Figure:
    return piece("symbol", name)


def pair(top: Symbol) -> Figure:
    return lying(card_with(_symbol(CHIFUMI[top])), card_with(_symbol(top)))


def _on(card: Card, top: Card) -> Figure:
    return lying(face(card), face(top))


def _which(facts: Any) -> Pictures:
    return (lying(WHICH_CARD, face(facts.top)),)


def _higher(facts: Any) -> Pictures:
    return (lying(card_with(Sign.BIGGER), face(facts.top)),)


def _sought(facts: Any) -> Pictures:
    return (card_with(facts.number, _symbol(facts.symbol)),)


def _refused(facts: Any) -> Pictures:
    return (wrong(_on(facts.card, facts.top)),)


def _accepted(facts: Any) -> Pictures:
    return (right(_on(facts.card, facts.top)),)


def _to_count(facts: Any) -> Pictures:
    return (*map(face, facts.cards[:2]), Sign.POINTS) if len(facts.cards) < 3 else (Sign.POINTS,)


NOTES: dict[str, Drawing] = {
    **each("rule-reading find-card clue-find why-found", _sought),
    **each("misread-symbol misread-number", lambda f: (wrong(face(f.card)),)),
    "why-not-there": lambda f: (without(*_sought(f)),),
    "overlooked-card": lambda f: (card_with(_symbol(f.symbol)),),
    **each("play-card must-play missed-higher missed-chifumi missed-diamond", _which),
    "take-turn": lambda f: (ME, Sign.QUESTION),
    **each("rule-higher clue-higher", _higher),
    **each("pair clue-chifumi", lambda f: (pair(f.top_symbol),)),
    **each("rule-diamond clue-diamond", (lying(card_with(DIAMOND), ANY_CARD),)),
    **each("why-higher why-chifumi why-diamond", _accepted),
    **each("lower-number equal-number bigger-elsewhere anything-on-diamond", _refused),
    **each("chifumi-backwards chifumi-across", _refused),
    **each("maybe-none clue-stuck", (without(ANY_CARD),)),
    **each("rule-drawing why-draw", (without(ANY_CARD), Sign.DRAW)),
    **each("rule-play-or-keep why-keep", (ANY_CARD, Sign.KEEP)),
    **each("clue-drawn old-card-after-draw", lambda f: (face(f.card), Sign.KEEP)),
    "second-draw": (wrong(Sign.DRAW),),
    "keep-without-draw": (wrong(Sign.KEEP),),
    **each("play-seated rule-seated why-seated only-seated", (SEATED, Sign.DRAW)),
    **each("clue-seated missed-seated", (SEATED,)),
    **each("lacks-seated character-imagined clue-not-seated why-no-seated", (without(SEATED),)),
    **each("wrong-drawers clue-is-seated", (ME, without(Sign.DRAW))),
    "who-draws": lambda f: (face(f.card), Sign.DRAW, Sign.QUESTION),
    **each("play-glasses rule-glasses why-glasses only-glasses", (GLASSES, ME, Sign.AGAIN)),
    **each("rule-last-card why-last-glasses glasses-win", (GLASSES, ME, Sign.AGAIN)),
    **each("clue-glasses missed-glasses glasses-first clue-again", (GLASSES,)),
    **each("lacks-glasses turn-imagined why-no-glasses last-card-acts", (without(GLASSES),)),
    "glasses-kept-last": lambda f: (wrong(face(f.card)),),
    **each("win-round why-win last-wins", (ME, Sign.LEAD)),
    "last-card": lambda f: (face(f.card), Sign.LEAD, Sign.QUESTION),
    "who-is-next": lambda f: (face(f.card), Sign.QUESTION),
    **each("play-profile rule-profile why-profile missed-profile", (PROFILE, Sign.TURN_ROUND)),
    **each("clue-turned why-turned", (PROFILE, Sign.TURN_ROUND)),
    **each("two-players profile-for-two why-profile-for-two", (without(Sign.TURN_ROUND),)),
    "clue-profile": (PROFILE,),
    "lacks-profile": (without(PROFILE),),
    **each("follow-the-order clue-next wrong-way-round", (without(Sign.TURN_ROUND),)),
    **each("why-next out-of-turn", lambda f: (right(who(f.seat)),)),
    "react": lambda f: (face(f.card), Sign.QUESTION),
    **each("rule-hat clue-hat why-tap missed-hat covered-hat", (HAT, Sign.TAP)),
    "covered": (lying(ANY_CARD, card_with(HAT)), Sign.TAP),
    "needless-tap": (without(HAT), wrong(Sign.TAP)),
    "my-points": (ME, Sign.POINTS, Sign.QUESTION),
    "their-points": lambda f: (who(f.seat), Sign.POINTS, Sign.QUESTION),
    **each("rule-round-score clue-points cards-counted hand-left-out", _to_count),
    "why-points": lambda f: (ME, sum(f.sum.terms), Sign.POINTS),
    "own-card-counted": lambda f: (wrong(face(f.card)),),
    "winner-only": (Sign.LEAD, Sign.POINTS),
    **each(
        "clue-no-points why-no-points loser-scores", lambda f: (who(f.seat), without(Sign.POINTS))
    ),
}
