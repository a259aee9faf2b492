"""Four class periods that teach Cocofors."""

from webapp.games.api.plans import QUICK, USUAL_CHANGES, LessonPlan, Slot, Venue
from webapp.games.api.teaching import N_

_USUAL = {
    **USUAL_CHANGES,
    "screen-reader": N_(
        "Say aloud whatever you point at. Label the real cards in braille: the symbol’s "
        "initial, then the number."
    ),
}

PLANS = (
    LessonPlan(
        title=N_("Which card goes?"),
        aim=N_("Read a card, compare two numbers up to 10, and find a card that goes on another."),
        slots=(
            Slot(
                7,
                Venue.BOX,
                advice=N_(
                    "While pupils join, share out the cards. Each group sorts its own by "
                    "symbol, then from lowest to highest."
                ),
            ),
            Slot(
                5,
                Venue.PROJECTOR,
                "higher",
                N_("Hold up a real card beside the one on the screen."),
            ),
            Slot(9, Venue.LESSON, "higher"),
            Slot(6, Venue.MISSION, "higher"),
            Slot(
                11,
                Venue.PROJECTOR,
                "chifumi",
                N_("Give each symbol a gesture, and have the class mime each pair."),
            ),
            Slot(7, Venue.MISSION, "chifumi"),
        ),
        aide=N_(
            "Sit with one group. Ask “Same symbol?”, then “Higher?”, and count to ten in "
            "silence before helping. Never press for a pupil."
        ),
        changes={
            **_USUAL,
            "easy-numbers": N_(
                "Give them the cards from 1 to 5, to lay on a number line: the higher "
                "one is further along."
            ),
            "screen-reader": N_(
                "Hand them a real twig, stone, leaf and toy mushroom to stack in the "
                "chifumi’s order. Name every card aloud."
            ),
            QUICK: N_("Ask for the longest chain of real cards in which each goes on the last."),
        },
        signs=(
            N_("Looks at the symbol before the number."),
            N_("Does not lay a higher card of just any symbol."),
            N_("Uses the chifumi in one direction only."),
        ),
        options={},
    ),
    LessonPlan(
        title=N_("A first round"),
        aim=N_("Choose between playing and drawing, and play a round to its end, each in turn."),
        slots=(
            Slot(
                5,
                Venue.BOX,
                advice=N_(
                    "While pupils join, each group lays four cards in the chifumi’s circle, "
                    "from memory."
                ),
            ),
            Slot(4, Venue.DRILLS, "chifumi"),
            Slot(6, Venue.PROJECTOR, "diamond", N_("Have the class find the diamonds in the box.")),
            Slot(10, Venue.LESSON, "drawing"),
            Slot(10, Venue.TABLES, advice=N_("One round, with no special action.")),
            Slot(
                10,
                Venue.COMPANION,
                "referee",
                N_("The same round with the real cards. Pupils ask the tablet when they disagree."),
            ),
        ),
        aide=N_(
            "Before a pupil draws, have them try each of their cards on the top card. "
            "With the real cards, pass round an object that shows whose turn it is."
        ),
        changes={
            **_USUAL,
            "calm": N_(
                "Say beforehand that there will be one round, and that the luck of the "
                "deal counts. They may be the referee first."
            ),
            "easy-numbers": N_(
                "Deal four real cards each, face up, with a number line beside them."
            ),
            QUICK: N_(
                "Make them the referee, who must say why each card goes before asking the tablet."
            ),
        },
        signs=(
            N_("Checks all of their cards before drawing."),
            N_("Treats a diamond on the pile as an ordinary card."),
            N_("Waits for their turn, and notices when it comes."),
        ),
        options={"specials": []},
    ),
    LessonPlan(
        title=N_("The characters"),
        aim=N_(
            "Notice a detail on a card, and say what it changes: who draws, and who plays next."
        ),
        slots=(
            Slot(
                4,
                Venue.BOX,
                advice=N_(
                    "While pupils join, each group picks out the characters who sit, wear "
                    "glasses or are in profile."
                ),
            ),
            Slot(8, Venue.PROJECTOR, "seated"),
            Slot(9, Venue.LESSON, "glasses"),
            Slot(
                9,
                Venue.PROJECTOR,
                "profile",
                N_(
                    "Have four pupils pass a ball round, and reverse it when you hold up a profile."
                ),
            ),
            Slot(5, Venue.MISSION, "profile"),
            Slot(10, Venue.TABLES, advice=N_("One round with these three characters.")),
        ),
        aide=N_(
            "After each card, ask “What is the character doing?”. Keep a paper arrow on "
            "the table, which the pupil turns over at each profile."
        ),
        changes={
            **_USUAL,
            "big-and-clear": N_(
                "The characters are small on the real cards: give a magnifier, or stick a "
                "large mark on each."
            ),
            "screen-reader": N_(
                "Have the players say their names in turn, in both directions. Add the "
                "character to each braille label."
            ),
            "calm": N_(
                "Warn them that a sitting character makes everybody draw: it is aimed at nobody."
            ),
            QUICK: N_("Ask for a hand of three real cards that can all be played in one go."),
        },
        signs=(
            N_("Looks at the character as well as the number."),
            N_("Says who plays next after a profile."),
            N_("Plays the glasses before their last card."),
        ),
        options={"specials": ["seated", "profile", "glasses"]},
    ),
    LessonPlan(
        title=N_("A real game"),
        aim=N_(
            "Keep watch during the others’ turns, add up a round’s points, and play with "
            "the real cards."
        ),
        slots=(
            Slot(
                3,
                Venue.BOX,
                advice=N_(
                    "While pupils join, each group picks out the hats and agrees on a way to "
                    "tap that all can manage."
                ),
            ),
            Slot(10, Venue.PROJECTOR, "hat"),
            Slot(10, Venue.LESSON, "scoring"),
            Slot(
                16,
                Venue.COMPANION,
                "scores",
                N_("Two rounds with the real cards. Pupils add up, then check on the tablet."),
            ),
            Slot(6, Venue.CHECK),
        ),
        aide=N_(
            "Step back: watch one table, and note each time that you had to help. Bring "
            "counters for the sums."
        ),
        changes={
            **_USUAL,
            "one-switch": N_(
                "No race: a tap counts at any time before their next move, and any agreed "
                "sign is a tap."
            ),
            "easy-numbers": N_(
                "They take a counter for each point, and group them in tens. The tablet "
                "can do the sum."
            ),
            "calm": N_("Replace the tap with a raised hand, and play with no race."),
            QUICK: N_(
                "Have them keep the score in their head, and say how far behind each player is."
            ),
        },
        signs=(
            N_("Notices a hat during another player’s turn."),
            N_("Adds the numbers rather than counting the cards."),
            N_("Plays a round with the real cards, with no adult."),
        ),
        options={},
    ),
)
