"""Stores companion tools' state. Each pupil on a tablet has a copy, so any of them can leave."""

from copy import deepcopy

from sqlalchemy import select

from rules_engine.game import Json
from webapp.identity.visitors import visitor
from webapp.storage.companion import Notes
from webapp.storage.session import db, is_writing


def read_notes(game: str, tool: str) -> Notes | None:
    """Return the notes that most of the tablet's pupils have. A tie goes to the first to join."""
    copies = list(_copies(game, tool).values())
    return max(copies, key=lambda one: sum(o.data == one.data for o in copies), default=None)


def write_notes(game: str, tool: str, version: int, data: Json) -> None:
    visitor().stored_learner()
    copies = _copies(game, tool)
    for owner in _owners():
        notes = copies.get(owner) or Notes(learner_id=owner, game=game, tool=tool)
        notes.version, notes.data = version, data
        db().add(notes)


def read_private_notes(game: str, tool: str) -> Json:
    """Return the notes made by exactly the pupils who are on the tablet now."""
    notes = read_notes(game, _private_name(tool))
    return deepcopy(notes.data) if notes else {}


def write_private_notes(game: str, tool: str, data: Json) -> None:
    if data != read_private_notes(game, tool):
        write_notes(game, _private_name(tool), 0, data)


def _private_name(tool: str) -> str:
    return "/".join([tool, *map(str, sorted(_owners()))])


def _owners() -> list[int]:
    return [one.id for one in visitor().pupils] or [one.id for one in visitor().learners[:1]]


def _copies(game: str, tool: str) -> dict[int, Notes]:
    owners = _owners()
    query = select(Notes).filter_by(game=game, tool=tool).where(Notes.learner_id.in_(owners))
    if is_writing():
        query = query.order_by(Notes.learner_id).with_for_update()
    found = {one.learner_id: one for one in db().scalars(query)} if owners else {}
    return {owner: found[owner] for owner in owners if owner in found}
