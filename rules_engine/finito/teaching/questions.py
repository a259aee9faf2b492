"""Questions about a Finito position. The engine plays each case out to find its answer."""

from enum import StrEnum
from typing import Any

from rules_engine.finito.cards import Card, Cards, Colour
from rules_engine.finito.events import Ended, Refilled
from rules_engine.finito.scoring import tally
from rules_engine.finito.state import MOST_MISSES, TABLE_SIZE, Ending
from rules_engine.finito.teaching import facts
from rules_engine.finito.teaching.facts import RIVAL
from rules_engine.finito.teaching.skills import (
    CROWNS,
    REFILL,
    PictureName,
    Skill,
    mismatch,
    pictures_of,
)
from rules_engine.game import Phase, winners
from rules_engine.match import Match
from rules_engine.teaching.tasks import (
    LEARNER,
    NOT_THERE,
    Mistake,
    Note,
    Prop,
    Question,
    Sum,
    mistake,
    note,
    one_of,
    play_out,
    props,
    require,
    rule_of,
    seats,
)

_COUNTING = props(Prop.OPPONENTS, Prop.TAKEN, Prop.SCORES)


class CardDestination(StrEnum):
    """Where a played card can be thought to go."""

    ON_TABLE = "on-table"
    UNDER_PILE = "under-pile"
    WITH_MINE = "with-mine"


def find_card(match: Match, sought: PictureName | Colour | None) -> Question:
    """Ask for a card with this picture or colour, or for a heart."""
    hand = match.view(LEARNER).hand
    if isinstance(sought, PictureName):
        kind, found = "picture", [card for card in hand if sought in card.pictures]
    elif sought:
        kind, found = "colour", [card for card in hand if card.colour is sought]
    else:
        kind, found = "heart", [card for card in hand if card.hearts]
    asked = {kind: sought or True}
    wrong: dict[object, Mistake] = {
        card: Mistake("misread-card", note(f"lacks-{kind}", card=card, **asked))
        for card in hand
        if card not in found
    }
    if found:
        wrong[NOT_THERE] = mistake("overlooked-card", **asked)
    return Question(
        note(f"find-{kind}", **asked),
        (*hand, NOT_THERE),
        wrong,
        rule_of(Skill.READING),
        note(f"clue-find-{kind}", **asked),
        note("why-found", card=found[0], **asked) if found else note("why-not-there", **asked),
        props(Prop.HAND),
    )


def _played(match: Match, card_id: str) -> tuple[Card, Cards, Match, dict[str, Any]]:
    """Return the card, what it takes, the match after it, and a question's `sequel` and subject."""
    card, after, sequel = play_out(match, card_id)
    require(after.phase is Phase.PLAYING)
    return card, card.takes(match.view(LEARNER).table), after, {"sequel": sequel, "subject": card}


def what_it_takes(match: Match, card_id: str, or_pile: bool = False) -> Question:
    """Ask for the table card that is taken. With `or_pile`, there may be none."""
    card, taken, _, about = _played(match, card_id)
    table, pile = match.view(LEARNER).table, CardDestination.UNDER_PILE
    wrong: dict[object, Mistake] = {
        other: mismatch(card, (other,)) if taken else _takes_nothing(card)
        for other in table
        if other not in taken
    }
    if taken and or_pile:
        wrong[pile] = _takes_something(card, taken)
    return Question(
        note("card-or-pile" if or_pile else "one-taken", card=card),
        (*table, pile) if or_pile else table,
        wrong,
        rule_of(Skill.MATCHING, **_taking_clue(card, taken).facts)
        if taken
        else rule_of(Skill.NOTHING, card=card),
        note("clue-pictures", card=card, **pictures_of(card)),
        facts.why_taken(card, taken),
        props(Prop.CENTRE),
        (*facts.table_pictures(table), note("holds", card=card)),
        **about,
    )


def how_many_taken(match: Match, card_id: str) -> Question:
    card, taken, _, about = _played(match, card_id)
    table = match.view(LEARNER).table
    left = tuple(other for other in table if other not in taken)
    picture = PictureName(card.shared_pictures(taken[-1])[0])
    too_few = mistake("missed-match", card=card, picture=picture)
    tempting = [
        (count, too_few if count < len(taken) else mismatch(card, left))
        for count in range(1, len(table) + 1)
    ]
    return one_of(
        note("how-many-taken", card=card),
        len(taken),
        tempting,
        rule_of(Skill.SEVERAL),
        note("clue-pictures", card=card, **pictures_of(card)),
        facts.why_taken(card, taken),
        props=props(Prop.CENTRE),
        given=(*facts.table_pictures(table), note("holds", card=card)),
        **about,
    )


