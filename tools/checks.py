"""The two test commands."""

from tools import site
from tools.chromium import ensure_chromium
from tools.environment import PYTHON, install_page_tools, install_python_tools, npm, run
from tools.namespace import run_isolated
from tools.other_browsers import ensure_other_browsers

_ISOLATED = ("tests/online", "tests/other_browsers")


def test() -> None:
    install_page_tools()
    install_python_tools("test")
    ensure_chromium()
    _module("ruff", "check")
    _module("ruff", "format", "--check")
    _module("mypy", "--exclude", "^spades/training/", "spades", "tools", "build.py", "web/build")
    npm("run", "--silent", "check")
    site.build()
    # Sorted by their number of tests, the slow browser files would come last and leave a core idle.
    at_once = ("--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder")
    _module(
        "pytest", *at_once, *(f"--ignore={folder}" for folder in ("tests/training", *_ISOLATED))
    )


def test_extras() -> None:
    install_python_tools("test")
    install_python_tools("train")
    _module("mypy", "spades/training")
    _module("pytest", "tests/training")
    ensure_chromium()
    ensure_other_browsers()
    site.build()
    run_isolated(PYTHON, "-m", "pytest", *_ISOLATED)


def _module(*command: str) -> None:
    print(f"$ {' '.join(command)}", flush=True)
    run(PYTHON, "-m", *command)
