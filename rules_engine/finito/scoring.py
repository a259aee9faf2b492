"""Finito scoring: in each colour, whoever has the most hearts scores their own numbers."""

from typing import NamedTuple

from rules_engine.finito.cards import Cards, Colour


class Tally(NamedTuple):
    """One colour's count. `hearts` and `numbers` have an item per seat."""

    colour: Colour
    hearts: tuple[int, ...]
    numbers: tuple[tuple[int, ...], ...]

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with most hearts; nobody, if nobody has one."""
        most = max(self.hearts)
        return tuple(seat for seat, hearts in enumerate(self.hearts) if hearts == most > 0)

    @property
    def sums(self) -> tuple[int, ...]:
        """What each seat's numbers add up to, whether or not it scores them."""
        return tuple(map(sum, self.numbers))

    @property
    def points(self) -> tuple[int, ...]:
        leaders = self.leaders
        return tuple(total if seat in leaders else 0 for seat, total in enumerate(self.sums))


def tally(taken: tuple[Cards, ...], colour: Colour) -> Tally:
    piles = [[card for card in cards if card.colour is colour] for cards in taken]
    return Tally(
        colour,
        hearts=tuple(sum(card.hearts for card in pile) for pile in piles),
        numbers=tuple(tuple(card.number for card in pile if card.number) for pile in piles),
    )


def tallies(taken: tuple[Cards, ...]) -> tuple[Tally, ...]:
    return tuple(tally(taken, colour) for colour in Colour)


def totals(counted: tuple[Tally, ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(colour.points for colour in counted), strict=True)))
