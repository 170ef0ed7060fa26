"""Keeping a match on disk while it is played, only ever in files that can be read back."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from spades.cli.files import save_record, unused_save_path
from spades.cli.streams import printable
from spades.errors import SpadesError
from spades.record import Record

# A sequel leaves behind any headers past these, since they may be what filled the first file.
_MOST_HEADERS = 100
_LONGEST_HEADER = 1000


class Saver:
    """A match that outgrows its file goes on in a sequel: a new file, of the latest hands only."""

    def __init__(self, record: Record, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self.trouble: OSError | SpadesError | None = None
        """Why the latest position is not on disk, if it is not."""
        self._warn = warn
        self._saved_hand = record.match.hand.number
        self._sequel_start: int | None = None

    def save(self, record: Record) -> None:
        try:
            self._write(record)
        except (OSError, SpadesError) as error:
            if not self.trouble:
                cause = error.strerror if isinstance(error, OSError) else error
                self._warn(f"Can't save to {printable(str(self.path))}: {cause}.")
            self.trouble = error
        else:
            self.trouble, self._saved_hand = None, record.match.hand.number

    def _write(self, record: Record) -> None:
        start = self._sequel_start
        try:
            save_record(record if start is None else _from_hand(start, record), self.path)
        except SpadesError:
            # The hand that the full file stops in is repeated, so no move falls between the two.
            path = unused_save_path(record.match.deal)
            save_record(_from_hand(self._saved_hand, record), path)
            self.path, self._sequel_start = path, self._saved_hand
            self._warn(
                "This match is too long for one record, so its file is left as it is. Play from "
                f"hand {self._saved_hand} on is now kept in {printable(str(path))}"
            )


def _from_hand(number: int, record: Record) -> Record:
    match = record.match
    number = min(number, match.hand.number)  # An undo may have gone back past it.
    history = tuple(scored for scored in match.history if scored.hand.number >= number)
    set_hands = tuple(each for each in match.set_hands if each[0] >= number)
    headers = [each for each in record.headers.items() if sum(map(len, each)) <= _LONGEST_HEADER]
    return Record(
        replace(match, history=history, set_hands=set_hands), dict(headers[-_MOST_HEADERS:])
    )
