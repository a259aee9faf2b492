"""A pupil's personal card, which signs in that pupil alone, at any time and on any device."""

import secrets

from sqlalchemy import delete, select

from webapp.classroom.pupils.codes import find_by_code, random_code
from webapp.classroom.pupils.roster import with_guests
from webapp.storage.classes import Pupil
from webapp.storage.people import DeviceLink
from webapp.storage.session import advisory_lock, db

CODE_LENGTH = 12
"""Gives 10^15 codes, since each try is a guess at every card on the server."""


def issue_card(pupil: Pupil) -> None:
    """Any earlier card stops working, and its devices are signed out."""
    pupil.card_code, pupil.card_key = random_code(CODE_LENGTH), secrets.token_urlsafe(16)
    theirs = DeviceLink.learner_id.in_(with_guests([pupil.id]))
    db().flush()  # Locks the pupil's row against a sign-in with the old card.
    db().execute(delete(DeviceLink).where(theirs, DeviceLink.personal))


def pupil_with(code: str, key: str | None = None) -> Pupil | None:
    """Raises `TooManyGuesses`, but never for a QR code's key, which cannot be guessed."""
    if key:
        return db().scalar(select(Pupil).filter_by(card_key=key))
    return find_by_code(Pupil, Pupil.card_code, CODE_LENGTH, code)


def sign_in_device(pupil: Pupil, device: str) -> None:
    """Link the device to the pupil, unless the card was renewed since the pupil was loaded."""
    advisory_lock(f"device:{device}")
    sign_out_device(device)
    same_card = select(Pupil.id).filter_by(id=pupil.id, card_key=pupil.card_key)
    if db().scalar(same_card.with_for_update()):
        db().add(DeviceLink(device=device, learner_id=pupil.id, personal=True))


def sign_out_device(device: str) -> None:
    db().execute(delete(DeviceLink).filter_by(device=device, personal=True))
