"""Questions about a Cocofors position. The engine plays each case out to find its answer."""

from rules_engine.cocofors import events
from rules_engine.cocofors.cards import Card, Character, Symbol
from rules_engine.cocofors.rules import DEAL, DRAW, TAP
from rules_engine.cocofors.state import View
from rules_engine.cocofors.teaching.goals import PlayCard, moves_so_far
from rules_engine.cocofors.teaching.skills import CIRCLE, last_hat, misplay, overlooked
from rules_engine.game import Phase, play_action, winners
from rules_engine.match import Match, Move
from rules_engine.teaching.tasks import (
    LEARNER,
    Mistake,
    Note,
    Order,
    Prop,
    Question,
    Reply,
    Sum,
    mistake,
    note,
    one_of,
    play_out,
    props,
    require,
    seats,
    yes_or_no,
)


def _others(match: Match) -> range:
    return range(1, match.players)


def _holding(card: Card, *powers: Character) -> Note:
    """Name the learner's card, with whichever of these powers it has."""
    power = next((power for power in powers if power in card.characters), None)
    return note(f"holds-{power or 'plain'}", card=card, character=power)


def _order(view: View) -> Note:
    players = len(view.hand_sizes)
    order = Order(tuple(step * view.direction % players for step in range(players)))
    return note("order", order=order, direction=view.direction)


def find_card(match: Match, symbol: Symbol, number: int, may_be_missing: bool) -> Question:
    hand, sought = match.view(LEARNER).hand, {"symbol": symbol, "number": number}
    wrong: dict[object, Mistake] = {}
    for card in hand:
        if card.symbol is not symbol:
            wrong[card] = mistake("misread-symbol", card=card, symbol=symbol)
        elif card.number != number:
            wrong[card] = mistake("misread-number", card=card, number=number)
    found = len(wrong) < len(hand)
    if found and may_be_missing:
        wrong[Reply.NOT_THERE] = mistake("overlooked-card", symbol=symbol)
    return Question(
        note("find-card", **sought),
        (*hand, Reply.NOT_THERE) if may_be_missing else hand,
        wrong,
        clue=note("clue-find", **sought),
        why=note("why-found" if found else "why-not-there", **sought),
        props=props(Prop.HAND),
    )


def all_of_symbol(match: Match, symbol: Symbol) -> Question:
    hand = match.view(LEARNER).hand
    found = tuple(card for card in hand if card.symbol is symbol)
    return Question(
        note("all-of-symbol", symbol=symbol),
        hand,
        {c: mistake("misread-symbol", card=c, symbol=symbol) for c in hand if c not in found},
        clue=note("clue-how-many", count=len(found), symbol=symbol),
        why=note("why-symbol", symbol=symbol, cards=found),
        props=props(Prop.HAND),
        overlooked={card: mistake("overlooked-card", symbol=symbol) for card in found},
    )


def all_playable(match: Match) -> Question:
    view = match.view(LEARNER)
    playable = tuple(card for card in view.hand if play_action(card) in view.actions)
    return Question(
        note("all-playable", top=view.top),
        view.hand,
        {card: misplay(card, view.top) for card in view.hand if card not in playable},
        clue=note("clue-how-many", count=len(playable), top=view.top),
        why=note("why-playable", cards=playable, top=view.top),
        props=props(Prop.HAND, Prop.CENTRE, CIRCLE),
        overlooked={card: overlooked(card, view.top) for card in playable},
    )


def one_playable(match: Match) -> Question:
    """Ask for the card that goes, where "I do not have it" is an answer too."""
    view, goal = match.view(LEARNER), PlayCard(match)
    playable = [card for card in view.hand if play_action(card) in view.actions]
    wrong: dict[object, Mistake] = {c: misplay(c, view.top) for c in view.hand if c not in playable}
    why = goal.clue(match)
    sequel: tuple[Move, ...] = ()
    if playable:
        wrong[Reply.NOT_THERE] = overlooked(playable[0], view.top)
        _, after, sequel = play_out(match, playable[0].id)
        why = goal.why(after)
    choices = (*view.hand, Reply.NOT_THERE)
    return Question(goal.prompt, choices, wrong, goal.clue(match), why, goal.props, sequel=sequel)


