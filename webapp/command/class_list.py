"""`cartable class-list FILE`: print the names that an import of that file would keep."""

import sys
from collections.abc import Iterator
from pathlib import Path

from webapp.class_lists.notes import RowNote
from webapp.class_lists.reading import Ambiguity, AmbiguityKind, ClassList, read_class_list
from webapp.command.errors import UsageError
from webapp.command.parser import Parser
from webapp.spreadsheets import MOST_BYTES, FileRefused, folded
from webapp.web.terminal import gettext as _

__all__ = ["add_options", "print_class_list"]

_SAMPLE = 3


def add_options(parser: Parser) -> None:
    option = parser.option
    option("file", nargs="?", type=Path, metavar=_("FILE"), help="CSV, txt, xlsx, xls, ods")
    option("--class", dest="class_name", metavar=_("NAME"), help=_("which class, among several"))
    option("--reading", type=int, metavar="N", help=_("which reading, among those offered"))


def print_class_list(file: Path | None, class_name: str | None, reading: int | None) -> None:
    """Raises `UsageError` with the cause of any refusal."""
    if file is None:
        raise UsageError(_("Say which file to read: cartable class-list FILE"))
    found = _read(file)
    choices = found.choices if isinstance(found, Ambiguity) else (found,)
    if class_name is not None:
        choices = _in_class(choices, class_name)
    if isinstance(found, Ambiguity) and found.ask is AmbiguityKind.CLASS and len(choices) > 1:
        question = _("This file holds several classes. Pick one with --class:")
        if len({choice.label for choice in choices}) > 1:
            raise UsageError(_listed(question, choices))
    chosen = choices[0] if len(choices) == 1 else _reading(choices, reading)
    print("\n".join(chosen.names()))
    for remark in _remarks(chosen):
        print(remark, file=sys.stderr)


def _remarks(chosen: ClassList) -> Iterator[str]:
    """The import preview's notes. Yields no row notes for a list of headings and plain names."""
    rows = sorted(chosen.account(), key=lambda row: row.number)
    if any(row.note not in (RowNote.PLAIN, RowNote.HEADINGS) for row in rows):
        for row in (row for row in rows if row.note is not RowNote.PLAIN):
            where = _("Row %(number)d", number=row.number)
            name = f" ({row.name})" if row.name and row.note is not RowNote.REPEAT else ""
            yield f"{where}{name}. {row.note.words(_, row.other)}"
    for sheet in chosen.unread_sheets:
        yield _("The sheet “%(name)s” is left out: it holds no list of pupils.", name=sheet)


def _read(path: Path) -> ClassList | Ambiguity:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(
            _("“%(file)s” cannot be opened. Check its name and its folder.", file=path)
        ) from error
    try:
        return read_class_list(data)
    except FileRefused as refused:
        raise UsageError(refused.words(_)) from refused


def _in_class(choices: tuple[ClassList, ...], name: str) -> tuple[ClassList, ...]:
    wanted = folded(name).replace(" ", "")
    if found := tuple(c for c in choices if folded(c.label).replace(" ", "") == wanted):
        return found
    if not any(choice.label for choice in choices):
        raise UsageError(_("This file names no class. Leave out --class."))
    raise UsageError(_listed(_("This file has no class “%(name)s”. It has:", name=name), choices))


def _listed(sentence: str, choices: tuple[ClassList, ...]) -> str:
    labels = dict.fromkeys(choice.label or '""' for choice in choices)
    return "\n  ".join([sentence, *labels])


def _reading(choices: tuple[ClassList, ...], number: int | None) -> ClassList:
    if number is not None and 1 <= number <= len(choices):
        return choices[number - 1]
    samples = [f"{n}. {', '.join(c.names()[:_SAMPLE])}…" for n, c in enumerate(choices, 1)]
    question = _("Which of these are the first names? Give the number with --reading:")
    raise UsageError("\n  ".join([question, *samples]))
