"""One table's rules: its options, its seats, its presets and its text form."""

from dataclasses import dataclass, field, fields, replace

from spades.cards import Card
from spades.errors import NotationError, SpadesError
from spades.limits import LONGEST_RULES, check_size, quoted
from spades.rules.decks import deck_for
from spades.rules.option import Option
from spades.rules.options import Options
from spades.rules.ways import Bidding, Game

NORTH, EAST, SOUTH, WEST = range(4)

_COMPASS = ("North", "East", "South", "West")
_SEATS = {
    Game.TWO: ("North", "South"),
    Game.THREE: _COMPASS[:3],
    Game.FIVE: (*_COMPASS, "Northwest"),
}

OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}
_WRITING_ORDER = ("target", "nil_value", "bag_limit", "bag_penalty", *OPTIONS)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules(Options):
    """The defaults are the Classic game. Raises SpadesError for options that make no sense.

    The text form is a preset, then any options that differ: `jokers target=300`. A keyword
    may spell its value as that form does: `Rules(bidding="mirror")`.
    """

    seats: int = field(init=False, compare=False)
    """How many play. Seats are numbered clockwise from North."""
    sides: int = field(init=False, compare=False)
    """How many keep a score. Sides are numbered clockwise from North."""
    deck: tuple[Card, ...] = field(init=False, compare=False)
    tricks: int = field(init=False, compare=False)
    """The tricks in a hand, which is also the highest bid."""

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            if isinstance(text := getattr(self, name), str):
                meant = option.parse(spell_option(name), text.strip().lower().replace("−", "-"))
                object.__setattr__(self, name, meant)
            option.check(spell_option(name), getattr(self, name))
        for name in self.changes():
            for need in OPTIONS[name].needs:
                if not need.is_met(self):
                    raise SpadesError(f"{OPTIONS[name].label} {need.reason}")
        seats, deck = len(_SEATS.get(self.game, _COMPASS)), deck_for(self.game, self.trumps)
        for name, value in (
            ("seats", seats),
            ("sides", 2 if self.has_partners else seats),
            ("deck", deck),
            ("tricks", len(deck) // seats // (2 if self.game == Game.TWO else 1)),
        ):
            object.__setattr__(self, name, value)

    @property
    def has_partners(self) -> bool:
        return self.game == Game.PARTNERS

    @property
    def has_talk(self) -> bool:
        """Whether partners talk the bid over, and name one contract."""
        return self.bidding == Bidding.TEAM

    @property
    def has_blind(self) -> bool:
        """Whether cards may be dealt face down, for a Blind Nil or a blind contract."""
        return bool(self.blind_nil or self.blind_bid)

    @property
    def trick_word(self) -> str:
        return "book" if self.has_talk else "trick"

    @property
    def low_club(self) -> Card:
        return self.deck[0]

    @property
    def south(self) -> int:
        """South's seat, which is not SOUTH when two play."""
        return min(SOUTH, self.seats - 1)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def partner_of(self, seat: int) -> int:
        """A lone player is their own partner."""
        return (seat + self.sides) % self.seats

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.seats

    def seat_name(self, seat: int) -> str:
        return _SEATS.get(self.game, _COMPASS)[seat]

    def seat_letter(self, seat: int) -> str:
        return self.seat_name(seat)[0] if seat <= WEST else "NW"

    def side_name(self, side: int) -> str:
        return "-".join(map(self.seat_name, self.seats_of(side)))

    def ranked(self, card: Card) -> Card:
        """The card of this deck that has `card`'s face: a promoted deuce is a high spade."""
        if card.rank != 2:
            return card
        return next((own for own in self.deck[-4:] if own.printed == card), card)

    def parse_seat(self, text: str) -> int:
        """Read a seat's letter or name, in any letter case."""
        for seat in range(self.seats):
            if text.strip().upper() in (self.seat_letter(seat), self.seat_name(seat).upper()):
                return seat
        letters = ", ".join(map(self.seat_letter, range(self.seats)))
        raise NotationError(f"{quoted(text)} is not a seat: write one of {letters}")

    def parse_side(self, text: str) -> int:
        """Read a side as `North-South` or `NS`, or as any one of its seats."""
        for side in range(self.sides):
            letters = list(map(self.seat_letter, self.seats_of(side)))
            name = self.side_name(side).upper()
            spellings = (name.replace("-", ""), "".join(letters), *name.split("-"), *letters)
            if "".join(filter(str.isalpha, text)).upper() in spellings:
                return side
        names = " or ".join(map(self.side_name, range(self.sides)))
        raise NotationError(f"{quoted(text)} is not a side: write {names}")

    def changes(self, base: Options | None = None) -> list[str]:
        """The options that differ from those of `base`, or from Classic's."""
        base = base or Options()
        return [name for name in OPTIONS if getattr(self, name) != getattr(base, name)]

    @property
    def preset(self) -> str:
        """The nearest preset, among those of which nothing has been put back to Classic."""
        own = set(self.changes())
        fitting = (name for name, rules in PRESETS.items() if own.issuperset(rules.changes()))
        return min(fitting, key=lambda name: len(self.changes(PRESETS[name])))

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read a preset's name, then any changes: `classic target=300`."""
        check_size(text, LONGEST_RULES, "the text of the rules")
        words = "=".join(part.strip() for part in text.lower().replace("−", "-").split("="))
        preset, *changes = words.replace(",", " ").split() or [""]
        preset = _ALIASES.get(preset, preset)
        if preset not in PRESETS:
            raise NotationError(
                f"{quoted(preset)} is not a preset: choose from {', '.join(PRESETS)}"
            )
        return _changed(PRESETS[preset], changes)

    def __str__(self) -> str:
        preset = self.preset
        changes = [
            f"{spell_option(name)}={OPTIONS[name].spell(getattr(self, name))}"
            for name in sorted(self.changes(PRESETS[preset]), key=_WRITING_ORDER.index)
        ]
        return " ".join([preset, *changes])

    def __repr__(self) -> str:
        return f"Rules.parse('{self}')"


def spell_option(name: str) -> str:
    return name.replace("_", "-")


def _changed(rules: Rules, changes: list[str]) -> Rules:
    values = {}
    for change in changes:
        spelling, _, text = change.partition("=")
        name = spelling.replace("-", "_")
        if name not in OPTIONS:
            names = ", ".join(map(spell_option, OPTIONS))
            raise NotationError(f"{quoted(spelling)} is not a rule option: choose from {names}")
        values[name] = OPTIONS[name].parse(spelling, text)
    return replace(rules, **values) if values else rules  # type: ignore[arg-type]


CLASSIC = Rules()
PRESETS = {
    name: _changed(CLASSIC, changes.split())
    for name, changes in {
        "classic": "",
        "quick": "target=250 hand-limit=4 bag-limit=5 bag-penalty=50",
        "blind-nil": "blind-nil=behind exchange=on",
        "jokers": "trumps=joker-joker-deuce-deuce minimum-bid=4 ten-for-200=on nil-value=0",
        "family": "trumps=joker-joker-deuce-deuce minimum-bid=4 ten-for-200=on nil-value=0 "
        "bidding=team blind-bid=6 misdeal=no-spades unbid-first-hand=on",
        "mirror": "bidding=mirror floor=-200",
        "whiz": "bidding=whiz floor=-200",
        "suicide": "bidding=suicide floor=-200",
        "solo": "game=solo nil-value=50 target=300",
        "three": "game=three nil-value=50 target=300",
        "five": "game=five nil-value=50 target=200",
        "two": "game=two",
    }.items()
}
_ALIASES = {"cutthroat": "solo"}
