"""What a game provides in order to be taught."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from rules_engine.chance import Chance
from rules_engine.game import Event, Refused, play_action
from rules_engine.match import Match
from rules_engine.teaching.evidence import ADDING, COMPARING, Odds, ideas_of, question_odds
from rules_engine.teaching.lesson import Deck, Generator, Lesson, Stage, Step
from rules_engine.teaching.pack import Pack
from rules_engine.teaching.tasks import (
    LEARNER,
    Goal,
    Mistake,
    Question,
    Task,
    Unfit,
    require,
)

_SHUFFLES = 200
"""How many shuffles a deck gets to show a skill."""


class Course(ABC):
    game: ClassVar[str]
    lessons: ClassVar[tuple[Lesson, ...]]
    last_basic_lesson: ClassVar[str]
    """After its game, the learner knows enough to play. The lessons after it are a second part."""
    drills: ClassVar[Mapping[str, Generator]]
    """A generator for each skill, in the order in which skills build on each other."""
    rare: ClassVar[Collection[str]] = ()
    """The skills about rare cases. Their drills are told in words alone."""
    basics: ClassVar[tuple[str, ...]]
    """The skills that are drilled even before their lessons."""
    ideas: ClassVar[Mapping[str, str]]
    """Each mistaken idea, and the skill that it gets wrong."""
    buttons: ClassVar[tuple[str, ...]]
    """The actions that a player can try besides playing a card."""
    dimmed: ClassVar[Collection[str]] = ()
    """The buttons that show when they cannot be used, and so are no choice then."""
    judged_in_games: ClassVar[Collection[str]] = ()
    """The skills that a game can show both known and mistaken. It only meets the others."""
    marked: ClassVar[Collection[str]] = ()
    """Those of them whose answers a table's marks give."""
    comparing: ClassVar[Collection[str]] = ()
    """The skills that come down to comparing numbers."""
    has_number_line: ClassVar[bool] = False
    taught_with: ClassVar[Mapping[str, str]]
    """Each prop that must wait, and the skill that brings it."""
    event_props: ClassVar[Mapping[type, str]]
    """The kinds of event that a step tells only if it has this prop."""

    @abstractmethod
    def cards(self, deck: Deck) -> Sequence[Any]: ...

    @abstractmethod
    def diagnose(self, match: Match, seat: int, action: str) -> Mistake | None:
        """Return the mistaken idea, if any, that trying this action shows, be it legal or not."""

    def chance_missed(self, match: Match, seat: int, action: str) -> Mistake | None:
        """Return the mistake of a move that the rules allow, but nobody who knows them makes."""
        return None

    @abstractmethod
    def skills_shown(self, after: Match) -> tuple[str, ...]:
        """Return the skills that the last move's player showed by making it."""

    @abstractmethod
    def rules_in_play(self, match: Match, seat: int) -> tuple[str, ...]:
        """Return the skills that the last move or this seat's next brings up, most urgent last."""

    @abstractmethod
    def staged_view(self, step: Step, match: Match) -> Any:
        """Return the learner's view of a moment of this step, as its stage shows it."""

    @cached_property
    def skills(self) -> tuple[str, ...]:
        return tuple(self.drills)

    @cached_property
    def traps(self) -> Mapping[str, tuple[str, ...]]:
        """The mistaken ideas about each skill. It is known only once all have been avoided."""
        ideas = self.ideas
        return {skill: tuple(i for i in ideas if ideas[i] == skill) for skill in self.skills}

    def work_of(self, skill: str, task: Task | None = None) -> str:
        """Return the work with numbers, if any, that a skill or this task of it calls for."""
        if isinstance(task, Question) and task.sum and len(task.sum.terms) > 1:
            return ADDING
        return COMPARING if skill in self.comparing else ""

    def lesson(self, name: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.name == name), None)

    def lesson_for(self, skill: str) -> Lesson:
        return next(one for one in self.lessons if skill in (*one.skills, *one.related))

    def taught_by(self, lesson: Lesson) -> set[str]:
        """Return the skills that the steps of this lesson, and of all before it, teach."""
        reached = self.lessons[: self.lessons.index(lesson) + 1]
        return {skill for one in reached for skill in one.skills}

    def step(
        self,
        lesson: Lesson,
        index: int,
        seed: int = 0,
        salt: int = 0,
        deck: Deck = None,
        highest: int | None = None,
        few: bool = False,
    ) -> Step:
        """Deal a step of a lesson. Its numbers keep to `highest` wherever the rule allows."""
        part = lesson.parts[index]
        chance = Chance(seed, "step", lesson.name, index, salt if part.stage is Stage.ALONE else 0)
        taught, highest = self.taught_by(lesson), highest or lesson.highest
        step = self._deal(part.skill, part.generate, chance, taught, deck, highest, few)
        return step._replace(stage=part.stage, watched=part.watched)

    def drill(
        self,
        skill: str,
        seed: int | str,
        deck: Deck = None,
        highest: int | None = None,
        few: bool = False,
        trap: str = "",
    ) -> Step:
        """Deal a drill, which needs nothing that comes after its skill, and offers `trap`."""
        chance, taught = Chance(seed, "drill", skill), self.skills[: self.skills.index(skill) + 1]
        step = self._deal(skill, self.drills[skill], chance, taught, deck, highest, few, trap)
        return _with_choices_shuffled(step, chance)

    def odds(self, step: Step) -> Odds:
        task = step.task
        if isinstance(task, Question):
            return question_odds(task)
        return self._odds_of_goal(step, task, step.match)

    def tries(self, step: Step, match: Match) -> tuple[str, ...]:
        """Return every action that the learner's board offers, legal or not."""
        buttons = (button for button in self.buttons if button in step.props)
        return (*map(play_action, match.view(LEARNER).hand), *buttons)

    def hidden_events(self, step: Step) -> tuple[type, ...]:
        return tuple(kind for kind, prop in self.event_props.items() if prop not in step.props)

    def staged_events(self, step: Step, match: Match) -> tuple[Event, ...]:
        """Return what the last action caused, without what this step leaves off its stage."""
        hidden = self.hidden_events(step)
        return tuple(event for event in match.events(LEARNER) if not isinstance(event, hidden))

    def judge(self, goal: Goal, match: Match, action: str) -> Match | Mistake:
        """Return the match after a good action, or what is wrong with it.

        Raises `Refused` for an action that no board offers, which shows no idea at all.
        """
        if mistake := self.diagnose(match, LEARNER, action):
            return mistake
        after = match.play(LEARNER, action)
        return goal.missed(after) or after

    def solutions(self, goal: Goal, match: Match) -> Iterator[tuple[str, ...]]:
        """Yield every series of actions that meets the goal from here."""
        for action in match.legal_actions(LEARNER):
            after = self.judge(goal, match, action)
            if isinstance(after, Mistake):
                continue
            if goal.met(after):
                yield (action,)
            else:
                yield from ((action, *rest) for rest in self.solutions(goal, after))

    def _odds_of_goal(self, step: Step, goal: Goal, match: Match) -> Odds:
        """Its traps are those that lie on every way to the goal."""
        legal = match.legal_actions(LEARNER)
        verdicts = {action: self.judge(goal, match, action) for action in self.tries(step, match)}
        choices = sum(action in legal or action not in self.dimmed for action in verdicts)
        onward = [
            Odds() if goal.met(after) else self._odds_of_goal(step, goal, after)
            for after in verdicts.values()
            if isinstance(after, Match)
        ]
        later = frozenset.intersection(*(odds.traps for odds in onward)) if onward else ()
        guess = sum(odds.guess for odds in onward) / choices
        return Odds(choices, guess, ideas_of(verdicts.values()).union(later))

    def _deal(
        self,
        skill: str,
        generate: Generator,
        chance: Chance,
        taught: Collection[str],
        deck: Deck,
        highest: int | None,
        few: bool,
        trap: str = "",
    ) -> Step:
        """The learner's own deck matters more than the highest number: ours comes last."""
        for source in (deck, None) if deck else (None,):
            whole = self.cards(source)
            low = [[card for card in whole if card.number <= highest]] if highest else []
            for cards in (*low, whole):
                for _ in range(_SHUFFLES):
                    with suppress(Unfit, Refused):
                        setup, pose, about = generate(Pack(cards, chance, few, trap))
                        match = setup.match(self.game, source)
                        task = pose(match, *about)
                        require(self._is_sound(task, match))
                        step = Step(skill, match, task, task.props, borrowed=source is not deck)
                        step = self._with_only(taught, step)
                        require(not trap or trap in self.odds(step).traps)
                        return step
        raise Unfit(f"no step of {skill} was found")

    def _with_only(self, taught: Collection[str], step: Step) -> Step:
        early = {prop for prop, skill in self.taught_with.items() if skill not in taught}
        return step._replace(props=step.props - early)

    def _is_sound(self, task: Task, match: Match) -> bool:
        if isinstance(task, Question):
            return bool(task.right and task.wrong)
        return any(self.solutions(task, match))


def _with_choices_shuffled(step: Step, chance: Chance) -> Step:
    """Shuffle the answers, except cards: those keep their places on the board."""
    task = step.task
    if isinstance(task, Goal) or hasattr(task.choices[0], "id"):
        return step
    return step._replace(task=replace(task, choices=chance.shuffled(task.choices)))
