"""What the guide tells and asks, the clues that it gives, and why an answer is right."""

from rules_engine.finito.teaching.questions import CardDestination
from webapp.games.api.teaching import N_, Sentence
from webapp.web.i18n import ngettext

OPENINGS: dict[str, Sentence] = {
    "goal": N_("To win, take cards and get the most points."),
    "pictures-only": N_("Careful: colours and numbers take nothing."),
    "pile": N_("To draw is to take a card from the pile."),
    "hand-left": N_("At the end, the cards you still hold count for nothing."),
}

RULES: dict[str, Sentence] = {
    "goes-under-pile": N_("A card that takes nothing goes under the pile."),
    "no-heart": N_("With no heart in a colour, nobody scores it."),
    "own-numbers": N_("Whoever leads adds up their numbers: these are their points."),
    "highest-wins": N_("The highest total wins. Equal totals win together."),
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
    "take": N_("Take a card from the table with one of yours."),
    "take-most": N_("Take as many cards as you can."),
    "lead": N_("Play the card that puts you in the lead in %(colour)s."),
    "score-most": N_("Play the card that gives you most points."),
    "better-card": N_("Which table card would give you more points?"),
    "find-picture": N_("Find the card with the picture %(picture)s."),
    "find-colour": N_("Find the card whose colour is %(colour)s."),
    "find-heart": N_("Find the card with a heart."),
    "one-taken": N_("Which table card does your card take?"),
    "all-taken": N_("Pick all the cards that your card takes."),
    "how-many-taken": N_("How many cards does your card take?"),
    "goes-under": N_("If you play your card, does it go under the pile?"),
    "where-it-goes": N_("If you play your card, where does it go?"),
    "refill": N_("How many new cards come from the pile?"),
    "who-scores": N_("Who scores in %(colour)s?"),
    "colour-points": N_("How many points do you score in %(colour)s?"),
    "total": N_("The game ends. What is your total?"),
    "who-wins": N_("Who wins the game?"),
    "over": N_("Is the game over after your card?"),
}

CLUES: dict[str, Sentence] = {
    "clue-draw": N_("You have only two cards, and a turn needs three."),
    "clue-picture": N_("Find your card with the picture %(picture)s."),
    "clue-find-picture": N_("Each card has two pictures. Is one of them %(picture)s?"),
    "clue-find-colour": N_("Each colour has its own shape and name on the card."),
    "clue-find-heart": N_("A heart takes the place of the number."),
    "clue-pictures": N_("Find the picture %(first)s or the picture %(second)s."),
    "clue-takes": N_("Your card takes something."),
    "clue-takes-nothing": N_("Your card takes nothing."),
    "clue-refill": N_("With your card, the table has %(left)d. It needs %(size)d."),
    "clue-leader": N_("Who has more hearts: you with %(mine)d, or %(seat)s with %(theirs)d?"),
    "clue-tie": N_("You are both in the lead."),
    "clue-nobody": N_("Nobody has a heart in %(colour)s."),
    "clue-add": N_("You are in the lead: add up your numbers."),
    "clue-behind": N_("You are not in the lead in %(colour)s."),
    "clue-total": N_("Add only your numbers in %(colours)s."),
    "clue-wins": N_("Is one total higher, or are they the same?"),
    "clue-pile": N_("Is the pile empty?"),
    "clue-misses": N_("Does that make %(most)d turns without taking?"),
    "clue-leading": N_("You already lead in %(colour)s: a number pays."),
    "clue-not-leading": N_("You do not lead in %(colour)s: you need a heart."),
}

REASONS: dict[str, Sentence] = {
    "why-draw": N_("A turn always starts with drawing a card."),
    "why-picture": lambda facts: ngettext(
        "Your card takes %(num)d card with the same picture: %(picture)s.",
        "Your card takes %(num)d cards with the same picture: %(picture)s.",
        facts["count"],
        **facts,
    ),
    "why-two-pictures": N_("Both pictures take cards: %(first)s and %(second)s."),
    "why-nothing": N_("It takes nothing, so it goes under the pile."),
    "why-lead": N_("This heart puts you in the lead in %(colour)s."),
    "why-heart-first": lambda facts: ngettext(
        "With this heart you lead, and score %(num)d point.",
        "With this heart you lead, and score %(num)d points.",
        facts["count"],
        **facts,
    ),
    "why-number-first": lambda facts: ngettext(
        "You lead, so this number brings you to %(num)d point.",
        "You lead, so this number brings you to %(num)d points.",
        facts["count"],
        **facts,
    ),
    "why-found": N_("This card shows: %(card)s, %(card_value)s."),
    "why-not-there": N_("None of your three cards has it."),
    "why-on-table": N_("It takes something, so it stays on the table."),
    "why-refill": N_("%(left)d cards and %(count)d more make %(size)d."),
    "why-no-refill": N_("Your card replaces the one it takes. There are still %(size)d."),
    "why-leader": N_("Hearts decide: %(mine)d for you, %(theirs)d for %(seat)s."),
    "why-tie": N_("You both lead in %(colour)s, so you both score."),
    "why-nobody": N_("Nobody has a heart in %(colour)s, so nobody scores."),
    "why-points": N_("You lead, so your numbers count: %(sum)s."),
    "why-no-points": N_("%(seat)s leads, so your numbers do not count."),
    "why-total": N_("You add your numbers where you lead: %(sum)s."),
    "why-wins": N_("The higher total wins."),
    "why-shared-win": N_("You both have a total of %(mine)d, so you both win."),
    "why-pile-over": N_("The pile is empty, so this is the last turn."),
    "why-pile-goes-on": N_("The pile still has cards, so the game goes on."),
    "why-misses-over": N_("That makes %(most)d turns without taking, so the game stops."),
    "why-misses-goes-on": N_("It is not yet %(most)d turns, so the game goes on."),
}

NOTES = OPENINGS | RULES | GIVEN | PROMPTS | CLUES | REASONS

ANSWERS: dict[str, str] = {
    CardDestination.ON_TABLE: N_("On the table"),
    CardDestination.UNDER_PILE: N_("Under the pile"),
    CardDestination.WITH_MINE: N_("With the cards I took"),
}
