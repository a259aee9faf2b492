"""How well levels tell four kinds of simulated learner apart."""

import sys
from statistics import fmean
from typing import Any

from benchmarks.figures import at_most, note, quick
from rules_engine.teaching.mastery import Level
from tests.engine.learning import COURSES
from tests.long_runs import simulated

LEARNERS = 30
ROOMS = {"alone": (1, False), "three": (3, False), "few choices": (1, True)}


def _measure(course: Any, room: str, count: int) -> list[bool]:
    sharing, few = ROOMS[room]
    name = f"{course.game}, {room}:"
    run: Any = simulated
    flawless, slipping, at_random = (
        run.studied([kind(course, seed, few) for seed in range(1, count + 1)], sharing)
        for kind in (run.Flawless, run.Slipping, run.AtRandom)
    )
    ideas = enumerate(course.ideas, 1)
    mistaken = run.studied([run.Mistaken(course, *one, few) for one in ideas], sharing)
    own, others = run.flagged(mistaken)
    note(f"{name} drills that a flawless learner needs", fmean(one.drills for one in flawless))
    figures = [
        ("flawless, not known", 1 - run.share(flawless, Level.ALONE), 0),
        ("flawless, ever to teach again", fmean(one.ever_flagged for one in flawless), 0),
        ("slipping, not known", 1 - run.share(slipping, Level.ALONE), 15),
        ("slipping, to teach again", run.share(slipping, Level.WITH_HELP), 5),
        ("at random, known", run.share(at_random, Level.ALONE), 3),
        ("one idea, not flagged on its rule", 1 - own, 10),
        ("one idea, flagged on another", others, 5),
    ]
    return [at_most(f"{name} {what}", 100 * value, most, "%") for what, value, most in figures]


def _path_alone(course: Any, count: int) -> None:
    run: Any = simulated
    learners = [run.along_the_path(run.Flawless(course, seed)) for seed in range(1, count + 1)]
    for skill in course.skills:
        known = fmean(skill in one.with_level(Level.ALONE) for one in learners)
        met = fmean(skill in one.with_level(Level.MET) for one in learners)
        print(f"{course.game}, the path alone: {skill} is known by {known:.0%}, met by {met:.0%}")


def main() -> int:
    count = 6 if quick(__doc__) else LEARNERS
    for course in COURSES:
        _path_alone(course, count)
    held = [_measure(course, room, count) for course in COURSES for room in ROOMS]
    return 0 if all(map(all, held)) else 1


if __name__ == "__main__":
    sys.exit(main())
