"""The examples in the README and the manual are run."""

import doctest
import json
import re
from pathlib import Path

import pytest

from spades import Rules, read_record
from spades.arena.blunders import BLUNDERS
from spades.protocol import read_request
from spades.rules.rules import OPTIONS, PRESETS, spell_option

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, languages):
    return re.findall(rf"^```(?:{languages})\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python|pycon")], ids=lambda page: page.name
)
def test_python_examples_run_and_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for block in blocks(page, "python|pycon"):
        if block.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            names = session.globs
        else:
            exec(compile(block, page.name, "exec"), names)


def test_the_example_record_and_request_describe_one_position():
    page = ROOT / "docs" / "formats.md"
    record = next(block for block in blocks(page, "text") if block.startswith("Spades 1"))
    request = next(block for block in blocks(page, "json") if "seat" in json.loads(block))
    assert read_request(request) == read_record(record).match.view()


def test_every_blunder_is_defined_in_the_manual():
    manual = (ROOT / "docs" / "cli.md").read_text("utf-8")
    assert [name for name in BLUNDERS if f"| `{name}` |" not in manual] == []


def test_the_manual_defines_every_preset_and_option():
    manual = (ROOT / "docs" / "rules.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w-]+)` \| ?`?(.*?)`? ?\|$", manual.split("## Options")[0], re.M)
    assert {name: Rules.parse(f"classic {changes}") for name, changes in rows} == PRESETS
    assert [name for name in OPTIONS if f"`{spell_option(name)}`" not in manual] == []
