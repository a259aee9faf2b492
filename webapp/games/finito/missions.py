"""The words and pictures of each lesson's mission."""

from collections.abc import Sequence

from rules_engine.finito import missions
from rules_engine.finito.cards import Card, Cards, Colour, hearts_on
from rules_engine.finito.missions import MissionTask, Wanted, plain_card
from rules_engine.finito.state import TABLE_SIZE
from webapp.games.api.companion_tool import ToolContext
from webapp.games.api.drawings import WHICH_CARD
from webapp.games.api.mission import Mission, MissionPrompt, MissionVerdict, Pick, Query
from webapp.games.api.pictures import (
    Picture,
    Pictures,
    Sign,
    card_with,
    face,
    piece,
    players,
    together,
    without,
)
from webapp.games.finito import names
from webapp.games.finito.takes import by_pictures, pictures_of, what_it_takes
from webapp.web.i18n import gettext, ngettext, sentences

_HEART, _OTHER = "heart", "other"
_BY_PICTURES = (Wanted.ONE, Wanted.SEVERAL, Wanted.NOTHING)


class FinitoMission(Mission[MissionTask]):
    """Our deck is a guess, so the card that is found need not be in it."""

    def quest(self, context: ToolContext, seed: int, number: int) -> MissionTask:
        return missions.quest(self.lesson, context.rules.deck, seed, number)

    def brief(self, quest: MissionTask) -> MissionPrompt:
        colour, find = names.COLOURS[quest.colour], (Sign.FIND, WHICH_CARD)
        match quest.wanted:
            case Wanted.HEART:
                words = gettext("Find a heart of this colour: %(colour)s.", colour=colour)
                return MissionPrompt(words, (Sign.FIND, _drawn(plain_card(quest.colour, hearts=1))))
            case Wanted.NUMBER:
                words = gettext("Find a number of this colour: %(colour)s.", colour=colour)
                shape = piece("colour", quest.colour)
                return MissionPrompt(words, (Sign.FIND, card_with(shape), together(1, 2, 3)))
            case Wanted.ONE:
                return _on_table(quest, gettext("Find a card that takes it."), (*find, Sign.TAKE))
            case Wanted.SEVERAL:
                words = gettext("Find a card that takes two of them, or more.")
                return _on_table(quest, words, (*find, Sign.TAKE, 2))
            case Wanted.NOTHING:
                words = gettext("Find a card that takes nothing.")
                return _on_table(quest, words, (*find, without(Sign.TAKE)))
            case Wanted.LEAD:
                words = gettext("Find a card that puts you alone in the lead.")
                return _with_piles(quest, words, (*find, Sign.THEN, players(0), Sign.LEAD))
            case Wanted.TIE:
                words = gettext("Find a card that makes a tie.")
                return _with_piles(
                    quest, words, (*find, Sign.THEN, players(0), Sign.SAME, players(1))
                )
            case Wanted.POINTS:
                words = gettext("Find a card that gives you points.")
                return _with_piles(quest, words, (*find, Sign.THEN, players(0), Sign.POINTS))
        laid = len(quest.table)
        words = gettext("Lay out %(count)d cards. Then fill the table from the pile.", count=laid)
        scene: list[Pictures] = [(Sign.TABLE, *[card_with()] * laid)]
        return MissionPrompt(words, (Sign.DRAW, Sign.THEN, Sign.TABLE, Sign.HOW_MANY), scene)

    def query(
        self, context: ToolContext, quest: MissionTask, picked: Sequence[str]
    ) -> Query | None:
        deck: Cards = context.rules.deck
        if quest.wanted is Wanted.REFILL:
            picks = [Pick(str(n), str(n), n) for n in range(1, TABLE_SIZE + 1)]
            return None if picked else Query(gettext("How many cards did you add?"), picks)
        if len(picked) == 2:
            return None
        if quest.wanted in _BY_PICTURES:
            picks = [
                Pick(key, names.picture_name(picture), piece("picture", picture))
                for key, picture in pictures_of(deck).items()
                if key not in picked
            ]
            picks.append(Pick(_OTHER, gettext("Another picture"), Sign.QUESTION))
            words = (
                gettext("And its other picture?")
                if picked
                else gettext("Which picture is on your card?")
            )
            return Query(words, picks)
        if not picked:
            colours = [one for one in Colour if any(card.colour is one for card in deck)]
            picks = [Pick(one, str(names.COLOURS[one]), piece("colour", one)) for one in colours]
            return Query(gettext("What colour is your card?"), picks)
        numbers = sorted({card.number for card in deck if card.number}) or [1]
        picks = [Pick(_HEART, gettext("Heart"), piece("heart", picked[0]))]
        picks += [Pick(str(n), str(n), n) for n in numbers]
        return Query(gettext("A heart, or which number?"), picks)

    def judge_picks(
        self, context: ToolContext, quest: MissionTask, picked: Sequence[str]
    ) -> MissionVerdict:
        if quest.wanted is Wanted.REFILL:
            return _refilled(quest, int(picked[0]))
        if quest.wanted in _BY_PICTURES:
            known = pictures_of(context.rules.deck)
            found = by_pictures([known.get(key, "") for key in picked])
            return MissionVerdict(quest.is_met_by(found), *what_it_takes(found, quest.table))
        colour = Colour(picked[0])
        found = (
            plain_card(colour, hearts=1)
            if picked[1] == _HEART
            else plain_card(colour, int(picked[1]))
        )
        return MissionVerdict(quest.is_met_by(found), *_counted(quest, found))


