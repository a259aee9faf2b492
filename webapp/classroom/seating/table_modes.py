"""The mode of a class's table: size, team play and style. Derived from the table, not stored."""

from typing import NamedTuple

from rules_engine.game import Json, Size
from webapp.games.api.modes import APART, SIZE_NAMES, TEAM, TOGETHER, size_question, team_question
from webapp.games.api.presenter import AnyPresenter
from webapp.play.log import TableLog
from webapp.play.setup import STYLE
from webapp.storage.tables import Table
from webapp.web.forms import Answers, Choice


def size_and_team(game: AnyPresenter) -> list[Choice]:
    return list(filter(None, (size_question(game), team_question(game))))


def mode_questions(game: AnyPresenter) -> list[Choice]:
    return [*size_and_team(game), STYLE]


class TableMode(NamedTuple):
    game: AnyPresenter
    size: Size
    together: bool
    style: frozenset[str]

    @classmethod
    def of(cls, table: Table) -> "TableMode":
        log = TableLog(table)
        rules, style = log.match.rules, frozenset(filter(STYLE.offers, table.style))
        return cls(log.game, rules.size or Size.WHOLE, bool(rules.together), style)

    @classmethod
    def read(cls, game: AnyPresenter, answers: Answers) -> "TableMode":
        size, team = size_question(game), team_question(game)
        return cls(
            game,
            Size(answers.one(size)) if size else Size.WHOLE,
            bool(team and answers.one(team) == TOGETHER),
            frozenset(answers.all(STYLE)),
        )

    def answers(self) -> Answers:
        fields = {TEAM.name: [TOGETHER if self.together else APART], STYLE.name: [*self.style]}
        if size := size_question(self.game):
            fields[size.name] = [self.size]
        return Answers(fields)

    def fit(self, options: Json) -> Json:
        return self.game.rules.resized(options, self.size, together=self.together)

    def in_words(self) -> str:
        words = [self.game.title, *([SIZE_NAMES[self.size]] if self.game.sizes else [])]
        if self.together:  # Team play always has open hands and no scores.
            words += [option.label for option in TEAM.options if option.value == TOGETHER]
        else:
            words += [option.label for option in STYLE.options if option.value in self.style]
        return ", ".join(map(str, words))
