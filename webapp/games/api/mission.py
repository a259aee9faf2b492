"""A lesson's mission: find a few real cards, and tell the companion what each one shows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from webapp.games.api.companion_tool import Sharer, Tool, ToolContext, UnknownAction
from webapp.games.api.pictures import Picture, Pictures
from webapp.games.api.players import Players, person
from webapp.web.i18n import gettext, lazy_gettext, sentences

Q = TypeVar("Q")

STARS = 3


class Pick(NamedTuple):
    value: str
    label: str
    picture: Picture


class Query(NamedTuple):
    """One question about the card that was found."""

    words: str
    picks: Sequence[Pick]


class MissionPrompt(NamedTuple):
    words: str
    pictures: Pictures
    scene: Sequence[Pictures] = ()
    """The cards that the task is about, in rows."""
    facts: str = ""
    """The text alternative to `scene`."""


class MissionVerdict(NamedTuple):
    met: bool
    words: str
    pictures: Pictures


def mission_name(lesson: str) -> str:
    return f"mission-{lesson}"


class Mission(Tool, ABC, Generic[Q]):
    """The base of a mission tool, whose notes are private to the pupils who made them.

    They hold "seed", "quest" (an index), "picked" and "found".
    """

    title = lazy_gettext("Mission with the real cards")
    icon = "cards"
    template = "companion/mission.html"

    def __init__(self, lesson: str) -> None:
        self.lesson, self.name = lesson, mission_name(lesson)

    @abstractmethod
    def quest(self, context: ToolContext, seed: int, number: int) -> Q: ...

    @abstractmethod
    def brief(self, quest: Q) -> MissionPrompt: ...

    @abstractmethod
    def query(self, context: ToolContext, quest: Q, picked: Sequence[str]) -> Query | None:
        """What to ask next. None once enough is known."""

    @abstractmethod
    def judge_picks(
        self, context: ToolContext, quest: Q, picked: Sequence[str]
    ) -> MissionVerdict: ...

    def different_cards(self, context: ToolContext) -> int | None:
        """How many cards of the deck qualify, if each task asks for another of the same kind."""
        return None

    def press(self, context: ToolContext, action: str) -> str:
        notes = context.private
        notes.setdefault("seed", context.seed)
        now = self._state(context)
        picked, won = [pick.value for pick in now.picked], now.ruling and now.ruling.met
        match action.split(" ", 1):
            case ["again"] if now.done:
                notes.update(found=[], picked=[])
            case ["pick", value] if now.query and any(p.value == value for p in now.query.picks):
                notes["picked"] = [*picked, value]
                after = self._state(context)
                if after.query:  # The task itself was already announced.
                    context.anchor = "query"
                    return sentences(f"{after.picked[-1].label}.", after.query.words)
            case ["next"] if won:
                found = [*notes.get("found", ()), picked]
                notes.update(found=found, picked=[], quest=notes.get("quest", 0) + 1)
            case ["undo"] if picked and now.query:
                notes["picked"] = picked[:-1]
            case ["retry"] if now.ruling and not won:
                notes["picked"] = []
            case ["skip"] if not (won or now.done):
                notes.update(picked=[], quest=notes.get("quest", 0) + 1)
            case _:
                raise UnknownAction
        return ""

    def status(self, context: ToolContext) -> str:
        now = self._state(context)
        if now.done:
            return gettext("Mission done! You found all the cards.")
        if now.ruling:
            verdict = gettext("Yes!") if now.ruling.met else gettext("Not quite.")
            return sentences(verdict, now.ruling.words)
        finder = gettext("Your turn, %(name)s!", name=now.finder.name) if now.finder else ""
        return sentences(
            finder, now.brief.facts, now.brief.words, now.query.words if now.query else ""
        )

    def context(self, context: ToolContext) -> dict[str, Any]:
        now, you = self._state(context), person(0, "")
        if now.finder:
            you = you._replace(picture=now.finder.picture)
        return {"now": now, "pair": Players((you, person(1, "")))}

    def _state(self, context: ToolContext) -> "_MissionState":
        notes, found = context.private, context.private.get("found", [])
        quest = self.quest(context, notes.get("seed", context.seed), notes.get("quest", 0))
        picked: list[Pick] = []
        values: list[str] = []
        query = self.query(context, quest, values)
        for value in notes.get("picked", ()):
            # The deck or the size may have changed since.
            if not (pick := query and next((p for p in query.picks if p.value == value), None)):
                break
            picked.append(pick)
            values.append(value)
            query = self.query(context, quest, values)
        ruling = None if query else self.judge_picks(context, quest, values)
        goal, different = max(STARS, len(context.sharers)), self.different_cards(context)
        if different is not None:
            goal = min(goal, max(different, 1))
            if ruling and ruling.met and values in found:
                ruling = ruling._replace(met=False, words=gettext("That card is already found."))
        finder = context.sharers[len(found) % len(context.sharers)] if context.sharers else None
        stars = min(len(found) + bool(ruling and ruling.met), goal)
        done = len(found) >= goal
        return _MissionState(
            self.brief(quest), picked, None if done else query, ruling, finder, stars, goal, done
        )


class _MissionState(NamedTuple):
    brief: MissionPrompt
    picked: list[Pick]
    query: Query | None
    ruling: MissionVerdict | None
    finder: Sharer | None
    stars: int
    goal: int
    done: bool
