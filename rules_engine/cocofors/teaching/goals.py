"""What a learner can be asked to bring about in Cocofors."""

from rules_engine.cocofors import events
from rules_engine.cocofors.cards import CHIFUMI, Card, Character, PlayRule
from rules_engine.cocofors.rules import DRAW, KEEP, TAP
from rules_engine.cocofors.teaching.skills import CIRCLE, Skill, last_hat
from rules_engine.game import Phase
from rules_engine.match import Match
from rules_engine.teaching.tasks import (
    LEARNER,
    Goal,
    Mistake,
    Note,
    Prop,
    mistake,
    note,
    props,
    require,
    rule_of,
    seats,
)


def moves_so_far(match: Match) -> tuple[Note, ...]:
    """Tell the cards that the others played before the step."""
    return tuple(
        note(
            "played-hat" if Character.HAT in event.characters else "played",
            seat=seats(event.seat),
            card=event.card,
        )
        for moment in match.history()
        for event in moment.events()
        if isinstance(event, events.Played)
    )


class TakeTurn(Goal):
    """Take a whole turn, whatever it calls for: a tap, a card, a draw, a second card."""

    def __init__(self, match: Match) -> None:
        view = match.view(LEARNER)
        self.props = props(Prop.HAND, Prop.CENTRE, CIRCLE, Prop.PILE, DRAW, KEEP)
        self.given = (note("top", top=view.top),)
        if Character.HAT in view.specials:
            self.props = self.props - {KEEP} | {Prop.OPPONENTS, TAP}
            self.given = moves_so_far(match)
        elif view.drawn:
            self.given += (note("just-drawn", card=view.drawn),)

    def prompt(self, match: Match) -> Note:
        return note("take-turn", top=match.view(LEARNER).top)

    def rule(self, match: Match) -> Note:
        view = match.view(LEARNER)
        if LEARNER in view.owe_tap:
            hat = last_hat(view)
            return rule_of(Skill.HAT) if hat == view.top else note("covered", card=hat)
        if view.drawn:
            return rule_of(Skill.PLAY_OR_KEEP)
        way = next(filter(None, (card.rule_onto(view.top) for card in view.hand)), None)
        if way is PlayRule.CHIFUMI:
            return _pair("pair", view.top)
        return rule_of(way or Skill.DRAWING, top=view.top)

    def met(self, after: Match) -> bool:
        return after.phase is not Phase.PLAYING or after.turn != LEARNER

    def clue(self, match: Match) -> Note:
        view = match.view(LEARNER)
        if LEARNER in view.owe_tap:
            return note("clue-hat", card=last_hat(view))
        if view.drawn:
            return note("clue-drawn", card=view.drawn, top=view.top)
        ways = {card.rule_onto(view.top) for card in view.hand}
        if PlayRule.HIGHER in ways:
            return note("clue-higher", top=view.top, symbol=view.top.symbol, number=view.top.number)
        if PlayRule.CHIFUMI in ways:
            return _pair("clue-chifumi", view.top)
        return note("clue-diamond" if PlayRule.DIAMOND in ways else "clue-stuck", top=view.top)

    def why(self, after: Match) -> Note:
        view, over = after.view(LEARNER), after.phase is not Phase.PLAYING
        for event in after.events(LEARNER):
            match event:
                case events.Played():
                    return _why_played(event, view.discard[1], won=over)
                case events.Tapped():
                    return note("why-tap", card=last_hat(view))
                case events.Kept():
                    return note("why-keep")
        return note("why-draw", top=view.top)


def _pair(key: str, top: Card) -> Note:
    return note(key, top=top, symbol=CHIFUMI[top.symbol], top_symbol=top.symbol)


def _why_played(played: events.Played, top: Card, *, won: bool) -> Note:
    card = played.card
    if won:
        return note("why-win", card=card)
    for character in (Character.GLASSES, Character.SEATED, Character.PROFILE):
        if character in played.characters:
            return note(f"why-{character}", card=card)
    return note(f"why-{played.way}", card=card, top=top, symbol=card.symbol, top_symbol=top.symbol)


class PlayCard(TakeTurn):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.props = props(Prop.HAND, Prop.CENTRE, CIRCLE)
        top = match.view(LEARNER).top
        if any(card.rule_onto(top) is PlayRule.CHIFUMI for card in match.view(LEARNER).hand):
            self.given += (_pair("pair", top),)  # What the reminder in the corner shows.

    def prompt(self, match: Match) -> Note:
        return note("play-card", top=match.view(LEARNER).top)


class PlayCharacter(TakeTurn):
    """Begin the turn with a card that has this character."""

    def __init__(self, match: Match, character: Character) -> None:
        super().__init__(match)
        if character is not Character.GLASSES:
            self.props = self.props - {DRAW, KEEP} | {Prop.OPPONENTS}
        self._start = match
        self._character = character

    def prompt(self, match: Match) -> Note:
        return note(f"play-{self._character}") if match is self._start else super().prompt(match)

    def rule(self, match: Match) -> Note:
        return rule_of(self._character) if match is self._start else super().rule(match)

    def missed(self, after: Match) -> Mistake | None:
        for event in after.events() if after.previous is self._start else ():
            if isinstance(event, events.Played) and self._character not in event.characters:
                explanation = note(f"lacks-{self._character}", card=event.card)
                return Mistake(f"missed-{self._character}", explanation)
        return None

    def clue(self, match: Match) -> Note:
        if match is self._start:
            return note(f"clue-{self._character}")
        return super().clue(match)


class WinRound(TakeTurn):
    """Get rid of both cards in one turn, which takes playing the glasses first."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        require(len(match.view(LEARNER).hand) > 1)
        self.props = props(Prop.HAND, Prop.CENTRE, CIRCLE)

    def prompt(self, match: Match) -> Note:
        return note("win-round") if len(match.view(LEARNER).hand) > 1 else super().prompt(match)

    def rule(self, match: Match) -> Note:
        return note("glasses-first") if len(match.view(LEARNER).hand) > 1 else super().rule(match)

    def met(self, after: Match) -> bool:
        return after.phase is not Phase.PLAYING

    def missed(self, after: Match) -> Mistake | None:
        if after.phase is Phase.PLAYING and after.turn != LEARNER:
            return mistake("glasses-kept-last", card=after.view(LEARNER).top)
        return None

    def clue(self, match: Match) -> Note:
        if len(match.view(LEARNER).hand) > 1:
            return note("clue-glasses")
        return super().clue(match)


class Tap(TakeTurn):
    """Tap out of turn."""

    def __init__(self, match: Match) -> None:
        require(TAP in match.legal_actions(LEARNER))
        self.props = props(Prop.HAND, Prop.CENTRE, Prop.OPPONENTS, TAP)
        self.given = moves_so_far(match)

    def prompt(self, match: Match) -> Note:
        return note("react", card=match.view(LEARNER).top)

    def rule(self, match: Match) -> Note:
        return note("race") if match.racers else super().rule(match)

    def met(self, after: Match) -> bool:
        return LEARNER not in after.view(LEARNER).owe_tap
