"""One position for each tactic. Bids and tricks run from the dealer's left."""

import pytest

from spades import SOUTH
from spades.bots import standard
from spades.bots.standard import (
    bidding,
    chasing,
    covering,
    ducking,
    leading,
    own_nil,
    play,
    winning,
)
from spades.bots.tactic import Tactic
from tests.bots.deals import FLAT, LONG, NORTH_VOID, WEAK
from tests.bots.guide import tactics_in_guide
from tests.positions import SOUTH_VOID, position

NINE_BAGS = "Bags: 0 9"

# Tactic: the card that it plays, then the deal, the dealer, and the bids and tricks so far.
POSITIONS = {
    "no-choice": ("6D", LONG, "N", "2 5 1 3, 3D"),
    "give-partner-a-ruff": ("6C", NORTH_VOID, "N", "3 3 2 3, AC 3C 2C 2D, 7H KH 2H 6H"),
    "lead-singleton": ("9D", NORTH_VOID, "S", "3 3 1 3, 8D AD 5D 6D, 6H 7H AH TH"),
    "cash-winner": ("AH", FLAT, "E", "3 3 3 2"),
    "draw-trumps": (
        "AS",
        LONG,
        "W",
        "2 2 6 1, KD 3D 6D JD, 6C KC 5C 2C, AC 4C TC 8C, 7C 3C 4S QC, 2H 8H 9H QH",
    ),
    "force-out-the-boss": ("KH", LONG, "N", "2 5 1 3, KC 5C TC 6C, 3D 6D 4D 2D"),
    "lead-safely": ("AH", FLAT, "E", "3 3 3 2, KH 2H 6H 7H"),
    "trust-partner": ("3C", SOUTH_VOID, "W", "4 1 5 2, AD 3D"),
    "keep-the-spades": ("3C", SOUTH_VOID, "S", "1 3 1 4, 4D 7D TD"),
    "cover-the-lead": ("6D", WEAK, "N", "2 1 1 6, 3D"),
    "finesse": ("8H", WEAK, "W", "6 2 1 1, 6H 7H"),
    "win-cheaply": ("KH", FLAT, "S", "3 2 1 4, 2H 6H QH"),
    "leave-it-to-partner": ("6D", LONG, "S", "1 3 2 6, TC 8C KC 5C, AC 3C 2C QC, 7C 4C TH 6C, 9C"),
    "ruff": ("2S", SOUTH_VOID, "N", "1 4 1 4, QD"),
    "third-hand-high": ("KC", SOUTH_VOID, "W", "4 1 5 2, 6C JC"),
    "take-the-trick": ("KH", SOUTH_VOID, "N", "1 4 1 4, JH"),
    "second-hand-low": ("6D", FLAT, "N", "1 3 3 3, 3D"),
    "save-strength": ("3C", WEAK, "W", "7 2 1 1, 6C AC"),
    "nil-lead": ("5C", WEAK, "E", "nil 1 7 3"),
    "nil-shed": ("JH", WEAK, "N", "2 nil 1 7, QH"),
    "nil-hope": ("6D", WEAK, "E", "nil 1 7 3, 2D 4D 7D QD, 3D"),
    "rescue-nil": ("AC", FLAT, "W", "nil 1 3 4, 8C 7C"),
    "lead-to-nils-void": (
        "3H",
        FLAT,
        "E",
        "3 3 nil 2, AC TC 6C JC, KH TH JH 7H, 5H 4H 6H 9H, QH AH 2H 8H",
    ),
    "cover-lead": ("KH", LONG, "E", "5 1 nil 2"),
    "cover-ahead": ("9D", FLAT, "N", "1 3 3 nil, 3D"),
    "keep-cover": ("3C", FLAT, "S", "3 nil 2 3, 2C 6C KC"),
    "duck-under-nil": ("3C", FLAT, "N", "nil 3 3 3, KC"),
    "lead-at-nil": ("5C", SOUTH_VOID, "E", "4 nil 4 1"),
    "keep-it-low": ("3C", SOUTH_VOID, "N", "1 4 nil 4, 7C"),
    "win-high": ("9D", FLAT, "W", "2 nil 4 3, 7D 5D"),
    "save-low-cards": ("9D", FLAT, "W", "2 nil 4 3, KD QD"),
    "take-the-setting-trick": (
        "2S",
        SOUTH_VOID,
        "S",
        "6 1 5 1, 2H 6H 7H AH, KH TH 8H 9H, 3C TC 6C 7C, JD 2D 3D",
    ),
    "give-up-the-lead": ("5C", FLAT, "W", "1 1 1 1, QC 7C AC 2C, KH 2H 6H 7H"),
    "unload-on-partner": (
        "QS",
        LONG,
        "E",
        "1 1 1 1, 3C 2C JC KC, 3D 6D 4D 2D, 4C TC 6C 7C, 9D KD QD",
    ),
    "feed-bags": ("5H", LONG, "N", "1 1 1 1, 7H"),
    "shed-a-winner": ("5H", LONG, "N", "1 1 1 1, 7H"),
    "invite-an-overtake": (
        "6D",
        WEAK,
        "N",
        "1 1 1 1, 7H 3H 2H 6H, 9H 5H TH KH, AD 3D 2D 4D, 6C JC 4C 2C, 5D",
    ),
    "win-with-the-highest": ("9D", FLAT, "S", "1 1 1 1, 2C 6C KC AC, 3C TC QC JC, 2D 3D"),
}

