"""Questions about a Cocofors position. The engine plays each case out to find its answer."""

from rules_engine.cocofors import events
from rules_engine.cocofors.cards import Card, Character, Symbol
from rules_engine.cocofors.rules import DEAL, DRAW, TAP
from rules_engine.cocofors.state import View
from rules_engine.cocofors.teaching.goals import PlayCard, moves_so_far
from rules_engine.cocofors.teaching.skills import Skill, last_hat, misplay, overlooked
from rules_engine.game import Phase, playable_among, winners
from rules_engine.match import Match, Move
from rules_engine.teaching.tasks import (
    LEARNER,
    NOT_THERE,
    Mistake,
    Note,
    Order,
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


def _others(match: Match) -> range:
    return range(1, match.players)


def _holding(card: Card, *powers: Character) -> Note:
    """Name the learner's card, with whichever of these powers it has."""
    power = next((power for power in powers if power in card.characters), None)
    return note(f"holds-{power or 'plain'}", card=card)


def _order(view: View) -> Note:
    players = len(view.hand_sizes)
    order = Order(tuple(step * view.direction % players for step in range(players)))
    return note("order", order=order)


def find_card(match: Match, symbol: Symbol, number: int) -> Question:
    hand, sought = match.view(LEARNER).hand, {"symbol": symbol, "number": number}
    wrong: dict[object, Mistake] = {}
    for card in hand:
        if card.symbol is not symbol:
            wrong[card] = mistake("misread-symbol", card=card, symbol=symbol)
        elif card.number != number:
            wrong[card] = mistake("misread-number", card=card, number=number)
    found = len(wrong) < len(hand)
    if found:
        wrong[NOT_THERE] = mistake("overlooked-card", symbol=symbol)
    return Question(
        note("find-card", **sought),
        (*hand, NOT_THERE),
        wrong,
        rule_of(Skill.READING, **sought),
        note("clue-find", **sought),
        note("why-found" if found else "why-not-there", **sought),
        props(Prop.HAND),
    )


def one_playable(match: Match) -> Question:
    """Ask for the card that goes, where "none" is an answer too."""
    view, goal = match.view(LEARNER), PlayCard(match)
    playable = playable_among(view.hand, view)
    wrong: dict[object, Mistake] = {c: misplay(c, view.top) for c in view.hand if c not in playable}
    rule, clue = note("maybe-none"), goal.clue(match)
    why, sequel = clue, tuple[Move, ...]()
    if playable:
        wrong[NOT_THERE] = overlooked(playable[0], view.top)
        _, after, sequel = play_out(match, playable[0].id)
        rule, why = goal.rule(match), goal.why(after)
    choices, prompt = (*view.hand, NOT_THERE), goal.prompt(match)
    return Question(prompt, choices, wrong, rule, clue, why, goal.props, goal.given, sequel=sequel)


def empty_pile(match: Match, about_the_end: bool) -> Question:
    """Ask how many cards the learner gets, or else who plays next."""
    view, after = match.view(LEARNER), match.play(LEARNER, DRAW)
    drawn = len(after.view(LEARNER).hand) - len(view.hand)
    facts = {"top": view.top, "cards": view.discard[1:], "count": len(view.discard) - 1}
    right: object = drawn
    key, other = "can-draw", (1 - drawn, "no-reshuffle" if drawn else "reshuffle-of-nothing")
    tempting: list[tuple[object, Mistake]] = [(other[0], mistake(other[1], **facts))]
    if about_the_end:
        key, right = "stops", seats(after.turn)
        tempting = [(seats(), mistake("empty-pile-ends", **facts))]
    return one_of(
        note(key),
        right,
        tempting,
        rule_of(Skill.EMPTY_PILE) if drawn else note("nothing-to-draw"),
        note(f"clue-{key}", **facts),
        note("why-reshuffle" if drawn else "why-no-card", **facts),
        props=props(Prop.CENTRE, Prop.PILE, Prop.OPPONENTS),
        given=(note("cards-under" if drawn else "nothing-under", **facts),),
        sequel=(Move(LEARNER, DRAW),),
    )


def who_draws(match: Match, card_id: str) -> Question:
    card, after, sequel = play_out(match, card_id)
    drawers = seats(*(event.seat for event in after.events() if isinstance(event, events.Drew)))
    cause = mistake("wrong-drawers" if drawers.numbers else "character-imagined", card=card)
    tempting = [
        (seats(), mistake("missed-seated", card=card)),
        *[(choice, cause) for choice in (seats(LEARNER), seats(1), seats(*_others(match)))],
    ]
    return one_of(
        note("who-draws", card=card),
        drawers,
        tempting,
        rule_of(Skill.SEATED) if drawers.numbers else note("only-seated"),
        note("clue-is-seated" if drawers.numbers else "clue-not-seated", card=card),
        note("why-seated" if drawers.numbers else "why-no-seated", card=card),
        props=props(Prop.CENTRE, Prop.PILE, Prop.OPPONENTS),
        given=(_holding(card, Character.SEATED),),
        sequel=sequel,
        subject=card,
    )


def first_card(match: Match) -> Question:
    view = match.view(LEARNER)
    require(len(view.discard) == 1 and Character.SEATED in view.characters(view.top))
    cause = mistake("first-card-acts", card=view.top)
    return one_of(
        note("first-card", card=view.top),
        seats(),
        [(seats(LEARNER), cause), (seats(*_others(match)), cause)],
        rule_of(Skill.FIRST_CARD),
        note("clue-first-card", card=view.top),
        note("why-first-card", card=view.top),
        props=props(Prop.CENTRE, Prop.PILE, Prop.OPPONENTS),
        given=(note("starts-seated", card=view.top),),
    )


def who_plays_again(match: Match, card_id: str) -> Question:
    card, after, sequel = play_out(match, card_id)
    again = after.turn == LEARNER
    cause = mistake("missed-glasses" if again else "turn-imagined", card=card)
    return one_of(
        note("who-is-next", card=card),
        seats(after.turn),
        [(seats(seat), cause) for seat in range(match.players)],
        rule_of(Skill.GLASSES) if again else note("only-glasses"),
        note("clue-again", card=card),
        note("why-glasses" if again else "why-no-glasses", card=card),
        props=props(Prop.CENTRE, Prop.OPPONENTS),
        given=(_holding(card, Character.GLASSES),),
        sequel=sequel,
        subject=card,
    )


def last_card(match: Match) -> Question:
    view = match.view(LEARNER)
    card, after, sequel = play_out(match, view.hand[0].id)
    won = after.phase is not Phase.PLAYING
    cause = mistake("last-card-acts" if won else "glasses-win", card=card)
    return one_of(
        note("last-card", card=card),
        seats(LEARNER) if won else seats(),
        [(seats(LEARNER), cause), (seats(), cause)],
        note("last-wins") if won else rule_of(Skill.LAST_CARD),
        note("clue-again", card=card),
        note("why-win" if won else "why-last-glasses", card=card),
        props=props(Prop.HAND, Prop.CENTRE),
        given=(_holding(card, *view.specials),),
        sequel=sequel,
        subject=card,
    )


def who_is_next(match: Match, card_id: str, powers: tuple[Character, ...]) -> Question:
    """`powers` are those that the step shows, though two players cancel the profile."""
    card, after, sequel = play_out(match, card_id)
    view = match.view(LEARNER)
    if match.players == 2:
        case, idea, rule = "profile-for-two", "profile-for-two", note("two-players")
    elif Character.PROFILE in view.characters(card):
        case, idea, rule = "turned", "missed-profile", rule_of(Skill.PROFILE)
    else:
        case, idea, rule = "next", "wrong-way-round", note("follow-the-order")
    cause = mistake(idea, card=card)
    again = cause if match.players == 2 else mistake("turn-imagined", card=card)
    if not powers:
        again = mistake("out-of-turn", seat=seats(after.turn))
    return one_of(
        note("who-is-next", card=card),
        seats(after.turn),
        [(seats(LEARNER), again), *[(seats(seat), cause) for seat in _others(match)]],
        rule,
        note(f"clue-{case}", card=card),
        note(f"why-{case}", seat=seats(after.turn), card=card),
        props=props(Prop.CENTRE, Prop.OPPONENTS),
        given=(_order(view), _holding(card, *powers)),
        sequel=sequel,
        subject=card,
    )


def who_shows(match: Match, action: str) -> Question:
    after, hat = match.play(LEARNER, action), last_hat(match.view(LEARNER))
    shown = seats(*(event.seat for event in after.events() if isinstance(event, events.HandShown)))
    card = None if action == TAP else after.view(LEARNER).top
    case = "race" if match.racers else "forgot" if shown.numbers else "paid"
    late = seats(*(seat for seat in match.view(LEARNER).owe_tap if card or seat != LEARNER))
    facts = {"hat": hat, "late": late}
    cause = Mistake("wrong-hand-shown", note(f"shows-{case}", **facts))
    return one_of(
        note("who-shows", card=card, **facts) if card else note("who-shows-race", **facts),
        shown,
        [(seats(), cause), *[(seats(seat), cause) for seat in range(match.players)]],
        note("race") if match.racers else rule_of(Skill.SHOWN_HAND),
        note("clue-shows", **facts),
        note(f"why-shows-{case}", seat=shown, **facts),
        props=props(Prop.CENTRE, Prop.OPPONENTS),
        given=(*moves_so_far(match), note(f"taps-{case}", **facts)),
        sequel=(Move(LEARNER, action),),
        subject=card,
    )


def _win(match: Match) -> tuple[Card, Match, tuple[Move, ...], events.RoundWon]:
    card, after, sequel = play_out(match, match.view(LEARNER).hand[0].id)
    won = [event for event in after.events() if isinstance(event, events.RoundWon)]
    require(won)
    return card, after, sequel, won[0]


def round_points(match: Match, seat: int) -> Question:
    card, after, sequel, won = _win(match)
    counted = after.view(LEARNER).counted
    hands = [sum(c.number for c in hand) for hand in counted]
    added = Sum(tuple(card.number for card in won.cards))
    facts = {"cards": won.cards, "seat": seats(seat)}
    if seat == LEARNER:
        prompt, clue = note("my-points", card=card, **facts), note("clue-points", **facts)
        why = note("why-points", sum=added, **facts)
        tempting = [
            (len(won.cards), mistake("cards-counted", **facts)),
            (hands[1], mistake("hand-left-out", **facts)),
            (won.points + card.number, mistake("own-card-counted", card=card)),
        ]
    else:
        prompt, clue = note("their-points", card=card, **facts), note("clue-no-points", **facts)
        why = note("why-no-points", **facts)
        cause = mistake("loser-scores", seat=seats(seat), cards=counted[seat])
        tempting = [(hands[seat], cause), (won.points, cause)]
    return one_of(
        prompt,
        after.view(LEARNER).scores[seat] - match.view(LEARNER).scores[seat],
        tempting,
        rule_of(Skill.ROUND_SCORE, cards=won.cards) if seat == LEARNER else note("winner-only"),
        clue,
        why,
        props=props(Prop.OPPONENTS, Prop.OPEN_HANDS, Prop.SCORES),
        given=tuple(note("still-holds", seat=seats(s), cards=counted[s]) for s in _others(match)),
        sum=added if seat == LEARNER else None,
        sequel=sequel,
        subject=card,
    )


def who_starts(match: Match) -> Question:
    view, after = match.view(LEARNER), match.play(LEARNER, DEAL)
    starter = after.view(LEARNER).dealer
    require(starter != LEARNER)
    facts = {"seat": seats(starter)}
    tempting = [
        (seats(view.hand_sizes.index(0)), mistake("winner-starts", **facts)),
        *[(seats(seat), mistake("wrong-starter", **facts)) for seat in range(match.players)],
    ]
    return one_of(
        note("who-starts", **facts),
        seats(after.turn),
        tempting,
        rule_of(Skill.NEXT_ROUND),
        note("clue-starts", **facts),
        note("why-starts", **facts),
        props=props(Prop.OPPONENTS),
        given=(_order(after.view(LEARNER)), note("started", **facts)),
    )


def who_wins(match: Match) -> Question:
    _, after, sequel, won = _win(match)
    scores = after.view(LEARNER).scores
    best, before = winners(scores), scores[LEARNER] - won.points
    tie, added = len(best) > 1, Sum((before, won.points))
    facts = {"mine": scores[LEARNER], "theirs": scores[1], "seat": seats(1)}
    lower = mistake("tie-not-shared" if tie else "lower-total-wins", **facts)
    tempting = [
        (seats(LEARNER), lower if tie else mistake("last-round-wins", **facts)),
        (seats(1), lower),
        (seats(LEARNER, 1), lower),
    ]
    asked = {"before": before, "points": won.points, "theirs": scores[1], "seat": seats(1)}
    return one_of(
        note("who-wins", **asked),
        seats(*best),
        tempting,
        note("shared-win") if tie else rule_of(Skill.GAME_SCORE),
        note("clue-wins", **asked),
        note("why-tie" if tie else "why-wins", **facts),
        props=props(Prop.OPPONENTS, Prop.OPEN_HANDS, Prop.SCORES),
        given=(note("totals", **asked), note("last-round", count=won.points, cards=won.cards)),
        sum=added,
        sequel=sequel,
    )
