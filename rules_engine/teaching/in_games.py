"""What a move or a refused try shows of the player at a real table, and when marks can fade."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_engine.game import Card, play_action
from rules_engine.match import Match
from rules_engine.teaching.course import Course
from rules_engine.teaching.evidence import Evidence, Odds, Outcome, ideas_of
from rules_engine.teaching.mastery import Mastery, Progress
from rules_engine.teaching.tasks import Mistake

NEARLY_KNOWN = 0.7
"""Marks fade a little before a skill is known, so that games can finish the proof."""


def can_do_without_marks(course: Course, progress: Progress, match: Match, seat: int) -> bool:
    """Whether the seat knows, or nearly, every rule that its marks would show."""
    # Marks that came with each tap owed would give it away.
    moves = (a for a in match.legal_actions(seat) if a not in match.rules.interjections)
    shown = {skill for action in moves for skill in course.skills_shown(match.play(seat, action))}
    skills = shown.intersection(course.marked) or course.basics[:1]
    return all(progress.get(skill, Mastery()).chance >= NEARLY_KNOWN for skill in skills)


def evidence_of_move(
    course: Course,
    before: Match,
    after: Match,
    shown: tuple[str, ...],
    *,
    asked: bool,
    offer: Sequence[Card] = (),
) -> list[Evidence]:
    """`shown` is the help that was showing, and `asked` says whether the player asked for marks.

    `offer` is the cards that were showing, if not the whole hand: a guess among few is easier.
    """
    assert after.move
    verdicts = _verdicts(course, before, after.move.seat, offer)
    outcome = Outcome.HELPED if asked else Outcome.GUIDED if shown else Outcome.ALONE
    found = [_piece(course, s, outcome, verdicts, shown) for s in course.skills_shown(after)]
    missed = course.diagnose(before, *after.move) or course.chance_missed(before, *after.move)
    return [*found, _wrong(course, missed, verdicts, shown)] if missed else found


def evidence_of_refusal(
    course: Course, match: Match, seat: int, action: str, shown: tuple[str, ...]
) -> list[Evidence]:
    mistake = course.diagnose(match, seat, action)
    return [_wrong(course, mistake, _verdicts(course, match, seat), shown)] if mistake else []


class _Verdict(NamedTuple):
    legal: bool
    dimmed: bool
    mistake: Mistake | None


def _wrong(
    course: Course, mistake: Mistake, verdicts: list[_Verdict], shown: tuple[str, ...]
) -> Evidence:
    # Pressing a card that is marked as unplayable only asks why it is.
    outcome = Outcome.GUIDED if shown else Outcome.WRONG
    piece = _piece(course, course.ideas[mistake.idea], outcome, verdicts, shown)
    return piece._replace(mistake=mistake)


def _piece(
    course: Course, skill: str, outcome: Outcome, verdicts: list[_Verdict], shown: tuple[str, ...]
) -> Evidence:
    offered = [one for one in verdicts if one.legal or not one.dimmed]
    # A legal move that misses another skill is still a lucky guess at this one.
    good = sum(
        one.legal and not (one.mistake and course.ideas[one.mistake.idea] == skill)
        for one in offered
    )
    traps = ideas_of(one.mistake for one in verdicts)
    odds = Odds(len(offered), max(good, 1) / max(len(offered), 1), traps)
    judged = outcome if skill in course.judged_in_games else Outcome.GUIDED
    return Evidence(skill, judged, None, odds, shown, course.work_of(skill))


def _verdicts(
    course: Course, match: Match, seat: int, offer: Sequence[Card] = ()
) -> list[_Verdict]:
    legal = match.legal_actions(seat)
    # Of the buttons, only the first is on every table.
    buttons = (b for b in course.buttons if b in legal or b == course.buttons[0])
    return [
        _Verdict(
            action in legal,
            action in course.dimmed,
            course.diagnose(match, seat, action) or course.chance_missed(match, seat, action),
        )
        for action in (*map(play_action, offer or match.view(seat).hand), *buttons)
    ]
