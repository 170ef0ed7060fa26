"""The rules of a table, as data."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from spades.cards import DECK, Card
from spades.errors import NotationError, SpadesError

NORTH, EAST, SOUTH, WEST = range(4)
_COMPASS = ("North", "East", "South", "West")
_LARGEST_OPTION = 1_000_000


def _number(default: int, *, least: int) -> Any:
    return field(default=default, metadata={"least": least})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One table's rules; the defaults are the Classic game.

    Each field is an option of the text form, spelled with hyphens: `classic bag-limit=5`.
    """

    target: int = _number(500, least=1)
    nil_value: int = _number(100, least=1)
    bag_limit: int = _number(10, least=1)
    bag_penalty: int = _number(100, least=0)

    def __post_init__(self) -> None:
        for option in fields(self):
            value, least = getattr(self, option.name), option.metadata["least"]
            if type(value) is not int or not least <= value <= _LARGEST_OPTION:
                raise SpadesError(
                    f"{_spell(option.name)} must be a whole number "
                    f"from {least} to {_LARGEST_OPTION}, not {value!r}"
                )

    @property
    def seats(self) -> int:
        """How many play. Seats are numbered clockwise from North."""
        return 4

    @property
    def sides(self) -> int:
        """How many keep a score. Sides are numbered clockwise from North."""
        return 2

    @property
    def deck(self) -> tuple[Card, ...]:
        return DECK

    @property
    def tricks(self) -> int:
        """The tricks in a hand, which is also the highest bid."""
        return len(self.deck) // self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def partner_of(self, seat: int) -> int:
        return (seat + self.sides) % self.seats

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.seats

    def seat_name(self, seat: int) -> str:
        return _COMPASS[seat]

    def seat_letter(self, seat: int) -> str:
        return self.seat_name(seat)[0]

    def side_name(self, side: int) -> str:
        return "-".join(map(self.seat_name, self.seats_of(side)))

    def parse_seat(self, text: str) -> int:
        """Read a seat's letter or name, in any letter case."""
        for seat in range(self.seats):
            if text.strip().title() in (self.seat_letter(seat), self.seat_name(seat)):
                return seat
        letters = ", ".join(map(self.seat_letter, range(self.seats)))
        raise NotationError(f"{text!r} is not a seat: write one of {letters}")

    def parse_side(self, text: str) -> int:
        """Read a side as `North-South` or `NS`, or as any one of its seats."""
        for side in range(self.sides):
            letters = "".join(map(self.seat_letter, self.seats_of(side)))
            name = self.side_name(side).upper()
            spellings = (name.replace("-", ""), letters, *name.split("-"), *letters)
            if "".join(filter(str.isalpha, text)).upper() in spellings:
                return side
        names = " or ".join(map(self.side_name, range(self.sides)))
        raise NotationError(f"{text!r} is not a side: write {names}")

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read a preset's name, then any changes: `classic target=300`."""
        words = "=".join(part.strip() for part in text.lower().split("="))
        preset, *changes = words.replace(",", " ").split() or [""]
        if preset not in PRESETS:
            raise NotationError(f"{preset!r} is not a preset: choose from {', '.join(PRESETS)}")
        return replace(PRESETS[preset], **dict(map(_parse_change, changes)))

    def __str__(self) -> str:
        changes = [
            f"{_spell(option.name)}={getattr(self, option.name)}"
            for option in fields(self)
            if getattr(self, option.name) != getattr(CLASSIC, option.name)
        ]
        return " ".join(["classic", *changes])


def _spell(field_name: str) -> str:
    return field_name.replace("_", "-")


def _parse_change(change: str) -> tuple[str, int]:
    options = {_spell(option.name): option.name for option in fields(Rules)}
    name, _, value = change.partition("=")
    if name not in options:
        raise NotationError(f"{name!r} is not a rule option: choose from {', '.join(options)}")
    try:
        return options[name], int(value)
    except ValueError:
        raise NotationError(f"{change!r} needs a whole number after its '='") from None


CLASSIC = Rules()
PRESETS = {"classic": CLASSIC}
