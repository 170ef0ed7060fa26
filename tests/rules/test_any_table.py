"""What holds at every table."""

import json
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from spades import Match, Record, read_record, write_record
from spades.bots import standard
from spades.protocol import answer, read_request, write_request
from spades.rules.rules import OPTIONS
from tests.positions import play_randomly, tables, variant_matches


@settings(max_examples=150)
@given(tables(), st.integers(0, 999))
def test_a_random_match_is_played_to_its_end_through_the_record(rules, seed):
    # Random play loses points, so only a hand limit is sure to end it.
    rules = replace(rules, hand_limit=min(rules.hand_limit or 3, 3))
    match = Match.new(seed, rules, scores=[120] + [0] * (rules.sides - 1))
    while not match.is_over:
        assert match.legal_moves
        match = play_randomly(match, 1 + seed % 7 + 40 * bool(match.hand.moves), seed)
        assert read_record(write_record(match)).match == match
        seed += 1
    for scored in match.history:
        board = scored.hand.board
        played = [card for _, card in board.plays]
        assert sorted(played) == sorted(card for cards in scored.hand.dealt for card in cards)
        assert len(set(played)) == rules.seats * rules.tricks == rules.seats * sum(board.won)
    assert rules.boston or rules.set_limit or match.scores[match.winner] == max(match.scores)


@given(variant_matches())
def test_undo_takes_back_any_move(match):
    for move in match.legal_moves[:2]:
        assert match.play(move).undo() == match


@settings(max_examples=300)
@given(variant_matches())
def test_the_bot_protocol_carries_any_position(match):
    assume(not match.is_over)
    view = match.view()
    request = write_request(view)
    read = read_request(request)
    if view.phase == "draw":
        read = replace(read, board=read.board._replace(has_bidding=view.board.has_bidding))
    assert read == view
    assert json.loads(answer(standard, request))["move"] in json.loads(request)["legal"]


def test_headers_named_like_the_variants_lines_are_still_headers():
    record = Record(Match.new(1).play(3), {"Pass": "members only", "Draws": "2"})
    assert read_record(write_record(record)) == record


def test_the_random_tables_reach_every_value_of_every_option():
    met = set()

    @settings(max_examples=600)
    @given(tables())
    def note(rules):
        met.update((name, getattr(rules, name)) for name in OPTIONS)

    note()
    assert {(name, v) for name, option in OPTIONS.items() for v in option.offered[:4]} <= met
