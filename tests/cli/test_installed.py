"""The command line as pip installs it, run outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spades.bots import LEVELS
from spades.protocol import write_request
from tests.positions import position, record_text

ROOT = Path(__file__).parents[2]
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--quiet")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments, *OFFLINE)


def built_wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(ROOT / "spades", folder / "spades")
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, folder)
    # A git hook that runs the tests would otherwise point these commands at the checkout.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_CONFIG_GLOBAL"] = os.devnull
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in ("init",), ("add", "."), ("commit", "--message", "Everything"):
        run(*git, *step, cwd=folder, env=env)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_every_command_works_once_installed(source, tmp_path):
    site = tmp_path / "site"
    pip("install", source(tmp_path / "source"), "--target", site, "--no-compile")
    env = os.environ | {"PYTHONPATH": str(site), "PYTHONIOENCODING": "ascii"}
    elsewhere = {"cwd": tmp_path, "env": env}
    spades = site / "bin" / "spades"

    where = run(sys.executable, "-c", "import spades; print(spades.__file__)", **elsewhere)
    assert Path(where.strip()).is_relative_to(site)
    assert "Saved." in run(spades, "play", "match.txt", input="3\n", **elsewhere)
    replayed = run(sys.executable, "-m", "spades", "replay", "-", input=record_text(), **elsewhere)
    assert "North  AS QS 3S" in replayed
    (tmp_path / "mine.py").write_text("def lowest(view): return view.legal_moves[0]")
    for level in *LEVELS, "mine:lowest":
        reply = run(
            spades, "bot", "--level", level, input=write_request(position().view()), **elsewhere
        )
        assert json.loads(reply)["move"] in range(14)
