import pytest

from spades import CLASSIC, EAST, SOUTH, SpadesError, Suit
from spades.rules import PRESETS
from spades.slices import finish
from spades.study.setting_up import read_cards, read_standing, setting_up
from tests.positions import cards

HAND = cards("AS KS TS KH 8H 5H QD 9D 7D 4D AC JC 3C")


def set_up(bids="", rules=CLASSIC, own=HAND, score="", **others):
    given = [others.get(rules.seat_name(seat), ()) for seat in range(rules.seats)]
    given[rules.south] = own
    return finish(setting_up(rules, tuple(given), bids, score, ""))


@pytest.mark.parametrize(
    "text",
    [
        "AKT.K85.Q974.AJ3",
        "♠AK10 ♥K85 ♣AJ3 ♦Q974",
        "♠️ A K 10\r\n♥️ K 8 5\r\n♦️ Q 9 7 4\r\n♣️ A J 3\r\n",
        "Spades: A, K, 10; Hearts: K, 8, 5; Diamonds: Q, 9, 7, 4; Clubs: A, J, 3.",
        "as ks 10s kh 8h 5h qd 9d 7d 4d ac jc 3c",
        "A♠, K♠, 10♠, K♥, 8♥, 5♥, Q♦, 9♦, 7♦, 4♦, A♣, J♣, 3♣",
        "SA SK ST HK H8 H5 DQ D9 D7 D4 CA CJ C3",
    ],
)
def test_a_hand_reads_however_people_write_it(text):
    assert sorted(read_cards(CLASSIC, text)) == sorted(HAND)


@pytest.mark.parametrize("text", ["120 -40", "120, −40", "120 to -40", "120--40"])
def test_a_score_reads_however_people_write_it(text):
    assert read_standing(CLASSIC, text, "a score") == [120, -40]


def test_the_players_score_comes_first_at_a_lone_table_too():
    assert read_standing(PRESETS["solo"], "1 2 3 4", "a score")[SOUTH] == 1


@pytest.mark.parametrize("bids", ["", "nil", "3 nil", "3, 4, 2"])
def test_the_player_is_on_turn_after_the_bids_given(bids):
    line = set_up(bids)
    view = line.view(line.place)
    assert (view.seat, view.phase, set(view.hand)) == (SOUTH, "bid", set(HAND))
    assert (line.made_up, line.is_face_up) == ((0, 1, 3), False)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_table_can_be_set_up(preset):
    rules = PRESETS[preset]
    line = set_up(
        {"family": "3+1", "suicide": "4"}.get(preset, "3"), rules, rules.deck[1::2][: rules.tricks]
    )
    assert line.hand.board.turn == rules.south


def test_the_unknown_hands_are_dealt_to_fit_their_bids_and_any_cards_given():
    line = set_up("5", PRESETS["mirror"], East=cards("2H"))
    east = line.hand.held[EAST]
    assert (sum(card.suit == Suit.SPADES for card in east), cards("2H")[0] in east) == (5, True)


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"own": HAND[1:]}, "needs 13 cards, and has 12"),
        ({"East": HAND[:1]}, "the ace of spades is given twice"),
        ({"own": cards("BJ") + HAND[1:]}, "deck has no big joker"),
        ({"bids": "3 3 3 3"}, "at most 3 can bid before you"),
        ({"bids": "14"}, "a bid is nil or a whole number"),
        ({"score": "120"}, "write 2 whole numbers"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(given, problem):
    with pytest.raises(SpadesError, match=problem):
        set_up(**given)
