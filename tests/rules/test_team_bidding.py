"""Talking the bid over, and the blind contract."""

import pytest

from spades import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Match,
    Rules,
    SpadesError,
    Talk,
    read_record,
    write_record,
)
from spades.rules import PRESETS
from spades.scoring import score_hand
from tests.positions import finished_board, position

TEAM = "classic nil-value=0 bidding=team minimum-bid=4"
BLIND = f"{TEAM} blind-bid=6"


def turns(match, *moves):
    for move in moves:
        yield match.turn, match.phase
        match = match.play(move)
    yield match.turn, match.phase


def test_family_is_jokers_with_the_talk_a_blind_six_misdeals_and_a_free_first_hand():
    rules = "jokers bidding=team blind-bid=6 misdeal=no-spades unbid-first-hand=on"
    assert Rules.parse(rules) == PRESETS["family"]


def test_each_side_talks_and_closes_in_turn_with_the_dealer_last():
    assert list(turns(position(rules=TEAM), "3+1", 7, "2+2", 4)) == [
        (NORTH, "talk"),
        (SOUTH, "bid"),
        (EAST, "talk"),
        (WEST, "bid"),
        (NORTH, "play"),
    ]


def test_the_closer_holds_the_contract_and_the_talk_binds_nobody():
    board = position("9+2 4 0+0 13", rules=TEAM).board
    assert board.bids == (0, 0, 4, 13)
    assert board.talk == (Talk(9, 2), Talk(0), None, None)
    assert [board.contract(side) for side in (0, 1)] == [4, 13]


def test_books_run_from_none_to_all_and_the_contract_from_board():
    start = position(rules=TEAM)
    assert {talk.books for talk in start.legal_moves} == set(range(14))
    assert {talk.possibles for talk in start.legal_moves} == {0, 1, 2}
    assert start.play("0+2").legal_moves == tuple(range(4, 14))


@pytest.mark.parametrize(
    ("bids", "rule"),
    [
        ("3+3", "up to two possibles"),
        ("13+1", "come to 13 at most"),
        ("3+1 3", "at least board, which is 4"),
        ("3+1 4+1", "names the contract"),
        ("nil", "has no Nil"),
        ("blind", "not open to this side"),
    ],
)
def test_talk_that_breaks_a_rule_is_refused_by_name(bids, rule):
    with pytest.raises(SpadesError, match=rule):
        position(bids, rules=TEAM)


def test_talk_is_read_as_people_type_it_and_written_one_way():
    match = position("3, 7; 2 + 1  5", rules=TEAM)
    assert "Bids: 3+0 7 2+1 5\n" in write_record(match)
    assert [Talk(3).name, Talk(3, 1).name, Talk(0, 2).name] == [
        "3 books",
        "3 and a possible",
        "no books and 2 possibles",
    ]


@pytest.mark.parametrize(
    ("score", "face_down"), [("0 99", ()), ("0 100", (0, 2)), ("60 -40", (1, 3))]
)
def test_only_a_side_100_behind_is_dealt_face_down(score, face_down):
    match = position(rules=BLIND, headers=f"Score: {score}")
    assert tuple(seat for seat in range(4) if not match.view(seat).hand) == face_down


def test_the_blind_contract_is_one_move_before_anyone_speaks():
    start = position(rules=BLIND, headers="Score: 100 0")
    assert start.board.movers == (EAST, WEST)
    assert list(turns(start, "blind", "3+1", 7)) == [
        (EAST, "blind"),
        (NORTH, "talk"),
        (SOUTH, "bid"),
        (NORTH, "play"),
    ]
    blind = start.play("blind")
    assert (blind.board.bids, len(blind.view(WEST).hand)) == ((None, 0, None, 6), 13)
    assert [turn for turn, _ in turns(start, "look", "3+1", 7)] == [EAST, NORTH, SOUTH, EAST]
    assert read_record(write_record(blind)).match == blind


@pytest.mark.parametrize(
    ("changes", "books", "points"),
    [
        ("", 6, 120),
        ("", 8, 122),
        ("", 5, -60),
        ("blind-set=double", 5, -120),
        ("set-cost=nothing", 5, -60),
        ("set-cost=short blind-set=double", 0, -120),
        ("blind-bid=7", 7, 140),
    ],
)
def test_a_blind_contract_scores_twenty_a_book_whatever_other_sets_cost(changes, books, points):
    rules = Rules.parse(f"{BLIND} {changes}")
    board = finished_board((0, 0, rules.blind_bid, 4), (books, 13 - books, 0, 0), str(rules), (2,))
    ours, theirs = score_hand(board._replace(talk=(None,) * 4), (0, 0))
    assert (ours.points, theirs.contract_points) == (points, 40)


@pytest.mark.parametrize(
    ("rules", "need"),
    [
        ("classic bidding=team", "needs Nil to be off"),
        ("solo nil-value=0 bidding=team", "needs partnerships"),
        ("jokers blind-bid=6", "needs team bidding"),
        ("family minimum-bid=7", "lower than the minimum"),
        ("family blind-bid=5", "off, 6 or 7"),
        ("classic blind-set=double", "needs a blind bid"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused(rules, need):
    with pytest.raises(SpadesError, match=need):
        Rules.parse(rules)


def test_familys_first_hand_has_neither_talk_nor_a_blind_bid():
    assert Match.new(1, PRESETS["family"], scores=(0, 200)).phase == "play"
