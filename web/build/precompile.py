"""Runs in Pyodide at build time. Rehearses the page's start, and compiles what that imports."""

import py_compile
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
MICROPIP = "/tmp/micropip.zip"


async def precompile(wheel: str) -> None:
    sys.path.append(MICROPIP)
    await import_module("micropip").install(f"emfs:{wheel}")
    import_module("spades.table")
    used = {getattr(module, "__file__", "") for module in sys.modules.values()}
    _rewrite(LIBRARY, "/tmp/compiled-python_stdlib.zip", used)
    _rewrite(MICROPIP, "/tmp/compiled-micropip.zip", used)


def _rewrite(source: str, target: str, used: set[str]) -> None:
    """Copy an archive, with bytecode in place of each source file that was used."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if f"{source}/{name}" in used:
                content, name = _bytecode(content, name), f"{name}c"
            # A bare ZipInfo has a fixed date, so the same input gives the same file.
            new.writestr(ZipInfo(name), content, ZIP_DEFLATED)


def _bytecode(source: bytes, name: str) -> bytes:
    Path("/tmp/module.py").write_bytes(source)
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/module.py", "/tmp/module.pyc", name, True, invalidation_mode=undated)
    return Path("/tmp/module.pyc").read_bytes()
