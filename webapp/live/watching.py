"""Registers the channels that a page watches, reads their versions, and signs its poll URL."""

import hashlib
import hmac
from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from flask import Flask, current_app, g, request

from webapp.storage.base import now

POLL_PATH = "/live"
SIGNATURE = "seal"
"""The poll's last query parameter. It proves that we just sent a page with these versions."""
_SIGNATURE_SECONDS = 10
"""A signature's longest life. Shorter than a long poll, so the next poll is authorised in full."""

VersionReader = Callable[[str], int | None]
"""Maps the part of a channel after the colon to its version, or None if access is denied."""


def version_of(channel: str) -> int | None:
    kind, _colon, key = channel.partition(":")
    versions = (
        read(key) for name, read in current_app.extensions["version_readers"] if name == kind
    )
    return next((version for version in versions if version is not None), None)


def watch(channel: str, version: int, *, announced: bool = True) -> None:
    """Make the page being rendered refresh when the channel's version changes.

    Pass `announced=False` if no writer calls `changed`: polls then go unsigned and always query.
    """
    g.setdefault("watched", {})[channel] = version
    if not announced:
        g.every_poll_looks = True


def page_context() -> dict[str, str]:
    return {"poll_address": _poll_address()}


def _poll_address() -> str:
    """The address of this page's one long poll, if it needs one."""
    if not (shown := g.get("watched")):
        return ""
    query = urlencode(shown)
    signature = (
        "" if g.get("every_poll_looks") else f"&{SIGNATURE}={_signature(current_app, query)}"
    )
    return f"{request.script_root}{POLL_PATH}?{query}{signature}"


def verified_versions(app: Flask, query: str) -> dict[str, int] | None:
    """The channels and versions in a poll's query string, or None without a valid signature."""
    shown, _name, signature = query.rpartition(f"&{SIGNATURE}=")
    if not (query.isascii() and hmac.compare_digest(signature, _signature(app, shown))):
        return None
    return {channel: int(version) for channel, version in parse_qsl(shown)}


def _signature(app: Flask, query: str) -> str:
    key = f"live {now() // _SIGNATURE_SECONDS} {app.secret_key!s}"
    short_key = hashlib.blake2b(key.encode()).digest()
    return hashlib.blake2b(query.encode(), key=short_key, digest_size=12).hexdigest()
