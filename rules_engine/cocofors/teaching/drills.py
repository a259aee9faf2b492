"""Endless Cocofors drills: for each skill, a mix of its exercises."""

from rules_engine.cocofors.cards import Character, PlayRule
from rules_engine.cocofors.teaching import exercises, questions
from rules_engine.cocofors.teaching.exercises import NUMBER_TRAPS, TRAPS, Cards
from rules_engine.cocofors.teaching.skills import Skill
from rules_engine.teaching.lesson import Exercise, Generator


def _reading(pack: Cards) -> Exercise:
    return exercises.find_card(pack, 4, missing=pack.one_in(4))


def _way(pack: Cards, way: PlayRule, traps: tuple[str, ...] = TRAPS) -> Exercise:
    if pack.trap == f"missed-{way}" or pack.one_in(2):
        held = not pack.one_in(4)
        return exercises.one_way(pack, way, 3, traps, questions.one_playable, held=held)
    return exercises.one_way(pack, way, 3, traps)


def _diamond(pack: Cards) -> Exercise:
    # Few shuffles leave the diamond alone in its symbol, so the other branch would win.
    if pack.trap == "anything-on-diamond" or (not pack.trap and pack.one_in(12)):
        way = pack.chance.pick((PlayRule.HIGHER, PlayRule.CHIFUMI))
        return exercises.one_way(pack, way, 3, on_diamond=True)
    return _way(pack, PlayRule.DIAMOND)


def _drawing(pack: Cards) -> Exercise:
    stuck = pack.one_in(2)
    return exercises.drawing(pack, 3 + stuck, stuck=stuck)


def _empty_pile(pack: Cards) -> Exercise:
    if pack.one_in(2):
        return exercises.empty_pile(pack, 2 + pack.chance.below(3))
    return exercises.empty_pile(pack, 0, about_the_end=pack.one_in(2))


def _seated(pack: Cards) -> Exercise:
    if pack.one_in(2):
        return exercises.play_power(pack, Character.SEATED, 2)
    return exercises.who_draws(pack, seated=not pack.one_in(3))


def _first_card(pack: Cards) -> Exercise:
    return exercises.who_draws(pack, seated=True) if pack.one_in(3) else exercises.first_card(pack)


def _glasses(pack: Cards) -> Exercise:
    if pack.one_in(2):
        return exercises.play_power(pack, Character.GLASSES, 2)
    return exercises.plays_again(pack, glasses=pack.one_in(2))


def _last_card(pack: Cards) -> Exercise:
    if pack.one_in(3):
        return exercises.glasses_first(pack)
    return exercises.last_card(pack, pack.chance.pick((Character.SEATED, Character.GLASSES)))


def _turns(pack: Cards, *, profile: bool | None = None) -> Exercise:
    players, direction = pack.chance.pick((3, 4)), pack.chance.pick((1, -1))
    return exercises.who_is_next(pack, players, direction if profile else 1, profile=profile)


def _profile(pack: Cards) -> Exercise:
    if pack.one_in(6):
        return exercises.who_is_next(pack, 2, profile=True)
    return _turns(pack, profile=not pack.one_in(5))


def _hat(pack: Cards) -> Exercise:
    first, second = pack.chance.pick(
        ((1, 0), (1, 0), (1, 0), (1, 0), (0, 1), (1, 1), (0, 0), (0, 0))
    )
    return exercises.hat_before_my_turn(pack, bool(first), bool(second))


def _shown_hand(pack: Cards) -> Exercise:
    if pack.one_in(5):
        return exercises.hat_out_of_turn(pack, race=True)
    return exercises.who_shows(pack, tapped=pack.one_in(2), race=pack.one_in(3))


def _round_score(pack: Cards) -> Exercise:
    sizes = (1 + pack.chance.below(2) for _ in range(2))
    return exercises.round_points(pack, *sizes, seat=int(pack.one_in(5)))


DRILLS: dict[str, Generator] = {
    Skill.READING: _reading,
    Skill.HIGHER: lambda pack: _way(pack, PlayRule.HIGHER, NUMBER_TRAPS),
    Skill.CHIFUMI: lambda pack: _way(pack, PlayRule.CHIFUMI),
    Skill.DIAMOND: _diamond,
    Skill.DRAWING: _drawing,
    Skill.PLAY_OR_KEEP: lambda pack: exercises.play_or_keep(pack, 3, drawn=pack.one_in(2)),
    Skill.EMPTY_PILE: _empty_pile,
    Skill.SEATED: _seated,
    Skill.FIRST_CARD: _first_card,
    Skill.GLASSES: _glasses,
    Skill.LAST_CARD: _last_card,
    Skill.TURNS: _turns,
    Skill.PROFILE: _profile,
    Skill.HAT: _hat,
    Skill.SHOWN_HAND: _shown_hand,
    Skill.ROUND_SCORE: _round_score,
    Skill.NEXT_ROUND: lambda pack: exercises.who_starts(pack, pack.chance.pick((3, 4))),
    Skill.GAME_SCORE: lambda pack: exercises.who_wins(pack, pack.chance.pick((-2, -1, 0, 0, 1, 2))),
}
