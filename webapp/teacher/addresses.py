"""Addresses to give to other devices."""

from typing import NamedTuple

from flask import request, url_for

from webapp.storage.classes import Classroom
from webapp.teacher.address_change import cards_are_out_of_date, note_address
from webapp.web.i18n import language
from webapp.web.origins import origins
from webapp.web.qr import QrCode, qr_code


def public_address(path: str) -> str:
    return next(iter(origins()), request.host_url.removesuffix("/")) + path


class JoinAddress(NamedTuple):
    """How pupils reach a class."""

    address: str
    """To type, before the class code."""
    others: list[str]
    """The same on this computer's other networks."""
    code: QrCode
    reachable: bool
    """False if only this computer can connect."""
    moved: bool
    """True if the class's printed cards name an address that this computer no longer has."""


def join_address(room: Classroom) -> JoinAddress:
    if room.cards_origin is None:
        note_address(room)
    path, found = url_for("join.start"), origins()
    # A school's tablets are not always set to the class's language.
    scanned = public_address(url_for("join.scan", key=room.key, lang=language()))
    others = [origin + path for origin in found[1:]]
    moved = cards_are_out_of_date(room)
    return JoinAddress(public_address(path), others, qr_code(scanned), bool(found), moved)
