"""Finding Firefox and WebKit for the tests, or installing them."""

import shutil

from tools.environment import BuildError, install_system_packages

_WEBKIT = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}


def find_firefox() -> str | None:
    return shutil.which("firefox") or shutil.which("firefox-esr")


def ensure_other_browsers() -> None:
    if _missing():
        install_system_packages(*_missing())
    if _missing():
        raise BuildError(f"These tests need the system's packages: {', '.join(_missing())}.")


def _missing() -> list[str]:
    webkit = [package for program, package in _WEBKIT.items() if not shutil.which(program)]
    return webkit if find_firefox() else ["firefox-esr", *webkit]
