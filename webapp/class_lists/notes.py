"""The status of each row of a class list and its explanation, for pages and the terminal."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from webapp.class_lists.names import FullName
from webapp.spreadsheets import N_


class RowStatus(StrEnum):
    KEPT = auto()
    DOUBTFUL = auto()
    """Kept, unless the teacher says otherwise."""
    MERGED = auto()
    LEFT_OUT = auto()


class RowNote(Enum):
    """A row's status and message. None quotes the file: it may hold family names or diagnoses."""

    PLAIN = RowStatus.KEPT, N_("Kept.")
    ASIDE = RowStatus.KEPT, N_("Kept, without the remark beside the name.")

    CUT = (
        RowStatus.DOUBTFUL,
        N_("Doubtful: what follows the name seemed a remark, and is not kept."),
    )
    SEVERAL_WORDS = RowStatus.DOUBTFUL, N_("Doubtful: check that all of this is the first name.")
    WHICH_WORDS = (
        RowStatus.DOUBTFUL,
        N_("Doubtful: it is not clear which words are the first name."),
    )
    MAYBE_NO_PUPIL = RowStatus.DOUBTFUL, N_("Doubtful: this may be a title, a remark or an adult.")
    GARBLED = (
        RowStatus.DOUBTFUL,
        N_(
            "Doubtful: the file’s encoding may have garbled some letters. "
            "Paste the names, or save the file as “CSV UTF-8”."
        ),
    )
    MORE_ON_THE_ROW = (
        RowStatus.DOUBTFUL,
        N_("Doubtful: the row may hold other names, which are not kept."),
    )
    NAMESAKE = (
        RowStatus.DOUBTFUL,
        N_("Doubtful: the same name as on row %(other)d. Taken for another child."),
    )

    REPEAT = RowStatus.MERGED, N_("Merged with row %(other)d, which has the same name.")

    HEADINGS = RowStatus.LEFT_OUT, N_("Left out: the headings of the columns.")
    MORE_HEADINGS = (
        RowStatus.LEFT_OUT,
        N_("Left out: the headings. A second column of first names was not read."),
    )
    UNKNOWN_HEADINGS = (
        RowStatus.LEFT_OUT,
        N_("Left out: it seems to hold the headings of the columns."),
    )
    ABOVE_HEADINGS = RowStatus.LEFT_OUT, N_("Left out: it is above the headings.")
    TITLE = RowStatus.LEFT_OUT, N_("Left out: a title, a level, a remark or an adult.")
    OTHER_ROLE = RowStatus.LEFT_OUT, N_("Left out: the file gives this person an adult’s role.")
    UNREADABLE = (
        RowStatus.LEFT_OUT,
        N_(
            "Left out: the file’s encoding may have garbled some letters. "
            "Paste the names, or save the file as “CSV UTF-8”."
        ),
    )
    NO_NAME = RowStatus.LEFT_OUT, N_("Left out: no first name could be read.")

    def __init__(self, status: RowStatus, sentence: str) -> None:
        self.status, self.sentence = status, sentence

    def words(self, translate: Callable[..., str], other: int = 0) -> str:
        """`translate` is the page's or the terminal's gettext."""
        return translate(self.sentence, other=other)


def most_serious_note(*notes: RowNote) -> RowNote:
    """The first doubtful note, or else the first that is not `PLAIN`."""
    return max(
        notes, key=lambda note: (note.status is RowStatus.DOUBTFUL, note is not RowNote.PLAIN)
    )


class ListLine(NamedTuple):
    """A row, or one of the pupils on a row that has several."""

    number: int
    note: RowNote
    name: FullName | None = None
    other: int = 0
    """The number of the row that the note refers to."""

    @property
    def kept(self) -> bool:
        return self.note.status in (RowStatus.KEPT, RowStatus.DOUBTFUL)
