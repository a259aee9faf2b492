"""The pictures beside each sentence of the main rules."""

from typing import Any

from webapp.games.api.drawings import ME, Drawing, each, who
from webapp.games.api.pictures import (
    ANY_CARD,
    WHICH_CARD,
    Picture,
    Pictures,
    Sign,
    card_with,
    face,
    piece,
    right,
    together,
    without,
    wrong,
)

HEART = piece("heart", "red")


def picture(name: str) -> Picture:
    return piece("picture", name)


def _heart(facts: Any) -> Picture:
    return piece("heart", facts.colour)


def _sought(facts: Any) -> Pictures:
    if hasattr(facts, "picture"):
        return (card_with(picture(facts.picture)),)
    return (card_with(piece("colour", facts.colour) if hasattr(facts, "colour") else HEART),)


def _twins(facts: Any) -> Pictures:
    return (picture(facts.picture), picture(facts.picture), Sign.TAKE)


def _taken(facts: Any) -> Pictures:
    return (*map(face, facts.taken[:2]), Sign.TAKE)


def _neither_picture(facts: Any) -> Pictures:
    return (without(picture(facts.first)), without(picture(facts.second)))


def _refused(facts: Any) -> Pictures:
    return (wrong(face(facts.card)),)


def _leader(facts: Any) -> Pictures:
    return (ME if facts.mine > facts.theirs else who(facts.seat), _heart(facts), Sign.LEAD)


def _to_count(facts: Any) -> Pictures:
    return (*map(face, facts.cards[:2]), Sign.POINTS)


NOTES: dict[str, Drawing] = {
    **each("find-picture find-colour find-heart overlooked-card clue-picture", _sought),
    **each("clue-find-picture clue-find-colour clue-find-heart", _sought),
    **each("lacks-picture lacks-colour lacks-heart no-shared-picture", _refused),
    "why-found": lambda f: (right(face(f.card)),),
    "why-not-there": lambda f: (without(*_sought(f)),),
    "take-turn": (ME,),
    "take": (WHICH_CARD, Sign.TAKE),
    **each("one-taken card-or-pile where-it-goes", lambda f: (face(f.card), Sign.QUESTION)),
    **each("rule-matching clue-takes does-take missed-match", _twins),
    **each("same-colour same-number", lambda f: (wrong(face(f.card), face(f.other)),)),
    "clue-pictures": lambda f: (picture(f.first), picture(f.second)),
    **each("why-picture why-two-pictures", _taken),
    **each("rule-turn why-draw", (Sign.DRAW, WHICH_CARD)),
    **each("clue-draw play-before-draw", (Sign.DRAW,)),
    "second-draw": (wrong(Sign.DRAW),),
    **each("take-most rule-several", (together(Sign.TAKE, 2),)),
    "fewer-cards": (Sign.TAKE, Sign.BIGGER),
    "how-many-taken": lambda f: (face(f.card), Sign.TAKE, Sign.QUESTION),
    **each("rule-nothing why-nothing", lambda f: (face(f.card), Sign.UNDER_PILE)),
    **each("clue-takes-nothing miss-stays", _neither_picture),
    **each("rule-played-card why-on-table played-card-taken", (ANY_CARD, ANY_CARD, ANY_CARD)),
    **each("refill rule-refilling clue-refill refill-miscounted", (Sign.DRAW, 6, ANY_CARD)),
    "played-card-forgotten": lambda f: (right(face(f.card)),),
    **each("why-refill why-no-refill", lambda f: (f.count, Sign.DRAW)),
    **each("lead not-leading", lambda f: (face(f.card), Sign.TAKE)),
    "leading": lambda f: (Sign.LEAD, face(f.card), Sign.TAKE),
    **each("rule-hearts lead-missed", lambda f: (_heart(f), Sign.LEAD)),
    **each("numbers-lead numbers-without-hearts", lambda f: (_heart(f), Sign.LEAD)),
    "why-lead": lambda f: (ME, _heart(f), Sign.LEAD),
    "who-scores": lambda f: (_heart(f), Sign.LEAD, Sign.QUESTION),
    **each("why-leader why-no-points", _leader),
    **each("clue-leader fewer-hearts-score", lambda f: (_heart(f), Sign.BIGGER, Sign.QUESTION)),
    "clue-behind": (ME, without(Sign.LEAD)),
    **each("colour-points total", (ME, Sign.POINTS, Sign.QUESTION)),
    **each("own-numbers rule-total clue-add clue-total best-colour-only", _to_count),
    "hearts-are-points": lambda f: (_heart(f), without(Sign.POINTS)),
    **each("all-numbers-count hand-counts", lambda f: (wrong(*map(face, f.cards[:2])),)),
    **each("why-points why-total", lambda f: (ME, sum(f.sum.terms), Sign.POINTS)),
    **each("who-wins highest-wins clue-wins wrong-winner why-wins", (Sign.POINTS, Sign.BIGGER)),
    **each("shared-win equal-totals why-shared-win", (Sign.LEAD, Sign.LEAD)),
    **each("score-most card-that-scores", (WHICH_CARD, Sign.POINTS)),
    "clue-crown": (Sign.LEAD,),
    "fewer-points": (Sign.POINTS, Sign.BIGGER),
    **each("why-heart-first why-number-first", lambda f: (face(f.card), f.count, Sign.POINTS)),
}
