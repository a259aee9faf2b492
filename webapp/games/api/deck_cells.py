"""Lenient parsing of a deck spreadsheet's headings and cells, in either language."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from werkzeug.utils import cached_property

from webapp.spreadsheets import Row, folded
from webapp.web.catalogues import LANGUAGES
from webapp.web.forms import Text
from webapp.web.i18n import gettext, speaking

K = TypeVar("K", bound=str)

_YES = frozenset({"yes", "y", "oui", "o", "x", "1", "true", "vrai", "✓", "✔", "☑", "✅"})
_NO = frozenset({"no", "n", "non", "0", "false", "faux", "☐"})
_BLANK = frozenset({"", "-", "–", "—", "/", "n/a", "na", "none", "null", "aucun", "aucune"})
_LONGEST_QUOTE = 30


class Vocabulary(Generic[K]):
    """Looks a key up by its name in any language, or by an alias from `others`."""

    def __init__(self, names: Mapping[K, Text], others: Mapping[K, str] | None = None) -> None:
        self._names, self._others = names, others or {}

    @cached_property
    def _keys(self) -> dict[str, K]:
        keys = {_normalised(key): key for key in self._names}
        for language in LANGUAGES:
            with speaking(language):
                keys |= {_normalised(str(name)): key for key, name in self._names.items()}
        others = self._others.items()
        return keys | {_normalised(word): key for key, words in others for word in words.split(",")}

    def find(self, text: str) -> K | None:
        return self._keys.get(_normalised(text))


class CardRow(NamedTuple):
    """One card's row: its cells, by the key of their heading."""

    number: int
    cells: dict[str, str]

    @property
    def field(self) -> str:
        return f"row-{self.number}"

    def fault(self, message: str) -> str:
        return gettext("Row %(number)d. %(message)s", number=self.number, message=message)


def find_card_rows(
    rows: Sequence[Row], headings: Vocabulary[str], telling: Collection[str]
) -> tuple[set[str], list[CardRow]] | None:
    """Find the header row: two known headings, one in `telling`. Return its columns and rows."""
    for index, row in enumerate(rows):
        columns = {key: n for n, cell in enumerate(row.cells) if (key := headings.find(cell))}
        if len(columns) > 1 and not columns.keys().isdisjoint(telling):
            return set(columns), list(_lines(rows[index + 1 :], row, columns))
    return None


def _lines(rows: Sequence[Row], headings: Row, columns: dict[str, int]) -> Iterator[CardRow]:
    for row in rows:
        cells = {key: "" if is_blank(row.cell(n)) else row.cell(n) for key, n in columns.items()}
        remark = re.match(r"#|tota(l|ux)\b", next(filter(None, row.cells)), re.IGNORECASE)
        if any(cells.values()) and row.cells != headings.cells and not remark:
            yield CardRow(row.number, cells)


def missing_column(name: Text) -> str:
    return gettext("The column “%(name)s” is missing.", name=name)


def is_blank(text: str) -> bool:
    return text.casefold() in _BLANK


def whole(text: str) -> int | None:
    """Parse an integer, such as 7 from "7", "07", "7.0", "7,00" or "7E+00"."""
    found = re.fullmatch(r"'?\+?(\d{1,6}(?:[.,]\d{0,20})?(?:[eE]\+?0?\d)?)", text.strip())
    number = float(found[1].replace(",", ".")) if found else None
    return int(number) if number is not None and number.is_integer() else None


def ticked(text: str) -> bool | None:
    """Parse a yes/no cell. None if it is neither."""
    number = whole(text)
    word = (folded(text) or text.strip("\ufe0f")) if number is None else str(number)
    return True if word in _YES else False if not word or word in _NO else None


def quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _normalised(text: str) -> str:
    return "".join(word.removesuffix("s") for word in folded(text).split())
