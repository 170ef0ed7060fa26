import io
from typing import NamedTuple

import pytest

from spades.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def spades(capsys, monkeypatch, tmp_path):
    """Runs the command line in an empty folder, which also receives its saved matches."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "100")
    for forces_colour in "FORCE_COLOR", "TTY_COMPATIBLE":
        monkeypatch.delenv(forces_colour, raising=False)

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run