def _taking_clue(card: Card, taken: Cards) -> Note:
    if not taken:
        return note("clue-takes-nothing", card=card, **pictures_of(card))
    picture = PictureName(card.shared_pictures(taken[0])[0])
    return note("clue-takes", card=card, other=taken[0], picture=picture)


def _takes_something(card: Card, taken: Cards, idea: str = "missed-match") -> Mistake:
    return Mistake(idea, Note("does-take", _taking_clue(card, taken).facts))


def _takes_nothing(card: Card) -> Mistake:
    return mistake("miss-stays", card=card, **pictures_of(card))


def where_it_goes(match: Match, card_id: str) -> Question:
    card, taken, after, about = _played(match, card_id)
    if card in after.view(LEARNER).table:
        right = CardDestination.ON_TABLE
        why = note("why-on-table", card=card, taken=taken)
        tempting = [
            (CardDestination.WITH_MINE, mistake("played-card-taken", card=card, taken=taken)),
            (CardDestination.UNDER_PILE, _takes_something(card, taken, "played-card-leaves")),
        ]
    else:
        right, why = CardDestination.UNDER_PILE, facts.why_taken(card, taken)
        tempting = [(place, _takes_nothing(card)) for place in CardDestination]
    return one_of(
        note("where-it-goes", card=card),
        right,
        tempting,
        rule_of(Skill.PLAYED_CARD if taken else Skill.NOTHING, card=card),
        _taking_clue(card, taken),
        why,
        props=props(Prop.CENTRE),
        given=(*facts.table_pictures(match.view(LEARNER).table), note("holds", card=card)),
        **about,
    )


def refill(match: Match, card_id: str) -> Question:
    card, taken, after, about = _played(match, card_id)
    added = sum(len(event.cards) for event in after.events() if isinstance(event, Refilled))
    require(taken and added == len(taken) - 1)
    left = TABLE_SIZE - added
    asked = {"card": card, "taken": taken, "size": TABLE_SIZE}
    tempting = [
        (len(taken), mistake("played-card-forgotten", **asked)),
        *[
            (number, mistake("refill-miscounted", total=left + number, **asked))
            for number in (0, 1, 2, 3)
        ],
    ]
    return one_of(
        note("refill", **asked),
        added,
        tempting,
        rule_of(Skill.REFILLING),
        note("clue-refill", left=left, **asked),
        note("why-refill" if added else "why-no-refill", left=left, count=added, **asked),
        props=props(Prop.CENTRE, Prop.PILE, REFILL),
        given=(note("takes-from-full", count=len(taken), **asked),),
        sum=Sum((TABLE_SIZE, -left)),
        **about,
    )


def _scoring_rule(leaders: tuple[int, ...], colour: Colour) -> Note:
    if not leaders:
        return note("no-heart", colour=colour)
    return rule_of(Skill.TIES if len(leaders) > 1 else Skill.HEARTS, colour=colour)


def who_scores(match: Match, colour: Colour, ties_are_taught: bool) -> Question:
    view = match.view(LEARNER)
    count, hearts = tally(view.taken, colour), facts.hearts_facts(view.taken, colour)
    case = ("nobody", "leader", "tie")[len(count.leaders)]
    idea = ("scores-without-hearts", "fewer-hearts-score", "tie-not-shared")[len(count.leaders)]
    answers = [seats(LEARNER), seats(RIVAL)]
    if ties_are_taught:
        answers += [seats(LEARNER, RIVAL), seats()]
    tempting = [(answer, mistake(idea, **hearts)) for answer in answers]
    if case == "leader" and len(winners(count.sums)) == 1:
        tempting.insert(0, (seats(*winners(count.sums)), mistake("numbers-lead", **hearts)))
    return one_of(
        note("who-scores", colour=colour),
        seats(*count.leaders),
        tempting,
        _scoring_rule(count.leaders, colour),
        note(f"clue-{case}", **hearts),
        note(f"why-{case}", **hearts),
        props=_COUNTING,
        given=(facts.hearts(view, colour),),
        conceals=True,
    )


def card_that_scores(match: Match) -> Question:
    """Ask for the learner's one number that counts, among all those that the players have taken."""
    view = match.view(LEARNER)
    mine, theirs = (tuple(card for card in taken if card.number) for taken in view.taken)
    (card,) = cards = tuple(one for one in mine if tally(view.taken, one.colour).points[LEARNER])
    wrong = {one: mistake("all-numbers-count", cards=(one,)) for one in mine if one != card}
    wrong |= {one: mistake("numbers-lead", colour=one.colour) for one in theirs}
    return Question(
        note("card-that-scores"),
        (*mine, *theirs),
        wrong,
        rule_of(Skill.TOTAL, cards=cards) if mine[1:] else note("own-numbers", cards=cards),
        note("clue-crown"),
        note("why-points", sum=Sum((card.number,))),
        _COUNTING | {CROWNS},
        tuple(said for one in mine for said in facts.hearts_and_numbers(view, one.colour)),
        conceals=True,
    )


