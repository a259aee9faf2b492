"""Styles, scripts and art, and the compression of everything that is sent."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from flask import Flask, Response, abort, request
from werkzeug.http import parse_accept_header

from webapp.web.container_queries import as_media_queries
from webapp.web.pages import htmx, is_update

_FOLDER = Path(__file__).parent.parent / "static"
# Not `mimetypes`: on Windows it follows the registry, which can call a script plain text.
_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOR_READERS = re.compile(r"^ *(?://.*|<!--.*-->)$|^ +", re.MULTILINE)
"""Indents and whole-line comments, a tenth of a first visit. Lines keep their numbers."""
_WORTH_COMPRESSING = 500
_QUICKLY, _WELL = 3, 6
"""Level 6 takes three times as long, to save a tenth."""
_LONGEST_ENCODINGS = 200
_MOST_COMPRESSED = 200


class _Assets(NamedTuple):
    edition: str
    files: dict[str, bytes]


def _read(path: Path) -> bytes:
    if path.parent.name == "vendor":
        return path.read_bytes()
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".css":
        text = as_media_queries(text)
    return _FOR_READERS.sub("", text).encode()


@cache
def _assets() -> _Assets:
    paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(_FOLDER).as_posix(): _read(path) for path in paths}
    return _Assets(hashlib.sha256(b"".join(files.values())).hexdigest()[:8], files)


def present_edition() -> str:
    return _assets().edition


def asset(*names: str) -> str:
    """The file's address. It changes with any file, so browsers may keep each for ever.

    Several stylesheets come end to end in one answer, which is lighter.
    """
    return f"{request.script_root}/static/{present_edition()}/{'+'.join(filter(None, names))}"


@lru_cache(_MOST_COMPRESSED)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _serve(edition: str, name: str) -> Response:
    names = dict.fromkeys(name.split("+"))
    if not names.keys() <= _assets().files.keys():
        abort(404)
    content = b"".join(_assets().files[one] for one in names)
    response = Response(content, content_type=_TYPES[Path(name).suffix])
    if request.accept_encodings["gzip"]:
        response.set_data(_compressed(content))
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    # A page left open across an upgrade asks for its old edition, and gets today's.
    lasting = edition == _assets().edition
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
    return response


def _compress_page(response: Response) -> Response:
    if response.mimetype == "text/html" and len(page := response.get_data()) > _WORTH_COMPRESSING:
        response.headers["Vary"] = "Accept-Encoding"
        if _takes_gzip(request.headers.get("Accept-Encoding", "")[:_LONGEST_ENCODINGS]):
            level = _QUICKLY if is_update() else _WELL
            response.set_data(gzip.compress(page, level, mtime=0))
            response.content_encoding = "gzip"
    return response


@lru_cache
def _takes_gzip(header: str) -> bool:
    return bool(parse_accept_header(header)["gzip"])


def _reload_outdated_page(response: Response) -> Response:
    """After an upgrade, an open page would show the new markup under its old styles."""
    if (
        is_update()
        and htmx.current_url
        and request.headers.get("Cartable-Edition") != present_edition()
    ):
        response.headers["HX-Refresh"] = "true"
    return response


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<edition>/<path:name>", "static", _serve)
    app.add_template_global(asset)
    app.add_template_global(present_edition)
    app.after_request(_compress_page)
    app.after_request(_reload_outdated_page)
