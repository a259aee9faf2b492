"""One way to read a class list, as a form: what it offers, and what the teacher made of it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from flask import abort, current_app
from itsdangerous import BadData, URLSafeSerializer

from webapp.class_lists.merging import AmbiguousMatch, Merge, merge_names
from webapp.class_lists.notes import RowNote, RowStatus
from webapp.class_lists.reading import ClassList, DisplayedLine
from webapp.classroom.pupils.roster import MOST_PUPILS
from webapp.spreadsheets import folded
from webapp.web.forms import Answers
from webapp.web.i18n import gettext

NOBODY = "nobody"
"""The answer to an `AmbiguousMatch` whose pupil is not in the list."""
_MOST_BLANKS = 20
_MOST_ROWS = 300
_NOT_KEPT = (RowStatus.MERGED, RowStatus.LEFT_OUT)


class Offered(StrEnum):
    """How a row is offered."""

    NEW = auto()
    TO_CHECK = auto()
    """Ticked, beside its note."""
    TO_RESCUE = auto()
    """Not ticked, beside its note."""
    TO_ASK = auto()
    """Is it the same child?"""
    KNOWN = auto()
    NO_PUPIL = auto()
    """It has no field."""


class ListRow(NamedTuple):
    number: int
    kind: str
    name: str
    """What its field starts with."""
    note: str
    known_as: str = ""


class ListOffer(NamedTuple):
    id: str
    label: str
    rows: list[ListRow]
    doubts: Sequence[AmbiguousMatch]
    remarks: list[str]
    fits: bool = True

    @property
    def signed(self) -> str:
        """The file is not kept, so the form carries this to be shown again after a slip."""
        return _signer().dumps(self)

    @property
    def added(self) -> int:
        return len(self.of_kind(Offered.NEW, Offered.TO_CHECK)) - len(self.doubts)

    def of_kind(self, *kinds: str) -> list[tuple[int, ListRow]]:
        found = [(index, row) for index, row in enumerate(self.rows) if row.kind in kinds]
        return sorted(found, key=lambda one: one[1].number)

    def field(self, index: int) -> str:
        return f"{self.id}-name-{index}"

    def first_answers(self) -> Answers:
        names = {self.field(index): row.name for index, row in enumerate(self.rows)}
        ticked = self.of_kind(Offered.NEW, Offered.TO_CHECK)
        return Answers(names | {f"add-{index}": "yes" for index, _ in ticked})


def offer_of(
    number: int, label: str, choice: ClassList, existing: Sequence[str], moved: Sequence[str]
) -> ListOffer:
    offer, names = ListOffer(f"offer-{number}", label, [], (), []), choice.names(existing)
    if len(names) > 2 * MOST_PUPILS:  # A whole school is not worth showing, or comparing.
        return offer._replace(fits=False)
    merge = merge_names(existing, names)
    gone = merge_names(moved, merge.added).known
    missing = [
        name
        for name in existing
        if name not in merge.known.values() and all(name != doubt.name for doubt in merge.doubts)
    ]
    whole_list = len(merge.known) > max(len(missing), 1)
    rows, blanks = [], 0
    account = sorted(choice.account(existing), key=lambda told: told.note.status in _NOT_KEPT)
    for told in account[:_MOST_ROWS]:
        blanks += not told.name
        row = _row(told, merge, whole_list=whole_list, blanks=blanks)
        if row.name in gone:
            note = gettext("%(name)s has moved to another class.", name=gone[row.name])
            row = row._replace(kind=Offered.TO_RESCUE, note=note)
        rows.append(row)
    remarks = [
        gettext("The sheet “%(name)s” is left out: it holds no list of pupils.", name=sheet)
        for sheet in choice.unread_sheets
    ]
    if unshown := len(account[_MOST_ROWS:]):
        remarks.append(gettext("Other rows, merged or left out: %(count)d.", count=unshown))
    if whole_list and missing:
        words = gettext(
            "In the class, but not in this list: %(names)s. Nobody is removed. "
            "If you renamed a pupil, untick their old name.",
            names=", ".join(missing),
        )
        remarks.append(words)
    return offer._replace(rows=rows, doubts=merge.doubts, remarks=remarks)


def sent_offer(answers: Answers) -> ListOffer:
    try:
        name, label, rows, doubts, remarks, _fits = _signer().loads(answers.text("offer"))
    except BadData:
        abort(400)
    rows, doubts = [ListRow(*row) for row in rows], [AmbiguousMatch(*doubt) for doubt in doubts]
    return ListOffer(name, label, rows, doubts, remarks)


def read_intake(
    offer: ListOffer, answers: Answers, existing: Sequence[str]
) -> tuple[list[str], dict[str, str]]:
    """The names to add, and the new name of each pupil to rename. Faults go into `errors`."""
    same = _same_children(offer, answers)
    renamed = {same[row.name]: row.name for row in offer.rows if row.name in same}
    taken, added = {folded(renamed.get(name, name)) for name in existing}, []
    there = set(map(folded, existing))
    for index, row in enumerate(offer.rows):
        field = offer.field(index)
        # A row that gave no name has no box to tick: typing one is enough.
        wanted = answers.text(f"add-{index}") == "yes" if row.name else answers.text(field).strip()
        if not wanted or row.name in same:
            continue
        name = answers.first_name(field)
        if name == row.name and folded(name) in there:
            continue  # The form was sent twice.
        if not folded(name):
            answers.errors[field] = gettext(
                "Row %(number)d: enter the first name, or untick it.", number=row.number
            )
        elif folded(name) in taken:
            answers.errors[field] = gettext(
                "Another pupil is called %(name)s. Add a letter of the family name.", name=name
            )
        taken.add(folded(name))
        added.append(name)
    if len(existing) + len(added) > MOST_PUPILS:
        answers.errors[offer.id] = gettext(
            "A class holds %(most)d pupils at most.", most=MOST_PUPILS
        )
    elif not (existing or added):
        answers.errors[offer.id] = gettext("Tick at least one name.")
    return added, {old: new for old, new in renamed.items() if folded(new) not in there}


def _same_children(offer: ListOffer, answers: Answers) -> dict[str, str]:
    """Names of the list, and the pupil that the teacher says each one is."""
    same: dict[str, str] = {}
    for doubt in offer.doubts:
        chosen = answers.text(f"is-{doubt.name}")
        if chosen in doubt.candidates and chosen not in same:
            same[chosen] = doubt.name
        elif chosen != NOBODY:
            answers.errors[offer.id] = gettext(
                "The class already has %(name)s. Who is that in the new list?", name=doubt.name
            )
    return same


def _row(told: DisplayedLine, merge: Merge, *, whole_list: bool, blanks: int) -> ListRow:
    status, note = told.note.status, told.note.words(gettext, told.other)
    if status is not RowStatus.MERGED and (known_as := merge.known.get(told.name)):
        sure = whole_list and folded(known_as) == folded(told.name)
        name = told.apart if folded(known_as) == folded(told.name) else told.name
        said = "" if told.note is RowNote.PLAIN else note
        return ListRow(told.number, Offered.KNOWN if sure else Offered.TO_ASK, name, said, known_as)
    if told.note is RowNote.PLAIN:
        return ListRow(told.number, Offered.NEW, told.name, "")
    if told.note in (RowNote.HEADINGS, RowNote.MORE_HEADINGS) or (
        not told.name and blanks > _MOST_BLANKS
    ):
        return ListRow(told.number, Offered.NO_PUPIL, "", note)
    kind = Offered.TO_RESCUE if status in _NOT_KEPT else Offered.TO_CHECK
    return ListRow(told.number, kind, told.name, note)


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.secret_key or "", salt="class-list")
