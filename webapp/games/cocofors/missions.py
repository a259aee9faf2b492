"""The words and pictures of each lesson's mission."""

from collections.abc import Sequence

from rules_engine.cocofors import missions
from rules_engine.cocofors.cards import CHIFUMI, Card, Cards, Character, Symbol
from rules_engine.cocofors.deck import read_deck
from rules_engine.cocofors.missions import MissionTask, Wanted
from webapp.games.api.companion_tool import ToolContext
from webapp.games.api.mission import Mission, MissionPrompt, MissionVerdict, Pick, Query
from webapp.games.api.pictures import (
    ANY_CARD,
    WHICH_CARD,
    Picture,
    Pictures,
    Sign,
    card_with,
    face,
    lying,
    piece,
    together,
    without,
)
from webapp.games.cocofors import names
from webapp.games.cocofors.marks import DIAMOND, MARKS, marked, marks_of
from webapp.games.cocofors.referee import verdict_on
from webapp.web.i18n import gettext, lazy_gettext, ngettext, sentences

_NONE = "none"
_GEM = piece("symbol", DIAMOND)
_BY_EFFECT: dict[Character, tuple[object, Pictures]] = {
    Character.SEATED: (lazy_gettext("Find a card that makes the others draw."), (Sign.DRAW,)),
    Character.PROFILE: (lazy_gettext("Find a card that turns play round."), (Sign.TURN_ROUND,)),
    Character.HAT: (lazy_gettext("Find a card that makes the others tap."), (Sign.TAP,)),
    Character.GLASSES: (lazy_gettext("Find a card that lets you play again."), (Sign.AGAIN,)),
}


class CocoforsMission(Mission[MissionTask]):
    """Our deck is a guess, so the pupil says what diamond or character the real card has."""

    def quest(self, context: ToolContext, seed: int, number: int) -> MissionTask:
        return missions.quest(self.lesson, context.rules.deck, seed, number)

    def different_cards(self, context: ToolContext) -> int | None:
        return self._marked(self._cards(context)) if self.lesson in MARKS else None

    def _marked(self, cards: Cards) -> int:
        return sum(self.lesson in marks_of(card) for card in cards)

    def _cards(self, context: ToolContext) -> Cards:
        """Those of the chosen size, unless only the whole deck has the card to find."""
        cards: Cards = context.rules.deck
        if self.lesson in MARKS and not self._marked(cards):
            return read_deck(context.rules.options()["deck"])
        return cards

    def brief(self, quest: MissionTask) -> MissionPrompt:
        card, name = quest.card, names.card_name(quest.card)
        on_it = lying(WHICH_CARD, face(card))
        match quest.wanted:
            case Wanted.HIGHER:
                words = gettext("Find a higher card that goes on %(card)s.", card=name)
                return MissionPrompt(words, (on_it, Sign.BIGGER))
            case Wanted.CHIFUMI:
                words = gettext("Find a card that goes on %(card)s by chifumi.", card=name)
                return MissionPrompt(words, (on_it, without(_symbol(card.symbol))))
            case Wanted.DIAMOND:
                words = gettext("Find a card that goes on any card.")
                return MissionPrompt(words, (lying(WHICH_CARD, ANY_CARD),))
            case Wanted.NO_WAY:
                words = gettext("Find a card that does not go on %(card)s.", card=name)
                return MissionPrompt(words, (without(on_it),))
            case Wanted.POINTS:
                words = gettext(
                    "%(card)s is left. Find a card to make %(points)d points.",
                    card=name,
                    points=quest.points,
                )
                return MissionPrompt(
                    words, (together(face(card), WHICH_CARD), quest.points, Sign.POINTS)
                )
        asked, effect = _BY_EFFECT[Character(self.lesson)]
        return MissionPrompt(str(asked), (WHICH_CARD, *effect))

    def query(
        self, context: ToolContext, quest: MissionTask, picked: Sequence[str]
    ) -> Query | None:
        match len(picked):
            case 0:
                picks = [Pick(s, str(name), _symbol(s)) for s, name in names.SYMBOLS.items()]
                return Query(gettext("Which symbol is on your card?"), picks)
            case 1:
                numbers = sorted({card.number for card in self._cards(context)})
                picks = [Pick(str(n), str(n), n) for n in numbers]
                return Query(gettext("Which number is on your card?"), picks)
            case 2 if quest.wanted in (Wanted.DIAMOND, Wanted.NO_WAY):
                picks = [
                    Pick(DIAMOND, gettext("Diamond"), _GEM),
                    Pick(_NONE, gettext("No diamond"), without(_GEM)),
                ]
                return Query(gettext("Does your card have a diamond?"), picks)
            case 2 if quest.wanted is Wanted.CHARACTER:
                picks = [Pick(c, str(MARKS[c]), piece("character", c)) for c in Character]
                plain = Pick(_NONE, gettext("Nothing special"), piece("character", _NONE))
                return Query(gettext("What is your card’s character like?"), [*picks, plain])
        return None

    def judge_picks(
        self, context: ToolContext, quest: MissionTask, picked: Sequence[str]
    ) -> MissionVerdict:
        wanted = picked[0], int(picked[1])
        found = next(card for card in self._cards(context) if (card.symbol, card.number) == wanted)
        found = marked(found, picked[2:])
        words, pictures = _explained(context, quest, found)
        return MissionVerdict(quest.is_met_by(found), words, pictures)


def _symbol(symbol: Symbol) -> Picture:
    return piece("symbol", symbol)


def _explained(context: ToolContext, quest: MissionTask, found: Card) -> tuple[str, Pictures]:
    top, met = quest.card, quest.is_met_by(found)
    match quest.wanted:
        case Wanted.DIAMOND:
            rule = gettext("The diamond goes on any card.")
            return rule, (lying(face(found) if met else card_with(_GEM), ANY_CARD),)
        case Wanted.POINTS:
            points = quest.points_with(found)
            total = names.worked_sum((top, found), points)
            words = ngettext("%(sum)s point.", "%(sum)s points.", points, sum=total)
            return words, (together(face(top), face(found)), points, Sign.POINTS)
        case Wanted.CHARACTER if character := quest.character:
            words = sentences(f"{MARKS[character]}.", str(names.EFFECTS[character]))
            if not met:
                words = gettext(
                    "Look for this character: %(name)s.", name=names.CHARACTERS[character]
                )
            return words, (piece("character", character), *_BY_EFFECT[character][1])
    return _onto(context, quest, found)


def _onto(context: ToolContext, quest: MissionTask, found: Card) -> tuple[str, Pictures]:
    top, verdict = quest.card, verdict_on(context.rules.deck, quest.card, found)
    laid = lying(face(found), face(top))
    tried = (laid if verdict.yes else without(laid),)
    if quest.is_met_by(found) or quest.wanted is Wanted.NO_WAY:
        return verdict.reason, tried
    # It may well go, but in another way than the one that is asked.
    if quest.wanted is Wanted.HIGHER:
        needed = gettext(
            "Look for a %(symbol)s card above %(number)d.",
            symbol=names.SYMBOLS[top.symbol],
            number=top.number,
        )
        clue = card_with(_symbol(top.symbol), Sign.BIGGER)
    else:
        needed, clue = str(names.GOES_ON[top.symbol]), card_with(_symbol(CHIFUMI[top.symbol]))
    return sentences(verdict.reason, needed), (lying(clue, face(top)),)


MISSIONS = {lesson: CocoforsMission(lesson) for lesson in missions.MISSIONS}
