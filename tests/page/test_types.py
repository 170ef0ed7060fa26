"""The page's types come from the door's, so that the two can't drift apart."""

import re
import shutil
import subprocess

import pytest

from tools.environment import WEB
from tools.page_types import TARGET, declarations


@pytest.mark.parametrize(
    ("name", "reader"),
    [("resign_question", "app/home.js"), ("skip_forced", "game/local-game.js")],
    ids=["in a reply", "in a command"],
)
def test_a_renamed_field_fails_the_pages_type_check(tmp_path, name, reader):
    shutil.copytree(WEB / "src", tmp_path / "src")
    renamed = re.sub(rf"\b{name}\b", "renamed", declarations())
    (tmp_path / TARGET.relative_to(WEB)).write_text(renamed, "utf-8")
    shutil.copy(WEB / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(WEB / "node_modules")
    check = ["node", WEB / "node_modules/typescript/bin/tsc"]
    errors = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    assert set(re.findall(r"^src/(\S+?)\(", errors, re.MULTILINE)) == {reader}
