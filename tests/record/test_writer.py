import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from spades import Match, Record, SpadesError, read_record, write_record
from spades.limits import LONGEST_RECORD
from spades.record.writer import write_within_limit
from tests.positions import matches
from tests.record.test_reader import CLEAN


def test_a_clean_record_is_written_back_to_the_letter():
    assert write_record(read_record(CLEAN)) == CLEAN


def test_a_new_match_needs_only_its_headers():
    assert write_record(Match.new(2026)) == "Spades 1\nRules: classic\nDeal: 2026\nDealer: N\n"


@given(matches(), st.sampled_from([None, 0, 1]))
def test_a_match_round_trips(match, resigning_side):
    if resigning_side is not None and not match.is_over:
        match = match.resign(resigning_side)
    assert read_record(write_record(match).encode()) == Record(match)


@given(st.text() | st.text(' #"\\`\n,:a\xa0\u2028'))
@example("Ann\nScore: 500 0")
@example("Table # 3")
@example('"quoted"')
@example("```")
@example("")
def test_any_text_in_a_header_round_trips(text):
    record = Record(Match.new(1).play(3), {"South": text, "A later one": "kept"})
    again = read_record(write_record(record).encode())
    assert again == record
    assert list(again.headers) == ["South", "A later one"]


@pytest.mark.parametrize("name", ["", "a:b", "a\nb", "# a", "deal", "Hand", "Spades", "Trick 2"])
def test_a_header_name_that_would_not_read_back_is_refused(name):
    with pytest.raises(SpadesError, match="can't name"):
        Record(Match.new(1), {name: "1"})


def test_a_record_does_not_change_with_the_mapping_that_it_was_given():
    headers = {"South": "Ann"}
    record = Record(Match.new(1), headers)
    headers["South"] = "Bo"
    assert {record} == {Record(Match.new(1), {"South": "Ann"})}


def test_what_is_written_within_the_limit_can_be_read_to_the_last_byte():
    room = LONGEST_RECORD - len(write_record(Record(Match.new(1), {"Note": "é"})).encode())
    full, over = (Record(Match.new(1), {"Note": "é" + "a" * n}) for n in (room, room + 1))
    assert read_record(write_within_limit(full).encode()) == full
    with pytest.raises(SpadesError, match="too long to save"):
        write_within_limit(over)
    assert len(write_record(over)) == LONGEST_RECORD
