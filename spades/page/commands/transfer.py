"""Export and import. A file goes in by parts and its saves come out by parts, in short calls."""

from base64 import b64decode
from typing import NotRequired, TypedDict

from spades.errors import SpadesError
from spades.history.backup import reading_file, write_backups
from spades.limits import LARGEST_BACKUP, check_size
from spades.page.desk import Commands, Desk, Nothing

_SAVES_A_CALL = 50


class BackupRequest(TypedDict):
    saves: list[object]
    settings: dict[str, object]
    progress: NotRequired[list[object]]


class Backups(TypedDict):
    files: list[str]


class UploadRequest(TypedDict):
    """Part of a file. `start` is where in the file it goes, and `size` is that of the whole."""

    base64: str
    start: int
    size: int


class Unpacked(TypedDict):
    count: int
    settings: dict[str, object]
    progress: list[object]


class Saves(TypedDict):
    """As they were in the file, and not yet checked."""

    saves: list[object]


def _backup(_desk: Desk, request: BackupRequest) -> Backups:
    return {
        "files": write_backups(request["saves"], request["settings"], request.get("progress", []))
    }


def _upload(desk: Desk, request: UploadRequest) -> Nothing:
    check_size(range(request["size"]), LARGEST_BACKUP, "the file")
    try:
        part = b64decode(request["base64"], validate=True)
    except ValueError:
        raise SpadesError("'base64' must be a file's bytes in Base64") from None
    desk.upload = desk.upload[: request["start"]] + part
    return {}


def _unpack(desk: Desk, _request: Nothing) -> Unpacked:
    saves, settings, progress = desk.bench.result(reading_file, desk.upload, keep=0)
    desk.upload, desk.unpacked = b"", saves
    return {"count": len(saves), "settings": settings, "progress": progress}


def _next_saves(desk: Desk, _request: Nothing) -> Saves:
    saves, desk.unpacked = desk.unpacked[:_SAVES_A_CALL], desk.unpacked[_SAVES_A_CALL:]
    return {"saves": saves}


COMMANDS: Commands = {
    "backup": _backup,
    "upload": _upload,
    "unpack": _unpack,
    "next-saves": _next_saves,
}
