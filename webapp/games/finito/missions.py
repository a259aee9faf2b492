"""The words and pictures of each lesson's mission."""

from collections.abc import Sequence

from rules_engine.finito import missions
from rules_engine.finito.cards import Card, Cards, Colour, hearts_on
from rules_engine.finito.missions import MissionTask, Wanted, plain_card
from webapp.games.api.companion_tool import ToolContext
from webapp.games.api.mission import Mission, MissionPrompt, MissionVerdict, Pick, Query
from webapp.games.api.pictures import (
    WHICH_CARD,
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

_OTHER = "other"
_HEARTS = {"heart": 1, "two-hearts": 2}
_BY_PICTURES = (Wanted.ONE, Wanted.SEVERAL, Wanted.NOTHING)


class FinitoMission(Mission[MissionTask]):
    """Our deck is a guess, so the card that is found need not be in it."""

    def quest(self, context: ToolContext, seed: int, number: int) -> MissionTask:
        return missions.quest(self.lesson, context.rules.deck, seed, number)

    def brief(self, quest: MissionTask) -> MissionPrompt:
        match quest.wanted:
            case Wanted.ONE:
                return _on_table(quest, gettext("Find a card that takes it."), Sign.TAKE)
            case Wanted.SEVERAL:
                words = gettext("Find a card that takes two of them, or more.")
                return _on_table(quest, words, Sign.TAKE, 2)
            case Wanted.NOTHING:
                words = gettext("Find a card that takes nothing.")
                return _on_table(quest, words, without(Sign.TAKE))
            case Wanted.LEAD:
                words = gettext("Find a card that puts you alone in the lead.")
                return _with_piles(quest, words, players(0), Sign.LEAD)
            case Wanted.TIE:
                words = gettext("Find a card that makes a tie.")
                return _with_piles(quest, words, Sign.LEAD, Sign.LEAD)
        words = gettext("Find a card that gives you points.")
        return _with_piles(quest, words, players(0), Sign.POINTS)

    def query(
        self, context: ToolContext, quest: MissionTask, picked: Sequence[str]
    ) -> Query | None:
        deck: Cards = context.rules.deck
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
        heart = piece("heart", picked[0])
        picks = [Pick("heart", gettext("Heart"), heart)]
        if any(card.hearts > 1 for card in deck):
            picks.append(Pick("two-hearts", gettext("Two hearts"), together(heart, heart)))
        picks += [Pick(str(n), str(n), n) for n in numbers]
        return Query(gettext("A heart, or which number?"), picks)

    def judge_picks(
        self, context: ToolContext, quest: MissionTask, picked: Sequence[str]
    ) -> MissionVerdict:
        if quest.wanted in _BY_PICTURES:
            known = pictures_of(context.rules.deck)
            found = by_pictures([known.get(key, "") for key in picked])
            return MissionVerdict(quest.is_met_by(found), *what_it_takes(found, quest.table))
        hearts = _HEARTS.get(picked[1], 0)
        found = plain_card(Colour(picked[0]), 0 if hearts else int(picked[1]), hearts)
        return MissionVerdict(quest.is_met_by(found), *_counted(quest, found))


def _drawn(card: Card) -> Picture:
    value = card.number or piece("heart", card.colour)
    return card_with(value, piece("colour", card.colour))


def _on_table(quest: MissionTask, words: str, *pictures: Picture) -> MissionPrompt:
    cards = ", ".join(map(names.pictures_name, quest.table))
    there = ngettext(
        "One card is on the table: %(cards)s.",
        "%(num)d cards are on the table: %(cards)s.",
        len(quest.table),
        cards=cards,
    )
    return MissionPrompt(words, (WHICH_CARD, *pictures), [tuple(map(face, quest.table))], there)


def _with_piles(quest: MissionTask, words: str, *pictures: Picture) -> MissionPrompt:
    mine, theirs = quest.taken
    numbers = [card for card in mine if card.number]
    told = (
        gettext("Colour: %(colour)s.", colour=names.COLOURS[quest.colour]),
        _hearts_told(hearts_on(mine), hearts_on(theirs)),
        gettext("You also have: %(cards)s.", cards=names.value_names(numbers)) if numbers else "",
    )
    scene = [(players(seat), *map(_drawn, pile)) for seat, pile in enumerate(quest.taken)]
    return MissionPrompt(words, (WHICH_CARD, *pictures), scene, sentences(*told))


def _hearts_told(mine: int, theirs: int) -> str:
    return sentences(
        ngettext("You have %(num)d heart.", "You have %(num)d hearts.", mine),
        ngettext("The other player has %(num)d.", "The other player has %(num)d.", theirs),
    )


def _counted(quest: MissionTask, found: Card) -> tuple[str, Pictures]:
    this_is = gettext("Your card is %(card)s.", card=names.value_name(found))
    if found.colour is not quest.colour:
        look = gettext("Look for this colour: %(colour)s.", colour=names.COLOURS[quest.colour])
        return sentences(this_is, look), (card_with(piece("colour", quest.colour)),)
    heart = piece("heart", quest.colour)
    after = quest.tally_with(found)
    if quest.wanted is not Wanted.POINTS:
        rows = [together(players(seat), *[heart] * n) for seat, n in enumerate(after.hearts)]
        return sentences(this_is, _hearts_told(*after.hearts)), tuple(rows)
    points = quest.points_from(found)
    if points:
        words = ngettext("It gives you %(num)d point.", "It gives you %(num)d points.", points)
        return words, (_drawn(found), points, Sign.POINTS)
    advice = gettext("Without the crown take hearts, and with it take numbers.")
    none = (_drawn(found), without(Sign.POINTS))
    return sentences(gettext("It gives you no points."), advice), none


MISSIONS = {lesson: FinitoMission(lesson) for lesson in missions.MISSIONS}
