"""The courses, and ways of going through their steps, for the tests."""

from itertools import accumulate, islice

from rules_engine.cocofors.teaching.course import CocoforsCourse
from rules_engine.finito.teaching.course import FinitoCourse
from rules_engine.teaching.runner import CONTINUE, Run, Runner, answer_action
from tests.engine.playing import standard_deck

COURSES = [CocoforsCourse(), FinitoCourse()]
LESSONS = {f"{c.game}-{lesson.name}": (c, lesson) for c in COURSES for lesson in c.lessons}
SKILLS = {f"{c.game}-{skill}": (c, skill) for c in COURSES for skill in c.skills}


def drill(course, skill, seed, deck=None, highest=None):
    return Runner(course, Run(seed=seed, drilled=(skill,), traps=("",)), deck, highest)


def steps(course, lesson, seed=0, deck=None, highest=None):
    runs = (Run(lesson.name, seed=seed, place=index) for index in range(len(lesson.parts)))
    return [Runner(course, run, deck, highest) for run in runs]


def step_of(name, index):
    """A step of a lesson such as "cocofors-higher", as a first attempt meets it."""
    return steps(*LESSONS[name])[index]


def beginnings(course, attempts, drills):
    """Every step of the course with several seeds, then some drills of each skill."""
    for lesson in course.lessons:
        for seed in range(attempts):
            yield from steps(course, lesson, seed)
    for skill in course.skills:
        for seed in range(drills):
            yield drill(course, skill, seed)


def press(runner, actions):
    for action in actions:
        runner = runner.act(action)
    return runner


def path(runner):
    """Return the runner before each good move of a step, and at last the solved one."""
    runners = [runner]
    while not runners[-1].run.solved:
        runners.append(runners[-1].act(runners[-1].solution))
        assert runners[-1].mistake is None
    return runners


def every_try(runner):
    """Return the runner after each thing that can be tried from here, right or wrong."""
    question = runner.question
    return [
        runner.act(one)
        for one in (map(answer_action, question.choices) if question else runner.tries)
    ]


def wrong_try(runner, idea=None):
    """Return a press that is wrong here, and shows this idea if one is given, or None."""
    tried = (one for one in every_try(runner) if one.mistake)
    return next((one.run.wrong for one in tried if idea in (None, one.mistake.idea)), None)


def moments(beginning):
    """Yield all that a learner can meet in a step: each rung of help, each try, and the sum."""
    for moment in path(beginning)[:-1]:
        yield from accumulate(["help"] * 3, Runner.act, initial=moment)
        if moment.question and moment.question.sum:
            yield moment.act("sum")
        for tried in every_try(moment):
            yield tried
            if tried.mistake:
                yield from islice(
                    accumulate([tried.run.wrong] * 2, Runner.act, initial=tried), 1, None
                )


def presses_through(course, lesson, *, leading_on=False, salt=0, **dealing):
    """Return, for each step of a lesson, every press that solves it and goes on.

    `leading_on` is for a page on which the press that answers also leads on.
    """
    runs = (Run(lesson.name, place=index, salt=salt) for index in range(len(lesson.parts)))
    return [
        [moment.solution for moment in path(step)[:-1]]
        + [CONTINUE] * (step.step.watched or not leading_on)
        for step in (Runner(course, run, **dealing) for run in runs)
    ]


def odd_deck(game, luck):
    cards = standard_deck(game)
    if game == "finito":
        cards = luck.sample(cards, luck.choice((15, 30, 90)))
        return [{**c, "hearts": luck.randint(1, 2)} if c["value"] == "heart" else c for c in cards]
    characters = ["seated", "profile", "hat", "glasses"]
    return [
        {
            **card,
            "diamond": luck.random() < 0.2,
            "characters": luck.sample(characters, luck.choice((0, 0, 1, 2))),
        }
        for card in cards
    ]
