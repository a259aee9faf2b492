"""Works out which columns of a sheet hold the names. An ambiguous sheet has several layouts."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.class_lists import splitting
from webapp.class_lists.cells import RawName, family_name_in, name_in
from webapp.class_lists.headings import (
    WHOLE_NAMES,
    ColumnKind,
    Columns,
    find_headings,
    find_unknown_headings,
    has_unknown_names,
    heading,
    identity_columns,
    is_about_guardians,
    side_by_side,
)
from webapp.class_lists.names import FullName
from webapp.class_lists.notes import RowNote, most_serious_note
from webapp.class_lists.roles import role_column, role_notes, without_role
from webapp.class_lists.splitting import NameOrder, first_name, split, split_unambiguous
from webapp.class_lists.words import is_honorific, is_remark, is_title
from webapp.spreadsheets import Row, Sheet, folded


class NamedRow(NamedTuple):
    row: Row
    name: FullName
    note: RowNote
    group: str = ""


class Layout(NamedTuple):
    entries: list[NamedRow]
    headings: Row | None = None
    page_breaks: tuple[int, ...] = ()
    """The rows that repeat the headings."""
    identities: tuple[int, ...] = ()
    """The columns that tell apart two children of one name."""
    row_per_parent: bool = False
    headings_note: RowNote = RowNote.HEADINGS
    adults: frozenset[int] = frozenset()
    """The numbers of the rows that the role column marks as adults."""


def layouts(sheet: Sheet) -> list[Layout]:
    rows = [row for row in sheet.rows if not row.cells[0].startswith("#") or len(row.cells) > 1]
    column = role_column(rows)
    notes = role_notes(rows, column)
    adults = frozenset(number for number, note in notes.items() if note is RowNote.OTHER_ROLE)
    found = _layouts([without_role(row, column) for row in rows if row.number not in adults])
    return [
        layout._replace(
            entries=[_noted(one, notes.get(one.row.number, one.note)) for one in layout.entries],
            adults=adults,
        )
        for layout in found
    ]


def _layouts(rows: Sequence[Row]) -> list[Layout]:
    if headings := find_headings(rows):
        index, columns = headings
        body = rows[index + 1 :]
        if len(rows[index].cells) == 1 and 2 * sum(len(row.cells) > 1 for row in body) > len(body):
            rows = body  # It was a title, such as "Pupils", above several columns.
        elif found := _layouts_with_headings(rows[:index], rows[index], body, columns):
            return found
        elif len(rows) > 1 or columns != {ColumnKind.FIRST: 0}:  # Unless names follow on its line.
            return []
    headings = find_unknown_headings(rows)
    # A row with a remark, such as "Léa;absente", is data and not a header.
    if headings and not any(map(is_remark, rows[headings[0]].cells)):
        index, columns = headings
        found = _layouts_with_headings(rows[:index], rows[index], rows[index + 1 :], columns)
        return [layout._replace(headings_note=RowNote.UNKNOWN_HEADINGS) for layout in found]
    readings = list(filter(None, _without_headings(rows)))
    if rows and _may_be_headings(rows[0], rows[1:], asked=len(readings) > 1):
        readings = [
            [_noted(one, RowNote.MAYBE_NO_PUPIL) if one.row == rows[0] else one for one in entries]
            for entries in readings
        ]
    return list(map(Layout, readings))


def _may_be_headings(top: Row, body: Sequence[Row], *, asked: bool) -> bool:
    """Whether the first row may be a title, such as "Tabelle 1", or unknown headings."""
    if len(top.cells) > 1:
        return asked and bool(body) and not any(map(str.isdigit, "".join(top.cells)))
    return 2 * sum(_shape(row) != _shape(top) for row in body) > len(body)


def _shape(row: Row) -> tuple[bool, bool]:
    return len(row.cells) > 1, row.cells[-1][-1:].isdigit()


def _layouts_with_headings(
    above: Sequence[Row], headings: Row, body: Sequence[Row], columns: Columns
) -> list[Layout]:
    lists = side_by_side(headings)
    if above and is_about_guardians(above[-1]):  # The same headings again are the parents'.
        lists = lists[:1]
    kinds = [heading(cell) for cell in headings.cells[: lists[0].stop]]
    rows = [part for span in lists for row in body if (part := row.part(span)).cells]
    layout = Layout(
        [],
        headings,
        page_breaks=tuple(row.number for row in body if row.cells == headings.cells),
        identities=identity_columns(headings),
        row_per_parent=any(map(is_about_guardians, [*above[-1:], headings])),
        headings_note=RowNote.MORE_HEADINGS
        if kinds.count(ColumnKind.FIRST) > 1
        else RowNote.HEADINGS,
    )
    group = columns.get(ColumnKind.CLASS)
    return [
        layout._replace(entries=[one._replace(group=one.row.cell(group)) for one in entries])
        for entries in _under_headings(rows, columns, headings)
        if entries
    ]


def _under_headings(rows: Sequence[Row], columns: Columns, headings: Row) -> list[list[NamedRow]]:
    firsts = [
        columns[kind] for kind in (ColumnKind.USED_FIRST, ColumnKind.FIRST) if kind in columns
    ]
    if firsts:
        kinds = (ColumnKind.USED_FAMILY, ColumnKind.FAMILY, ColumnKind.NAME, ColumnKind.PUPIL)
        return [_two_columns(rows, firsts, [columns[kind] for kind in kinds if kind in columns])]
    named = [kind for kind in WHOLE_NAMES if kind in columns]
    if not named:
        return _without_headings(rows)
    kind = max(named, key=lambda kind: len(_names(rows, columns[kind])))
    if ColumnKind.FAMILY in columns and kind in (ColumnKind.NAME, ColumnKind.PUPIL):
        return [_two_columns(rows, [columns[kind]], [columns[ColumnKind.FAMILY]])]
    found = _names(rows, columns[kind])
    if kind is ColumnKind.FAMILY_THEN_FIRST or ColumnKind.PRONOTE in columns:
        return _one_column(found, NameOrder.FAMILY_THEN_FIRST)
    if kind is ColumnKind.FIRST_THEN_FAMILY:
        return _one_column(found, NameOrder.FIRST_THEN_FAMILY)
    words = [one.text for one in found if " " not in one.text]
    in_capitals = found and sum(map(str.isupper, words)) == len(found)
    if in_capitals or (has_unknown_names(headings) and 2 * len(words) > len(found)):
        # Probably family names: the first names may be under an unrecognised heading.
        return _without_headings(rows)
    return _one_column(found)


def _without_headings(rows: Sequence[Row]) -> list[list[NamedRow]]:
    everything = [one for row in rows for n in range(len(row.cells)) if (one := name_in(row, n))]
    on_one_line = len({one.row.number for one in everything}) == 1
    if on_one_line and (len(everything) != 2 or not everything[0].text.isupper()):
        return _one_column(everything)
    columns = _name_columns(rows)
    # First names may be typed several to a line, but a remark must never be offered as one.
    all_first = all(one.text[0].isupper() and not one.text.isupper() for one in everything)
    all_names = _one_column(everything, NameOrder.FIRST_ONLY) if all_first else []
    if not columns:
        return []
    if len(columns) == 1:
        alone = _names(rows, columns[0])
        kept = [[_with_more_on_the_row(e, columns[0]) for e in one] for one in _one_column(alone)]
        return kept + (all_names if len(everything) > 1.2 * len(alone) else [])
    texts = {column: [one.text for one in _names(rows, column)] for column in columns}
    capitals = [column for column in columns if all(map(str.isupper, texts[column]))]
    firsts = [column for column in columns if column not in capitals]
    # One list, or several side by side, each with its family names in capitals.
    if len(firsts) == len(capitals) and capitals in (columns[::2], columns[1::2]):
        pairs = list(zip(firsts, capitals, strict=True))
        alike = len({first - family for first, family in pairs}) == 1
        whole = any(
            split(text, NameOrder.FIRST_ONLY)[0].family for n in firsts for text in texts[n]
        )
        if alike and not whole:
            lists = [e for first, family in pairs for e in _two_columns(rows, [first], [family])]
            # A second pair may be the parents, so the teacher is asked.
            first_alone = [_two_columns(rows, firsts[:1], capitals[:1])] if len(pairs) > 1 else []
            return [lists, *first_alone]
    readings = []
    for column in columns:
        others = sorted(set(columns) - {column}, key=lambda other: abs(other - column))
        if 2 * sum(" " in text for text in texts[column]) > len(texts[column]):  # Whole names.
            readings += _one_column(_names(rows, column))
        else:
            readings.append(_two_columns(rows, [column], others[:1]))
    return readings + all_names


def _name_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that are nearly full of varied names. Remarks and codes are never offered."""
    width = max((len(row.cells) for row in rows), default=0)
    found = [[folded(one.text) for one in _names(rows, column)] for column in range(width)]
    varied = {
        column: len(texts)
        for column, texts in enumerate(found)
        if texts
        and len(set(texts)) > 0.5 * len(texts) - (width == 1)
        and (width == 1 or max(map(len, texts)) > 1)
    }
    enough = max(0.7 * max(varied.values(), default=0), sum(len(r.cells) > 1 for r in rows) / 2.1)
    return [column for column, count in varied.items() if count > enough]


