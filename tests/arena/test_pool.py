from types import SimpleNamespace

import pytest

from spades.arena import pool
from spades.arena.duplicate import Contest


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch, platform, workers):
    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pool, "_play_in_workers", lambda _, jobs: [jobs])
    contest = Contest((("standard", "standard"),) * 2, range(1000))
    assert list(pool.play_contest(contest, 128)) == [workers]
