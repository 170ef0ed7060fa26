"""A worked example of each deck, each number of players, and each rule of leading spades."""

import pytest

from spades import Card, IllegalMoveError, Match, RecordError, Rules, Suit, write_record
from spades.cards import DECK
from tests.positions import ONE_SUIT_EACH, position

JOKERS = "N:BAK.AKQJT.2.AKQJ L2QJ.987.AKQ.T98 T987.654.JT9.765 6543.3.876543.43"


def spelt(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(
    ("rules", "top", "trumps", "removed"),
    [
        ("classic trumps=joker-joker-ace", "BJ LJ AS KS QS", 15, "2C 2H"),
        ("classic trumps=joker-joker-deuce-ace", "BJ LJ 2S AS KS", 15, "2C 2H"),
        ("jokers", "BJ LJ 2D 2S AS", 16, "2C 2H"),
        ("classic trumps=deuces-high", "2S 2D 2C 2H AS", 16, ""),
        ("three", "AS KS QS JS TS", 13, "2C"),
        ("five", "AS KS QS JS TS", 13, "2C 2D"),
    ],
)
def test_decks(rules, top, trumps, removed):
    deck = Rules.parse(rules).deck
    assert spelt(sorted(deck, reverse=True)[:5]) == top
    assert sum(card.suit == Suit.SPADES for card in deck) == trumps
    assert spelt(card for card in DECK if str(card) not in spelt(deck).split()) == removed


@pytest.mark.parametrize(
    ("rules", "south"),
    [
        ("jokers", "3C 4C 9C JC 6D 8D JD AD 5H 6H 7H 8H 2D"),
        ("three", "3C 4C 9C JC 3D 4D KD 3H 6H 7H QH KH 4S 6S 8S QS AS"),
        ("five", "TC 6D 9D JD QD KD KH AH 9S JS"),
    ],
)
def test_a_deal_number_gives_the_same_cards_forever(rules, south):
    assert spelt(Match.new(2026, Rules.parse(rules)).hand.dealt[2]) == south


def jokers(*tricks, changes=""):
    return position("3 3 3 3", *tricks, rules=f"jokers {changes}", cards=JOKERS)


def test_a_promoted_deuce_cannot_be_led_early_or_follow_its_printed_suit():
    assert "2D" not in spelt(jokers().legal_moves)
    void = position("3 3 3 3", "3D", rules="jokers", cards=JOKERS, dealer="S")
    assert len(void.legal_moves) == 13
    trumped = void.play(Card.parse("2D")).play("AD").play("9D")
    assert (trumped.turn, trumped.board.spades_broken) == (0, True)


def test_jokers_and_promoted_deuces_follow_a_spade_and_beat_the_ace():
    match = jokers("AS", changes="spade-lead=any-time")
    assert spelt(match.legal_moves) == "JS QS 2S LJ"
    assert jokers("AS 2S 7S 3S", changes="spade-lead=any-time").turn == 1
    assert jokers("2D 2S 7S 3S", changes="spade-lead=any-time").turn == 0
    assert jokers("BJ LJ 7S 3S", changes="spade-lead=any-time").turn == 0


def test_they_count_as_spades_in_mirror():
    rules = "mirror trumps=joker-joker-deuce-deuce"
    assert position(rules=rules, cards=JOKERS).legal_moves == (4,)


def test_cards_set_by_hand_are_written_as_they_are_printed():
    assert "Cards: N:BAK.AKQJT.2.AKQJ L2QJ." in write_record(jokers())
    with pytest.raises(RecordError, match="the deck has no BJ"):
        position("3 3 3 3", "BJ")


@pytest.mark.parametrize(("rule", "broken"), [("trumped", False), ("played", True)])
def test_whether_a_forced_lead_breaks_spades(rule, broken):
    match = position("13 1 1 1", "AS", rules=f"classic spade-lead={rule}", cards=ONE_SUIT_EACH)
    assert match.board.spades_broken == broken


@pytest.mark.parametrize(("rules", "seats", "tricks"), [("three", 3, 17), ("five", 5, 10)])
def test_other_numbers_of_players(rules, seats, tricks):
    match = Match.new(1, Rules.parse(rules))
    assert [len(cards) for cards in match.hand.dealt] == [tricks] * seats
    assert (match.legal_moves[-1], match.scores) == (tricks, (0,) * seats)


def test_two_players_draw_in_turn_and_each_sees_only_their_own_pairs():
    match = Match.new(1, Rules.parse("two"), dealer=0)
    first, second, third, fourth, *_ = match.hand.stock
    assert (match.turn, match.view().offer, match.view(0).offer) == (1, first, None)
    assert match.play("keep").view() == match.play("discard").view()
    match = match.play("keep").play("discard")
    assert (match.view(1).hand, match.view(1).discarded) == ((first,), (second,))
    assert (match.view(0).hand, match.view(0).discarded) == ((fourth,), (third,))
    with pytest.raises(IllegalMoveError, match="keep or discard"):
        match.play(3)
    for _ in range(24):
        match = match.play("keep")
    assert (match.phase, match.turn, len(match.view().hand)) == ("bid", 1, 13)
    assert match.play(5).play(6).turn == 1


def test_cards_set_by_hand_replace_the_draw():
    match = position(rules="two", dealer="N", cards="N:AKQJT98765432... .AKQJT98765432..")
    assert (match.phase, match.turn) == ("bid", 1)
