import re

import pytest
from hypothesis import assume, given

from spades import NIL, Card, Suit
from spades.arena.blunders.unseen import Unseen
from spades.coach.reasons import drawback, explain
from spades.trick import beats, winning_play
from tests.bots.deals import LONG, WEAK
from tests.positions import matches, position, variant_matches


@pytest.mark.parametrize(
    ("bids", "tricks", "card", "reason"),
    [
        ("4 2 5 2", [], "AD", "unless it is trumped: no higher diamond is out. Your side needs 9"),
        ("4 2 5 2", ["2D QD"], "2S", "trumps East’s queen of diamonds as cheaply as you can"),
        ("4 2 5 2", ["AD 3D"], "3C", "Partner is winning with the ace of diamonds."),
        ("4 nil 5 2", ["AD"], "QD", "stays under North’s ace of diamonds. This is your highest"),
        ("4 2 5 2", ["AD 3D 3C 4D"], "2D", "Partner has no diamonds, and may be able to trump"),
        ("4 2 5 2", ["6H 7H 3H"], "TH", "beats partner’s seven of hearts, and takes the trick."),
        ("4 nil 5 2", ["6H 7H 3H"], "TH", "seven of hearts, which would break their Nil."),
        ("4 nil 5 2", [], "AD", "takes the trick unless it is trumped"),
        ("4 2 nil 2", [], "AD", "gives partner’s Nil room to play under it"),
    ],
)
def test_a_reason_states_the_facts_of_the_position(bids, tricks, card, reason):
    assert reason in explain(position(bids, *tricks).view(), Card.parse(card))


@pytest.mark.parametrize(
    ("bids", "tricks", "card", "better", "fault"),
    [
        ("4 2 5 2", ["AD 3D"], "2S", "3C", "overtakes your own partner"),
        ("4 2 5 2", ["2D QD"], "3C", "2S", "gives up a trick that you could use"),
        ("4 nil 5 2", ["2D QD"], "2S", "3C", "rescues East’s Nil"),
        ("4 2 nil 2", ["2D QD"], "2S", "3C", "risks your Nil"),
        ("nil 2 5 2", ["AD 3D"], "3C", "2S", "leaves partner’s Nil winning the trick"),
    ],
)
def test_a_mistake_is_told_what_it_did_wrong(bids, tricks, card, better, fault):
    card, better = Card.parse(card), Card.parse(better)
    assert drawback(position(bids, *tricks).view(), card, better) == f"The {card.name} {fault}."


def test_a_bid_is_set_against_its_chances():
    weak, strong = (position("2 6 3", cards=cards, dealer="S").view() for cards in (WEAK, LONG))
    assert drawback(strong, NIL, 5) == "Nil would fail almost always."
    assert drawback(weak, 6, 1) == "You would fall short of 6 almost always."
    assert drawback(strong, 1, 5).startswith("You would take more than 1")


@given(matches() | variant_matches())
def test_whatever_a_reason_claims_is_so(match):
    assume(match.phase == "play")
    view = match.view()
    board, unseen = view.board, Unseen(view)
    for card in view.legal_moves:
        text, out = explain(view, card), unseen.in_suit(card.suit)
        wins = not board.trick or beats(card, winning_play(board.trick).card)
        is_top = all(other < card for other in out)
        claims = {
            r"^It (beats|trumps|overtrumps)|can’t help beating": wins,
            r"^It (stays|lets|leaves \w+’s Nil)|can’t beat|^Partner (is winning|has won)": not wins,
            r"and takes the trick": len(board.trick) == view.rules.seats - 1,
            r"^It takes the trick( and|:)": is_top
            and (card.suit == Suit.SPADES or not unseen.in_suit(Suit.SPADES)),
            r"no higher": is_top,
            r"your last": sum(held.suit == card.suit for held in view.hand) == 1,
            r"for later|could trump": not board.nil_alive(view.seat),
            r"\b[Pp]artner": view.rules.has_partners,
        }
        assert [
            claim for claim, is_so in claims.items() if re.search(claim, text) and not is_so
        ] == []
