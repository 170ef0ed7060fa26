"""What `build.py` says when a prerequisite is missing."""

import subprocess
import sys

import pytest

from tools.chromium import SETTING, find_chromium
from tools.environment import ROOT, BuildError


def build_with_path(folder):
    command = [sys.executable, ROOT / "build.py"]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)


def test_a_missing_node_is_named_in_one_line(tmp_path):
    result = build_with_path(tmp_path)
    assert result.returncode == 1
    assert result.stderr == "Node.js 20 or later is needed, and `node` is not on PATH.\n"


def test_an_old_node_is_named_in_one_line(tmp_path):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.1.0\n")
    (tmp_path / "node").chmod(0o755)
    assert (
        build_with_path(tmp_path).stderr == "Node.js 20 or later is needed, and this is v18.1.0.\n"
    )


def test_the_chromium_setting_comes_first_and_must_be_a_program(monkeypatch):
    monkeypatch.setenv(SETTING, sys.executable)
    assert find_chromium() == sys.executable
    monkeypatch.setenv(SETTING, "/no/such/browser")
    with pytest.raises(BuildError, match="/no/such/browser"):
        find_chromium()
