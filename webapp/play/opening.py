"""Creating a new table, or a rematch."""

import hashlib
import json
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import select

from rules_engine.games import game_named
from webapp.identity.visitors import visitor
from webapp.live.hub import changed
from webapp.play.log import channel, options_of
from webapp.storage.people import DeviceLink
from webapp.storage.session import advisory_lock, db
from webapp.storage.tables import CardList, Seat, Style, Table, new_secret


def open_table(
    game: str,
    seats: Sequence[Seat],
    options: Mapping[str, Any],
    *,
    style: Iterable[str] = (),
    seed: int | None = None,
    position: dict[str, Any] | None = None,
) -> Table:
    """Store a table, with `seats` numbered in order.

    Options are stored with their defaults, so that changing a default changes no stored game.
    """
    rules = game_named(game)(len(seats), options)
    settled = rules.options()
    if rules.together:
        style = [*style, Style.OPEN_HANDS, Style.NO_SCORES]
    for number, seat in enumerate(seats):
        seat.number = number
    table = Table(
        game=game,
        seed=str(secrets.randbits(128) if seed is None else seed),
        # A known deal gets the same bot replies too, so that a class can compare its games.
        computer_seed=secrets.token_hex(16) if seed is None else str(seed),
        card_list=_stored_cards(settled.pop("deck")),
        options=settled,
        position=position,
        style=sorted({*style, *(() if seed is None else [Style.KNOWN_DEAL])}),
        seats=list(seats),
    )
    db().add(table)
    db().flush()
    return table


def same_seats(table: Table) -> list[Seat]:
    """Copy a table's seats. One lent to a bot returns to its learner, unless they are away."""
    seated = DeviceLink.learner_id.in_([seat.learner_id for seat in table.seats])
    at_hand = DeviceLink.personal == visitor().at_home
    here = set(db().scalars(select(DeviceLink.learner_id).where(seated, at_hand)))
    return [
        Seat(
            learner=seat.learner,
            name=seat.name,
            level=None if seat.learner_id in here else seat.level,
            invitation=seat.invitation and new_secret(),  # A guest stays a guest.
        )
        for seat in table.seats
    ]


def sequel(table: Table) -> Table:
    """Return the rematch: the same seats with a fresh deal, created once for all the players."""
    db().refresh(table, ["sequel_id"], with_for_update=True)
    if table.sequel_id and (existing := db().get(Table, table.sequel_id)):
        return sequel(existing) if existing.finished else existing
    style = [name for name in table.style if name in (Style.OPEN_HANDS, Style.NO_SCORES)]
    following = open_table(table.game, same_seats(table), options_of(table), style=style)
    table.sequel_id = following.id
    changed(db(), channel(table.id))
    return following


def _stored_cards(cards: list[Any]) -> str:
    digest = hashlib.sha256(json.dumps(cards, sort_keys=True).encode()).hexdigest()
    if db().get(CardList, digest):
        return digest
    advisory_lock(f"card-list:{digest}")
    if not db().get(CardList, digest):
        db().add(CardList(digest=digest, cards=cards))
        db().flush()
    return digest
