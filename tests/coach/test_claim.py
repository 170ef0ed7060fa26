from spades import SOUTH, Card, Match
from spades.coach.claim import find_claim
from tests.positions import ONE_SUIT_EACH, play_randomly, position


def tricks_taken(match):
    """Every number of tricks that South can end with by following the claim, whatever others do."""
    if match.history:
        return {match.history[0].hand.board.won[SOUTH]}
    moves = [find_claim(match.view()).card] if match.turn == SOUTH else match.legal_moves
    return set().union(*(tricks_taken(match.play(move)) for move in moves))


def test_a_claim_comes_true_against_any_play():
    kinds = set()
    for deal in range(400):
        match = play_randomly(Match.new(deal), 44 + deal % 4, seed=deal)
        if match.turn == SOUTH and (claim := find_claim(match.view())):
            assert tricks_taken(match) == {match.board.won[SOUTH] + claim.tricks}
            kinds.add(bool(claim.tricks))
    assert kinds == {True, False}


def test_a_hand_of_every_spade_claims_all_thirteen():
    cards = ONE_SUIT_EACH.replace("N:", "S:")
    assert find_claim(position("1 1 13 1", "2D 2C", cards=cards).view()) == (13, Card.parse("AS"))


def test_a_suit_that_nobody_else_can_lead_never_wins():
    assert find_claim(position("13 1 1 1", "AS 2H", cards=ONE_SUIT_EACH).view()).tricks == 0


def test_an_open_hand_is_not_claimed():
    assert find_claim(position("3 2 4 3", "AD 3D").view()) is None