def _names(rows: Sequence[Row], column: int) -> list[RawName]:
    return [found for row in rows if (found := name_in(row, column))]


def _two_columns(
    rows: Sequence[Row], firsts: Sequence[int], families: Sequence[int]
) -> list[NamedRow]:
    """Each name comes from the first of its columns that is filled in."""
    entries = []
    for row in rows:
        first = next(filter(None, (name_in(row, column) for column in firsts)), None)
        family = next(filter(None, (family_name_in(row, column) for column in families)), "")
        if not first or not first_name(first.text):
            continue
        name = FullName(first_name(first.text), family)
        if not family and "," not in first.text:
            name, _sure = split(first.text, NameOrder.FIRST_ONLY)
        titled = family and (is_title(family) or is_honorific(family.split()[0]))
        entries.append(_entry(first, name, RowNote.MAYBE_NO_PUPIL if titled else RowNote.PLAIN))
    return entries


def _one_column(found: Sequence[RawName], order: NameOrder | None = None) -> list[list[NamedRow]]:
    texts = [one.text for one in found]
    plain = [name for name in map(split_unambiguous, texts) if name]
    with_family = [text for text in texts if (split_unambiguous(text) or FullName("")).family]
    if order is None and 2 * len(with_family) > len(texts):
        # A name typed without its capitals is assumed to be in the same order as the others.
        family_first = sum(text.split()[0].isupper() or "," in text for text in with_family)
        most = 2 * family_first > len(with_family)
        order = NameOrder.FAMILY_THEN_FIRST if most else NameOrder.FIRST_THEN_FAMILY
    if order is None and 2 * len(plain) >= len(texts):
        readings = [splitting.split_among_first_names(texts)]
    else:
        orders = [order] if order else list(NameOrder)
        readings = [[split(text, order) for text in texts] for order in orders]
    outliers = _outliers(texts)
    return [
        [
            _entry(one, name, RowNote.MAYBE_NO_PUPIL if one.text in outliers else note)
            for one, (name, note) in zip(found, names, strict=True)
            if name.first
        ]
        for names in readings
    ]


def _outliers(texts: Sequence[str]) -> set[str]:
    """Outliers that may not be pupils: the few lines in lower case, of one word or with a comma."""
    kinds = (
        [text for text in texts if text.islower()],
        [text for text in texts if " " not in text],
        [text for text in texts if "," in text],
    )
    return {text for kind in kinds if 3 * len(kind) <= len(texts) for text in kind}


def _entry(written: RawName, name: FullName, note: RowNote) -> NamedRow:
    found = most_serious_note(written.note, note, splitting.doubt_about(name))
    return NamedRow(written.row, name, found)


def _with_more_on_the_row(entry: NamedRow, column: int) -> NamedRow:
    others = (name_in(entry.row, n) for n in range(len(entry.row.cells)) if n != column)
    more = any(one and one.text[0].isupper() for one in others)
    return _noted(entry, RowNote.MORE_ON_THE_ROW) if more else entry


def _noted(entry: NamedRow, note: RowNote) -> NamedRow:
    return entry._replace(note=most_serious_note(entry.note, note))
