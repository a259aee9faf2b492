"""Detects the role column of a roster that lists adults as well as pupils."""

import re
from collections import Counter
from collections.abc import Sequence

from webapp.class_lists.notes import RowNote
from webapp.spreadsheets import Row, folded

_MOST_ROLES = 50
_HEADING = re.compile(r"(user ?|account ?)?(role|type|profile?|fonction|statut|status|categorie)s?")
_JOBS = re.compile(r"\b(profession|metier|occupation|job|responsable|guardian)s?\b")
_PUPIL = re.compile(r"(eleve|enfant|apprenante?|etudiante?|student|pupil|learner|child)s?")
_ADULT = re.compile(
    rf"^(?!{_PUPIL.pattern}\b).*?"  # "Élève avec AESH" is no adult.
    r"\b(admin\w*|adulte?|aesh|aide|assistante?|atsem|avs|coach|direct(eur|rice|ion)|enseignante?"
    r"|faculty|father|guardian|instructor|maitre(sse)?|mere|mother|parent|pere|personnel|principal"
    r"|proctor|prof|professeure?|relative|responsable|staff|(co|head|editing)?teacher|tuteur)s?\b"
)


def role_column(rows: Sequence[Row]) -> int | None:
    """Find the role column by its values, as its heading differs in every export."""
    for column in range(max((len(row.cells) for row in rows), default=0)):
        cells = Counter(filter(None, (row.cell(column) for row in rows)))
        if not 0 < len(cells) <= _MOST_ROLES:
            continue
        top = folded(next(iter(cells)))
        pupils = sum(count for cell, count in cells.items() if _PUPIL.fullmatch(folded(cell)))
        adults = sum(count for cell, count in cells.items() if _ADULT.search(folded(cell)))
        # A single match may be the heading "Pupil".
        if pupils > 1 and 2 * (pupils + adults) > cells.total() and not _JOBS.search(top):
            return column
        if adults and _HEADING.fullmatch(top):
            return column
    return None


def role_notes(rows: Sequence[Row], column: int | None) -> dict[int, RowNote]:
    """Notes by row number. If no row is marked as a pupil, "AESH" may name a pupil's support."""
    roles = {row.number: folded(row.cell(column)) for row in rows}
    others = {number: role for number, role in roles.items() if not _PUPIL.fullmatch(role)}
    if len(others) == len(roles):
        return {n: RowNote.MAYBE_NO_PUPIL for n, role in others.items() if _ADULT.search(role)}
    return {
        number: RowNote.OTHER_ROLE if _ADULT.search(role) else RowNote.MAYBE_NO_PUPIL
        for number, role in others.items()
    }


def without_role(row: Row, column: int | None) -> Row:
    """Blank the role cell, or "student" would be taken for a heading or a name."""
    role = folded(row.cell(column))
    if not (_PUPIL.fullmatch(role) or _ADULT.search(role)):
        return row
    return row._replace(cells=tuple("" if n == column else one for n, one in enumerate(row.cells)))
