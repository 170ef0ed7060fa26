"""Playing without a partner. North holds AQ3.Q86.AK72.Q86, and South K92.AK543..AK543."""

import pytest

from spades import Match, Rules, Suit, play_out
from spades.analysis.search import Search
from spades.bots import expert, standard
from spades.bots.lone import bidding, play
from tests.bots.deals import FLAT, WEAK
from tests.bots.guide import tactics_in_guide
from tests.positions import position

LONE = ["solo", "three", "five", "two"]


def decide(bids, *tricks, **start):
    decision = standard(position(bids, *tricks, rules="solo", **start).view())
    return str(decision.move), decision.tactic


@pytest.mark.parametrize(
    ("bids", "tricks", "expected"),
    [
        ("4 2 5 1", [], ("AD", "cash-a-trick")),
        ("4 2 5 1", ["AD 3D"], ("2S", "win-the-trick")),
        ("4 2 5 1", ["AD"], ("3D", "throw-a-loser")),
        ("4 nil 5 1", ["AD"], ("QD", "stay-on-nil")),
        ("1 2 5 nil", [], ("2D", "lead-under-the-nil")),
        ("nil 2 5 nil", ["7D 3D 3C"], ("6D", "stay-on-nil")),
        ("1 2 3 1", [], ("2D", "lead-to-lose")),
    ],
)
def test_tactics(bids, tricks, expected):
    assert decide(bids, *tricks) == expected


def test_with_its_bid_made_it_takes_a_bag_to_set_the_leader_but_not_a_straggler():
    start = {"dealer": "E"}
    moves = "1 3 5 3", "AC 2C 6C 7C", "3C TC QC 9C", "6H 7H"
    assert decide(*moves, headers="Score: 0 200 0 0", **start)[1] == "stop-the-leader"
    assert decide(*moves, headers="Score: 0 0 200 0", **start)[1] != "stop-the-leader"


def test_bidding():
    assert decide("3 3 3", cards=FLAT, dealer="S")[1] == "count-winners"
    assert decide("4 4 4", cards=WEAK, dealer="S") == ("0", "lone-nil")
    plain = int(decide("2 3 2", cards=FLAT, dealer="S")[0])
    score = f"Score: 280 0 {305 - 10 * plain} 0"
    assert decide("2 3 2", cards=FLAT, dealer="S", headers=score) == (
        str(plain + 1),
        "bid-for-the-match",
    )


def test_every_tactic_is_used_and_is_a_topic_of_the_guide():
    used = set()

    def watched(view):
        decision = standard(view)
        used.add(decision.tactic)
        return decision

    for name in (*LONE, "solo bidding=mirror"):
        rules = Rules.parse(name)
        assert play_out(Match.new(3, rules), [watched] * rules.seats, hands=40).is_over
    tactics = {tactic.name for tactic in (*play.TACTICS, *bidding.TACTICS)}
    assert tactics - {"bid-for-the-match"} <= used <= tactics_in_guide("alone", "house")


def test_in_the_draw_it_keeps_spades_and_aces_and_throws_low_side_cards():
    for deal in range(60):
        view = Match.new(deal, Rules.parse("two")).view()
        if view.offer.suit == Suit.SPADES or view.offer.rank == 14:
            assert standard(view).move == "keep"
        elif view.offer.rank < 10:
            assert standard(view).move == "discard"


def test_expert_sometimes_overrules_its_first_thought_and_says_so():
    match, tactics = Match.new(2, Rules.parse("two")), []
    while len(match.history) < 2:
        decision, view = expert(match.view()), match.view()
        if match.phase == "play":
            search = Search(view)
            is_first_thought = search.trials.stands_for[decision.move] == search.moves[0]
            assert is_first_thought == (decision.tactic in ("experience", "no-choice"))
        tactics.append(decision.tactic)
        match = match.play(decision.move)
    assert "play-it-out" in tactics
