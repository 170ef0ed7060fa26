"""The project's own tools: a virtual environment and the page's npm packages."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
DIST = ROOT / "dist"
SCRATCH = ROOT / "build"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

_OLDEST_NODE = 20


class BuildError(Exception):
    """A failure that one line explains."""


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=cwd, check=False).returncode:
        raise BuildError(f"Failed with status {status}: {' '.join(map(str, command))}")


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, capture_output=True, check=False).returncode == 0


def pip(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def npm(*arguments: str) -> None:
    run(_program("npm"), *arguments, cwd=WEB)


def install_python_tools(group: str) -> None:
    """Install `tools/requirements/<group>.txt`, unless that is already done."""
    is_usable = PYTHON.exists() and succeeds(PYTHON, "-c", "import pip")
    if not is_usable and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        raise BuildError("Python's venv module is needed (on Debian, install python3-venv).")
    pins = ROOT / "tools" / "requirements" / f"{group}.txt"
    _once(pins, VENV / f"{group}.installed", lambda: pip("install", "-r", pins))


def install_page_tools() -> None:
    version = subprocess.check_output([_program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {_OLDEST_NODE} or later is needed, and this is {version}.")
    _once(
        WEB / "package-lock.json",
        WEB / "node_modules" / ".installed",
        lambda: npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"),
    )


def install_system_packages(*names: str) -> None:
    """Where there is apt. The caller checks that what it needs has arrived."""
    if shutil.which("apt-get"):
        print(f"Installing the system's {', '.join(names)}", flush=True)
        sudo = ("sudo",) if os.geteuid() != 0 and shutil.which("sudo") else ()
        apt = (*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
        succeeds(*apt, "update")
        succeeds(*apt, "install", "--yes", "--no-install-recommends", *names)


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"Node.js {_OLDEST_NODE} or later is needed, and `{name}` is not on PATH.")


def _once(pins: Path, stamp: Path, install: Callable[[], None]) -> None:
    digest = sha256(pins.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing {pins.relative_to(ROOT)}", flush=True)
        install()
        stamp.write_text(digest)
