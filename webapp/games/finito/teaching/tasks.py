"""What the guide tells and asks, the clues that it gives, and why an answer is right."""

from rules_engine.finito.teaching.questions import CardDestination
from webapp.games.api.pictures import ANY_CARD, Pictures, Sign
from webapp.games.api.teaching import N_, Sentence
from webapp.web.i18n import ngettext

RULES: dict[str, Sentence] = {
    "no-heart": N_("With no heart in a colour, nobody scores it."),
    "own-numbers": N_("With the crown, your numbers are points."),
    "leading": N_("You have the crown: take a number."),
    "not-leading": N_("You have no crown: take a heart."),
    "highest-wins": N_("The highest total wins."),
    "shared-win": N_("Players tied for the highest total win together."),
    "stuck": N_("The game stops after %(most)d turns in a row without taking."),
}

GIVEN: dict[str, Sentence] = {
    "table": N_("On the table: %(cards)s."),
    "table-more": N_("And also: %(cards)s."),
    "table-card": N_("On the table: %(card)s, %(card_value)s."),
    "holds": N_("Your card: %(card)s."),
    "hearts": N_("Hearts in %(colour)s: %(mine)d for you, %(theirs)d for %(seat)s."),
    "my-numbers": lambda facts: ngettext(
        "Your number in %(colour)s: %(cards_numbers)s.",
        "Your numbers in %(colour)s: %(cards_numbers)s.",
        facts["count"],
        **facts,
    ),
    "takes-from-full": lambda facts: ngettext(
        "Your card takes %(num)d of the table’s %(size)d cards.",
        "Your card takes %(num)d of the table’s %(size)d cards.",
        facts["count"],
        **facts,
    ),
    "totals": N_("Final points: %(mine)d for you, %(theirs)d for %(seat)s."),
    "pile-empty": N_("You have drawn the pile’s last card."),
    "pile-count": lambda facts: ngettext(
        "After your turn, the pile still has %(num)d card.",
        "After your turn, the pile still has %(num)d cards.",
        facts["count"],
        **facts,
    ),
    "misses-count": lambda facts: ngettext(
        "With yours, that makes %(num)d turn in a row without taking.",
        "With yours, that makes %(num)d turns in a row without taking.",
        facts["count"],
        **facts,
    ),
}

PROMPTS: dict[str, Sentence] = {
    "take-turn": N_("Take your turn."),
    "take": N_("Play a card that takes."),
    "take-most": N_("Take as many cards as you can."),
    "lead": N_("Take the heart, to get the crown."),
    "score-most": N_("Play the card that scores most."),
    "find-picture": N_("Find this picture: %(picture)s."),
    "find-colour": N_("Find this colour: %(colour)s."),
    "find-heart": N_("Find the heart."),
    "one-taken": N_("Touch the card that yours takes."),
    "card-or-pile": N_("Touch the same picture, or else the pile."),
    "how-many-taken": N_("How many cards does yours take?"),
    "where-it-goes": N_("Where does your card go?"),
    "refill": N_("After your card, how many new cards come?"),
    "who-scores": N_("Who gets the crown?"),
    "card-that-scores": N_("Touch the card that scores."),
    "colour-points": N_("How many points do you score?"),
    "total": N_("What is your total?"),
    "who-wins": N_("Who wins the game?"),
    "over": N_("After your card, who plays?"),
}

CLUES: dict[str, Sentence] = {
    "clue-draw": N_("Your turn starts at the pile."),
    "clue-picture": N_("Find this picture: %(picture)s."),
    "clue-find-picture": N_("Each card has two pictures."),
    "clue-find-colour": N_("Each colour has its own shape."),
    "clue-find-heart": N_("A heart takes the place of the number."),
    "clue-pictures": N_("Find these pictures: %(first)s, %(second)s."),
    "clue-takes": N_("Your card takes something."),
    "clue-takes-nothing": N_("Its pictures are not on the table."),
    "clue-refill": N_("With your card, the table will have %(left)d."),
    "clue-leader": N_("Who has more hearts?"),
    "clue-crown": N_("Find the crown."),
    "clue-tie": N_("A crown can be shared."),
    "clue-nobody": N_("Nobody has a heart."),
    "clue-add": N_("Add up your numbers."),
    "clue-behind": N_("You do not have the crown."),
    "clue-total": N_("Add only your numbers in %(colours)s."),
    "clue-wins": N_("Is one total higher, or are they the same?"),
    "clue-pile": N_("Is the pile empty?"),
    "clue-misses": N_("Does that make %(most)d turns without taking?"),
}

REASONS: dict[str, Sentence] = {
    "why-draw": N_("You have drawn a card."),
    "why-picture": N_("It is the same picture: %(picture)s."),
    "why-two-pictures": N_("Both its pictures take cards."),
    "why-nothing": N_("It takes nothing, so it goes under the pile."),
    "why-lead": N_("This heart gives you the crown."),
    "why-heart-first": N_("With the crown, your numbers are points."),
    "why-number-first": N_("With the crown, your numbers are points."),
    "why-found": N_("It is the right card."),
    "why-not-there": N_("That card is not there."),
    "why-on-table": N_("A card that takes stays on the table."),
    "why-refill": N_("%(left)d cards and %(count)d more make %(size)d."),
    "why-no-refill": N_("There are still %(size)d cards."),
    "why-leader": N_("Whoever has most hearts gets the crown."),
    "why-tie": N_("With as many hearts, each gets a crown."),
    "why-nobody": N_("With no heart in a colour, nobody scores it."),
    "why-points": N_("Your points: %(sum)s."),
    "why-no-points": N_("No crown, no points."),
    "why-total": N_("Your points: %(sum)s."),
    "why-wins": N_("The highest total wins."),
    "why-shared-win": N_("You both have %(mine)d, so you both win."),
    "why-pile-over": N_("The pile is empty, so this is the last turn."),
    "why-pile-goes-on": N_("The pile still has cards, so the game goes on."),
    "why-misses-over": N_("That makes %(most)d turns without taking, so the game stops."),
    "why-misses-goes-on": N_("It is not yet %(most)d turns, so the game goes on."),
}

NOTES = RULES | GIVEN | PROMPTS | CLUES | REASONS

ANSWERS: dict[str, tuple[str, Pictures]] = {
    CardDestination.ON_TABLE: (N_("On the table"), (ANY_CARD, ANY_CARD, ANY_CARD)),
    CardDestination.UNDER_PILE: (N_("Under the pile"), (Sign.UNDER_PILE,)),
    CardDestination.WITH_MINE: (N_("With the cards I took"), (Sign.TAKE,)),
}
