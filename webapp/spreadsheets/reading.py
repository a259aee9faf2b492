"""Detects a file's format from its contents, never its name, and reads it into sheets."""

import io
import lzma
import operator
import zipfile
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Protocol, TypeVar

from webapp.spreadsheets.encodings import decode
from webapp.spreadsheets.errors import FileProblem, FileRefused
from webapp.spreadsheets.sheet import MOST_BYTES, MOST_ROWS, MOST_UNPACKED_BYTES, Sheet
from webapp.spreadsheets.text import read_text
from webapp.spreadsheets.workbook import read_workbook

T = TypeVar("T")

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_WORD = "WordDocument".encode("utf-16-le")
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_BROKEN_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
)


class Offload(Protocol):
    """Runs CPU-bound work without blocking other requests."""

    def __call__(self, work: Callable[[], T], /) -> T: ...


def read_sheets(source: bytes | str, offload: Offload = operator.call) -> tuple[Sheet, ...]:
    """Read a file's bytes, or pasted text, into sheets that each have a row at least.

    Raises `FileRefused`. To refuse a large upload quickly, pass its first `MOST_BYTES + 1` bytes.
    """
    if len(source) > MOST_BYTES:
        raise FileRefused(FileProblem.TOO_BIG)
    sheets = tuple(sheet for sheet in _sheets(source, offload) if sheet.rows)
    if not sheets:
        raise FileRefused(FileProblem.EMPTY)
    if sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
        raise FileRefused(FileProblem.TOO_MANY_ROWS)
    return sheets


def _sheets(source: bytes | str, offload: Offload) -> list[Sheet]:
    if isinstance(source, str):
        return [offload(lambda: read_text(source))]
    if source.startswith(_ZIP):
        try:
            with zipfile.ZipFile(io.BytesIO(source)) as archive:
                return _archived_sheets(archive, source, offload)
        except _BROKEN_ZIP:
            raise FileRefused(FileProblem.DAMAGED) from None
    if source.startswith(_OLD_OFFICE):
        if _OLD_WORD in source:
            raise FileRefused(FileProblem.NOT_A_SHEET)
        return read_workbook(source)
    return [offload(lambda: read_text(decode(source)))]


def _archived_sheets(archive: zipfile.ZipFile, data: bytes, offload: Offload) -> list[Sheet]:
    members, names = archive.infolist(), archive.namelist()
    if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
        raise FileRefused(FileProblem.TOO_BIG_UNPACKED)
    if any(member.flag_bits & 1 for member in members):
        raise FileRefused(FileProblem.LOCKED)
    is_ods = "mimetype" in names and _member(archive, "mimetype").startswith(_ODS)
    if is_ods or any(name.lower().startswith("xl/") for name in names):
        return read_workbook(data)
    # School software often hands out its CSV export zipped.
    paths = [PurePosixPath(name) for name in names]
    files = [
        (name, path.stem)
        for name, path in zip(names, paths, strict=True)
        if path.suffix.lower() == ".csv" and not path.name.startswith(".")
    ]
    if not files:
        raise FileRefused(FileProblem.NOT_A_SHEET)
    if sum(archive.getinfo(name).file_size for name, _ in files) > MOST_BYTES:
        raise FileRefused(FileProblem.TOO_BIG)
    return offload(
        lambda: [read_text(decode(_member(archive, name)), stem) for name, stem in files]
    )


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as file:
        return file.read(MOST_BYTES)
