"""The lessons of Cocofors."""

from rules_engine.cocofors.cards import Character, PlayRule, Symbol
from rules_engine.cocofors.teaching import exercises as deal
from rules_engine.cocofors.teaching.exercises import NUMBER_TRAPS, TRAPS
from rules_engine.cocofors.teaching.questions import all_playable
from rules_engine.cocofors.teaching.skills import Skill
from rules_engine.teaching.lesson import Stage, lesson, part

_LOWER = ["lower-number"]

LESSONS = (
    lesson(
        "cards",
        part(Stage.SHOW, Skill.READING, deal.find_card, 2, say="goal"),
        part(Stage.GUIDED, Skill.READING, deal.find_card, 3),
        part(Stage.ALONE, Skill.READING, deal.all_of_symbol),
        part(Stage.EXCEPTION, Skill.READING, deal.find_card, 3, missing=True),
    ),
    lesson(
        "higher",
        part(Stage.SHOW, Skill.HIGHER, deal.one_way, [PlayRule.HIGHER], 1, _LOWER),
        part(Stage.GUIDED, Skill.HIGHER, deal.one_way, [PlayRule.HIGHER], 2, _LOWER),
        part(
            Stage.ALONE, Skill.HIGHER, deal.one_way, [PlayRule.HIGHER] * 2, 1, _LOWER, all_playable
        ),
        part(
            Stage.EXCEPTION,
            Skill.HIGHER,
            deal.one_way,
            [PlayRule.HIGHER],
            3,
            NUMBER_TRAPS,
            say="other-symbols",
        ),
    ),
    lesson(
        "chifumi",
        part(Stage.SHOW, Skill.CHIFUMI, deal.pair, Symbol.BRANCH, say="chifumi"),
        part(Stage.SHOW, Skill.CHIFUMI, deal.pair, Symbol.STONE),
        part(Stage.SHOW, Skill.CHIFUMI, deal.pair, Symbol.LEAF),
        part(Stage.SHOW, Skill.CHIFUMI, deal.pair, Symbol.MUSHROOM),
        part(
            Stage.GUIDED, Skill.CHIFUMI, deal.one_way, [PlayRule.CHIFUMI], 2, symbol=Symbol.BRANCH
        ),
        part(Stage.ALONE, Skill.CHIFUMI, deal.one_way, [PlayRule.CHIFUMI], 2, symbol=Symbol.LEAF),
        part(
            Stage.EXCEPTION,
            Skill.CHIFUMI,
            deal.one_way,
            [PlayRule.CHIFUMI],
            2,
            ["chifumi-backwards"],
            say="one-way",
        ),
    ),
    lesson(
        "diamond",
        part(Stage.SHOW, Skill.DIAMOND, deal.one_way, [PlayRule.DIAMOND], 1),
        part(Stage.GUIDED, Skill.DIAMOND, deal.one_way, [PlayRule.DIAMOND], 2),
        part(Stage.ALONE, Skill.DIAMOND, deal.one_way, list(PlayRule), 1, TRAPS, all_playable),
        part(
            Stage.EXCEPTION,
            Skill.DIAMOND,
            deal.one_way,
            [PlayRule.HIGHER],
            2,
            on_diamond=True,
            say="diamond-on-pile",
        ),
    ),
    lesson(
        "drawing",
        part(Stage.SHOW, Skill.DRAWING, deal.drawing, 2, say="pile"),
        part(Stage.ALONE, Skill.DRAWING, deal.drawing, 3),
        part(Stage.EXCEPTION, Skill.DRAWING, deal.drawing, 2, stuck=False),
        part(Stage.SHOW, Skill.PLAY_OR_KEEP, deal.play_or_keep, 1, drawn=True),
        part(Stage.GUIDED, Skill.PLAY_OR_KEEP, deal.play_or_keep, 2),
        part(Stage.SHOW, Skill.EMPTY_PILE, deal.empty_pile, 3),
        part(Stage.SHOW, Skill.EMPTY_PILE, deal.empty_pile, 0),
        part(Stage.ALONE, Skill.EMPTY_PILE, deal.empty_pile, 2),
    ),
    lesson(
        "seated",
        part(Stage.SHOW, Skill.SEATED, deal.play_power, Character.SEATED, 0, say="powers"),
        part(Stage.GUIDED, Skill.SEATED, deal.who_draws, seated=True),
        part(Stage.ALONE, Skill.SEATED, deal.play_power, Character.SEATED, 1),
        part(Stage.EXCEPTION, Skill.SEATED, deal.who_draws, seated=False),
        part(Stage.SHOW, Skill.FIRST_CARD, deal.first_card, say="starting-card"),
        part(Stage.ALONE, Skill.FIRST_CARD, deal.first_card),
    ),
    lesson(
        "glasses",
        part(Stage.SHOW, Skill.GLASSES, deal.plays_again, glasses=True),
        part(Stage.GUIDED, Skill.GLASSES, deal.play_power, Character.GLASSES, 1),
        part(Stage.EXCEPTION, Skill.GLASSES, deal.plays_again, glasses=False),
        part(Stage.SHOW, Skill.LAST_CARD, deal.last_card, None, say="round"),
        part(Stage.SHOW, Skill.LAST_CARD, deal.last_card, Character.GLASSES),
        part(Stage.ALONE, Skill.LAST_CARD, deal.glasses_first),
    ),
    lesson(
        "profile",
        part(Stage.SHOW, Skill.TURNS, deal.who_is_next, 3),
        part(Stage.ALONE, Skill.TURNS, deal.who_is_next, 4),
        part(Stage.SHOW, Skill.PROFILE, deal.who_is_next, 3, profile=True, say="profile"),
        part(Stage.GUIDED, Skill.PROFILE, deal.who_is_next, 4, profile=True),
        part(Stage.ALONE, Skill.PROFILE, deal.who_is_next, 3, -1, profile=True),
        part(Stage.EXCEPTION, Skill.PROFILE, deal.who_is_next, 3, -1, profile=False),
        part(Stage.SHOW, Skill.PROFILE, deal.who_is_next, 2, profile=True),
    ),
    lesson(
        "hat",
        part(Stage.SHOW, Skill.HAT, deal.hat_out_of_turn, say="tap"),
        part(Stage.GUIDED, Skill.HAT, deal.hat_before_my_turn, False, True),
        part(Stage.SHOW, Skill.HAT, deal.hat_before_my_turn, True, False, say="covered"),
        part(Stage.EXCEPTION, Skill.HAT, deal.hat_before_my_turn, False, False),
        part(Stage.ALONE, Skill.HAT, deal.hat_before_my_turn, True, False),
        part(Stage.SHOW, Skill.SHOWN_HAND, deal.who_shows),
        part(Stage.ALONE, Skill.SHOWN_HAND, deal.who_shows, tapped=True),
        part(Stage.SHOW, Skill.SHOWN_HAND, deal.hat_out_of_turn, race=True),
    ),
    lesson(
        "scoring",
        part(Stage.SHOW, Skill.ROUND_SCORE, deal.round_points, 2),
        part(Stage.GUIDED, Skill.ROUND_SCORE, deal.round_points, 1, 1),
        part(Stage.ALONE, Skill.ROUND_SCORE, deal.round_points, 1, 2),
        part(Stage.SHOW, Skill.ROUND_SCORE, deal.round_points, 1, 1, seat=1),
        part(Stage.SHOW, Skill.NEXT_ROUND, deal.who_starts, 3),
        part(Stage.SHOW, Skill.GAME_SCORE, deal.who_wins, 2),
        part(Stage.SHOW, Skill.GAME_SCORE, deal.who_wins, 0),
        part(Stage.EXCEPTION, Skill.GAME_SCORE, deal.who_wins, -2),
    ),
)
