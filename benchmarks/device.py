"""A tablet at a table. It asks what the page's script asks, at a small part of a browser's cost."""

import asyncio
import gzip
import html
import re
from collections.abc import Mapping
from typing import NamedTuple, Self
from urllib.parse import urlencode, urlsplit

HTMX = {"HX-Request": "true"}
_PATIENCE = 120
_VERSION = re.compile(r'name="version" value="(\d+)"')
_SINCE = re.compile(r'name="since" value="(\d+)"')
_TOKEN = re.compile(r'name="csrf_token" value="([^"]+)"')
_LAYOUT = re.compile(r'data-layout="([^"]+)"')
_REGIONS = re.compile(r'data-regions="([^"]+)"')
"""Of the release that `move_cost` compares with, whose poll brings the update."""
_WATCH = re.compile(r'data-watch="([^"]+)"')
_MOVE = re.compile(r'<button [^>]*name="action"\s+value="((?:play |draw|keep|deal)[^"]*)"[^>]*>')


class Failed(Exception):
    """No answer, or an error for an answer."""


class Answer(NamedTuple):
    status: int
    text: str
    location: str
    size: int
    """In bytes as sent, headers included."""


class Connection:
    """Kept alive between requests, and opened again when needed."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self._port, self.cookie = port, cookie
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(
        self, path: str, form: str | None = None, headers: Mapping[str, str] | None = None
    ) -> Answer:
        try:
            async with asyncio.timeout(_PATIENCE):
                answer = await self._exchange(self._request(path, form, headers or {}))
        except (OSError, EOFError) as error:
            self.close()
            raise Failed(repr(error)) from error
        except asyncio.CancelledError:
            self.close()
            raise
        if answer.status >= 400:
            raise Failed(f"{answer.status} under /{urlsplit(path).path.split('/')[1]}")
        return answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    def _request(self, path: str, form: str | None, headers: Mapping[str, str]) -> bytes:
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self._port}",
            "Accept-Encoding: gzip, deflate",
            "Accept-Language: fr-FR,fr;q=0.9",
            f"Cookie: {self.cookie}",
            *(f"{name}: {value}" for name, value in headers.items()),
        ]
        if form is not None:
            lines.append("Content-Type: application/x-www-form-urlencoded")
            lines.append(f"Content-Length: {len(form)}")
        return "\r\n".join([*lines, "", form or ""]).encode()

    async def _exchange(self, request: bytes) -> Answer:
        if not self._streams or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        first, *lines = head.decode().splitlines()[:-1]
        headers = {name.lower(): value for name, value in (one.split(": ", 1) for one in lines)}
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        size = len(head) + len(body)
        if headers.get("content-encoding") == "gzip":
            body = gzip.decompress(body)
        if renewed := headers.get("set-cookie"):
            self.cookie = renewed.partition(";")[0]
        text = body.decode(errors="replace")  # It may be a font.
        return Answer(int(first.split()[1]), text, headers.get("location", ""), size)


class Device:
    def __init__(self, port: int, table_id: str, cookie: str) -> None:
        self.connection = Connection(port, cookie)
        self.table_id, self._path = table_id, f"/table/{table_id}"
        self.version = -1
        self.page = self._token = self._layout = ""
        self.size = 0
        """Of the last answer."""

    @classmethod
    async def at_a_new_table(cls, port: int, game: str, answers: Mapping[str, object]) -> Self:
        """Through the set-up form."""
        connection = Connection(port)
        token = _TOKEN.findall((await connection.ask(f"/play/{game}")).text)[0]
        form = urlencode({**answers, "csrf_token": token}, doseq=True)
        address = (await connection.ask(f"/play/{game}", form)).location
        connection.close()
        device = cls(port, address.rpartition("/")[2], connection.cookie)
        await device.open()
        return device

    @property
    def move(self) -> str | None:
        """The first that the page offers and that can be played."""
        buttons = _MOVE.finditer(self.page)
        return next((found[1] for found in buttons if "aria-disabled" not in found[0]), None)

    async def open(self) -> None:
        self._show(await self.connection.ask(self._path))

    async def refresh(self) -> None:
        address = f"{self._path}?since={self._find(_SINCE)}"
        self._show(await self.connection.ask(address, None, self._headers()))

    async def press(self, action: str) -> None:
        shown = {"version": self.version, "since": self._find(_SINCE)}
        form = urlencode({"csrf_token": self._token, **shown, "action": action})
        self._show(await self.connection.ask(self._path, form, self._headers()))

    async def wait_for_update(self) -> None:
        address, headers = html.unescape(self._find(_WATCH)), self._regions()
        if headers:
            headers["Cartable-Since"] = self._find(_SINCE)
        while (answer := await self.connection.ask(address, None, headers)).status == 204:
            pass
        if answer.text == "news\n":
            await self.refresh()
        else:
            self._show(answer)

    def _show(self, answer: Answer) -> None:
        self.page, self.size = answer.text, answer.size
        self.version = int(self._find(_VERSION))
        if token := _TOKEN.search(self.page):
            self._token = token[1]
        if layout := _LAYOUT.search(self.page):
            self._layout = layout[1]

    def _headers(self) -> dict[str, str]:
        return HTMX | ({"Cartable-Layout": self._layout} if self._layout else self._regions())

    def _regions(self) -> dict[str, str]:
        regions = _REGIONS.search(self.page)
        return {"Cartable-Regions": regions[1]} if regions else {}

    def _find(self, pattern: re.Pattern[str]) -> str:
        if found := pattern.search(self.page):
            return found[1]
        raise Failed(f"The page has no {pattern.pattern}")
