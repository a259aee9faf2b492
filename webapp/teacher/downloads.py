"""Sending a file to be saved."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from flask import Response, stream_with_context

from webapp.spreadsheets import folded
from webapp.storage.session import release_connection
from webapp.storage.threads import yield_to_requests

_CHARACTERS_AT_ONCE = 32_000
_encode = json.JSONEncoder(ensure_ascii=False).encode


def download(data: bytes | Iterator[str], about: str, suffix: str, mimetype: str) -> Response:
    words = "".join(letter if letter.isalnum() else " " for letter in folded(about)).split()
    response = Response(data, mimetype=mimetype)
    name = "-".join(["cartable", *words]) + suffix
    # A header holds Latin letters only, and a name may have none.
    plain = name.encode("ascii", "ignore").decode()
    names = {"filename": plain} | ({} if plain == name else {"filename*": f"UTF-8''{quote(name)}"})
    response.headers.set("Content-Disposition", "attachment", **names)
    return response


def download_json(record: object, about: str) -> Response:
    """An iterator inside `record` is a list that is read as it is sent, and never held whole."""
    parts = stream_with_context(_in_parts(_json(record, "\n")))
    return download(parts, about, ".json", "application/json")


def _json(value: Any, line: str) -> Iterator[str]:
    """Indented down to the rows, which take one line each."""
    with suppress(TypeError):  # It is or holds an iterator. Trying is quicker than looking.
        yield _encode(value)
        return
    inner = line + "  "
    if not isinstance(value, dict):
        yield "["
        for number, item in enumerate(value):
            yield ("," if number else "") + inner
            yield from _json(item, inner)
        yield line + "]"
    else:
        for number, (name, item) in enumerate(value.items()):
            yield f"{',' if number else '{'}{inner}{_encode(name)}: "
            yield from _json(item, inner)
        yield line + "}"


def _in_parts(pieces: Iterator[str]) -> Iterator[str]:
    part = ""
    for piece in pieces:
        part += piece
        if len(part) >= _CHARACTERS_AT_ONCE:
            release_connection()
            yield_to_requests()  # A quick reader never would.
            yield part
            part = ""
    yield part + "\n"
