"""Writing `dist/`: the wheels are made here, and `web/build/` does the rest."""

import shutil
import zipfile

from tools.environment import (
    DIST,
    ROOT,
    SCRATCH,
    install_page_tools,
    install_python_tools,
    npm,
    pip,
)

_MICROPIP_VERSION = "0.11.1"
_PYTHON_IN_PYODIDE = "3.14"


def build() -> None:
    install_page_tools()
    install_python_tools("build")
    wheels = SCRATCH / "wheel"
    shutil.rmtree(wheels, ignore_errors=True)
    pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", wheels, ROOT)
    micropip = SCRATCH / f"micropip-{_MICROPIP_VERSION}-py3-none-any.whl"
    if not micropip.exists():
        target = ("--python-version", _PYTHON_IN_PYODIDE, "--only-binary", ":all:")
        pip("download", "--no-deps", *target, "--dest", SCRATCH, f"micropip=={_MICROPIP_VERSION}")
    with zipfile.ZipFile(micropip) as archive:
        terms = archive.read(f"micropip-{_MICROPIP_VERSION}.dist-info/licenses/LICENSE")
    (SCRATCH / "MPL-2.0.txt").write_bytes(terms)
    npm("run", "--silent", "build", "--", str(DIST), str(next(wheels.glob("*.whl"))), str(micropip))
    print(f"Built {DIST}", flush=True)
