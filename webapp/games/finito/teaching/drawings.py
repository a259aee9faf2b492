"""The picture sentence of each note. An empty one is for what the stage already shows."""

from typing import Any

from rules_engine.finito.cards import Card, Cards, Colour
from rules_engine.finito.teaching.questions import CardDestination
from rules_engine.finito.teaching.skills import Skill
from webapp.games.api.drawings import (
    ANY_CARD,
    ME,
    WHICH_CARD,
    Drawing,
    added,
    points,
    totals,
    verdict,
    who,
    worked,
)
from webapp.games.api.pictures import (
    Figure,
    Picture,
    Pictures,
    Sign,
    card_with,
    face,
    faces,
    piece,
    right,
    together,
    without,
    wrong,
)

THEN = Sign.THEN
HEART = piece("heart", "")

ANSWERS: dict[str, Pictures] = {
    CardDestination.ON_TABLE: (Sign.TABLE,),
    CardDestination.UNDER_PILE: (Sign.UNDER_PILE,),
    CardDestination.WITH_MINE: (Sign.TAKE,),
}

_A_NUMBER = card_with(3)
_TAKES_NOTHING = (without(Sign.TAKE), THEN, Sign.UNDER_PILE)
_DRAW_THEN_PLAY = (together(1, Sign.DRAW), THEN, together(2, Sign.PUT_ON))
_PILE_ENDS = (together(0, Sign.NO_PILE), THEN, Sign.END)
_HAND_LEFT = (Sign.CARDS, Sign.SAME, points(0))


def _picture(name: str) -> Figure:
    return piece("picture", name)


def _shape(colour: Colour) -> Figure:
    return piece("colour", colour)


def _heart(colour: Colour) -> Figure:
    return piece("heart", colour)


def _pictures_on(*cards: Card) -> Figure:
    names = dict.fromkeys(name for card in cards for name in card.pictures)
    return together(*map(_picture, names))


def _sought(facts: Any) -> Picture:
    if hasattr(facts, "picture"):
        return _picture(facts.picture)
    return _shape(facts.colour) if hasattr(facts, "colour") else HEART


def _find(facts: Any) -> Pictures:
    return (Sign.FIND, _sought(facts))


def _lacks(facts: Any) -> Pictures:
    return (wrong(face(facts.card)), without(_sought(facts)))


def _i_play(card: Card) -> Picture:
    return together(ME, Sign.PUT_ON, face(card))


def _same_picture(facts: Any) -> Pictures:
    """With a picture of the step's own cards, as a deck may lack any other."""
    card = facts.card if hasattr(facts, "card") else facts.table[0]
    each = (together(_picture(name), Sign.SAME, _picture(name)) for name in card.pictures)
    return (*each, THEN, Sign.TAKE)


def _mismatch(facts: Any) -> Pictures:
    others: Cards = facts.others if hasattr(facts, "others") else (facts.other,)
    if len(others) > 1:
        return (wrong(face(facts.card)), _pictures_on(facts.card), Sign.DIFFERENT, Sign.TABLE)
    return (
        wrong(face(facts.card), face(others[0])),
        _pictures_on(facts.card),
        Sign.DIFFERENT,
        _pictures_on(*others),
    )


def _takes(facts: Any) -> Pictures:
    shared = [name for name in facts.card.pictures if any(name in c.pictures for c in facts.taken)]
    each = (together(_picture(name), Sign.SAME, _picture(name)) for name in shared)
    return (*each, THEN, together(Sign.TAKE, *map(face, facts.taken)))


def _does_take(facts: Any) -> Pictures:
    return (face(facts.card), _picture(facts.picture), face(facts.other), THEN, Sign.TAKE)


def _not_on_table(facts: Any) -> Pictures:
    return (Sign.TABLE, without(_picture(facts.first)), without(_picture(facts.second)))


def _hearts(facts: Any) -> Pictures:
    heart = _heart(facts.colour)
    return (together(ME, facts.mine, heart), together(who(facts.seat), facts.theirs, heart))


def _tied(facts: Any) -> Pictures:
    mine, theirs = _hearts(facts)
    return (mine, Sign.SAME, theirs)