MODULES = (bidding, chasing, covering, ducking, leading, own_nil, play, winning)
TACTICS = {
    value.name for module in MODULES for value in vars(module).values() if isinstance(value, Tactic)
}


@pytest.mark.parametrize("tactic", POSITIONS)
def test_the_tactic_chooses_its_card(tactic):
    card, cards, dealer, moves = POSITIONS[tactic]
    headers = NINE_BAGS if tactic == "feed-bags" else ""
    match = position(*moves.split(", "), cards=cards, dealer=dealer, headers=headers)
    assert match.turn == SOUTH
    decision = standard(match.view())
    assert (decision.tactic, str(decision.move)) == (tactic, card)


def test_every_tactic_has_a_position():
    tested_apart = {tactic.name for tactic in bidding.TACTICS} | {
        "count-it-out",
        "keep-the-match-alive",
    }
    assert set(POSITIONS) == TACTICS - tested_apart


def test_every_tactic_is_a_topic_of_the_guide():
    assert tactics_in_guide("strategy") <= TACTICS <= tactics_in_guide("strategy", "house")


def test_second_hand_does_not_leave_a_needed_trick_to_partners_nil():
    cards = "N:Q652.AK98.QT.K93 87.T4.A987532.84 J9.753.K4.QJ7652 AKT43.QJ62.J6.AT"
    tricks = """KH TH 7H 2H, AH 4H 3H 6H, KC 8C JC AC, JH 8H 4C 5H, QH 9H AD KD, JD QD 7D 4D,
        TD 8D QC 6D, 9C 2D 5C TC, KS 2S 7S JS, AS 5S 8S 9S, TS"""
    match = position("7 nil nil 7", *map(str.strip, tricks.split(",")), cards=cards)
    assert str(standard(match.view()).move) == "QS"


def test_spades_are_not_counted_as_sure_while_one_must_fall_under_the_lead():
    cards = "N:QJ92.A9.K842.AQT K6.KT8632.A6.632 T43.Q4.J973.9874 A875.J75.QT5.KJ5"
    tricks = """AC 2C 9C 5C, AH 2H QH 5H, TC 3C 8C KC, 5D KD AD JD, 6D 3D TD 2D, 7H 9H TH 4H,
        6C 4C JC QC, 8D 6S 9D QD, KS TS 5S 2S, 3H 7C JH 9S, QS 6H 4S"""
    start = {"cards": cards, "headers": "Score: 440 388\nBags: 0 8"}
    match = position("6 3 nil 5", *map(str.strip, tricks.split(",")), **start)
    assert str(standard(match.view()).move) == "AS"


def test_a_nil_is_not_set_at_the_cost_of_a_larger_contract():
    cards = "N:AKQ8.J3.JT94.J52 JT93.K865.8653.T 42.Q97.AK72.Q986 765.AT42.Q.AK743"
    for bids, card in (("nil 8 2 4", "KD"), ("nil 5 2 4", "7D")):
        assert (
            str(standard(position(bids, "QD 4D 3D", cards=cards, dealer="S").view()).move) == card
        )


def test_once_a_nil_has_failed_play_returns_to_the_contract():
    match = position("2 nil 2 4", "4D AD 3D 3C", "8H 7H", dealer="S")
    assert standard(match.view()).tactic == "third-hand-high"
