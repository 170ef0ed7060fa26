"""Export and import. An import adds to what is stored, and never loses any of it."""

import json
from hashlib import sha256

from spades.errors import SpadesError
from spades.limits import LARGEST_BACKUP, check_size
from spades.match import Match
from spades.record import read_record, write_record
from spades.table.fields import Json, field
from spades.table.saves import read_save, summary_of, write_save
from spades.table.sitting import Sitting

BACKUP_FORMAT = "spades-backup"
BACKUP_VERSION = 1


def write_backup(saves: list[object], settings: Json) -> str:
    """Everything in one file, with any unreadable save just as it was found."""
    backup = {
        "format": BACKUP_FORMAT,
        "version": BACKUP_VERSION,
        "settings": settings,
        "saves": [_without_summary(save) for save in saves if not _is_unplayed(save)],
    }
    return json.dumps(backup, indent=1) + "\n"


def read_import(content: bytes) -> Json:
    """The saves in a backup or a record, and a backup's settings."""
    check_size(content, LARGEST_BACKUP, "the file")
    try:
        backup = json.loads(content)
    except (ValueError, RecursionError) as error:
        if content.lstrip().startswith(b"{"):
            raise SpadesError(f"this backup is damaged or cut short ({error})") from None
        record = read_record(content)
        match_id = record.headers.get("Match") or _fingerprint(write_record(record))
        sitting = Sitting(record).with_headers({"Match": match_id})
        if not sitting.player_has_moved:
            sitting = sitting.with_headers({"Imported": "yes"})
        return {"saves": [write_save(sitting)], "settings": None}
    if not isinstance(backup, dict) or backup.get("format") != BACKUP_FORMAT:
        raise SpadesError("this is neither a Spades record nor a backup")
    if field(backup, "version", int) != BACKUP_VERSION:
        raise SpadesError("this backup was made by a newer version of the game")
    return {"saves": field(backup, "saves", list), "settings": field(backup, "settings", dict, {})}


def merge(incoming: object, stored: object) -> Json | None:
    """The save to store for an imported one, or None if `stored` already holds all of it.

    `stored` is the save that has the same id, if any. A match that has gone a different way
    gets an id of its own, made from its text so that importing it twice adds it once.
    """
    sitting = read_save(incoming)
    if stored is None:
        return write_save(sitting)
    try:
        ours = read_save(stored).match
    except SpadesError:
        ours = None
    if ours and _leads_to(sitting.match, ours):
        return None
    if not (ours and _leads_to(ours, sitting.match)):
        sitting = sitting.with_headers({"Match": _fingerprint(write_record(sitting.record))})
    return write_save(sitting)


def _leads_to(earlier: Match, later: Match) -> bool:
    # A record with no extra headers only ever grows at its end, save for a resignation.
    if later.resigned is not None and earlier.resigned is None:
        later = later.undo()
    begun = write_record(earlier).split()
    return write_record(later).split()[: len(begun)] == begun


def _fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def _is_unplayed(save: object) -> bool:
    try:
        return not summary_of(save)["played"]
    except SpadesError:
        return False


def _without_summary(save: object) -> object:
    if not isinstance(save, dict):
        return save
    return {name: value for name, value in save.items() if name != "summary"}
