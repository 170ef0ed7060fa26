"""What the list of matches and its index need to know of whatever is stored."""

from collections.abc import Iterator
from typing import TypedDict

from spades.bench import Bench, UnfinishedError
from spades.errors import SpadesError
from spades.fields import field
from spades.history.saves import current_summary, read_save
from spades.history.summary import Summary, summarise
from spades.words import sentence

_REPLAYED_A_CALL = 30_000  # Characters of records: about a dozen matches.


class Description(TypedDict):
    """A save's summary, which may have had to be renewed, or else why it can't be read."""

    summary: Summary | None
    is_renewed: bool
    problem: str


def descriptions(bench: Bench, saves: list[object]) -> Iterator[Description]:
    """Of as many of the saves, from the first, as one short call allows."""
    replayed = 0
    for at, save in enumerate(saves):
        if replayed > _REPLAYED_A_CALL:
            return
        try:
            summary = current = current_summary(save)
            if summary is None:
                replayed += len(record := field(save, "record", str, ""))
                summary = summarise(read_save(bench, save), record)
        except SpadesError as error:
            yield {"summary": None, "is_renewed": False, "problem": sentence(str(error))}
        except UnfinishedError:
            if at == 0:
                raise
            return
        else:
            yield {"summary": summary, "is_renewed": current is None, "problem": ""}
