"""How the table names seats and sides to whoever is reading."""

from dataclasses import dataclass

from spades.rules import Rules


@dataclass(frozen=True, slots=True)
class Wording:
    rules: Rules
    seat: int
    """The reader's."""
    names: tuple[str, ...]
    is_shared: bool = False
    """Several people read one screen, so nobody is `You` and no side is `Us`."""

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def sides(self) -> list[int]:
        """The order in which the page lists them."""
        return [(self.side + step) % self.rules.sides for step in range(self.rules.sides)]

    def is_you(self, seat: int) -> bool:
        return seat == self.seat and not self.is_shared

    def who(self, seat: int) -> str:
        return "You" if self.is_you(seat) else self.names[seat]

    def does(self, seat: int, verb: str) -> str:
        """`You bid`, or `West bids`."""
        ending = "" if self.is_you(seat) else "es" if verb.endswith("s") else "s"
        return f"{self.who(seat)} {verb}{ending}"

    def whose(self, seat: int) -> str:
        return "Your" if self.is_you(seat) else f"{self.names[seat]}’s"

    def side_name(self, side: int) -> str:
        if self._goes_by_names:
            return " & ".join(map(self.who, self.rules.seats_of(side)))
        return "Us" if side == self.side else "Them"

    def side_subject(self, side: int) -> str:
        """`You`, `They`, `West` or `Ann & North`."""
        if self._goes_by_names:
            return self.side_name(side)
        return "You" if side == self.side else "They"

    def sides_own(self, side: int) -> str:
        if not self.rules.has_partners:
            return self.whose(side)
        if self.is_shared:
            return f"{self.side_name(side)}’s"
        return "Our" if side == self.side else "Their"

    def side_does(self, side: int, verb: str) -> str:
        """`You win`, `They win` or `West wins`."""
        if self.rules.has_partners:
            return f"{self.side_subject(side)} {verb}"
        return self.does(side, verb)

    def in_order(self, scores: tuple[int, ...], winner: int | None = None) -> list[int]:
        """The reader's first. On a shared screen, the winner's."""
        return [scores[s] for s in sorted(self.sides, key=lambda s: self.is_shared and s != winner)]

    @property
    def _goes_by_names(self) -> bool:
        return self.is_shared or not self.rules.has_partners
