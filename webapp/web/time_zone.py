"""Converts timestamps to the browser's time zone, wherever the server is."""

from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from flask import request


def browser_time_zone() -> tzinfo | None:
    """The time zone that `time-zone.js` reports, or None for the server's."""
    try:
        return ZoneInfo(request.cookies["zone"])
    except (KeyError, ValueError, OSError):
        return None


def local_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, browser_time_zone())
