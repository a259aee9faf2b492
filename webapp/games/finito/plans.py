"""Three periods of Finito, and its ten words."""

from webapp.games.api.pictures import ANY_CARD, Sign, card_with
from webapp.games.api.plans import ReadyPlan, Word
from webapp.games.api.teaching import N_
from webapp.games.finito.teaching.drawings import HEART, picture

PLANS = (
    ReadyPlan(
        N_("First games"),
        N_("Draw, then find a card with the same picture as one or more on the table."),
        ("matching", "several"),
        N_("Play together with the red and yellow cards, face up, until you have six hearts."),
        N_("Have the pupil put one finger on each of the two same pictures."),
        {"game-size": ["small"], "team": ["together"]},
    ),
    ReadyPlan(
        N_("Hearts decide"),
        N_("Compare the hearts of a colour, and add up its numbers."),
        ("nothing", "hearts"),
        N_("Play with two colours. Give a paper crown to whoever has most hearts in each."),
        N_("Line the hearts up side by side, so that the longer row shows who leads."),
        {"game-size": ["small"], "team": ["apart"]},
    ),
    ReadyPlan(
        N_("The whole game"),
        N_("Choose between a heart and a number, and count a whole game."),
        ("choosing", "end"),
        N_("Play with three colours or all five, and count one colour at a time."),
        N_("Ask “Do you have the crown?” before the pupil chooses a card."),
        {"game-size": ["whole"], "team": ["apart"]},
    ),
)

GLOSSARY = (
    Word(N_("a card"), (ANY_CARD,)),
    Word(N_("my turn"), (Sign.PRESS,)),
    Word(N_("to draw"), (Sign.DRAW,)),
    Word(N_("the same picture"), (picture("boat"), picture("boat"))),
    Word(N_("to take"), (Sign.TAKE,)),
    Word(N_("under the pile"), (Sign.UNDER_PILE,)),
    Word(N_("a heart"), (HEART,)),
    Word(N_("a number"), (card_with(3),)),
    Word(N_("the crown"), (Sign.LEAD,)),
    Word(N_("the points"), (Sign.POINTS,)),
)
