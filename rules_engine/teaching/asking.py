"""Which skill to ask about next, and with which trap."""

from collections.abc import Sequence

from rules_engine.chance import Chance
from rules_engine.teaching.course import Course
from rules_engine.teaching.mastery import Level, Mastery, Progress


def open_skills(course: Course, progress: Progress) -> list[str]:
    """Return the skills that can be asked about: the basics, and those of any lesson begun."""
    begun = (one for one in course.lessons if any(skill in progress for skill in one.skills))
    met = {*course.basics, *progress, *(s for one in begun for s in (*one.skills, *one.related))}
    return [skill for skill in course.skills if skill in met]


def called_for(course: Course, progress: Progress) -> list[str]:
    """Return the open skills about which the evidence is too thin, or too old, to say."""
    found = ((skill, progress.get(skill, Mastery())) for skill in open_skills(course, progress))
    return [skill for skill, one in found if one.due or one.level in (Level.NOT_SEEN, Level.MET)]


def skill_to_drill(
    course: Course, progress: Progress, recent: Sequence[str], chance: Chance
) -> str:
    """Lean toward what went wrong. A known skill comes only when due, or if nothing else can."""
    # Three in a row would feel like a punishment.
    skills = [skill for skill in open_skills(course, progress) if [*recent[-2:]] != [skill] * 2]
    tickets: list[str] = []
    for skill in skills:
        one = progress.get(skill, Mastery())
        if one.level is not Level.ALONE or one.due:
            tickets += [skill] * (1 + 5 * bool(one.owed or one.level is Level.WITH_HELP))
    return chance.pick(tickets or skills)


def skill_to_check(course: Course, progress: Progress, asked: Sequence[str], chance: Chance) -> str:
    """Ask mostly what the report cannot say yet, then what went wrong, and last what is known."""
    unsettled = called_for(course, progress)

    def rank(skill: str) -> int:
        known = progress.get(skill, Mastery()).level is Level.ALONE
        return asked.count(skill) + (0 if skill in unsettled else 3 if known else 2)

    return min(chance.shuffled(open_skills(course, progress)), key=rank)


def to_warm_up(course: Course, progress: Progress) -> list[str]:
    """Return the skills that went wrong, then those that are due, then any other not yet known."""
    tried = {skill: one for skill in course.skills if (one := progress.get(skill)) and one.tried}
    waiting = [skill for skill, one in tried.items() if one.due or one.level is not Level.ALONE]
    return sorted(waiting, key=lambda skill: (not tried[skill].setbacks, not tried[skill].due))


def skill_to_warm_up(
    course: Course, progress: Progress, asked: Sequence[str], chance: Chance
) -> str:
    waiting = to_warm_up(course, progress)
    if not waiting:
        return skill_to_drill(course, progress, asked, chance)
    return min(waiting, key=asked.count)


def trap_to_set(mastery: Mastery, chance: Chance) -> str:
    """Return the trap that last caught the learner, or else one that they have not met, if any."""
    if mastery.owed:
        return mastery.owed[-1]
    return chance.pick(mastery.unmet) if mastery.unmet else ""
