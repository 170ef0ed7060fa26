"""Everything in one file, and whatever file a player chooses to import."""

import json
from dataclasses import replace
from typing import NamedTuple

from spades.bench import Work
from spades.errors import SpadesError
from spades.fields import Json, field
from spades.history.merging import fingerprint
from spades.history.saves import write_save
from spades.limits import LARGEST_BACKUP, check_nesting, check_size
from spades.record import write_record
from spades.record.lines import decode
from spades.record.reader import reading_record
from spades.table.sitting import Sitting

BACKUP_FORMAT = "spades-backup"
BACKUP_VERSION = 1
_LAYOUT_BYTES = 100  # What indenting adds to a save, at most.


class Contents(NamedTuple):
    saves: list[object]
    settings: Json
    progress: list[object]


def write_backups(saves: list[object], settings: Json, progress: list[object]) -> list[str]:
    """As many files as it takes for each to be importable. An unreadable save goes as found."""
    parts: list[list[object]] = [[]]
    room, left = (LARGEST_BACKUP - len(_written([], settings, log)) for log in ([], progress))
    for save in map(_without_summary, filter(_is_worth_keeping, saves)):
        size = len(json.dumps(save)) + _LAYOUT_BYTES
        if size > left and parts[-1]:
            parts.append([])
            left = room
        parts[-1].append(save)
        left -= size
    return [_written(part, settings, progress * (not at)) for at, part in enumerate(parts)]


def reading_file(content: bytes) -> Work[Contents]:
    """A backup, or a record as the one save in it."""
    check_size(content, LARGEST_BACKUP, "the file")
    text = decode(content).lstrip()
    if text.startswith(("{", "[")):
        check_nesting(text, "the file")
        yield None
        try:
            backup = json.loads(text)
        except ValueError:
            if text.startswith("{"):
                raise SpadesError("this backup is damaged or cut short") from None
        else:
            return _contents_of(backup)
    record = yield from reading_record(content)
    sitting = Sitting.read(record)
    details = replace(
        sitting.details,
        id=sitting.id or fingerprint(write_record(record)),
        is_imported=sitting.details.is_imported or not sitting.player_has_moved,
    )
    return Contents([write_save(sitting.with_details(details), is_new_work=True)], {}, [])


def _contents_of(backup: object) -> Contents:
    if not isinstance(backup, dict) or backup.get("format") != BACKUP_FORMAT:
        raise SpadesError("this is neither a Spades record nor a backup")
    if (version := field(backup, "version", int)) > BACKUP_VERSION:
        raise SpadesError("this backup was made by a newer version of the game")
    if version < 1:
        raise SpadesError(f"this backup is damaged: no version of the game is numbered {version}")
    settings, progress = field(backup, "settings", dict, {}), field(backup, "progress", list, [])
    return Contents(field(backup, "saves", list), settings, progress)


def _written(saves: list[object], settings: Json, progress: list[object]) -> str:
    backup = {"format": BACKUP_FORMAT, "version": BACKUP_VERSION, "settings": settings}
    return json.dumps(backup | {"progress": progress, "saves": saves}, indent=1) + "\n"


def _is_worth_keeping(save: object) -> bool:
    """Any summary is believed, since replaying every match would make an export slow."""
    summary = save.get("summary") if isinstance(save, dict) else None
    return not (isinstance(summary, dict) and summary.get("played") is False)


def _without_summary(save: object) -> object:
    if not isinstance(save, dict):
        return save
    return {name: value for name, value in save.items() if name != "summary"}
