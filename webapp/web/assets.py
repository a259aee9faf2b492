"""Serves static files under versioned URLs, and gzips them and the pages."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from flask import Flask, Response, abort, request
from werkzeug.http import parse_accept_header

from webapp.web.container_queries import as_media_queries
from webapp.web.manifest import manifests
from webapp.web.pages import htmx, is_update

_FOLDER = Path(__file__).parent.parent / "static"
# Not `mimetypes`: on Windows it follows the registry, which can call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_STRIPPED = re.compile(r"^ *(?://.*|<!--.*-->)$|^ +", re.MULTILINE)
"""Indents and whole-line comments, 10% of a first visit's bytes. Line numbers are preserved."""
_CSS_SPACES = re.compile(r"([{};,:])\s+")
_ALWAYS_LOADED = re.compile(r'^(?:import [^;]*?"\./|"(?=.*: always,))([^"]+)"', re.MULTILINE)
"""What a script imports, and the parts that page.js starts on every page."""
_WORTH_COMPRESSING = 500
_FAST_GZIP, _SMALL_GZIP = 3, 6
"""Gzip levels. Level 6 takes three times as long, to save 10%."""
_LONGEST_ENCODINGS = 200
_MOST_COMPRESSED = 200


class _Assets(NamedTuple):
    edition: str
    files: dict[str, bytes]


def _read(path: Path) -> bytes:
    if path.parent.name == "vendor" or path.suffix == ".png":
        return path.read_bytes()
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".css":
        text = _CSS_SPACES.sub(r"\1", as_media_queries(text))
    text = _STRIPPED.sub("", text)
    return (text.replace(">\n", ">") if path.suffix == ".svg" else text).encode()


@cache
def _assets() -> _Assets:
    paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(_FOLDER).as_posix(): _read(path) for path in paths} | manifests()
    return _Assets(hashlib.sha256(b"".join(files.values())).hexdigest()[:8], files)


def assets_version() -> str:
    return _assets().edition


def asset(*names: str) -> str:
    """The file's URL. It changes whenever any asset does, so browsers may cache it for ever.

    Several stylesheets are concatenated into one response, which is smaller.
    """
    return f"{request.script_root}/static/{assets_version()}/{'+'.join(filter(None, names))}"


@cache
def modules(*names: str) -> list[str]:
    """These scripts and all that they load. A browser would take six round trips to find them."""
    found = [*filter(None, names)]
    for name in found:
        loaded = _ALWAYS_LOADED.findall(_assets().files[f"js/{name}"].decode())
        found += [one for one in loaded if one not in found]
    return found


@lru_cache(_MOST_COMPRESSED)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _serve(edition: str, name: str) -> Response:
    names = dict.fromkeys(name.split("+"))
    if not names.keys() <= _assets().files.keys():
        abort(404)
    content = b"".join(_assets().files[one] for one in names)
    response = Response(content, content_type=_TYPES[Path(name).suffix])
    if request.accept_encodings["gzip"] and not name.endswith((".png", ".woff2")):
        response.set_data(_compressed(content))
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    # A page left open across an upgrade asks for an old version, and gets the current one.
    lasting = edition == _assets().edition
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
    return response


def _compress_page(response: Response) -> Response:
    if response.mimetype == "text/html" and len(page := response.get_data()) > _WORTH_COMPRESSING:
        response.headers["Vary"] = "Accept-Encoding"
        if _accepts_gzip(request.headers.get("Accept-Encoding", "")[:_LONGEST_ENCODINGS]):
            level = _FAST_GZIP if is_update() else _SMALL_GZIP
            response.set_data(gzip.compress(page, level, mtime=0))
            response.content_encoding = "gzip"
    return response


@lru_cache
def _accepts_gzip(header: str) -> bool:
    return bool(parse_accept_header(header)["gzip"])


def _reload_outdated_page(response: Response) -> Response:
    """Force a reload after an upgrade, or an open page would show new markup with old styles."""
    if (
        is_update()
        and htmx.current_url
        and request.headers.get("Cartable-Edition") != assets_version()
    ):
        response.headers["HX-Refresh"] = "true"
    return response


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<edition>/<path:name>", "static", _serve)
    app.add_template_global(asset)
    app.add_template_global(assets_version)
    app.add_template_global(modules)
    app.after_request(_compress_page)
    app.after_request(_reload_outdated_page)
