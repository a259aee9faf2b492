"""The board of a table, as one device sees it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from rules_engine.game import ONLOOKER, Phase
from webapp.games.api.board import Board, hand_of
from webapp.games.api.parts import Line, Progress
from webapp.games.api.players import Players
from webapp.games.api.said import joined, public
from webapp.play.controls import helps, next_action, task_picture
from webapp.play.device_view import DeviceView
from webapp.play.few_choices import cards_on_offer, other_cards_button
from webapp.play.log_states import LogState
from webapp.play.narration import lines_of, since_last_turn
from webapp.play.notices import Notice, last_notice, rule_to_tell
from webapp.storage.tables import EntryKind, Style
from webapp.web.i18n import gettext, sentences
from webapp.web.pages import Announcement


def table_board(device: DeviceView, remarks: Mapping[int, Hashable]) -> Board:
    game, match, you, players = device.game, device.shown.match, device.you, device.players
    # Between rounds no hand is a secret, and a shared device still needs its buttons.
    seat = you if match.phase is Phase.PLAYING else device.seat.number
    public_view = device.public_view
    view = public_view if seat == ONLOOKER else match.view(seat)
    holds_cards = seat != ONLOOKER and (match.phase is Phase.OVER or not device.seat.is_computer)
    hints_shown, open_hands = (
        device.hints_shown and seat != ONLOOKER,
        Style.OPEN_HANDS in device.table.style,
    )
    others = (other for other in range(match.players) if other != seat and open_hands)

    count = _count_so_far(device, public_view, players)
    notice = Notice(public(count)) if count else last_notice(device, view, players)
    # A refusal suppresses rule reminders; the final count does not.
    rules = rule_to_tell(device) if count or not notice.said.text else ""
    asked = next_action(device, view, players, counting=bool(count))
    layout = game.layout(public_view) if match.phase is Phase.PLAYING and seat != ONLOOKER else ""
    hand = (
        hand_of(game, match, view, players, device.settings, hints_shown=hints_shown)
        if holds_cards
        else ()
    )
    offer = cards_on_offer(device, view)
    beside, behind_help = helps(device, view, players)
    return Board(
        game=game,
        view=view,
        players=players,
        near_seat=min(device.mine),
        hand=[held for held in hand if held.card in offer],
        controls=(*asked.controls, *notice.controls),
        prompt=asked.prompt,
        picture=notice.picture
        or task_picture(device, view, players, asked.controls, counting=bool(count)),
        hints_shown=hints_shown,
        notice=joined(public(rules), notice.said),
        facts=[layout] if layout else (),
        public_view=public_view,
        helps=[*other_cards_button(device, view), *beside],
        behind_help=behind_help,
        lines=lines_of(since_last_turn(device.shown, device.seat.number), game, players, you),
        remarks=remarks,
        pointed=notice.pointed,
        open_hands={other: match.view(other).hand for other in others},
        counted=device.counted if count else None,
        after_race=device.race_outcome_shows_for > 0,
        secret=not open_hands,
        mood="guide-happy" if rules else "",
        progress=Progress(words, *game.round_of(view)) if (words := game.progress(view)) else None,
        known_deal=Style.KNOWN_DEAL in device.table.style,
    )


def _count_so_far(device: DeviceView, view: Any, players: Players) -> str:
    """The words of the final count's present stage. Empty when no count is under way."""
    if view.phase is not Phase.OVER or device.unseen or not players.scored:
        return ""
    stages = device.game.count(view, players)
    if not stages or device.counted > len(stages):
        return ""
    return (gettext("The game is over. Let’s count!"), *stages)[device.counted]


def announcement(board: Board, device: DeviceView, since: int | None) -> Announcement:
    """What is new to a page that showed version `since`; with None, since the seat's last turn."""
    if since is None:
        log_states = since_last_turn(device.shown, device.seat.number)
    else:
        log_states = device.shown.since(since)
    news = lines_of(log_states, device.game, board.players, device.you)
    facts = sentences(*board.facts)
    if facts and since is not None and not any(m.entry.kind == EntryKind.UNDO for m in log_states):
        events = [
            event
            for log_state in log_states
            if log_state.is_move
            for event in log_state.match.events()
        ]
        facts = device.game.arrivals(board.public_view, events)
    told = board.announcement(
        [*news, *_goal_so_far(board, log_states), *_final_scores(board)], device.settings, facts
    )
    return told._replace(news=bool(news))


def _goal_so_far(board: Board, log_states: Sequence[LogState]) -> list[Line]:
    """What the plant shows, once it has grown."""
    goal, before = board.goal, log_states[0].previous if log_states else None
    if not (goal and before and board.playing) or goal == board.game.goal(
        before.match.public_view()
    ):
        return []
    return [Line(goal.text, overheard=Line(goal.text))]


def _final_scores(board: Board) -> list[Line]:
    """What the board draws as the result, for those who do not see it."""
    final = board.view.phase is Phase.OVER and board.counted is None
    scores = board.players.scores(board.view.scores) if final else []
    return [Line(score, overheard=Line(score)) for score in scores]
