"""A worked example of each rule of bidding. North bids first, and holds three spades."""

import pytest

from spades import NORTH, SOUTH, Match, RecordError, Rules, read_record, write_record
from spades.moves import spell_move
from tests.positions import ONE_SUIT_EACH, cards, play_randomly, position

BEHIND = "Score: 0 100"


def legal(rules, bids="", *tricks, **start):
    match = position(bids, *tricks, rules=rules, **start)
    return " ".join(spell_move(move, match.rules) for move in match.legal_moves)


def test_in_mirror_the_bid_is_the_spades_held_and_none_is_nil():
    assert legal("mirror") == "3"
    assert legal("mirror", "13", cards=ONE_SUIT_EACH) == "nil"
    with pytest.raises(RecordError, match=r"North can't bid 4: in Mirror.* which is 3"):
        position("4", rules="mirror")


def test_in_whiz_the_bid_is_the_spades_held_or_nil():
    assert legal("whiz") == "nil 3"
    assert legal("whiz", "nil 3") == "nil 3"


def test_in_suicide_each_side_has_exactly_one_nil():
    numbers = "4 5 6 7 8 9 10 11 12 13"
    assert legal("suicide") == f"nil {numbers}"
    assert legal("suicide", "nil 4") == numbers
    assert legal("suicide", "nil 4 5") == "nil"


def test_the_second_partner_makes_up_the_minimum():
    assert legal("classic minimum-bid=4").startswith("nil 1 2")
    assert legal("classic minimum-bid=4", "1 4").startswith("3 4")
    assert legal("classic minimum-bid=4", "1 4 3").startswith("nil 1")


def test_double_nil_can_be_barred():
    assert legal("classic double-nil=barred", "nil 3").startswith("1 2")


def test_with_nil_off_zero_is_an_ordinary_bid():
    match = position("0 3 4 3", "AD 3D 3C 4D", rules="classic nil-value=off")
    assert (match.board.nil_alive(NORTH), match.board.needed(0)) == (False, 3)
    assert "Bids: 0 3 4 3" in write_record(match)
    with pytest.raises(RecordError, match="this table has no Nil"):
        position("nil", rules="classic nil-value=off")


def test_the_first_hand_can_bid_itself():
    match = position(rules="classic unbid-first-hand=on", cards=ONE_SUIT_EACH)
    assert match.phase == "play"
    second = play_randomly(match, 52)
    assert (second.scores, second.bags, second.phase) == ((130, 0), (0, 0), "bid")
    with pytest.raises(RecordError, match="the first hand has no bids"):
        position("3", rules="classic unbid-first-hand=on")


@pytest.mark.parametrize(
    ("rule", "score", "phase"),
    [("behind", "0 100", "blind"), ("behind", "1 100", "bid"), ("always", "100 0", "blind")],
)
def test_who_may_bid_blind_nil(rule, score, phase):
    assert position(rules=f"classic blind-nil={rule}", headers=f"Score: {score}").phase == phase


def test_a_lone_player_may_bid_it_when_far_behind_the_leader():
    match = Match.new(1, Rules.parse("solo blind-nil=behind"), scores=(0, 150, 50, 51))
    assert match.board.face_down == (0, 2)


def test_no_view_holds_the_cards_until_the_chance_has_gone():
    match = position(rules="blind-nil", headers=BEHIND)
    assert [len(match.view(seat).hand) for seat in range(4)] == [0, 13, 0, 13]
    looked = match.play("look")
    assert (len(looked.view().hand), looked.view(SOUTH).hand) == (13, ())
    assert "blind" not in looked.legal_moves
    assert looked.play(3).play(3).legal_moves == ("look", "blind")


def test_a_side_has_one_blind_nil_and_only_where_nil_is_allowed():
    assert position("blind 3", rules="blind-nil", headers=BEHIND).phase == "bid"
    assert position("nil 3", rules="blind-nil double-nil=barred", headers=BEHIND).phase == "bid"
    assert position("2 3", rules="blind-nil minimum-bid=4", headers=BEHIND).phase == "bid"
    with pytest.raises(RecordError, match="Blind Nil is not open"):
        position("look blind", rules="blind-nil", headers=BEHIND)


def test_the_exchange_is_two_cards_each_way_and_only_the_partners_see_them():
    match = position("blind 3 4 3", rules="blind-nil", headers=BEHIND)
    assert (match.phase, match.turn) == ("pass", NORTH)
    other = match.play("2D").play("3S")
    match = match.play("AS").play("AD")
    assert (match.view().received, len(match.view().hand)) == (cards("AD AS"), 15)
    assert match.view(1) == other.view(1)
    match = match.play("AD").play("3C")
    assert (match.phase, match.turn) == ("play", NORTH)
    assert set(cards("AD 3C")) < set(match.view().hand)
    assert write_record(match).endswith("Bids: blind 3 4 3\nPass: AS AD\nPass: AD 3C\n")
    assert read_record(write_record(match)).match == match


def test_nothing_is_passed_when_both_partners_bid_nil():
    assert position("blind 3 nil 3", rules="blind-nil", headers=BEHIND).phase == "play"


def test_a_trick_cannot_stand_in_for_the_exchange():
    with pytest.raises(RecordError, match="exchange comes first"):
        position("blind 3 4 3", "AD 3D", rules="blind-nil", headers=BEHIND)