def _leader(facts: Any) -> Pictures:
    leader = ME if facts.mine > facts.theirs else who(facts.seat)
    return (*_hearts(facts), THEN, together(leader, Sign.LEAD))


def _most_hearts(facts: Any) -> Pictures:
    heart = _heart(facts.colour) if hasattr(facts, "colour") else HEART
    return (together(heart, Sign.BIGGER), THEN, Sign.LEAD, THEN, Sign.POINTS)


def _no_heart(facts: Any) -> Pictures:
    return (together(0, _heart(facts.colour)), THEN, together(Sign.NOBODY, Sign.LEAD))


def _to_add(facts: Any) -> Pictures:
    return (together(ME, Sign.LEAD), THEN, together(*added(map(face, facts.cards))))


def _gaps(facts: Any) -> Pictures:
    """The table once the card is played: what is left, the card, and the places to fill."""
    left = facts.size - len(facts.taken)
    places = (*[ANY_CARD] * left, face(facts.card), *[WHICH_CARD] * (len(facts.taken) - 1))
    return (together(*places), Sign.SAME, facts.size)


def _misses(count: int) -> Picture:
    return together(count, without(Sign.TAKE))


SKILLS: dict[str, Drawing] = {
    Skill.READING: lambda f: (right(card_with(_sought(f))),),
    Skill.TURN: _DRAW_THEN_PLAY,
    Skill.MATCHING: _same_picture,
    Skill.SEVERAL: lambda f: (*_same_picture(f), Sign.ALL),
    Skill.NOTHING: _TAKES_NOTHING,
    Skill.HEARTS: _most_hearts,
    Skill.PLAYED_CARD: lambda f: (Sign.TAKE, THEN, together(face(f.card), Sign.TABLE)),
    Skill.REFILLING: _gaps,
    Skill.TIES: lambda f: (
        together(_heart(f.colour), Sign.SAME, _heart(f.colour)),
        THEN,
        together(Sign.LEAD, Sign.LEAD),
    ),
    Skill.END: _PILE_ENDS,
    Skill.TOTAL: (right(Sign.LEAD, Sign.POINTS), wrong(without(Sign.LEAD), Sign.POINTS)),
    Skill.CHOOSING: lambda f: (
        together(without(Sign.LEAD), THEN, _heart(f.colour)),
        together(Sign.LEAD, THEN, _A_NUMBER),
    ),
}

OPENINGS: dict[str, Drawing] = {
    "goal": (),
    "pictures-only": lambda f: (
        Sign.CAREFUL,
        wrong(_shape(f.card.colour), Sign.SAME, _shape(f.card.colour)),
    ),
    "pile": (),
    "hand-left": _HAND_LEFT,
}

RULES: dict[str, Drawing] = {
    "goes-under-pile": _TAKES_NOTHING,
    "no-heart": _no_heart,
    "own-numbers": (
        Sign.LEAD,
        THEN,
        together(ANY_CARD, Sign.PLUS, ANY_CARD),
        Sign.SAME,
        Sign.POINTS,
    ),
    "highest-wins": (together(Sign.POINTS, Sign.BIGGER), THEN, Sign.WIN),
    "stuck": lambda f: (_misses(f.most), THEN, Sign.END),
}

GIVEN: dict[str, Drawing] = {
    "table": (),
    "table-more": (),
    "table-card": (),
    "holds": (),
    "hearts": (),
    "my-numbers": (),
    "takes-from-full": (),
    "totals": totals,
    "pile-empty": (),
    "pile-count": (),
    "misses-count": lambda f: (_misses(f.count),),
}

