"""The site as it was released, built from the clone's own history."""

import shutil
import sys
import zipfile
from pathlib import Path

from tools.environment import SCRATCH, BuildError, run, succeeds

RELEASE = "7edae60"


def released_site(commit: str = RELEASE) -> Path:
    """The folder of that commit's site. Its own `build.py` builds it, the first time only."""
    checkout = SCRATCH / f"release-{commit}"
    stamp = checkout / ".built"
    if not stamp.exists():
        _unpack(commit, checkout)
        run(sys.executable, checkout / "build.py", cwd=checkout)
        stamp.touch()
    return checkout / "dist"


def _unpack(commit: str, checkout: Path) -> None:
    if not shutil.which("git"):
        raise BuildError("Git is needed to build the release, and `git` is not on PATH.")
    if not succeeds("git", "cat-file", "-e", f"{commit}^{{commit}}"):
        raise BuildError(
            f"The release, {commit}, is not in this clone's history (try `git fetch --unshallow`)."
        )
    shutil.rmtree(checkout, ignore_errors=True)  # What an interrupted build has left.
    checkout.mkdir(parents=True)
    archive = checkout / "source.zip"
    run("git", "archive", "--output", archive, commit)
    with zipfile.ZipFile(archive) as source:
        source.extractall(checkout)
    archive.unlink()
