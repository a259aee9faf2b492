"""Addresses to give to other devices."""

from typing import NamedTuple
from zlib import crc32

from flask import request, url_for

from webapp.classroom.changes import changing
from webapp.identity.teachers import signed_in_teacher
from webapp.live.watching import watch
from webapp.storage.classes import Classroom
from webapp.web.i18n import language
from webapp.web.network import listening_origins, origins, serves_the_network
from webapp.web.qr import QrCode, qr_code


def watch_addresses() -> None:
    """Nothing tells of a new address, so the page learns of it when its poll starts again."""
    if serves_the_network():
        watch("addresses:own", _version(), announced=False)


def note_address(room: Classroom) -> None:
    """Remember the address shown as the one on the class's cards, if it is one that can change."""
    shown = next(iter(origins()), None)
    if shown != room.cards_origin and shown in listening_origins():
        with changing(room):
            room.cards_origin = shown


def cards_are_out_of_date(room: Classroom) -> bool:
    own = listening_origins()
    return bool(own and room.cards_origin) and room.cards_origin not in own


def _version() -> int:
    return crc32(" ".join(listening_origins()).encode()) % 10**9


def teachers_version(_key: str) -> int | None:
    return _version() if signed_in_teacher() else None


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
