"""Cocofors at a table: its set-up questions, buttons, hints and prompts."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from rules_engine.cocofors.bots import CocoforsStrategy
from rules_engine.cocofors.cards import CHIFUMI, NUMBERS, Card, Character, PlayRule, Symbol
from rules_engine.cocofors.deck import STANDARD_DECK
from rules_engine.cocofors.moves import points
from rules_engine.cocofors.rules import (
    DEAL,
    DEFAULT_ROUNDS,
    DRAW,
    KEEP,
    NEED_THREE_PLAYERS,
    TAP,
    Cocofors,
    biggest_hand,
)
from rules_engine.cocofors.state import GOALS, HAND_SIZES, HIGHEST_NUMBERS, MOST_ROUNDS, Slap, View
from rules_engine.game import (
    ONLOOKER,
    Event,
    Json,
    Phase,
    Refusal,
    Size,
    playable_among,
)
from webapp.games.api.modes import SIZE_FIELD
from webapp.games.api.parts import Control, Hint, Line, TeamGoal
from webapp.games.api.pictures import A_PLAYER, ANY_CARD, Pictures, card_with, together
from webapp.games.api.players import Players
from webapp.games.api.presenter import Presenter
from webapp.games.api.said import Said, public
from webapp.games.cocofors import names, refusals, telling
from webapp.games.cocofors.animation import CocoforsAnimation
from webapp.games.cocofors.challenges import CocoforsChallenger
from webapp.games.cocofors.coaching import CocoforsCoaching
from webapp.games.cocofors.deck_editor import CocoforsDeckEditor
from webapp.games.cocofors.hat_page import HatPage
from webapp.games.cocofors.missions import MISSIONS
from webapp.games.cocofors.plans import GLOSSARY, PLANS
from webapp.games.cocofors.referee import Referee
from webapp.games.cocofors.reporting import CocoforsReporting
from webapp.games.cocofors.scorekeeper import Scorekeeper
from webapp.games.cocofors.teaching import CocoforsTeaching
from webapp.web.forms import Answers, Choice, Option
from webapp.web.i18n import gettext, lazy_gettext, listed, ngettext, sentences

ROUNDS = Choice(
    "rounds",
    lazy_gettext("Rounds"),
    [
        Option("", lazy_gettext("5, or 1 in a small game")),
        *(Option(str(number), str(number)) for number in range(1, MOST_ROUNDS + 1)),
    ],
    "",
    lazy_gettext("A round takes a few minutes."),
)
SLAP = Choice(
    "slap",
    lazy_gettext("When a hat is played"),
    (
        Option(
            Slap.UNTIMED,
            lazy_gettext("Take your time"),
            lazy_gettext("Tap before your next move. Whoever forgets shows their cards."),
            "calm",
        ),
        Option(
            Slap.RACE,
            lazy_gettext("Race"),
            lazy_gettext("Tap as fast as you can. The last one shows their cards."),
            "flag",
        ),
    ),
    Slap.UNTIMED,
)


def _specials() -> Choice:
    def explanation(character: Character) -> str:
        limit = gettext("No effect with 2 players.") if character in NEED_THREE_PLAYERS else ""
        return sentences(str(names.EFFECTS[character]), limit)

    options = [Option(c, names.CHARACTER_TITLES[c], explanation(c)) for c in Character]
    advice = gettext("Leave them off for your first games.")
    return Choice("specials", gettext("Special actions"), options, help=advice, many=True)


class CocoforsPresenter(Presenter[View]):
    rules = Cocofors
    strategy = CocoforsStrategy()
    coaching = CocoforsCoaching()
    animation = CocoforsAnimation()
    standard_deck = STANDARD_DECK
    teaching = CocoforsTeaching()
    plans = PLANS
    glossary = GLOSSARY
    reporting = CocoforsReporting()
    challenger = CocoforsChallenger()
    title = "Cocofors"
    tagline = lazy_gettext("Be the first to play all your cards.")
    deck_editor = CocoforsDeckEditor()
    companion = (Referee(), Scorekeeper(), HatPage())
    missions = MISSIONS
    first_game = MappingProxyType({"rounds": "1"})
    sizes = MappingProxyType(
        {
            Size.SMALL: lazy_gettext("3 cards, up to 5"),
            Size.MEDIUM: lazy_gettext("5 cards, up to 10"),
            Size.WHOLE: lazy_gettext("8 cards, up to 10"),
        }
    )
    exact_options = MappingProxyType(
        {
            "highest": (lazy_gettext("Highest number"), HIGHEST_NUMBERS),
            "hand": (lazy_gettext("Cards for each player"), HAND_SIZES),
            "together": (lazy_gettext("Cards to play together"), GOALS),
        }
    )

    # For this game's templates.
    names = names
    chifumi = CHIFUMI
    numbers = NUMBERS
    points = staticmethod(points)

    def questions(self) -> Sequence[Choice]:
        return ROUNDS, _specials(), SLAP

    def options(self, answers: Answers) -> Json:
        usual = 1 if answers.text(SIZE_FIELD) == Size.SMALL else DEFAULT_ROUNDS
        return {
            "rounds": int(answers.one(ROUNDS) or usual),
            "specials": answers.all(_specials()),
            "slap": answers.one(SLAP),
        }

    def conflicts(self, options: Json, players: int) -> dict[str, str]:
        found = {}
        if options["hand"] > (most := biggest_hand(players, options["highest"])):
            found["hand"] = gettext(
                "There are not enough cards for %(players)d players. Give each %(most)d at most.",
                players=players,
                most=most,
            )
        if options.get("together") and options["specials"]:
            found["specials"] = gettext("To play together, switch the special actions off.")
        return found

    def real_set_up(self, rules: Cocofors) -> tuple[str, Pictures]:
        words = gettext(
            "Play with the cards from 1 to %(highest)d. Deal %(hand)d to each player.",
            highest=rules.highest,
            hand=rules.hand,
        )
        return words, (
            together(*map(card_with, range(1, rules.highest + 1))),
            together(A_PLAYER, *[ANY_CARD] * rules.hand),
        )

    def card_label(self, card: Card, view: View) -> str:
        return names.full_name(card, view.characters(card))

    def traits(self, card: Card, view: View) -> tuple[Character, ...]:
        return view.characters(card)

    def hint(self, card: Card, view: View) -> Hint:
        rule = card.rule_onto(view.top) or PlayRule.DIAMOND
        mark = str(names.PLAY_RULES[rule])
        label = names.full_name(card, view.characters(card), gettext("playable"), mark)
        return Hint(label, mark, icon=rule)

    def sort_key(self, card: Card) -> tuple[int, ...]:
        return list(Symbol).index(card.symbol), card.number

    def higher_than(self, top: Card, highest: int) -> list[int]:
        higher = (n for n in NUMBERS if top._replace(number=n).rule_onto(top) is PlayRule.HIGHER)
        return [number for number in higher if number <= highest]

    def hints_in_words(self, view: View, hand: Sequence[Card]) -> Said:
        playable = playable_among(hand, view)
        if not playable:
            return public(gettext("None of your cards can be played just now."))
        hints = (f"{names.card_name(card)} ({self.hint(card, view).mark})" for card in playable)
        return refusals.you_can_play(listed(hints), playable, hand)

    def progress(self, view: View) -> str:
        if view.together:
            return ""
        return gettext("Round %(number)d of %(rounds)d.", number=view.round, rounds=view.rounds)

    def round_of(self, view: View) -> tuple[int, int]:
        return view.round, view.rounds

    def goal(self, view: View) -> TeamGoal | None:
        if not view.together:
            return None
        text = ngettext(
            "Together: %(num)d card of %(goal)d.",
            "Together: %(num)d cards of %(goal)d.",
            view.played,
            goal=view.together,
        )
        return TeamGoal(view.played, view.together, "leaf", text)

    def result(self, view: View, players: Players) -> str:
        if not view.together:
            return super().result(view, players)
        return gettext("We did it! Together, we played %(goal)d cards.", goal=view.together)

    def shown_hands(self, view: View, after_race: bool) -> Mapping[int, Sequence[Card]]:
        if view.together:
            return {seat: hand for seat, hand in enumerate(view.open_hands) if seat != view.seat}
        return view.shown_hands if after_race or view.slap is Slap.UNTIMED else {}

    def to_decide(self, view: View) -> Card | None:
        return view.drawn

    def controls(self, view: View, *, hints_shown: bool) -> Sequence[Control]:
        if view.phase is Phase.ROUND_OVER:
            return [Control(DEAL, gettext("Next round"), "deal", main=True)]
        if view.phase is Phase.OVER:
            return ()
        must_draw = DRAW in view.actions
        controls = [
            Control(
                DRAW,
                gettext("Draw"),
                "draw",
                hints_shown and not must_draw,
                hints_shown and must_draw,
            ),
            Control(KEEP, gettext("Keep"), "keep", KEEP not in view.actions),
        ]
        if Character.HAT in view.specials:
            # Never marked either way, or there would be nothing to notice.
            controls.append(Control(TAP, gettext("Tap"), "tap"))
        return controls

    def tell(
        self, events: Sequence[Event], view: View, players: Players, *, log: bool
    ) -> Line | None:
        return telling.tell(events, players, view.characters, log=log)

    def prompt(self, view: View, players: Players) -> str:
        if view.phase is Phase.ROUND_OVER:
            return gettext("Round %(number)d is over. Press Next round.", number=view.round)
        if view.owe_tap and view.slap is Slap.RACE:
            if players.you in (*view.owe_tap, ONLOOKER):
                return gettext("A hat! Tap, quickly!")
            return gettext("The others are racing to tap.")
        return super().prompt(view, players)

    def your_turn(self, view: View) -> str:
        top = names.the_card(view.top)
        if view.deciding:
            return gettext("Play the card you drew on %(top)s, or keep it.", top=top)
        return gettext("Your turn, on %(top)s.", top=top)

    def stuck(self, view: View) -> Said:
        return public(gettext("No card goes: draw.") if DRAW in view.actions else "")

    def summary(self, view: View, players: Players) -> str:
        named = ((players.label(seat), size) for seat, size in enumerate(view.hand_sizes))
        hands = (
            ngettext("%(name)s: %(num)d card.", "%(name)s: %(num)d cards.", size, name=name)
            for name, size in named
        )
        return sentences(
            goal.text if (goal := self.goal(view)) else self.progress(view),
            gettext("Top card: %(card)s.", card=self.card_label(view.top, view)),
            *(players.holding(view.open_hands, names.card_names) or hands),
            names.direction_told(view.direction) if len(view.hand_sizes) > 2 else "",
            ngettext("%(num)d card to draw.", "%(num)d cards to draw.", view.pile_size),
        )

    def why_not(self, refusal: Refusal, view: View, players: Players) -> str:
        return refusals.why_not(refusal, view) or super().why_not(refusal, view, players)

    def explain(self, refusal: Refusal, view: View, players: Players, hand: Sequence[Card]) -> Said:
        why_not = super().explain(refusal, view, players, hand)
        return refusals.explained(why_not, refusal, view, hand)

    def reminder(self, view: View) -> Said | None:
        if Character.HAT not in view.specials:
            return None
        if TAP in view.actions:
            return public(gettext("Yes, there was a hat. Tap before you play or draw."))
        return public(gettext("No, you have missed nothing."))
