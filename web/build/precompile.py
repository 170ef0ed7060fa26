"""Runs in Pyodide at build time, since the page's start would otherwise be mostly compiling.

It rehearses the page's work, and writes archives of bytecode that hold only what that imported.
"""

import marshal
import pkgutil
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
MICROPIP = "/tmp/micropip.zip"
OUT = Path("/tmp/out")

_NOT_FOR_THE_PAGE = ("arena", "cli", "env", "protocol", "training", "__main__")
_FETCHED_LATER = (".bin", ".jsonl")  # The networks' weights, and the puzzles.
# Pyodide imports these by way of modules that do without them.
_OPTIONAL = ("ssl.", "bz2.", "lzma.", "compression/zstd/")
_ENCODINGS = ("cp1252", "utf-8-sig", *(f"utf-{n}{e}" for n in (16, 32) for e in ("", "-le", "-be")))
# Bytecode that names no source: it has no date to check, so every build gives the same bytes.
_PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def precompile(wheel: str) -> None:
    OUT.mkdir()
    _rewrite(wheel, "wheel", _is_for_the_page)
    await _rehearse(wheel)
    used = {getattr(module, "__file__", "") for module in sys.modules.values()}
    _rewrite(
        LIBRARY,
        "library",
        lambda name: f"{LIBRARY}/{name}" in used and not name.startswith(_OPTIONAL),
    )
    _rewrite(MICROPIP, "micropip", lambda name: f"{MICROPIP}/{name}" in used or "dist-info" in name)
    with ZipFile(wheel) as archive:
        for name in (name for name in archive.namelist() if name.endswith(_FETCHED_LATER)):
            (OUT / Path(name).name).write_bytes(archive.read(name))


def _is_for_the_page(name: str) -> bool:
    return (
        not name.endswith(_FETCHED_LATER)
        and Path(name).parts[1].removesuffix(".py") not in _NOT_FOR_THE_PAGE
    )


async def _rehearse(wheel: str) -> None:
    sys.path.append(MICROPIP)
    await import_module("micropip").install(f"emfs:{wheel}")
    for module in pkgutil.iter_modules(import_module("spades").__path__):
        if module.name not in _NOT_FOR_THE_PAGE:
            import_module(f"spades.{module.name}")
    # What the standard library imports only when it is needed.
    spades, bots = import_module("spades"), import_module("spades.bots")
    spades.play_out(spades.Match.new(1), [bots.standard, bots.expert] * 2, hands=1)
    page = import_module("spades.page.door")
    page.all_commands()
    page.Door().handle('{"command": "new", "id": "a", "date": "2027-01-31", "daily": "2027-01-31"}')
    for encoding in _ENCODINGS:
        "".encode(encoding)
    for name in "ast", "copy", "heapq", "unicodedata", "warnings":
        import_module(name)
    try:
        spades.Match.new(-1)
    except ValueError:
        traceback.format_exc()


def _rewrite(source: str, target: str, keeps: Callable[[str], bool]) -> None:
    """The entries are not compressed, since the archive packs better as a whole."""
    with ZipFile(source) as old, ZipFile(OUT / target, "w") as new:
        for name in filter(keeps, old.namelist()):
            content = old.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                content, name = _PYC_HEADER + marshal.dumps(code), f"{name}c"
            elif name.endswith("/RECORD"):
                content = "".join(f"{each},,\n" for each in (*new.namelist(), name)).encode()
            new.writestr(ZipInfo(name), content)
