"""Four periods of Cocofors, and its ten words."""

from rules_engine.cocofors.cards import Symbol
from webapp.games.api.pictures import ANY_CARD, Sign, lying
from webapp.games.api.plans import ReadyPlan, Word
from webapp.games.api.teaching import N_
from webapp.games.cocofors.teaching import drawings

PLANS = (
    ReadyPlan(
        N_("First games"),
        N_("Find a card that goes: a bigger one, the chifumi or a diamond."),
        ("higher", "chifumi", "diamond"),
        N_("Play with the cards from 1 to 5, three each, face up."),
        N_("Ask “Same symbol?”, then “Bigger?”, and count to ten in silence before helping."),
        {"game-size": ["small"], "rounds": ["1"], "specials": []},
    ),
    ReadyPlan(
        N_("Drawing and counting"),
        N_("Choose between playing and drawing, and count the points of a round."),
        ("drawing", "scoring"),
        N_("Play with five cards each. The winner counts the points with counters."),
        N_("Before a pupil draws, have them try each card against the top one."),
        {"game-size": ["medium"], "rounds": ["1"], "specials": []},
    ),
    ReadyPlan(
        N_("The characters"),
        N_("Notice a character on a card, and do what it says."),
        ("seated", "glasses"),
        N_("Play with five cards each, the sitting character and the glasses."),
        N_("Mime each character with the pupil when its card is played."),
        {"game-size": ["medium"], "rounds": ["1"], "specials": ["seated", "glasses"]},
    ),
    ReadyPlan(
        N_("The whole game"),
        N_("Follow a change of direction, and tap for a hat."),
        ("profile", "hat"),
        N_("Play one whole round, with no race for the hat."),
        N_("Lay an arrow on the table, and have a pupil turn it at each profile."),
        {
            "game-size": ["whole"],
            "rounds": ["1"],
            "specials": ["seated", "profile", "hat", "glasses"],
        },
    ),
)

GLOSSARY = (
    Word(N_("a card"), (ANY_CARD,)),
    Word(N_("my turn"), (Sign.PRESS,)),
    Word(N_("to play a card"), (lying(ANY_CARD, ANY_CARD),)),
    Word(N_("bigger"), (Sign.BIGGER,)),
    Word(N_("the chifumi"), (drawings.pair(Symbol.BRANCH),)),
    Word(N_("the diamond"), (drawings.DIAMOND,)),
    Word(N_("to draw"), (Sign.DRAW,)),
    Word(N_("to keep"), (Sign.KEEP,)),
    Word(N_("to tap"), (Sign.TAP,)),
    Word(N_("the points"), (Sign.POINTS,)),
)
