"""A site with nothing tuned: stock Pyodide, micropip and our whole wheel, as last built."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import SCRATCH, WEB


@contextmanager
def baseline_site() -> Iterator[tuple[Path, dict[str, str]]]:
    """Its folder, and the file names of `micropip` and `wheel` there."""
    wheels = {
        "micropip": next(SCRATCH.glob("micropip-*.whl")),
        "wheel": next(SCRATCH.glob("wheel/*.whl")),
    }
    with TemporaryDirectory() as folder:
        shutil.copytree(WEB / "baseline", folder, dirs_exist_ok=True)
        for path in (*(WEB / "node_modules/pyodide").glob("py*"), *wheels.values()):
            shutil.copy(path, folder)
        yield Path(folder), {name: path.name for name, path in wheels.items()}
