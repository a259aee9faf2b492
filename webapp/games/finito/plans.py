"""Four class periods that teach Finito."""

from webapp.games.api.plans import QUICK, USUAL_CHANGES, LessonPlan, Slot, Venue
from webapp.games.api.teaching import N_

_USUAL = {
    **USUAL_CHANGES,
    "screen-reader": N_(
        "Say aloud whatever you point at. Keep the real cards in two rows of three, and "
        "name both pictures of each."
    ),
}

PLANS = (
    LessonPlan(
        title=N_("Find the same picture"),
        aim=N_(
            "Read a card, and find every card that shares a picture with it, whatever its colour."
        ),
        slots=(
            Slot(
                7,
                Venue.BOX,
                advice=N_(
                    "While pupils join, give each group ten cards. They name the pictures, "
                    "then pair up cards that share one."
                ),
            ),
            Slot(
                6,
                Venue.PROJECTOR,
                "matching",
                N_("Hold up a real card beside the one on the screen."),
            ),
            Slot(8, Venue.PROJECTOR, "matching"),
            Slot(8, Venue.MISSION, "matching"),
            Slot(10, Venue.LESSON, "several"),
            Slot(6, Venue.DRILLS, "several"),
        ),
        aide=N_(
            "Cover one picture with a finger, and have the pupil look for the other from "
            "left to right. Then swap. Never press for a pupil."
        ),
        changes={
            **_USUAL,
            "big-and-clear": N_("Start with three real cards, well apart on a plain dark mat."),
            "easy-numbers": N_(
                "Tell them that numbers do not matter today. Count the cards taken together."
            ),
            QUICK: N_("Lay out six real cards, and ask which two pictures would take the most."),
        },
        signs=(
            N_("Looks for both pictures of the card."),
            N_("Is not misled by the colour or the number."),
            N_("Keeps looking after finding a first card."),
        ),
        options={},
    ),
    LessonPlan(
        title=N_("Take a whole turn"),
        aim=N_("Do the steps of a turn in order: draw, play, take, and fill the table up to six."),
        slots=(
            Slot(
                5,
                Venue.BOX,
                advice=N_(
                    "While pupils join, each group lays out six cards. One pupil hides some, "
                    "and the others say how many are missing."
                ),
            ),
            Slot(6, Venue.PROJECTOR, "nothing"),
            Slot(10, Venue.LESSON, "several"),
            Slot(7, Venue.MISSION, "several"),
            Slot(
                17,
                Venue.TABLES,
                advice=N_(
                    "Remind them to draw first, then play. The points can wait until next time."
                ),
            ),
        ),
        aide=N_(
            "Draw the four steps of a turn on a strip. The pupil moves a counter along "
            "it, and you speak only if it stops."
        ),
        changes={
            **_USUAL,
            "easy-numbers": N_(
                "Draw six boxes on a sheet: the empty ones show how many cards to add."
            ),
            "one-switch": N_(
                "The tablet draws for them, so they only choose a card. With the real "
                "cards, a partner draws and points at each in turn."
            ),
            QUICK: N_("Before each move, they say how many cards the pile will have to add."),
        },
        signs=(
            N_("Draws before playing, with no reminder."),
            N_("Leaves the played card on the table when it takes something."),
            N_("Finds how many cards are missing to make six."),
        ),
        options={},
    ),
    LessonPlan(
        title=N_("Who scores?"),
        aim=N_("Compare hearts in each colour, then add up the numbers that count."),
        slots=(
            Slot(
                6,
                Venue.BOX,
                advice=N_(
                    "While pupils join, each takes five cards and sorts them by colour, "
                    "hearts apart from numbers."
                ),
            ),
            Slot(
                9,
                Venue.PROJECTOR,
                "hearts",
                N_("Have them compare the hearts before anybody adds."),
            ),
            Slot(7, Venue.MISSION, "hearts"),
            Slot(12, Venue.LESSON, "end"),
            Slot(
                11,
                Venue.TABLES,
                advice=N_("Stop the class once, and ask each table who leads in red."),
            ),
        ),
        aide=N_(
            "Take one colour at a time. Line the hearts up face to face, and turn over "
            "the numbers of whoever has fewer."
        ),
        changes={
            **_USUAL,
            "easy-numbers": N_(
                "Keep to two colours, with a counter for each point. The tablet can do the sum."
            ),
            "screen-reader": N_(
                "Give them a tray for each colour, and a bead for each heart, to compare by touch."
            ),
            "calm": N_(
                "Warn them that cards they took may score nothing, and show it with your "
                "own cards first."
            ),
            QUICK: N_("Ask which single card would change the winner."),
        },
        signs=(
            N_("Compares hearts, not numbers, to find who scores."),
            N_("Lets both players score on a tie."),
            N_("Adds only the colours in which they lead."),
        ),
        options={},
    ),
    LessonPlan(
        title=N_("A real game"),
        aim=N_("Choose a move and say why, then play and count a whole game with the real cards."),
        slots=(
            Slot(
                3,
                Venue.BOX,
                advice=N_(
                    "While pupils join, one group sets up a game: two cards each, and six on "
                    "the table. The others check."
                ),
            ),
            Slot(
                7,
                Venue.PROJECTOR,
                "choosing",
                N_("Once the answers show, ask for a reason for each choice."),
            ),
            Slot(5, Venue.DRILLS, "choosing"),
            Slot(
                24,
                Venue.COMPANION,
                "count",
                N_("A whole game with the real cards. The tablet leads the final count."),
            ),
            Slot(6, Venue.CHECK),
        ),
        aide=N_(
            "Step back: watch one table, and note each time that you had to help. Bring "
            "counters for the sums."
        ),
        changes={
            **_USUAL,
            "easy-numbers": N_(
                "Take three colours out of the box, for a short game with small sums."
            ),
            "calm": N_("Let them play in a team with a partner, and agree on a sign for a break."),
            QUICK: N_("Ask what their card will leave on the table for the next player."),
        },
        signs=(
            N_("Tries each of their cards before choosing."),
            N_("Takes a heart where they are not in the lead."),
            N_("Gives a reason for a move, in words or by pointing."),
        ),
        options={},
    ),
)
