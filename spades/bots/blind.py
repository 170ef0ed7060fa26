"""Whether the score calls for bidding blind: a Blind Nil, or a side's blind contract."""

from math import fsum

from spades.analysis.choices import USUAL_BID
from spades.analysis.odds import Outcome, Standing, hand_result, standing_after, win_chance
from spades.analysis.position import standing_of
from spades.bidding import cards_passed
from spades.rules import Rules
from spades.rules.options import BLIND_DEFICIT
from spades.scoring import POINTS_PER_TRICK
from spades.view import View

LONE_BLIND_CHANCE = 0.19  # How often Standard makes a Blind Nil with nobody to cover it...
BLIND_CHANCES = (0.23, 0.59, 0.79, 0.79, 0.8)  # ...and with a partner, by the cards passed.
CHANCE_PER_TRICK = 0.03  # More, for each trick that partner has bid over the usual.
# A side's points in an ordinary hand, as shares of its usual contract, each with its chance.
FORTUNES = ((0.14, -1.0), (0.33, 0.8), (0.33, 1.2), (0.2, 2.2))
WORTH_THE_GAMBLE = 1.3  # Times the chance of winning the match that looking would give.

# How often a side is dealt the cards for no books, for one, and so on up to half of them.
BOOKS_DEALT = (0.001, 0.006, 0.021, 0.052, 0.098, 0.146, 0.176)
# How far a sighted contract falls from the books that the side then takes, each with its chance.
MISJUDGEMENTS = ((0.015, 2), (0.06, 1), (0.26, 0), (0.365, -1), (0.24, -2), (0.06, -3))
# It pays a little at most scores, but a partner who gambles whenever it may is no fun to talk to.
WORTH_A_BLIND_CONTRACT = 1.15


def is_worth_going_blind(view: View) -> bool:
    now = standing_of(view)
    if now.theirs - now.ours < BLIND_DEFICIT:
        return False
    if view.rules.has_talk:
        sighted = _with_contract(now, is_blind=False)
        return _with_contract(now, is_blind=True) > WORTH_A_BLIND_CONTRACT * sighted
    return _if_blind(view, now) > WORTH_THE_GAMBLE * _if_looking(view, now)


def _with_contract(now: Standing, *, is_blind: bool) -> float:
    """Our chance of the match, over the ways that the books may fall and be bid."""
    rules = now.rules
    enough_for_them = -((now.theirs - rules.target) // POINTS_PER_TRICK)

    def if_we_take(books: int) -> float:
        blind = hand_result(rules, (rules.blind_bid, 0), (0, 0), (books, 0), True)
        return fsum(
            ours * theirs * win_chance(standing_after(now, our_result, their_result, 0))
            for ours, our_result in (
                [(1.0, blind)] if is_blind else _sighted(rules, books, rules.tricks)
            )
            for theirs, their_result in _sighted(rules, rules.tricks - books, enough_for_them)
        )

    dealt = (*BOOKS_DEALT, *reversed(BOOKS_DEALT))
    return fsum(chance * if_we_take(books) for books, chance in enumerate(dealt))


def _sighted(rules: Rules, books: int, most: int) -> list[tuple[float, Outcome]]:
    def result(over: int) -> Outcome:
        contract = max(min(books + over, most, rules.tricks), rules.minimum_bid)
        return hand_result(rules, (contract, 0), (0, 0), (books, 0), False)

    return [(chance, result(over)) for chance, over in MISJUDGEMENTS]


def _usual_points(view: View) -> int:
    return POINTS_PER_TRICK * USUAL_BID * (1 + view.rules.has_partners)


def _chance_after(view: View, now: Standing, points: float) -> float:
    theirs = ((chance, round(share * _usual_points(view))) for chance, share in FORTUNES)
    return fsum(
        chance * win_chance(standing_after(now, (round(points), 1, 0), (their_points, 1, 0), 0))
        for chance, their_points in theirs
    )


def _if_looking(view: View, now: Standing) -> float:
    usual = _usual_points(view)
    return fsum(chance * _chance_after(view, now, share * usual) for chance, share in FORTUNES)


def _if_blind(view: View, now: Standing) -> float:
    rules, partners = view.rules, view.board.partners_bid(view.seat)
    chance = BLIND_CHANCES[cards_passed(rules, 2)] if rules.has_partners else LONE_BLIND_CHANCE
    if partners is not None:
        chance += CHANCE_PER_TRICK * (min(partners, 7) - USUAL_BID)
    if partners == 0:
        chance = LONE_BLIND_CHANCE
    chance = min(chance, 1.0)
    contract = POINTS_PER_TRICK * (USUAL_BID * rules.has_partners if partners is None else partners)
    made, failed = (_chance_after(view, now, contract + n * rules.nil_value) for n in (2, -2))
    return chance * made + (1 - chance) * failed
