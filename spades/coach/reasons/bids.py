"""What speaks for a bid, or against one."""

from spades.cards import TEN, Suit
from spades.coach.judgement import Judgement
from spades.coach.reasons.outcomes import (
    BAGS,
    LEAST_GAP,
    POINTS,
    WINS_MATCH,
    compared,
    has_chances,
    percent,
)
from spades.coach.reasons.reason import Reason
from spades.coach.winners import winners
from spades.moves import NIL, Move
from spades.scoring import contract_points
from spades.view import View

GAMBLE = 60  # Percent. A bid that comes off less often is shown beside what the other risks.


def is_nil(view: View, bid: Move | None) -> bool:
    return bid == NIL and bool(view.rules.nil_value)


def counted_hand(view: View) -> Reason:
    grades = winners(view)
    return Reason("count", sum(grades, ()), numbers=tuple(map(len, grades)))


def for_bid(view: View, bid: Move) -> tuple[Reason, ...]:
    assert isinstance(bid, int)
    rules, board = view.rules, view.board
    if is_nil(view, bid):
        return (_spades_held(view),)
    facts, contract = [counted_hand(view)], _contract(view, bid)
    if rules.has_partners and contract == rules.minimum_bid > 0 and bid > 1:
        facts.append(Reason("lowest-bid", (bid,), numbers=(contract,)))
    if contract:
        nils = tuple(filter(board.nil_stake, rules.seats_of(view.side)))
        bonus = rules.nil_value * sum(map(board.nil_stake, nils))
        score = view.scores[view.side] + contract_points(rules, contract, contract) + bonus
        if score >= rules.target:
            kind = "reaches-with-nil" if nils else "reaches-target"
            facts.append(Reason(kind, (), nils, (contract, score, rules.target)))
    return tuple(facts)


def bids_compared(judgement: Judgement, better: Move, worse: Move | None) -> tuple[Reason, ...]:
    """How often each comes off. Where the worse is the safer, something else must be said too."""
    own = _prospect(judgement, better)
    if worse is None:
        return own
    theirs, second = _prospect(judgement, worse), judgement.of(worse)
    if second.chance_lost is not None:
        return (compared(judgement, WINS_MATCH, better, worse),)
    if own and theirs and own[0].numbers[0] - theirs[0].numbers[0] >= 100 * LEAST_GAP:
        return _side_by_side(*own, *theirs)
    is_timid = not (is_nil(judgement.view, better) or is_nil(judgement.view, worse))
    if is_timid and judgement.view.rules.bag_penalty:
        return (*own, compared(judgement, BAGS, better, worse))
    is_a_gamble = not is_timid and own and own[0].numbers[0] < GAMBLE
    return (*own, *(theirs if is_a_gamble else ()), compared(judgement, POINTS, better, worse))


def _side_by_side(first: Reason, second: Reason) -> tuple[Reason, ...]:
    if first.kind != second.kind:
        return first, second
    numbers = sum(zip(first.numbers, second.numbers, strict=True), ())
    kind = first.kind.replace("bid-makes", "bids-make")
    return (Reason(kind, first.moves + second.moves, numbers=numbers),)


def against_bid(view: View, bid: Move) -> Reason | None:
    if is_nil(view, bid) and not view.rules.nil_pass and (sure := winners(view).sure):
        return Reason("sure-winner", sure[:1])
    return None


def _prospect(judgement: Judgement, bid: Move) -> tuple[Reason, ...]:
    assert isinstance(bid, int)
    view, option = judgement.view, judgement.of(bid)
    chance = option.outlook.nils[view.seat] if is_nil(view, bid) else option.outlook.makes
    if chance is None or not has_chances(judgement, option):
        return ()
    if is_nil(view, bid):
        return (Reason("nil-bid-holds", (bid,), numbers=(percent(chance),)),)
    if contract := _contract(view, bid):
        return (Reason("bid-makes", (bid,), numbers=(percent(chance), contract)),)
    return (Reason("bid-makes-contract", (bid,), numbers=(percent(chance),)),)


def _contract(view: View, bid: int) -> int | None:
    """None while partner has yet to bid."""
    is_open = view.rules.has_partners and view.board.partners_bid(view.seat) is None
    return None if is_open else view.board.contract(view.side) + bid


def _spades_held(view: View) -> Reason:
    """A high one is no argument for Nil, so then the whole count is given."""
    spades = [card for card in view.hand if card.suit == Suit.SPADES]
    if spades and spades[-1].rank > TEN:
        return counted_hand(view)
    return (
        Reason("spades", (spades[-1],), numbers=(len(spades),)) if spades else Reason("no-spades")
    )
