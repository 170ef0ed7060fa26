"""The two test commands, and the check of a site's relays."""

import subprocess
from pathlib import Path

from tools import site
from tools.chromium import ensure_chromium
from tools.environment import PYTHON, WEB, install_page_tools, install_python_tools, npm, run
from tools.namespace import run_isolated
from tools.other_browsers import ensure_other_browsers
from tools.release import released_site

_ISOLATED = ("tests/online", "tests/other_browsers")
_SLOW_IN_A_BROWSER = tuple(
    f"tests/browser/test_{name}.py"
    for name in (
        "screens",
        "tables",
        "memory",
        "history",
        "long_work",
        "openings",
        "whole_matches",
        "learning",
    )
)
_UPDATE = "tests/release/test_update.py"


def test() -> None:
    install_page_tools()
    install_python_tools("test")
    ensure_chromium()
    _module("ruff", "check")
    _module("ruff", "format", "--check")
    _module("mypy", "--exclude", "^spades/training/", "spades", "tools", "build.py", "web/build")
    run(PYTHON.with_name("lint-imports"), "--no-cache")
    _module("tools.page_types")
    npm("run", "--silent", "check")
    npm("test", "--silent")
    site.build()
    # Sorted by their number of tests, the slow browser files would come last and leave a core idle.
    at_once = ("--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder")
    extras = ("tests/training", "tests/hosts", *_SLOW_IN_A_BROWSER, *_ISOLATED, _UPDATE)
    _module("pytest", *at_once, *(f"--ignore={path}" for path in extras))


def test_extras() -> None:
    install_python_tools("test")
    install_python_tools("train")
    _module("mypy", "spades/training")
    _module("pytest", "tests/training")
    ensure_chromium()
    ensure_other_browsers()
    site.build()
    _module("pytest", "--numprocesses=2", "--dist=loadfile", *_SLOW_IN_A_BROWSER)
    _module("pytest", "--numprocesses=2", "tests/hosts")
    released_site()  # Its tools can't be installed from inside the namespace.
    run_isolated(PYTHON, "-m", "pytest", *_ISOLATED)
    # It has its own browser, and a process can hold only one Playwright.
    run_isolated(PYTHON, "-m", "pytest", _UPDATE)


def check_relays(file: Path) -> int:
    """Gives the exit status."""
    install_page_tools()
    return subprocess.run(["node", WEB / "build/check-relays.js", file], check=False).returncode


def _module(*command: str) -> None:
    print(f"$ {' '.join(command)}", flush=True)
    run(PYTHON, "-m", *command)
