"""Whatever our readers are given, only our own error comes out, and it is short."""

import json
import re
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades import Match, Record, Rules, SpadesError, read_record, write_record
from spades.deal import parse_deal_number
from spades.history.backup import reading_file, write_backups
from spades.limits import LARGEST_BACKUP, LONGEST_RECORD, LONGEST_RULES
from spades.page import Door
from spades.protocol import read_request, write_request
from spades.rules import PRESETS
from tests.page.client import Client, ask, imported, save_of, statistics_of, summary_of
from tests.positions import play_randomly, position

MATCHES = [
    play_randomly(Match.new(1, Rules.parse(rules), scores=(0, 200)), moves)
    for rules, moves in [("blind-nil", 14), ("two", 31), ("jokers hand-limit=1", 56)]
] + [position("3 nil 4 3", "QH 7H", headers="Bags: 1 2")]
HEADERS = {
    "People": "N S",
    "Undos": "1",
    "Par": "expert bot 2; 1=71",
    "First try": "3 3",
    "Seen": "1",
}
RECORDS = [write_record(Record(match, HEADERS)) for match in MATCHES]
SAVE = Client(MATCHES[2]).save
JUNK = st.sampled_from(
    [
        *'\n :=#"\\{}[],|²٣\0\ud800',
        "",
        "-1",
        "0",
        "9" * 5000,
        "1e999",
        "null",
        "true",
        "BJ",
        "nil",
        "look",
    ]
) | st.text(max_size=4)


@st.composite
def damaged(draw, samples):
    pieces = re.findall(r"\w+|\W", draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(1, 3))):
        pieces[draw(st.sampled_from(range(len(pieces))))] = draw(JUNK | st.sampled_from(pieces))
    return "".join(pieces)


@contextmanager
def only_our_error():
    try:
        yield
    except SpadesError as error:
        assert 0 < len(str(error)) < 700  # noqa: PT017 (no error at all is fine too)


@settings(max_examples=200)
@given(damaged(RECORDS), st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_records(text, encoding):
    for source in text, text.encode(encoding, "replace"):
        with only_our_error():
            record = read_record(source)
            assert read_record(write_record(record)) == record


@settings(max_examples=200)
@given(
    damaged(write_backups([save_of(match, **HEADERS) for match in MATCHES[:2]], {"name": "A"}, []))
)
def test_backups_and_the_saves_in_them(text):
    found = imported(text.encode(errors="replace"))
    for save in found.get("saves", []):
        door = Door()
        assert {"error", "save"} & set(ask("merge", incoming=save))
        assert {"error", "save"} & set(ask("open", door, save=save))
        assert {"error", "hands"} & set(ask("overview", door))


@settings(max_examples=60)
@given(damaged([json.dumps(SAVE["summary"])]))
def test_a_damaged_cache_is_worked_out_again(text):
    try:
        save = SAVE | {"summary": json.loads(text)}
    except ValueError:
        return
    assert summary_of(save) == SAVE["summary"]
    assert statistics_of(save)["figures"]


@settings(max_examples=200)
@given(damaged([*PRESETS, "classic target=300 floor=-200 blind-nil=always", "20,270,131"]))
def test_links(text):
    for read in Rules.parse, parse_deal_number:
        with only_our_error():
            read(text)


@settings(max_examples=300)
@given(damaged([write_request(match.view()) for match in MATCHES if not match.is_over]))
def test_bot_requests(text):
    with only_our_error():
        read_request(text)


@pytest.mark.parametrize(
    ("read", "content"),
    [
        (read_record, lambda: RECORDS[0].ljust(LONGEST_RECORD + 1)),
        (lambda content: next(reading_file(content)), lambda: b"{}".ljust(LARGEST_BACKUP + 1)),
        (Rules.parse, lambda: "classic".ljust(LONGEST_RULES + 1)),
    ],
)
def test_input_past_its_limit_is_refused_by_its_size(read, content):
    with pytest.raises(SpadesError, match="too long: the limit is"):
        read(content())