def empty_pile(match: Match, about_the_end: bool) -> Question:
    """Ask whether the learner gets a card, or else whether play stops."""
    view, after = match.view(LEARNER), match.play(LEARNER, DRAW)
    reshuffled = any(isinstance(event, events.Reshuffled) for event in after.events())
    facts = {"top": view.top, "cards": view.discard[1:], "count": len(view.discard) - 1}
    if about_the_end:
        key, idea, yes = "stops", "empty-pile-ends", after.phase is not Phase.PLAYING
    else:
        key, yes = "can-draw", reshuffled
        idea = "no-reshuffle" if reshuffled else "reshuffle-of-nothing"
    return yes_or_no(
        note(key, action=DRAW, **facts),
        mistake(idea, **facts),
        note(f"clue-{key}", **facts),
        note("why-reshuffle" if reshuffled else "why-no-card", **facts),
        yes=yes,
        props=props(Prop.CENTRE, Prop.PILE),
        given=(note("cards-under" if reshuffled else "nothing-under", **facts),),
        rule=None if reshuffled else note("nothing-to-draw", **facts),
        sequel=(Move(LEARNER, DRAW),),
    )


def who_draws(match: Match, card_id: str) -> Question:
    card, after, sequel = play_out(match, card_id)
    drawers = seats(*(event.seat for event in after.events() if isinstance(event, events.Drew)))
    facts = {"card": card, "character": Character.SEATED}
    cause = mistake("wrong-drawers" if drawers.numbers else "character-imagined", **facts)
    tempting = [
        (seats(), mistake("missed-seated", **facts)),
        *[(choice, cause) for choice in (seats(LEARNER), seats(1), seats(*_others(match)))],
    ]
    return one_of(
        note("who-draws", card=card, action=DRAW),
        drawers,
        tempting,
        note("clue-is-seated" if drawers.numbers else "clue-not-seated", **facts),
        note("why-seated" if drawers.numbers else "why-no-seated", seats=drawers, **facts),
        props=props(Prop.CENTRE, Prop.PILE, Prop.OPPONENTS),
        given=(_holding(card, Character.SEATED),),
        sequel=sequel,
        subject=card,
    )


def first_card(match: Match) -> Question:
    view = match.view(LEARNER)
    require(len(view.discard) == 1 and Character.SEATED in view.characters(view.top))
    facts = {"card": view.top, "character": Character.SEATED}
    cause = mistake("first-card-acts", **facts)
    return one_of(
        note("first-card", action=DRAW, **facts),
        seats(),
        [(seats(LEARNER), cause), (seats(*_others(match)), cause)],
        note("clue-first-card", **facts),
        note("why-first-card", **facts),
        props=props(Prop.CENTRE, Prop.PILE, Prop.OPPONENTS),
        given=(note("starts-seated", **facts),),
    )


def plays_again(match: Match, card_id: str) -> Question:
    card, after, sequel = play_out(match, card_id)
    again, facts = after.turn == LEARNER, {"card": card, "character": Character.GLASSES}
    return yes_or_no(
        note("plays-again", card=card),
        mistake("missed-glasses" if again else "turn-imagined", **facts),
        note("clue-again", **facts),
        note("why-glasses" if again else "why-no-glasses", **facts),
        yes=again,
        props=props(Prop.CENTRE, Prop.OPPONENTS),
        given=(_holding(card, Character.GLASSES),),
        sequel=sequel,
        subject=card,
    )


def last_card(match: Match) -> Question:
    view = match.view(LEARNER)
    card, after, sequel = play_out(match, view.hand[0].id)
    won, facts = after.phase is not Phase.PLAYING, {"card": card, "character": Character.GLASSES}
    return yes_or_no(
        note("last-card", card=card),
        mistake("last-card-acts" if won else "glasses-win", **facts),
        note("clue-last-card", **facts),
        note("why-win" if won else "why-last-glasses", **facts),
        yes=won,
        props=props(Prop.HAND, Prop.CENTRE),
        given=(_holding(card, *view.specials),),
        rule=None if won else note("last-glasses", **facts),
        sequel=sequel,
        subject=card,
    )


