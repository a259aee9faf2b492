"""The lessons of Cocofors."""

from rules_engine.cocofors.cards import Character, Symbol, Way
from rules_engine.cocofors.teaching import exercises as deal
from rules_engine.cocofors.teaching.exercises import NUMBER_TRAPS, TRAPS
from rules_engine.cocofors.teaching.questions import all_playable
from rules_engine.cocofors.teaching.skills import Skill
from rules_engine.teaching.lesson import Stage, lesson, part

SHOW, GUIDED, ALONE, EXCEPTION = Stage
SEATED, PROFILE, HAT, GLASSES = Character
HIGHER, CHIFUMI, DIAMOND = Way
_LOWER = ["lower-number"]

LESSONS = (
    lesson(
        "cards",
        part(SHOW, Skill.READING, deal.find_card, 2, say="goal"),
        part(GUIDED, Skill.READING, deal.find_card, 3),
        part(ALONE, Skill.READING, deal.all_of_symbol),
        part(EXCEPTION, Skill.READING, deal.find_card, 3, missing=True),
    ),
    lesson(
        "higher",
        part(SHOW, Skill.HIGHER, deal.one_way, [HIGHER], 1, _LOWER),
        part(GUIDED, Skill.HIGHER, deal.one_way, [HIGHER], 2, _LOWER),
        part(ALONE, Skill.HIGHER, deal.one_way, [HIGHER] * 2, 1, _LOWER, all_playable),
        part(EXCEPTION, Skill.HIGHER, deal.one_way, [HIGHER], 3, NUMBER_TRAPS, say="other-symbols"),
    ),
    lesson(
        "chifumi",
        part(SHOW, Skill.CHIFUMI, deal.pair, Symbol.BRANCH, say="chifumi"),
        part(SHOW, Skill.CHIFUMI, deal.pair, Symbol.STONE),
        part(SHOW, Skill.CHIFUMI, deal.pair, Symbol.LEAF),
        part(SHOW, Skill.CHIFUMI, deal.pair, Symbol.MUSHROOM),
        part(GUIDED, Skill.CHIFUMI, deal.one_way, [CHIFUMI], 2, symbol=Symbol.BRANCH),
        part(ALONE, Skill.CHIFUMI, deal.one_way, [CHIFUMI], 2, symbol=Symbol.LEAF),
        part(
            EXCEPTION,
            Skill.CHIFUMI,
            deal.one_way,
            [CHIFUMI],
            2,
            ["chifumi-backwards"],
            say="one-way",
        ),
    ),
    lesson(
        "diamond",
        part(SHOW, Skill.DIAMOND, deal.one_way, [DIAMOND], 1),
        part(GUIDED, Skill.DIAMOND, deal.one_way, [DIAMOND], 2),
        part(ALONE, Skill.DIAMOND, deal.one_way, list(Way), 1, TRAPS, all_playable),
        part(
            EXCEPTION,
            Skill.DIAMOND,
            deal.one_way,
            [HIGHER],
            2,
            on_diamond=True,
            say="diamond-on-pile",
        ),
    ),
    lesson(
        "drawing",
        part(SHOW, Skill.DRAWING, deal.drawing, 2, say="pile"),
        part(ALONE, Skill.DRAWING, deal.drawing, 3),
        part(EXCEPTION, Skill.DRAWING, deal.drawing, 2, stuck=False),
        part(SHOW, Skill.PLAY_OR_KEEP, deal.play_or_keep, 1, drawn=True),
        part(GUIDED, Skill.PLAY_OR_KEEP, deal.play_or_keep, 2),
        part(SHOW, Skill.EMPTY_PILE, deal.empty_pile, 3),
        part(SHOW, Skill.EMPTY_PILE, deal.empty_pile, 0),
        part(ALONE, Skill.EMPTY_PILE, deal.empty_pile, 2),
    ),
    lesson(
        "seated",
        part(SHOW, Skill.SEATED, deal.play_power, SEATED, 0, say="powers"),
        part(GUIDED, Skill.SEATED, deal.who_draws, seated=True),
        part(ALONE, Skill.SEATED, deal.play_power, SEATED, 1),
        part(EXCEPTION, Skill.SEATED, deal.who_draws, seated=False),
        part(SHOW, Skill.FIRST_CARD, deal.first_card, say="starting-card"),
        part(ALONE, Skill.FIRST_CARD, deal.first_card),
    ),
    lesson(
        "glasses",
        part(SHOW, Skill.GLASSES, deal.plays_again, glasses=True),
        part(GUIDED, Skill.GLASSES, deal.play_power, GLASSES, 1),
        part(EXCEPTION, Skill.GLASSES, deal.plays_again, glasses=False),
        part(SHOW, Skill.LAST_CARD, deal.last_card, None, say="round"),
        part(SHOW, Skill.LAST_CARD, deal.last_card, GLASSES),
        part(ALONE, Skill.LAST_CARD, deal.glasses_first),
    ),
    lesson(
        "profile",
        part(SHOW, Skill.TURNS, deal.who_is_next, 3),
        part(ALONE, Skill.TURNS, deal.who_is_next, 4),
        part(SHOW, Skill.PROFILE, deal.who_is_next, 3, profile=True, say="profile"),
        part(GUIDED, Skill.PROFILE, deal.who_is_next, 4, profile=True),
        part(ALONE, Skill.PROFILE, deal.who_is_next, 3, -1, profile=True),
        part(EXCEPTION, Skill.PROFILE, deal.who_is_next, 3, -1, profile=False),
        part(SHOW, Skill.PROFILE, deal.who_is_next, 2, profile=True),
    ),
    lesson(
        "hat",
        part(SHOW, Skill.HAT, deal.hat_out_of_turn, say="tap"),
        part(GUIDED, Skill.HAT, deal.hat_before_my_turn, False, True),
        part(SHOW, Skill.HAT, deal.hat_before_my_turn, True, False, say="covered"),
        part(EXCEPTION, Skill.HAT, deal.hat_before_my_turn, False, False),
        part(ALONE, Skill.HAT, deal.hat_before_my_turn, True, False),
        part(SHOW, Skill.SHOWN_HAND, deal.who_shows),
        part(ALONE, Skill.SHOWN_HAND, deal.who_shows, tapped=True),
        part(SHOW, Skill.SHOWN_HAND, deal.hat_out_of_turn, race=True),
    ),
    lesson(
        "scoring",
        part(SHOW, Skill.ROUND_SCORE, deal.round_points, 2),
        part(GUIDED, Skill.ROUND_SCORE, deal.round_points, 1, 1),
        part(ALONE, Skill.ROUND_SCORE, deal.round_points, 1, 2),
        part(SHOW, Skill.ROUND_SCORE, deal.round_points, 1, 1, seat=1),
        part(SHOW, Skill.NEXT_ROUND, deal.who_starts, 3),
        part(SHOW, Skill.GAME_SCORE, deal.who_wins, 2),
        part(SHOW, Skill.GAME_SCORE, deal.who_wins, 0),
        part(EXCEPTION, Skill.GAME_SCORE, deal.who_wins, -2),
    ),
)
