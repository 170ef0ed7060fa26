"""Reading a long record a slice at a time."""

import pytest

from spades import Match, RecordError, read_record
from spades.record import lines
from spades.record.reader import reading_record
from spades.record.slices import LINES_A_SLICE
from spades.slices import finish
from tests.positions import ONE_SUIT_EACH


def long_record(hands):
    """North trumps every trick, whoever leads to the first."""
    text = "Spades 1\nRules: classic target=1000000\nDeal: 1\nDealer: W\n"
    for hand in range(hands):
        text += f"Hand {hand + 1}\nCards: {ONE_SUIT_EACH}\nBids: 1 1 1 1\n"
        for rank in "23456789TJQKA":
            suits = ("SHDC" * 2)[hand % 4 if rank == "2" else 0 :][:4]
            text += f"Trick: {' '.join(rank + suit for suit in suits)}\n"
    return text


def test_a_short_record_is_read_without_a_pause():
    assert list(reading_record(long_record(29))) == []


def test_a_long_record_pauses_every_thirty_hands_with_the_share_done():
    shares = list(reading_record(long_record(100)))
    assert shares == pytest.approx([0.4, 0.65, 0.9], abs=0.1)
    assert len(finish(reading_record(long_record(100))).match.history) == 100


@pytest.mark.parametrize(
    ("text", "least"),
    [
        (long_record(1) + "\n" * 3 * LINES_A_SLICE, 3),
        (long_record(0) + "Note: a\n" * 3 * LINES_A_SLICE, 9),
        (long_record(0) + "Hand 1\n" + "Bids:\n" * 3 * LINES_A_SLICE, 9),
        (f'[Deal "{ONE_SUIT_EACH}"]\n' + "Pass Pass\n" * 3 * LINES_A_SLICE, 6),
    ],
    ids=["blanks", "headers", "empty moves", "an auction"],
)
def test_lines_that_are_no_hands_are_spread_over_slices_too(text, least):
    shares = list(reading_record(text))
    assert len(shares) >= least
    assert [0, *shares, 1] == sorted([0, *shares, 1])


def test_the_first_slice_splits_only_its_own_lines(monkeypatch):
    split = []
    monkeypatch.setattr(lines, "split_keyword", lambda text, **_: split.append(text))
    next(reading_record(long_record(500)))
    assert 0 < len(split) <= LINES_A_SLICE


def test_no_move_costs_more_for_the_hands_before_it(monkeypatch):
    carried, play = set(), Match.play

    def counting(match, move):
        carried.add(len(match.history) + len(match.set_hands))
        return play(match, move)

    monkeypatch.setattr(Match, "play", counting)
    read_record(long_record(5))
    assert carried == {1}


def test_the_limit_can_be_chosen():
    with pytest.raises(RecordError, match="the limit is 100 characters"):
        finish(reading_record(long_record(1), longest=100))
