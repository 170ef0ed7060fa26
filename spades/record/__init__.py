"""A match as text, both ways."""

from spades.record.lines import RecordError
from spades.record.reader import read_record
from spades.record.record import Record
from spades.record.writer import write_record

__all__ = ["Record", "RecordError", "read_record", "write_record"]
