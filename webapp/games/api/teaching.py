"""What the web app needs in order to teach a game: its course, and the words for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from types import SimpleNamespace
from typing import Any, ClassVar, NamedTuple

from rules_engine.teaching.course import Course
from rules_engine.teaching.lesson import Deck
from rules_engine.teaching.tasks import NOT_THERE, Note, Order, Seats, Sum
from webapp.games.api import drawings
from webapp.games.api.pictures import Pictures
from webapp.games.api.players import Players
from webapp.web.i18n import gettext, listed

Sentence = str | Callable[[dict[str, Any]], str]
"""A message marked with `N_`, or a function of a note's facts for one that has a plural."""


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name for it
    """Mark a message for the catalogues. It is translated when it is said."""
    return message


_MINUS = "\N{MINUS SIGN}"


class LessonWords(NamedTuple):
    title: str
    picture: Pictures
    """Its rule, on the map."""
    friends: tuple[str, ...]
    """The forest friends that it earns, among those of `learn/friends.py`."""


class SkillWords(NamedTuple):
    name: str
    rule: str
    """One sentence of at most 12 words. It opens a lesson, is help, and is told in a game."""


class Teaching(ABC):
    course: ClassVar[Course]
    lessons: ClassVar[Mapping[str, LessonWords]]
    skills: ClassVar[Mapping[str, SkillWords]]
    ideas: ClassVar[Mapping[str, str]]
    """Each mistaken idea, named so that it reads well both to the pupil and to a teacher."""
    notes: ClassVar[Mapping[str, Sentence]]
    answers: ClassVar[Mapping[str, tuple[str, Pictures]]] = {}
    """The label and picture of each of this game's answers that is a place."""
    drawn: ClassVar[Collection[str]] = ()
    """The keys of the given notes that the board draws. They are heard, and not printed too."""
    note_drawings: ClassVar[Mapping[str, drawings.Drawing]]
    """By a note's key, or by "rule-" and a skill. Those of rare cases have none."""
    scored_skills: ClassVar[Collection[str]] = ()
    """The skills about points, of which a table with no scores says nothing."""

    @abstractmethod
    def name_fact(self, name: str, fact: Any) -> dict[str, Any]:
        """The placeholders that one of this game's facts fills: cards, symbols, colours."""

    @abstractmethod
    def card_name(self, card: Any) -> str: ...

    @abstractmethod
    def instruction(self, action: str, view: Any) -> str:
        """Tell the learner to take this action."""

    @abstractmethod
    def deciding(self, card: Any, view: Any) -> Mapping[str, str]:
        """By a card's id, the class that lights what decides whether `card` is a good move."""

    @abstractmethod
    def examples(self, deck: Deck) -> Mapping[str, Any]:
        """The cards that illustrate the rules page, by name. A deck may lack some."""

    def title(self, lesson: str) -> str:
        return gettext(self.lessons[lesson].title)

    def skill_name(self, skill: str) -> str:
        return gettext(self.skills[skill].name)

    def rule(self, skill: str) -> str:
        return gettext(self.skills[skill].rule)

    def idea_name(self, idea: str) -> str:
        return gettext(self.ideas[idea])

    def say(self, note: Note, players: Players) -> str:
        if note.key == "rule":
            return self.rule(note.facts["skill"])
        facts: dict[str, Any] = {}
        for name, fact in note.facts.items():
            if isinstance(fact, Seats | Order | Sum):
                facts[name] = self.label(fact, players)
            else:
                facts |= self.name_fact(name, fact)
        sentence = self.notes[note.key]
        said = gettext(sentence, **facts) if isinstance(sentence, str) else sentence(facts)
        return said[0].upper() + said[1:]  # It may begin with a fact, such as "the leaf".

    def draw(self, note: Note) -> Pictures:
        facts = SimpleNamespace(**note.facts)
        key = f"rule-{facts.skill}" if note.key == "rule" else note.key
        drawing = self.note_drawings.get(key, ())
        return drawing(facts) if callable(drawing) else drawing

    def draw_answer(self, choice: Any) -> Pictures:
        return self.answers[choice][1] if choice in self.answers else drawings.answer(choice)

    def label(self, choice: object, players: Players) -> str:
        """An answer, or a fact that every game has."""
        match choice:
            case Seats(numbers):
                you_last = sorted(numbers, key=lambda seat: seat == players.you)
                if len(numbers) == 1:
                    return players.label(numbers[0])
                names = [gettext("you") if s == players.you else players.name(s) for s in you_last]
                return listed(names) if names else gettext("Nobody")
            case Order(numbers):
                return ", ".join(
                    gettext("you") if s == players.you else players.name(s) for s in numbers
                )
            case Sum(terms) if len(terms) > 1:
                rest = (f"{_MINUS if term < 0 else '+'} {abs(term)}" for term in terms[1:])
                return f"{terms[0]} {' '.join(rest)} = {sum(terms)}"
            case Sum(terms):
                return str(sum(terms))
            case str():
                return (
                    gettext("No card") if choice == NOT_THERE else gettext(self.answers[choice][0])
                )
        return self.card_name(choice) if hasattr(choice, "id") else str(choice)
