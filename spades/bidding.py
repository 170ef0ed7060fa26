"""Which bids a table allows, and what a Nil passes.

The trainer compiles this, so it keeps to plain numbers.
"""

from spades.rules import Rules
from spades.rules.options import PASSED_CARDS, SUICIDE_BID
from spades.rules.ways import Bidding, DoubleNil

NO_BID = -1
"""Stands for the bid of a seat that has yet to make one."""


def bid_objection(rules: Rules, bid: int, spades: int, partners_bid: int) -> str:
    """The rule that a bid breaks, with `{fields}` to fill in, or "" if it is allowed."""
    if rules.bidding == Bidding.MIRROR and bid != spades:
        return "in Mirror, the bid is the number of spades held, which is {spades}"
    if rules.bidding == Bidding.WHIZ and bid != spades and bid != 0:
        return "in Whiz, the bid is Nil or the number of spades held, which is {spades}"
    if rules.bidding == Bidding.SUICIDE:
        if partners_bid > 0:
            return "in Suicide, a player whose partner bid a number must bid Nil" if bid else ""
        if bid == 0 == partners_bid:
            return "in Suicide, only one partner bids Nil"
        if 0 < bid < SUICIDE_BID:
            return "in Suicide, a bid other than Nil is at least 4"
    if rules.double_nil == DoubleNil.BARRED and bid == 0 == partners_bid:
        return "partners may not both bid Nil"
    if rules.bidding == Bidding.TEAM and bid + partners_bid > rules.tricks:
        return "a contract can't be more than the books in a hand"
    if partners_bid != NO_BID and bid + partners_bid < rules.minimum_bid:
        if rules.bidding == Bidding.TEAM:
            return "a contract must be at least board, which is {minimum}"
        return "the partners' bids must add up to at least {minimum}"
    return ""


def cards_passed(rules: Rules, stake: int) -> int:
    """How many a Nil gives its partner, and gets back. The stake is 2 for a Blind Nil."""
    if stake > 1 and rules.exchange:
        return max(rules.nil_pass, PASSED_CARDS)
    return rules.nil_pass if stake else 0
