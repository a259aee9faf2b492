"""The companion tool that keeps the scores of Cocofors with real cards, round by round."""

from collections.abc import Sequence
from typing import Any

from rules_engine.cocofors.rules import DEFAULT_ROUNDS
from rules_engine.cocofors.score_sheet import COPIES, Round, ScoreSheet
from rules_engine.cocofors.state import MOST_ROUNDS
from webapp.games.api.companion_tool import ToolContext, UnknownAction
from webapp.games.api.keypad import numbers_in, spelled, stray_zero, typed
from webapp.games.api.players import Players
from webapp.games.api.score_keeper import ScoreTool, final_result, players_at, stop_correcting
from webapp.web.forms import Choice, Option
from webapp.web.i18n import gettext, lazy_gettext, listed, ngettext, sentences
from webapp.web.pages import whole_number


class Scorekeeper(ScoreTool):
    """The score tool. Its notes hold the rounds "played", one "removed", and one "correcting"."""

    name = "scores"
    title = lazy_gettext("Keep the scores")
    icon = "sum"

    def questions(self, context: ToolContext) -> Sequence[Choice]:
        least = max(len(context.notes.get("played", ())), 1)
        counts = [Option(str(count), str(count)) for count in range(least, MOST_ROUNDS + 1)]
        return [Choice("rounds", gettext("Rounds"), counts, str(max(least, DEFAULT_ROUNDS)))]

    def labels(self, context: ToolContext) -> dict[str, str]:
        if _open_round(context) is None:
            return {}
        return {
            f"left-{seat}": gettext("%(name)s, cards left", name=player.name)
            for seat, player in enumerate(players_at(context).seats)
        }

    def enter(self, context: ToolContext, action: str) -> str:
        notes, index = context.notes, _open_round(context)
        played = notes.setdefault("played", [])
        match action.split(" "):
            case ["save"] if index is not None:
                return self._save(context, index)
            case ["correct", text] if (number := whole_number(text)) and number <= len(played):
                hands = enumerate(played[number - 1])
                fields = {f"left-{seat}": spelled(hand) for seat, hand in hands}
                self.start_correcting(context, number - 1, fields)
                return ""
            case ["remove"] if "correcting" in notes:
                notes["removed"] = [index, played.pop(index)]
            case ["restore"] if _removed(context):
                played.insert(*notes.pop("removed"))
                notes["fields"] = typed(context, self.labels(context))
                return ""
            case ["cancel"] if "correcting" in notes:
                pass
            case _:
                raise UnknownAction
        stop_correcting(context)
        return ""

    def standing(self, context: ToolContext) -> str:
        sheet, players = _sheet(context), players_at(context)
        if "correcting" in context.notes:
            return gettext("Correct round %(number)d.", number=context.notes["correcting"] + 1)
        last = _round_won(sheet.played[-1], players) if sheet.played else ""
        return sentences(last, _what_next(sheet, players))

    def scores(self, context: ToolContext) -> dict[str, Any]:
        return {
            "sheet": _sheet(context),
            "open_round": _open_round(context),
            "numbers": context.rules.numbers,
            "removed": _removed(context),
            "worked_sum": _worked_sum,
        }

    def _save(self, context: ToolContext, index: int) -> str:
        entered, players = _entered_round(context), players_at(context)
        if context.answers.errors:
            return ""
        context.notes["played"][index : index + 1] = [[list(hand) for hand in entered.left]]
        context.notes.pop("removed", None)
        stop_correcting(context)
        return sentences(_round_won(entered, players), _what_next(_sheet(context), players))


def _removed(context: ToolContext) -> int:
    """The number of the round that can be put back, or 0."""
    possible = (
        "removed" in context.notes
        and "correcting" not in context.notes
        and not _sheet(context).over
    )
    return int(context.notes["removed"][0]) + 1 if possible else 0


def _sheet(context: ToolContext) -> ScoreSheet:
    played = tuple(Round(tuple(map(tuple, left))) for left in context.notes.get("played", ()))
    return ScoreSheet(len(context.notes["names"]), int(context.notes["rounds"]), played)


def _open_round(context: ToolContext) -> int | None:
    """The index of the round whose cards are being entered."""
    sheet = _sheet(context)
    index: int | None = context.notes.get("correcting", None if sheet.over else len(sheet.played))
    return index


def _entered_round(context: ToolContext) -> Round:
    errors, players, hands = context.answers.errors, players_at(context), []
    for seat, player in enumerate(players.seats):
        hand = numbers_in(context.answers.text(f"left-{seat}"))
        if slip := stray_zero(context.answers.text(f"left-{seat}"), player.name):
            errors[f"left-{seat}"] = slip
        elif hand is None or not set(hand) <= set(context.rules.numbers):
            errors[f"left-{seat}"] = gettext(
                "%(name)s: give each card’s number, from 1 to %(highest)d, "
                "with spaces between them.",
                highest=context.rules.highest,
                name=player.name,
            )
        hands.append(hand or ())
    entered = Round(tuple(hands))
    if errors:
        return entered
    if not entered.out:
        errors["left-0"] = gettext("The round’s winner has no cards left. Leave that box empty.")
    elif len(entered.out) > 1:
        errors[f"left-{entered.out[0]}"] = gettext(
            "%(names)s have no cards. Only the round’s winner has none.",
            names=listed(map(players.name, entered.out)),
        )
    for number in entered.too_many:
        seat = next(seat for seat, hand in enumerate(hands) if number in hand)
        errors[f"left-{seat}"] = gettext(
            "The game has only %(count)d cards with the number %(number)d. Look again.",
            count=COPIES[number],
            number=number,
        )
    return entered


def _worked_sum(played: Round) -> str:
    numbers = played.numbers
    return " + ".join(map(str, numbers)) + (f" = {played.points}" if len(numbers) > 1 else "")


def _round_won(played: Round, players: Players) -> str:
    return sentences(
        gettext("%(name)s wins the round.", name=players.name(played.out[0])),
        ngettext("%(sum)s point.", "%(sum)s points.", played.points, sum=_worked_sum(played)),
    )


def _what_next(sheet: ScoreSheet, players: Players) -> str:
    if sheet.over:
        return final_result(players, sheet.totals)
    return sentences(
        gettext(
            "Round %(number)d of %(rounds)d.", number=len(sheet.played) + 1, rounds=sheet.rounds
        ),
        gettext(
            "%(dealer)s deals, and %(starter)s starts.",
            dealer=players.name(sheet.dealer),
            starter=players.name(sheet.starter),
        ),
    )
