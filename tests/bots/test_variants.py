"""Playing each partnership table properly."""

from functools import partial

import pytest

from spades import NIL, Card, Match, Rules, Suit, play_out
from spades.bots import Decision, standard
from spades.trick import beats, winning_play
from tests.bots.deals import FLAT, LONG, WEAK
from tests.bots.guide import tactics_in_guide
from tests.bots.levels import STRONG
from tests.haste import in_haste
from tests.positions import position


def decide(rules, bids, cards=FLAT, headers="", dealer="S"):
    decision = standard(
        position(bids, cards=cards, rules=rules, headers=headers, dealer=dealer).view()
    )
    return decision.move, decision.tactic


def views(rules, deals, bot=standard):
    for deal in range(deals):
        match = Match.new(deal, Rules.parse(rules))
        while not match.history:
            move = bot(match.view()).move
            yield match.view(), move
            match = match.play(move)


def underbidding(bot, view):
    return Decision(1) if view.phase == "bid" else bot(view)


def test_in_suicide_the_weak_hand_takes_the_nil_and_the_strong_one_covers():
    assert decide("suicide", "", WEAK, dealer="E") == (NIL, "take-the-nil")
    assert decide("suicide", "", LONG, dealer="E")[0] >= 4
    assert decide("suicide", "4 nil", LONG, dealer="W") == (NIL, "forced-bid")


def test_in_whiz_it_chooses_between_nil_and_its_spades():
    assert decide("whiz", "", WEAK, dealer="E") == (NIL, "nil-or-spades")
    assert decide("whiz", "", LONG, dealer="E")[0] > 4


def test_it_bids_more_when_a_set_is_free():
    def total(rules):
        return sum(move for view, move in views(rules, 8) if view.phase == "bid")

    assert total("classic set-cost=nothing") > total("classic")


def test_it_stretches_to_ten_for_200():
    assert decide("classic", "1 5 1")[0] == 4
    assert decide("classic ten-for-200=usual-set", "1 5 1") == (5, "bid-for-the-scoring")


@in_haste()
@pytest.mark.parametrize("level", STRONG)
def test_with_no_bag_penalty_it_never_ducks_a_trick_that_it_can_win_last(level):
    def ducked(rules):
        count = 0
        for view, card in views(rules, 6, partial(underbidding, STRONG[level])):
            trick = view.board.trick
            if len(trick) == 3 and len(view.hand) > 3:
                seat, best = winning_play(trick)
                could_win = card.suit == best.suit and beats(max(view.legal_moves), best)
                is_following = card.suit == trick[0].card.suit
                count += (seat - view.seat) % 2 and is_following and could_win and card < best
        return count

    assert ducked("classic bag-penalty=0") == 0 < ducked("classic")


@pytest.mark.parametrize(
    ("rules", "score", "move"),
    [
        ("blind-nil blind-nil=always", "0 0", "look"),
        ("blind-nil blind-nil=always", "400 100", "look"),
        ("blind-nil", "200 400", "blind"),
        ("blind-nil exchange=off", "0 100", "look"),
        ("blind-nil exchange=off", "330 470", "blind"),
    ],
)
@pytest.mark.parametrize("level", STRONG)
def test_blind_nil_is_bid_only_when_the_score_calls_for_it(level, rules, score, move):
    assert STRONG[level](position(rules=rules, headers=f"Score: {score}").view()).move == move


def test_a_blind_nil_passes_its_high_spades_and_is_given_low_side_cards():
    match, decisions = position("blind 3 4 3", rules="blind-nil", headers="Score: 0 100"), []
    while match.phase == "pass":
        decisions.append(standard(match.view()))
        match = match.play(decisions[-1].move)
    assert [str(decision.move) for decision in decisions[:2]] == ["AS", "QS"]
    assert all(d.move.rank <= 4 and d.move.suit != Suit.SPADES for d in decisions[2:])
    assert {decision.tactic for decision in decisions} <= tactics_in_guide("house")


def test_nil_is_never_bid_with_the_big_joker():
    for deal in range(25):
        match = Match.new(deal, Rules.parse("whiz trumps=joker-joker-ace"))
        while match.phase == "bid":
            view = match.view()
            if Card.parse("BJ") in view.hand:
                assert [bot(view).move for bot in STRONG.values()].count(NIL) == 0
            match = match.play(standard(view).move)


@pytest.mark.parametrize("preset", ["quick", "blind-nil", "jokers", "mirror", "whiz", "suicide"])
def test_a_match_among_bots_comes_to_an_end(preset):
    assert play_out(Match.new(1, Rules.parse(preset)), [standard] * 4).is_over