PROMPTS: dict[str, Drawing] = {
    "take": (together(ME, Sign.PUT_ON, WHICH_CARD), THEN, Sign.TAKE),
    "take-most": (together(ME, Sign.PUT_ON, WHICH_CARD), THEN, together(Sign.TAKE, Sign.BIGGER)),
    "lead": lambda f: (
        together(ME, Sign.PUT_ON, WHICH_CARD),
        THEN,
        together(ME, Sign.LEAD, _shape(f.colour)),
    ),
    "score-most": (
        together(ME, Sign.PUT_ON, WHICH_CARD),
        THEN,
        Sign.TAKE,
        THEN,
        together(Sign.POINTS, Sign.BIGGER),
    ),
    "better-card": (together(Sign.TAKE, WHICH_CARD), THEN, together(Sign.POINTS, Sign.BIGGER)),
    "find-picture": _find,
    "find-colour": _find,
    "find-heart": _find,
    "one-taken": lambda f: (_i_play(f.card), THEN, together(Sign.TAKE, WHICH_CARD)),
    "all-taken": lambda f: (_i_play(f.card), THEN, together(Sign.TAKE, Sign.ALL, WHICH_CARD)),
    "how-many-taken": lambda f: (_i_play(f.card), THEN, together(Sign.TAKE, Sign.HOW_MANY)),
    "goes-under": lambda f: (_i_play(f.card), THEN, Sign.UNDER_PILE, Sign.QUESTION),
    "where-it-goes": lambda f: (_i_play(f.card), THEN, together(face(f.card), THEN, Sign.QUESTION)),
    "refill": lambda f: (
        together(face(f.card), Sign.TAKE, *map(face, f.taken)),
        THEN,
        together(Sign.HOW_MANY, Sign.DRAW),
        THEN,
        together(Sign.TABLE, f.size),
    ),
    "who-scores": lambda f: (Sign.WHO, Sign.LEAD, _shape(f.colour)),
    "colour-points": lambda f: (ME, Sign.HOW_MANY, Sign.POINTS, _shape(f.colour)),
    "total": (Sign.END, THEN, together(ME, Sign.HOW_MANY, Sign.POINTS)),
    "who-wins": (Sign.WHO, Sign.WIN),
    "over": lambda f: (_i_play(f.card), THEN, Sign.END, Sign.QUESTION),
}

CLUES: dict[str, Drawing] = {
    "clue-draw": (together(ANY_CARD, ANY_CARD), Sign.PLUS, together(Sign.DRAW, 1)),
    "clue-picture": _find,
    "clue-find-picture": lambda f: (Sign.FIND, card_with(_sought(f), Sign.QUESTION)),
    "clue-find-colour": lambda f: (Sign.FIND, card_with(_sought(f))),
    "clue-find-heart": (Sign.FIND, card_with(HEART)),
    "clue-pictures": lambda f: (Sign.FIND, _picture(f.first), Sign.FIND, _picture(f.second)),
    "clue-takes": _does_take,
    "clue-takes-nothing": lambda f: (face(f.card), THEN, without(Sign.TAKE)),
    "clue-refill": _gaps,
    "clue-leader": lambda f: (*_hearts(f), together(Sign.BIGGER, Sign.QUESTION)),
    "clue-tie": _tied,
    "clue-nobody": _hearts,
    "clue-add": _to_add,
    "clue-behind": lambda f: (*_hearts(f), THEN, together(ME, without(Sign.LEAD))),
    "clue-total": _to_add,
    "clue-wins": lambda f: (*totals(f), together(Sign.BIGGER, Sign.QUESTION)),
    "clue-pile": (Sign.PILE, Sign.SAME, 0, Sign.QUESTION),
    "clue-misses": lambda f: (f.count, Sign.SAME, f.most, Sign.QUESTION),
    "clue-leading": (together(ME, Sign.LEAD), THEN, together(Sign.TAKE, _A_NUMBER)),
    "clue-not-leading": lambda f: (
        together(ME, without(Sign.LEAD)),
        THEN,
        together(Sign.TAKE, _heart(f.colour)),
    ),
}

