"""The companion tool for the final count of Finito with real cards, colour by colour."""

from typing import Any

from rules_engine.finito import referee
from rules_engine.finito.cards import Colour
from rules_engine.finito.scoring import Tally, tally, totals
from rules_engine.game import winners
from webapp.games.api.companion_tool import ToolContext, UnknownAction
from webapp.games.api.keypad import numbers_in, spelled, stray_zero
from webapp.games.api.players import Players
from webapp.games.api.score_keeper import ScoreTool, final_result, players_at, stop_correcting
from webapp.games.finito.names import COLOURS
from webapp.games.finito.telling import tell_tally
from webapp.web.i18n import gettext, lazy_gettext, sentences


class Count(ScoreTool):
    """The count tool. Its notes hold the colours "counted", and the one it is "correcting"."""

    name = "count"
    title = lazy_gettext("Count the points")
    icon = "sum"

    def labels(self, context: ToolContext) -> dict[str, str]:
        labels = {}
        for seat, player in enumerate(players_at(context).seats if _open_colour(context) else ()):
            labels[f"hearts-{seat}"] = gettext("%(name)s, hearts", name=player.name)
            labels[f"numbers-{seat}"] = gettext("%(name)s, numbers", name=player.name)
        return labels

    def enter(self, context: ToolContext, action: str) -> str:
        colour, counted = _open_colour(context), _counted(context)
        match action.split(" "):
            case ["save" | "insist" as button] if colour:
                return _save(context, colour, insisting=button == "insist")
            case ["correct", name] if name in counted:
                self.start_correcting(context, name, _fields(counted[Colour(name)]))
            case ["cancel"] if "correcting" in context.notes:
                stop_correcting(context)
            case _:
                raise UnknownAction
        return ""

    def standing(self, context: ToolContext) -> str:
        counted = list(_counted(context).values())
        if not counted or "correcting" in context.notes or not _open_colour(context):
            return _what_next(context)
        return sentences(_explained(counted[-1], players_at(context)), _what_next(context))

    def scores(self, context: ToolContext) -> dict[str, Any]:
        colour, counted = _open_colour(context), tuple(_counted(context).values())
        return {
            "colour": colour,
            "counted": counted,
            "totals": totals(counted),
            "winners": () if colour else winners(totals(counted)),
            "explained": _explained,
            "numbers": sorted(set(tally((context.rules.deck,), colour).numbers[0]))
            if colour
            else (),
        }


def _counted(context: ToolContext) -> dict[Colour, Tally]:
    noted = context.notes.get("counted", {})
    return {
        colour: Tally(colour, tuple(noted[colour][0]), tuple(map(tuple, noted[colour][1])))
        for colour in _in_play(context)
        if colour in noted
    }


def _in_play(context: ToolContext) -> list[Colour]:
    return list(Colour)[: context.rules.colours]


def _open_colour(context: ToolContext) -> Colour | None:
    if context.notes.get("correcting") in _in_play(context):
        return Colour(context.notes["correcting"])
    return next((colour for colour in _in_play(context) if colour not in _counted(context)), None)


def _fields(counted: Tally) -> dict[str, str]:
    fields = {f"hearts-{seat}": str(hearts) for seat, hearts in enumerate(counted.hearts)}
    return fields | {f"numbers-{seat}": spelled(pile) for seat, pile in enumerate(counted.numbers)}


def _save(context: ToolContext, colour: Colour, *, insisting: bool) -> str:
    entered, errors = _entered(context, colour), context.answers.errors
    # The real box may differ from our deck, so the players can override a warning.
    if not errors and not insisting and (doubts := referee.doubts(entered, context.rules.deck)):
        errors["doubts"] = sentences(*map(_doubt_in_words, doubts), gettext("Count again."))
    if errors:
        return ""
    context.notes.setdefault("counted", {})[colour] = [entered.hearts, entered.numbers]
    stop_correcting(context)
    return sentences(_explained(entered, players_at(context)), _what_next(context))


def _entered(context: ToolContext, colour: Colour) -> Tally:
    answers, all_hearts, piles = context.answers, [], []
    for seat, player in enumerate(players_at(context).seats):
        hearts = numbers_in(answers.text(f"hearts-{seat}"))
        pile = numbers_in(answers.text(f"numbers-{seat}"))
        if hearts is None or len(hearts) > 1:
            answers.errors[f"hearts-{seat}"] = gettext(
                "%(name)s: give the number of hearts, in digits.", name=player.name
            )
        if pile is None:
            answers.errors[f"numbers-{seat}"] = gettext(
                "%(name)s: give the numbers in digits, with spaces between them.", name=player.name
            )
        for field in (f"hearts-{seat}", f"numbers-{seat}"):
            if slip := stray_zero(answers.text(field), player.name):
                answers.errors[field] = slip
        all_hearts.append(sum(hearts or ()))
        piles.append(pile or ())
    return Tally(colour, tuple(all_hearts), tuple(piles))


def _doubt_in_words(doubt: referee.CountProblem) -> str:
    match doubt:
        case referee.TooManyHearts(counted, most):
            return gettext(
                "Too many hearts: you counted %(counted)d, and this colour has %(most)d.",
                counted=counted,
                most=most,
            )
        case referee.TooManyPoints(counted, most):
            return gettext(
                "Your numbers add up to %(counted)d, but all those of this colour make %(most)d.",
                counted=counted,
                most=most,
            )
        case referee.TooManyCards(number, most):
            return gettext(
                "Too many cards with the number %(number)d: this colour has %(most)d.",
                number=number,
                most=most,
            )
        case referee.NoSuchTotal(total):
            return gettext("No cards of this colour add up to %(total)d.", total=total)


def _explained(counted: Tally, players: Players) -> str:
    beaten = (
        gettext("%(name)s has fewer hearts, so scores nothing.", name=players.name(seat))
        for seat, total in enumerate(counted.sums)
        if total and counted.leaders and seat not in counted.leaders
    )
    return sentences(tell_tally(counted, players), *beaten)


def _what_next(context: ToolContext) -> str:
    if colour := _open_colour(context):
        return gettext("Now count this colour: %(colour)s.", colour=COLOURS[colour])
    return final_result(players_at(context), totals(tuple(_counted(context).values())))
