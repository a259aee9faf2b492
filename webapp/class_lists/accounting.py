"""Assigns each row of a class list its `RowNote`, once the names have been found."""

from collections.abc import Container, Iterator, Sequence

from webapp.class_lists.layouts import Layout, NamedRow
from webapp.class_lists.notes import ListLine, RowNote
from webapp.class_lists.words import is_honorific, is_title
from webapp.spreadsheets import Row, folded
from webapp.spreadsheets.encodings import has_lost_letters

_MOST_NAMESAKES = 10
"""Caps the comparisons per row, so that a file that repeats one name is still read quickly."""


def pupils_lines(entries: Sequence[NamedRow], layout: Layout) -> list[ListLine]:
    """One line per pupil. A full name repeated in a class is merged, or marked as doubtful."""
    keys = [(folded(entry.name.first), folded(entry.name.family)) for entry in entries]
    pasted_twice = 2 * len(set(keys)) <= len(keys) and len(set(keys)) > 1
    seen: dict[tuple[str, str], list[Row]] = {}
    lines = []
    for (row, name, note, _group), key in zip(entries, keys, strict=True):
        earlier = seen.setdefault(key, [])
        # A first name alone, twice, is two pupils.
        may_repeat = earlier if name.family or pasted_twice else []
        twin = next(
            (one for one in may_repeat if _same_child(one, row, layout, pasted_twice)), None
        )
        if twin:
            lines.append(ListLine(row.number, RowNote.REPEAT, name, twin.number))
            continue
        other = earlier[0].number if earlier else 0
        lines.append(ListLine(row.number, RowNote.NAMESAKE if earlier else note, name, other))
        if len(earlier) < _MOST_NAMESAKES:
            earlier.append(row)
    return lines


def left_out_lines(rows: Sequence[Row], layout: Layout) -> Iterator[ListLine]:
    used = {entry.row.number for entry in layout.entries}
    for row in rows:
        if row.number in used:
            continue
        if row.number in layout.adults:
            yield ListLine(row.number, RowNote.OTHER_ROLE)
        elif layout.headings and row.number < layout.headings.number:
            yield ListLine(row.number, RowNote.TITLE if _is_title(row) else RowNote.ABOVE_HEADINGS)
        elif layout.headings and row.number in (layout.headings.number, *layout.page_breaks):
            yield ListLine(row.number, layout.headings_note)
        elif has_lost_letters(row):
            yield ListLine(row.number, RowNote.UNREADABLE)
        else:
            yield ListLine(row.number, RowNote.TITLE if _is_title(row) else RowNote.NO_NAME)


def flagged(line: ListLine, garbled: Container[int]) -> ListLine:
    """Flag garbled text. This overrides other notes, as the whole file should be sent again."""
    if line.number not in garbled or line.note in (RowNote.REPEAT, RowNote.OTHER_ROLE):
        return line
    return line._replace(note=RowNote.GARBLED if line.kept else RowNote.UNREADABLE)


def _is_title(row: Row) -> bool:
    """Checks only the first text cell: later cells of a pupil's row may hold a year group."""
    text = next((cell for cell in row.cells if any(map(str.isalpha, cell))), "")
    return bool(text) and (is_title(text) or text[0] == "#" or is_honorific(text.split()[0]))


def _same_child(one: Row, other: Row, layout: Layout, pasted_twice: bool) -> bool:
    proofs = [
        one.cell(column) == other.cell(column)
        for column in layout.identities
        if one.cell(column) and other.cell(column)
    ]
    if proofs:
        return all(proofs)
    if one.cells != other.cells:
        return layout.row_per_parent
    return pasted_twice or any(one.number < number < other.number for number in layout.page_breaks)
