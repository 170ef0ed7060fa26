"""All that is known of a match besides its moves. Only this reads or writes a record's headers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from spades.record import Record
from spades.table.company import Company, parse_seats, spell_seats
from spades.table.kinds import Kind, read_kind
from spades.table.marks import Marks
from spades.table.pars import Pars

_ORDINARY, _UNMARKED, _NO_PARS = Kind(), Marks(), Pars()


@dataclass(frozen=True, slots=True)
class Details:
    id: str
    date: str
    company: Company
    kind: Kind = _ORDINARY
    marks: Marks = _UNMARKED
    pars: Pars = _NO_PARS
    stand_ins: tuple[int, ...] = ()
    """The seats where a bot has moved for a person."""
    copy_of: str = ""
    """The id of a match that began as this one did, and then went another way."""
    is_imported: bool = False
    """It keeps a position in History although the player has made no move in it."""
    left: str = ""
    """Who played online and then gave up their seat, as in `Ann, North, hand 3`."""
    _as_read: Mapping[str, str] = field(default_factory=dict, compare=False)
    _as_understood: Mapping[str, str] = field(default_factory=dict, compare=False)

    @staticmethod
    def read(record: Record) -> "Details":
        headers, rules = record.headers, record.match.rules
        details = Details(
            headers.get("Match", ""),
            headers.get("Date", ""),
            Company.read(headers, rules),
            read_kind(headers),
            Marks.read(headers),
            Pars.read(headers),
            parse_seats(rules, headers.get("Stand-ins", "")),
            headers.get("Copy of", ""),
            "Imported" in headers,
            headers.get("Left", ""),
        )
        return replace(details, _as_read=headers, _as_understood=details._own_headers())

    def headers(self) -> dict[str, str]:
        """Only what has changed is written anew, so anyone's own headers and spellings stay."""
        own, before = self._own_headers(), self._as_understood
        changed = {name: text for name, text in own.items() if text != before.get(name, "")}
        emptied = {name.casefold() for name, text in changed.items() if not text}
        merged = {**self._as_read, **changed}
        return {name: text for name, text in merged.items() if name.casefold() not in emptied}

    def _own_headers(self) -> dict[str, str]:
        """An empty value stands for no header."""
        return {
            "Match": self.id,
            "Date": self.date,
            **self.kind.headers(),
            **self.company.headers(),
            "Stand-ins": spell_seats(self.company.rules, self.stand_ins),
            "Left": self.left,
            **self.marks.headers(),
            **self.pars.headers(),
            "Copy of": self.copy_of,
            "Imported": "yes" * self.is_imported,
        }