def _drawn(card: Card) -> Picture:
    value = card.number or piece("heart", card.colour)
    return card_with(value, piece("colour", card.colour))


def _on_table(quest: MissionTask, words: str, pictures: Pictures) -> MissionPrompt:
    cards = ", ".join(map(names.pictures_name, quest.table))
    there = ngettext(
        "One card is on the table: %(cards)s.",
        "%(num)d cards are on the table: %(cards)s.",
        len(quest.table),
        cards=cards,
    )
    return MissionPrompt(words, pictures, [(Sign.TABLE, *map(face, quest.table))], there)


def _with_piles(quest: MissionTask, words: str, pictures: Pictures) -> MissionPrompt:
    mine, theirs = quest.taken
    numbers = [card for card in mine if card.number]
    told = (
        gettext("Colour: %(colour)s.", colour=names.COLOURS[quest.colour]),
        _hearts_told(hearts_on(mine), hearts_on(theirs)),
        gettext("You also have: %(cards)s.", cards=names.value_names(numbers)) if numbers else "",
    )
    scene = [(players(seat), *map(_drawn, pile)) for seat, pile in enumerate(quest.taken)]
    return MissionPrompt(words, pictures, scene, sentences(*told))


def _hearts_told(mine: int, theirs: int) -> str:
    return sentences(
        ngettext("You have %(num)d heart.", "You have %(num)d hearts.", mine),
        ngettext("The other player has %(num)d.", "The other player has %(num)d.", theirs),
    )


def _counted(quest: MissionTask, found: Card) -> tuple[str, Pictures]:
    this_is = gettext("Your card is %(card)s.", card=names.value_name(found))
    if found.colour is not quest.colour:
        look = gettext("Look for this colour: %(colour)s.", colour=names.COLOURS[quest.colour])
        return sentences(this_is, look), (
            _drawn(found),
            Sign.DIFFERENT,
            piece("colour", quest.colour),
        )
    heart = piece("heart", quest.colour)
    if quest.wanted in (Wanted.HEART, Wanted.NUMBER):
        return this_is, (_drawn(found), Sign.SAME if found.hearts else Sign.DIFFERENT, heart)
    after = quest.tally_with(found)
    if quest.wanted is not Wanted.POINTS:
        rows = [together(players(seat), *[heart] * n) for seat, n in enumerate(after.hearts)]
        return sentences(this_is, _hearts_told(*after.hearts)), tuple(rows)
    points = quest.points_from(found)
    if points:
        words = ngettext("It gives you %(num)d point.", "It gives you %(num)d points.", points)
        return words, (_drawn(found), Sign.THEN, points, Sign.POINTS)
    advice = gettext("Not in the lead? Take a heart. In the lead? Take a number.")
    clue = together(1, 2, 3) if found.hearts else heart
    return sentences(gettext("It gives you no points."), advice), (
        _drawn(found),
        without(Sign.POINTS),
        Sign.FIND,
        clue,
    )


def _refilled(quest: MissionTask, added: int) -> MissionVerdict:
    laid, met = len(quest.table), added == quest.missing
    words = sentences(
        gettext(
            "%(laid)d + %(added)d = %(total)d cards.", laid=laid, added=added, total=laid + added
        ),
        gettext("A full table has %(count)d cards.", count=TABLE_SIZE),
    )
    return MissionVerdict(
        met,
        words,
        (laid, Sign.PLUS, added, Sign.SAME if met else Sign.DIFFERENT, TABLE_SIZE, Sign.TABLE),
    )


MISSIONS = {lesson: FinitoMission(lesson) for lesson in missions.MISSIONS}