def colour_points(match: Match, colour: Colour) -> Question:
    view = match.view(LEARNER)
    count, hearts = tally(view.taken, colour), facts.hearts_facts(view.taken, colour)
    mine, added, right = count.sums[LEARNER], Sum(count.numbers[LEARNER]), count.points[LEARNER]
    require(mine and count.leaders)
    idea = "tie-not-shared" if len(count.leaders) > 1 else "fewer-hearts-score"
    tempting = [
        (mine, mistake("numbers-lead", **hearts)),
        (0, mistake(idea, **hearts)),
        (count.hearts[LEARNER], mistake("hearts-are-points", **hearts)),
        (mine + count.hearts[LEARNER], mistake("hearts-are-points", **hearts)),
    ]
    cards = facts.numbered(view, colour)
    return one_of(
        note("colour-points", colour=colour),
        right,
        tempting,
        note("own-numbers", cards=cards)
        if count.leaders == (LEARNER,)
        else _scoring_rule(count.leaders, colour),
        note("clue-add" if right else "clue-behind", cards=cards, **hearts),
        note("why-points" if right else "why-no-points", sum=added, cards=cards, **hearts),
        props=_COUNTING,
        given=facts.hearts_and_numbers(view, colour),
        sum=added if right and len(cards) > 1 else None,
        conceals=True,
    )


def total(match: Match) -> Question:
    view = match.view(LEARNER)
    held = [count.colour for count in view.tallies if count.sums[LEARNER]]
    led = [count.colour for count in view.tallies if count.points[LEARNER]]
    cards = tuple(card for colour in led for card in facts.numbered(view, colour))
    require(cards)
    right, scored = view.scores[LEARNER], Sum(tuple(card.number for card in cards))
    lost = tuple(card for card in view.taken[LEARNER] if card.number and card not in cards)
    best = max(count.points[LEARNER] for count in view.tallies)
    tempting = [
        (right + sum(card.number for card in lost), mistake("all-numbers-count", cards=lost)),
        (best, mistake("best-colour-only", cards=cards)),
        (right + sum(card.number for card in view.hand), mistake("hand-counts", cards=view.hand)),
    ]
    return one_of(
        note("total", seat=seats(LEARNER)),
        right,
        tempting,
        rule_of(Skill.TOTAL, cards=cards),
        note("clue-total", colours=tuple(led), cards=cards),
        note("why-total", sum=scored, cards=cards),
        props=_COUNTING | {Prop.HAND, CROWNS},
        given=tuple(said for colour in held for said in facts.hearts_and_numbers(view, colour)),
        sum=scored,
        conceals=True,
    )


def who_wins(match: Match) -> Question:
    scores = match.view(LEARNER).scores
    tie, right = scores[LEARNER] == scores[RIVAL], seats(*winners(scores))
    both = {"mine": scores[LEARNER], "theirs": scores[RIVAL], "seat": seats(RIVAL)}
    cause = Mistake("wrong-winner", note("equal-totals" if tie else "wrong-winner", **both))
    return one_of(
        note("who-wins", **both),
        right,
        [(answer, cause) for answer in (seats(LEARNER), seats(RIVAL), seats(LEARNER, RIVAL))],
        note("shared-win" if tie else "highest-wins"),
        note("clue-wins", **both),
        note("why-shared-win" if tie else "why-wins", **both),
        props=_COUNTING,
        given=(note("totals", **both),),
    )


def is_it_over(match: Match, card_id: str) -> Question:
    card, after, sequel = play_out(match, card_id)
    view = match.view(LEARNER)
    ending = next((event.cause for event in after.events() if isinstance(event, Ended)), None)
    require(ending is not Ending.NO_MATCH_LEFT)
    count = view.misses + 1 if view.misses else view.pile_size
    asked = {"card": card, "count": count, "most": MOST_MISSES}
    case = "misses" if view.misses else "pile"
    why = note(f"why-{case}-{'over' if ending else 'goes-on'}", **asked)
    cause = Mistake("end-missed" if ending else "end-too-soon", why)
    return one_of(
        note("over", card=card),
        seats() if ending else seats(RIVAL),
        [(seats(), cause), (seats(RIVAL), cause)],
        note("stuck", most=MOST_MISSES) if view.misses else rule_of(Skill.END),
        note(f"clue-{case}", **asked),
        why,
        props=props(Prop.CENTRE, Prop.PILE),
        given=(note(f"{case}-count" if count else "pile-empty", **asked),),
        sequel=sequel,
        subject=card,
    )
