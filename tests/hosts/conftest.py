"""Hosts and devices that misbehave. These tests are slow, so they are among the extras."""

import shutil

import pytest

from tests.browser.conftest import browser, new_player, site  # noqa: F401
from tools.environment import DIST


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DIST, tmp_path / "site")