REASONS: dict[str, Drawing] = {
    "why-draw": (right(1, Sign.DRAW), THEN, together(2, Sign.PUT_ON)),
    "why-picture": _takes,
    "why-two-pictures": _takes,
    "why-nothing": lambda f: (face(f.card), *_TAKES_NOTHING),
    "why-lead": lambda f: (together(Sign.TAKE, *map(face, f.taken)), THEN, together(ME, Sign.LEAD)),
    "why-heart-first": lambda f: (face(f.card), THEN, Sign.LEAD, THEN, points(f.count)),
    "why-number-first": lambda f: (Sign.LEAD, Sign.PLUS, face(f.card), THEN, points(f.count)),
    "why-found": lambda f: (_sought(f), right(face(f.card))),
    "why-not-there": lambda f: (Sign.CARDS, without(_sought(f))),
    "why-on-table": lambda f: (
        together(Sign.TAKE, *map(face, f.taken)),
        together(Sign.TABLE, face(f.card)),
    ),
    "why-refill": lambda f: (
        together(Sign.TABLE, f.left),
        Sign.PLUS,
        together(Sign.DRAW, f.count),
        Sign.SAME,
        f.size,
    ),
    "why-no-refill": lambda f: (*_gaps(f), THEN, together(Sign.DRAW, 0)),
    "why-leader": _leader,
    "why-tie": lambda f: (*_tied(f), THEN, together(ME, who(f.seat), Sign.LEAD)),
    "why-nobody": _no_heart,
    "why-points": lambda f: (together(ME, Sign.LEAD), THEN, *worked(f.sum), Sign.POINTS),
    "why-no-points": lambda f: (together(who(f.seat), Sign.LEAD), together(ME, 0, Sign.POINTS)),
    "why-total": lambda f: (Sign.LEAD, faces(f.cards), THEN, *worked(f.sum), Sign.POINTS),
    "why-wins": verdict,
    "why-shared-win": verdict,
    "why-pile-over": _PILE_ENDS,
    "why-pile-goes-on": lambda f: (together(f.count, Sign.PILE), THEN, without(Sign.END)),
    "why-misses-over": lambda f: (_misses(f.most), THEN, Sign.END),
    "why-misses-goes-on": lambda f: (f.count, Sign.DIFFERENT, f.most, THEN, without(Sign.END)),
}

MISTAKES: dict[str, Drawing] = {
    "lacks-picture": _lacks,
    "lacks-colour": _lacks,
    "lacks-heart": _lacks,
    "overlooked-card": lambda f: (Sign.CARDS, right(card_with(_sought(f)))),
    "play-before-draw": _DRAW_THEN_PLAY,
    "second-draw": (right(1, Sign.DRAW), wrong(2, Sign.DRAW)),
    "same-colour": _mismatch,
    "same-number": _mismatch,
    "no-shared-picture": _mismatch,
    "missed-match": lambda f: (Sign.FIND, Sign.PLUS, 1, _picture(f.picture)),
    "does-take": _does_take,
    "fewer-cards": lambda f: (wrong(face(f.card), Sign.TAKE, f.count), Sign.FIND, Sign.BIGGER),
    "miss-stays": _not_on_table,
    "numbers-lead": lambda f: (wrong(_A_NUMBER), right(_heart(f.colour)), THEN, Sign.LEAD),
    "fewer-hearts-score": _hearts,
    "hearts-are-points": lambda f: (_heart(f.colour), Sign.DIFFERENT, Sign.POINTS),
    "lead-missed": lambda f: (face(f.card), THEN, wrong(Sign.TAKE, _heart(f.colour))),
    "played-card-taken": lambda f: (
        wrong(Sign.TAKE, face(f.card)),
        right(Sign.TAKE, *map(face, f.taken)),
    ),
    "played-card-forgotten": _gaps,
    "refill-miscounted": lambda f: (
        together(Sign.DRAW, f.added),
        THEN,
        wrong(Sign.TABLE, f.total),
        right(Sign.TABLE, f.size),
    ),
    "tie-not-shared": _tied,
    "scores-without-hearts": lambda f: (together(0, _heart(f.colour)), THEN, without(Sign.LEAD)),
    "all-numbers-count": lambda f: (without(Sign.LEAD), faces(f.cards), Sign.SAME, points(0)),
    "best-colour-only": lambda f: (Sign.ALL, *_to_add(f)),
    "hand-counts": _HAND_LEFT,
    "wrong-winner": lambda f: (*totals(f), together(Sign.BIGGER, Sign.QUESTION)),
    "equal-totals": lambda f: (totals(f)[0], Sign.SAME, totals(f)[1]),
    "numbers-without-hearts": lambda f: (without(Sign.LEAD), face(f.card), Sign.SAME, points(0)),
    "fewer-points": lambda f: (wrong(*map(face, f.taken), f.count, Sign.POINTS), Sign.BIGGER),
}

NOTES = OPENINGS | RULES | GIVEN | PROMPTS | CLUES | REASONS | MISTAKES
