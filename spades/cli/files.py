"""Records on disk."""

import os
from contextlib import nullcontext
from itertools import count
from pathlib import Path

from spades.cli.streams import printable, standard_input
from spades.errors import SpadesError
from spades.limits import LONGEST_RECORD
from spades.record import Record, RecordError, read_record
from spades.record.writer import write_within_limit


def load_record(name: str) -> Record:
    """Read the named file, or standard input for `-`."""
    try:
        with nullcontext(standard_input()) if name == "-" else Path(name).open("rb") as file:
            return read_record(file.read(LONGEST_RECORD + 1))
    except OSError as error:
        raise SpadesError(f"can't read {printable(name)}: {error.strerror}") from error
    except RecordError as error:
        raise SpadesError(str(error) if name == "-" else f"{printable(name)}, {error}") from error


def save_record(record: Record, path: Path) -> None:
    """Replace the file in one step, so that an interruption leaves a whole record.

    Raises SpadesError, and writes nothing, if the record would be too long to read back.
    """
    content = write_within_limit(record).encode()  # As bytes, since Windows lengthens text's lines.
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused_save_path(deal: int) -> Path:
    folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share", "spades")
    names = (f"deal-{deal}.txt" if n == 1 else f"deal-{deal}-{n}.txt" for n in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))
