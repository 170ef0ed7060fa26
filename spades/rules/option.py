"""What a house rule is made of: its values, its words, and what it needs of the others."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, Self

from spades.errors import NotationError, SpadesError
from spades.limits import quoted, shown

LARGEST = 1_000_000
OFF = 0
TOPICS = DEALING, BIDDING, PLAYING, SCORING, WINNING = (
    "Dealing",
    "Bidding",
    "Playing",
    "Scoring",
    "Winning",
)


class Choice(IntEnum):
    """One of a rule's ways, declared as its label and the sentence that explains it.

    Choices are whole numbers so that the trainer can compile the code that reads them.
    """

    label: str
    says: str

    def __new__(cls, label: str, says: str = "") -> Self:
        member = int.__new__(cls, len(cls.__members__))
        member._value_, member.label, member.says = int(member), label, says
        return member


class Need(NamedTuple):
    """A condition on the rest of the table, and the words that follow the rule's label if not."""

    is_met: Callable[[Any], object]
    reason: str


@dataclass(frozen=True, slots=True)
class Option:
    topic: str
    label: str
    offered: tuple[int, ...]
    """The values that a form lists. A number may be any within its `limits`."""
    says: str = ""
    says_off: str = ""
    needs: tuple[Need, ...] = ()
    limits: tuple[int, int] | None = None

    def check(self, name: str, value: object) -> None:
        if self.limits is None:
            if type(value) is not type(self.offered[0]) or value not in self.offered:
                raise SpadesError(f"{name} must be {self._spellings()}, not {shown(repr(value))}")
        elif type(value) is not int or not self.limits[0] <= value <= self.limits[1]:
            raise SpadesError(
                "{} must be a whole number from {} to {}, not {}".format(
                    name, *self.limits, shown(repr(value))
                )
            )

    def parse(self, name: str, text: str) -> int:
        for value in self.offered:
            if text == self.spell(value):
                return value
        if self.limits is None:
            raise NotationError(f"{name} must be {self._spellings()}, not {quoted(text)}")
        try:
            return OFF if text == "off" else int(text)
        except ValueError:
            raise NotationError(f"{name!r} needs a whole number, not {quoted(text)}") from None

    def spell(self, value: int) -> str:
        if isinstance(value, Choice):
            return value.name.lower().replace("_", "-")
        if self.limits is None and not value:
            return "off"
        return "on" if isinstance(value, bool) else str(value)

    def name_of(self, value: int) -> str:
        """The value as a form shows it."""
        if isinstance(value, Choice):
            return value.label
        return self.spell(value).title().replace("-", "−") if value else "Off"

    def sentence(self, value: int) -> str:
        """What the rule is at this value, with `{fields}` of the rules still to fill in."""
        return value.says if isinstance(value, Choice) else self.says if value else self.says_off

    def _spellings(self) -> str:
        *others, last = map(self.spell, self.offered)
        return f"{', '.join(others)} or {last}"


def _declared(option: Option) -> Any:
    return field(default=option.offered[0], metadata={"option": option})


def choice(topic: str, label: str, ways: type[Choice], *needs: Need) -> Any:
    """A rule with several ways, of which the first is Classic's."""
    return _declared(Option(topic, label, tuple(ways), needs=needs))


def switch(topic: str, label: str, says: str, *needs: Need) -> Any:
    """A rule that Classic has off."""
    return _declared(Option(topic, label, (False, True), says, needs=needs))


def one_of(topic: str, label: str, numbers: tuple[int, ...], says: str, *needs: Need) -> Any:
    """A rule that Classic has off, and that is otherwise one of a few numbers."""
    return _declared(Option(topic, label, (OFF, *numbers), says, needs=needs))


def number(
    topic: str,
    label: str,
    offered: tuple[int, ...],
    says: str,
    *needs: Need,
    off: str = "",
    limits: tuple[int, int] = (OFF, LARGEST),
) -> Any:
    """A rule that is a number. The first offered is Classic's, and 0 turns it off."""
    return _declared(Option(topic, label, offered, says, off, needs, limits))
