"""What a page watches, and how the present version of each such thing is found."""

import hashlib
import hmac
from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from flask import Flask, current_app, g, url_for

from webapp.storage.base import now

SIGNATURE = "seal"
"""The poll's last argument, which proves that we have just sent a page with these versions."""
_SIGNATURE_SECONDS = 10
"""At most. It is less than a poll's wait, so the next one is asked who it comes from."""

VersionReader = Callable[[str], int | None]
"""From the part of a channel after the colon to its version. None if not the visitor's to see."""


def version_of(channel: str) -> int | None:
    kind, _colon, key = channel.partition(":")
    versions = (
        read(key) for name, read in current_app.extensions["version_readers"] if name == kind
    )
    return next((version for version in versions if version is not None), None)


def watch(channel: str, version: int, *, announced: bool = True) -> None:
    """Have the page being rendered redraw itself when the channel leaves this version.

    If no writer announces its changes, every poll must look for itself, so none is signed.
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
    return f"{url_for('live.wait')}?{query}{signature}"


def verified_versions(app: Flask, query: str) -> dict[str, int] | None:
    """The channels and versions of a poll's query, if a page has just been given it."""
    shown, _name, signature = query.rpartition(f"&{SIGNATURE}=")
    if not (query.isascii() and hmac.compare_digest(signature, _signature(app, shown))):
        return None
    return {channel: int(version) for channel, version in parse_qsl(shown)}


def _signature(app: Flask, query: str) -> str:
    key = f"live {now() // _SIGNATURE_SECONDS} {app.secret_key!s}"
    short_key = hashlib.blake2b(key.encode()).digest()
    return hashlib.blake2b(query.encode(), key=short_key, digest_size=12).hexdigest()
