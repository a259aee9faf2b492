"""Challenges, checked by a search of the test's own through the public `Match`."""

import pytest

from rules_engine import Refused
from rules_engine.challenges.attempt import UNDO, Attempt
from rules_engine.challenges.puzzle import GRADES, TRICKY, make_puzzle
from rules_engine.cocofors.challenges import CHALLENGES as COCOFORS
from rules_engine.finito.challenges import CHALLENGES as FINITO
from rules_engine.teaching.runner import AGAIN, HELP

every_game = pytest.mark.parametrize("challenges", [COCOFORS, FINITO], ids=["cocofors", "finito"])
every_grade = pytest.mark.parametrize("grade", GRADES)


def reached(match, goal):
    view = match.view(0)
    if goal.key == "challenge-empty":
        return not view.hand and match.phase != "playing"
    if goal.key == "challenge-take":
        return len(view.taken[0]) >= goal.facts["count"]
    (tally,) = (one for one in view.tallies if one.colour == goal.facts["colour"])
    return tally.leaders == (0,)


def wins(match, goal, turns):
    """Whatever seat 1 does. Seat 0 may draw only where every turn starts so."""
    if reached(match, goal) or not turns or match.phase != "playing":
        return reached(match, goal)
    legal = match.legal_actions(match.turn)
    if match.turn == 1:
        return all(wins(match.play(1, action), goal, turns) for action in legal)
    allowed = (a for a in legal if a != "draw" or goal.key != "challenge-empty")
    return any(wins_after(match, action, goal, turns) for action in allowed)


def wins_after(match, action, goal, turns):
    after = match.play(0, action)
    return wins(after, goal, turns - (after.turn != 0))


@every_game
@every_grade
def test_each_has_a_solution_and_most_first_moves_fail_from_grade_three(challenges, grade):
    positions = set()
    for seed in range(6):
        puzzle = make_puzzle(challenges, grade, seed)
        match, goal = puzzle.match, Attempt(puzzle).prompt
        turns = goal.facts["turns"]
        outcomes = [wins_after(match, move, goal, turns) for move in match.legal_actions(0)]
        assert set(outcomes) == {True, False}
        assert grade < TRICKY or outcomes.count(False) > len(outcomes) / 2
        assert not wins(match, goal, turns - 1)
        positions.add(match.view(0).hand)
    assert len(positions) == 6
    assert make_puzzle(challenges, grade, 5).start == puzzle.start


@every_game
@every_grade
def test_help_leads_back_from_a_poor_move_and_on_to_the_end(challenges, grade):
    attempt = Attempt(make_puzzle(challenges, grade, 1))
    attempt = attempt.act(attempt.act(HELP).ruled_out[0])
    assert not attempt.good_moves
    assert attempt.failed or attempt.act(HELP).pointed == (UNDO,)
    attempt = attempt.act(UNDO)
    while not attempt.solved:
        attempt = attempt.act(HELP).act(HELP)
        attempt = Attempt.resume(attempt.puzzle, attempt.act(attempt.pointed[0]).data())
    assert not attempt.earned
    with pytest.raises(Refused):
        attempt.act(AGAIN)


@every_game
def test_undo_after_a_failure_leads_to_a_position_that_can_be_won(challenges):
    def failures(attempt):
        if attempt.failed:
            yield attempt
        for move in attempt.choices:
            yield from failures(attempt.act(move))

    moves_undone = set()
    for seed in range(3):
        for failed in failures(Attempt(make_puzzle(challenges, 3, seed))):
            back = failed.act(UNDO)
            assert wins(back.match, Attempt(back.puzzle).prompt, back.node.turns)
            moves_undone.add(len(failed.trail.moves) - len(back.trail.moves))
    assert max(moves_undone) > 1


@every_game
def test_a_clue_and_a_second_try_still_earn_the_grade(challenges):
    attempt = Attempt(make_puzzle(challenges, 3, 0)).act(HELP)
    attempt = attempt.act(attempt.ruled_out[0]).act(AGAIN)
    while not attempt.solved:
        attempt = attempt.act(attempt.good_moves[0])
    assert attempt.earned


def test_moves_kept_from_other_cards_start_the_puzzle_again():
    first, second = (Attempt(make_puzzle(FINITO, 3, seed)) for seed in (0, 1))
    kept = first.act(first.choices[0]).data()
    assert Attempt.resume(second.puzzle, kept).trail == second.trail


def test_a_deck_that_gives_no_puzzle_borrows_the_standard_one():
    cards = COCOFORS.course.cards(None)
    no_glasses = [{"id": c.id, "symbol": c.symbol.value, "number": c.number} for c in cards]
    assert not make_puzzle(COCOFORS, 4, 0, no_glasses).borrowed
    assert make_puzzle(COCOFORS, 5, 0, no_glasses).borrowed