def who_is_next(match: Match, card_id: str, powers: tuple[Character, ...]) -> Question:
    """`powers` are those that the step shows, though two players cancel the profile."""
    card, after, sequel = play_out(match, card_id)
    view = match.view(LEARNER)
    facts = {"card": card, "direction": after.view(LEARNER).direction}
    if match.players == 2:
        case, idea = "profile-for-two", "profile-for-two"
    elif Character.PROFILE in view.characters(card):
        case, idea = "profile", "missed-profile"
    else:
        case, idea = "next", "wrong-way-round"
    cause = mistake(idea, **facts)
    again = (
        cause
        if match.players == 2
        else mistake("turn-imagined", card=card, character=Character.GLASSES)
    )
    if not powers:
        again = mistake("out-of-turn", action=play_action(card), seat=seats(after.turn))
    return one_of(
        note("who-is-next", card=card),
        seats(after.turn),
        [(seats(LEARNER), again), *[(seats(seat), cause) for seat in _others(match)]],
        note(f"clue-{case}", **facts),
        note(f"why-{case}", seat=seats(after.turn), **facts),
        props=props(Prop.CENTRE, Prop.OPPONENTS, Prop.SEATING),
        given=(_order(view), _holding(card, *powers)),
        rule=note("two-players", **facts) if match.players == 2 else None,
        sequel=sequel,
        subject=card,
    )


def who_shows(match: Match, action: str) -> Question:
    after, hat = match.play(LEARNER, action), last_hat(match.view(LEARNER))
    shown = seats(*(event.seat for event in after.events() if isinstance(event, events.HandShown)))
    card = None if action == TAP else after.view(LEARNER).top
    case = "race" if match.racers else "forgot" if shown.numbers else "paid"
    late = seats(*(seat for seat in match.view(LEARNER).owe_tap if card or seat != LEARNER))
    facts = {"hat": hat, "action": TAP, "late": late}
    cause = Mistake("wrong-hand-shown", (note(f"shows-{case}", **facts),))
    return one_of(
        note("who-shows", card=card, **facts) if card else note("who-shows-race", **facts),
        shown,
        [(seats(), cause), *[(seats(seat), cause) for seat in range(match.players)]],
        note("clue-shows", **facts),
        note(f"why-shows-{case}", seat=shown, **facts),
        props=props(Prop.CENTRE, Prop.OPPONENTS, Prop.MOVES),
        given=(*moves_so_far(match), note(f"taps-{case}", **facts)),
        rule=note("race", card=hat, action=TAP) if match.racers else None,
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
        clue,
        why,
        props=props(Prop.OPPONENTS, Prop.OPEN_HANDS, Prop.SCORES),
        given=tuple(note("still-holds", seat=seats(s), cards=counted[s]) for s in _others(match)),
        rule=None if seat == LEARNER else note("winner-only", seat=seats(LEARNER)),
        sum=added if seat == LEARNER else None,
        sequel=sequel,
        subject=card,
    )


def who_starts(match: Match) -> Question:
    view, after = match.view(LEARNER), match.play(LEARNER, DEAL)
    starter = after.view(LEARNER).dealer
    require(starter != LEARNER)
    facts = {"seat": seats(starter), "direction": after.view(LEARNER).direction}
    tempting = [
        (seats(view.hand_sizes.index(0)), mistake("winner-starts", **facts)),
        *[(seats(seat), mistake("wrong-starter", **facts)) for seat in range(match.players)],
    ]
    return one_of(
        note("who-starts", **facts),
        seats(after.turn),
        tempting,
        note("clue-starts", **facts),
        note("why-starts", following=seats(after.turn), **facts),
        props=props(Prop.OPPONENTS, Prop.SEATING),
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
        note("clue-wins", **asked),
        note("why-tie" if tie else "why-wins", **facts),
        props=props(Prop.OPPONENTS, Prop.OPEN_HANDS, Prop.SCORES),
        given=(note("totals", **asked), note("last-round", count=won.points, cards=won.cards)),
        rule=note("shared-win", seats=seats(*best)) if tie else None,
        sum=added,
        sequel=sequel,
    )
