"""A match as the page stores it. Every later release must read every version of it."""

import json
from zlib import crc32

from spades.errors import SpadesError
from spades.record import read_record, write_record
from spades.table.fields import Json, field
from spades.table.sitting import Sitting
from spades.table.summary import SUMMARY_VERSION, summarise

SAVE_VERSION = 1


def write_save(sitting: Sitting) -> Json:
    record = write_record(sitting.record)
    return {
        "version": SAVE_VERSION,
        "id": sitting.id,
        "record": record,
        "paused": sitting.paused,
        "summary": sealed(summarise(sitting), record),
    }


def read_save(save: object) -> Sitting:
    if field(save, "version", int) != SAVE_VERSION:
        raise SpadesError("it was saved by a newer version of this game")
    record = read_record(field(save, "record", str))
    match = record.match
    between_hands = bool(match.history) and not match.hand.moves and not match.is_over
    paused = between_hands and field(save, "paused", bool, False)
    return Sitting(record, paused).with_headers({"Match": field(save, "id", str)})


def summary_of(save: object) -> Json:
    """The save's own summary if it is up to date, else one worked out from its record."""
    cached = field(save, "summary", dict, {})
    current = field(save, "version", int) == SAVE_VERSION
    if current and cached == sealed(cached, field(save, "record", str)):
        return cached
    return sealed(summarise(read_save(save)), field(save, "record", str))


def sealed(summary: Json, record: str) -> Json:
    """With a checksum that fails if either is changed, or if summaries have a new shape."""
    text = json.dumps(summary | {"of": ""}, sort_keys=True) + record
    return summary | {"of": f"{SUMMARY_VERSION}/{crc32(text.encode(errors='replace')):08x}"}
