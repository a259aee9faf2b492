"""Find a class list's heading row, and what each of its columns holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile
from statistics import median_low

from webapp.spreadsheets import Row, folded
from webapp.spreadsheets.sheet import MOST_COLUMNS


class ColumnKind(Enum):
    FIRST = auto()
    USED_FIRST = auto()
    FAMILY = auto()
    USED_FAMILY = auto()
    NAME = auto()
    """The family name beside a column of first names; otherwise the whole name."""
    PUPIL = auto()
    FIRST_THEN_FAMILY = auto()
    FAMILY_THEN_FIRST = auto()
    CLASS = auto()
    PRONOTE = auto()
    """A column that only Pronote has. Its names always start with the family name."""


Columns = dict[ColumnKind, int]

WHOLE_NAMES = (
    ColumnKind.FAMILY_THEN_FIRST,
    ColumnKind.FIRST_THEN_FAMILY,
    ColumnKind.NAME,
    ColumnKind.PUPIL,
)
_FILLERS = frozenset({"de", "d", "des", "du", "l", "la", "et", "s", "of", "the", "and"})
_PUPIL = frozenset({"eleve", "enfant", "apprenant", "student", "pupil", "child", "children"})
_HEADINGS = {
    ColumnKind.FIRST: (
        "prenom, prenom1, premierprenom, 1erprenom, firstname, first, givenname, forename"
    ),
    ColumnKind.USED_FIRST: "prenomusage, prenomusuel, preferredname, preferredfirstname",
    ColumnKind.FAMILY: "nomfamille, nomnaissance, patronyme, lastname, last, surname, familyname",
    ColumnKind.USED_FAMILY: "nomusage, nomusuel",
    ColumnKind.NAME: "nom, name, nomcomplet, fullname, identite",
    ColumnKind.FIRST_THEN_FAMILY: "prenomnom, firstlastname, firstnamelastname, firstnamesurname",
    ColumnKind.FAMILY_THEN_FIRST: "nomprenom, lastfirstname, lastnamefirstname, surnamefirstname",
    ColumnKind.CLASS: (
        "classe, libelleclasse, nomclasse, classerattachement, division, class, classname"
    ),
    ColumnKind.PRONOTE: "encouragementvalorisation",
}
_KIND_BY_HEADING = {
    heading: kind for kind, text in _HEADINGS.items() for heading in text.split(", ")
}
_GUARDIAN = re.compile(
    r"\b(resp|responsable|parent|pere|mere|tuteur|guardian|contact|mother|father)s?\d?\b"
)
_IDENTITY = re.compile(r"\b(ine|id|identifiant|upn|naissance|nee? (e )?le|ddn|dob|birth\w*|born)\b")
_NAME_WORD = re.compile(
    r"(fore|sur|first|last|given|family|full|nick|user|vor|nach|familien|ruf)name"
    r"|\b(names?|(pr.)?noms?|nombres?|apellidos?|(cog|sobre)?nome|(voor|achter)?naam|nazwisko"
    r"|имя|фамилия|الاسم|اللقب)\b"
)
_DATA = re.compile(r"[\d@]")
_MOST_TITLE_ROWS = 50


def find_headings(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The heading row's index and its columns. A title such as "Pupils" loses to a fuller row."""
    found = [(index, _columns(row)) for index, row in enumerate(rows[:_MOST_TITLE_ROWS])]
    usable = [
        (index, columns)
        for index, columns in found
        if columns.keys() & {ColumnKind.FIRST, ColumnKind.USED_FIRST, *WHOLE_NAMES}
    ]
    return max(usable, key=lambda item: (ColumnKind.FIRST in item[1], len(item[1])), default=None)


def find_unknown_headings(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The first full row, if it mentions names, or has words above numbers, dates or emails."""
    width = max(2, median_low([len(row.cells) for row in rows] or [0]))
    index = next((n for n, row in enumerate(rows) if len(row.cells) >= width), None)
    if index is None or index >= _MOST_TITLE_ROWS:
        return None
    top, body = rows[index], rows[index + 1 :]
    columns = [
        (cell, below)
        for n, cell in enumerate(top.cells)
        if cell and (below := [row.cell(n) for row in body if row.cell(n)])
    ]
    data = [cell for cell, below in columns if 2 * len([*filter(_DATA.search, below)]) > len(below)]
    named = sum(map(mentions_names, top.cells))
    # "MARTIN;Léa;absente" above "ROY;Tom;12" is a pupil.
    like_a_pupil = not "".join(top.cells).isupper() and any(
        len(cell) > 2 and cell not in data and all(map(str.isupper, [cell, *below]))
        for cell, below in columns
    )
    worded = [cell for cell in data if not _DATA.search(cell)]
    found = named > 1 or (columns and not like_a_pupil and (named or 2 * len(worded) > len(data)))
    return (index, _columns(top)) if found else None


def mentions_names(cell: str) -> bool:
    return bool(_NAME_WORD.search(folded(cell)))


def heading(cell: str) -> ColumnKind | None:
    # "PrenomEleve" and "Prénom(s) de l'élève" are the same heading.
    words = [word for word in folded(cell).split() if word not in _FILLERS]
    singular = [word if word.endswith("ss") else word.removesuffix("s") for word in words]
    text = whole = "".join(singular)
    for word in sorted(_PUPIL, key=len, reverse=True):
        text = text.removeprefix(word).removesuffix(word)
    return ColumnKind.PUPIL if whole and not text else _KIND_BY_HEADING.get(text)


def has_unknown_names(row: Row) -> bool:
    """Whether an unrecognised heading may be that of the pupils' first names."""
    unknown = (cell for cell in row.cells if not (heading(cell) or _GUARDIAN.search(folded(cell))))
    return any(map(mentions_names, unknown))


def identity_columns(row: Row) -> tuple[int, ...]:
    """The columns, such as an id or a birth date, that tell apart two children of one name."""
    headings = enumerate(map(folded, row.cells))
    return tuple(n for n, text in headings if _IDENTITY.search(text) and not _GUARDIAN.search(text))


def is_about_guardians(row: Row) -> bool:
    return any(_GUARDIAN.search(folded(cell)) for cell in row.cells)


def side_by_side(row: Row) -> list[range]:
    """The column range of each list. There are several lists if the headings all repeat."""
    filled = [(index, folded(cell)) for index, cell in enumerate(row.cells) if cell]
    words = [word for _, word in filled]
    width = words.index(words[0], 1) if words[0] in words[1:] else len(words)
    places = range(width, len(words), width)
    again = takewhile(lambda place: words[place : place + width] == words[:width], places)
    starts = [0, *(filled[place][0] for place in again), MOST_COLUMNS]
    return [range(start, end) for start, end in pairwise(starts)]


def _columns(row: Row) -> Columns:
    columns: Columns = {}
    for index, cell in enumerate(row.cells):
        if kind := heading(cell):
            columns.setdefault(kind, index)
    return columns
