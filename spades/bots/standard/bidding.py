"""Tactics for bidding. The first that applies chooses the bid."""

from spades.analysis.odds import match_in_reach
from spades.analysis.position import PARTNER, Position
from spades.bidding import NO_BID
from spades.bots.standard.auction import Auction
from spades.bots.tactic import Tactic, first_that_applies, tactic
from spades.rules.ways import Bidding
from spades.scoring import POINTS_PER_TRICK

BAG_BOLDNESS = 0.2  # Tricks added to the count when a bag penalty is near.
WORTH_STRETCHING = 6  # Points that a bid for the match must gain over the plain one...
WORTH_ADAPTING = 1.5  # ...and that one for a house rule must.
SUICIDE_BAR = 0.03  # The chance at which a Nil of mine is a better bet than partner's...
SUICIDE_BAR_PER_TRICK = 0.05  # ...which rises with the tricks that I could cover it with.


def _better_than(at: Auction, plain: int, options: list[int], by: float) -> int | None:
    prospects = {bid: at.prospects(bid) for bid in dict.fromkeys([plain, *options])}
    best = max(prospects, key=prospects.__getitem__)
    return best if prospects[best] > prospects[plain] + by else None


def _within_reach(at: Auction, bids: list[int]) -> list[int]:
    return [bid for bid in bids if bid == 0 or abs(bid - at.tricks) < 3.5]


@tactic("This table leaves me one sensible bid.")
def forced_bid(at: Auction) -> int | None:
    is_forced = len(at.bids) == 1 and at.rules.bidding != Bidding.FREE
    return at.bids[0] if is_forced or not at.numbers else None


@tactic(
    "I added my own books to partner's, and named the contract that should pay best.",
    in_public="I added my books to partner's, and left us a little room.",
)
def close_the_contract(at: Auction) -> int | None:
    if not at.rules.has_talk:
        return None
    plain = at.nearest(at.tricks)
    margin = WORTH_STRETCHING if match_in_reach(at.position.standing) else WORTH_ADAPTING
    better = _better_than(at, plain, _within_reach(at, at.numbers), margin)
    return plain if better is None else better


@tactic("I weighed Nil against bidding my spades, and this should score more.")
def nil_or_spades(at: Auction) -> int | None:
    return max(at.bids, key=at.prospects) if at.rules.bidding == Bidding.WHIZ else None


@tactic("One of us must bid Nil, and my hand looks the better one for it.")
def take_the_nil(at: Auction) -> int | None:
    bar = SUICIDE_BAR + SUICIDE_BAR_PER_TRICK * at.tricks
    return 0 if at.rules.bidding == Bidding.SUICIDE and at.nil_chance > bar else None


@tactic("The match may end this hand, so I make the bid that wins it most often.")
def bid_for_the_match(at: Auction) -> int | None:
    if not match_in_reach(at.position.standing):
        return None
    plain = 0 if at.nil_is_sound else at.nearest(at.tricks)
    options = at.numbers if at.rules.bidding == Bidding.SUICIDE else at.bids
    return _better_than(at, plain, _within_reach(at, options), WORTH_STRETCHING)


@tactic("I should be able to lose every trick, with partner's help.")
def bid_nil(at: Auction) -> int | None:
    return 0 if at.nil_is_sound else None


@tactic("With this table's scoring, that bid should pay better than the usual one.")
def bid_for_the_scoring(at: Auction) -> int | None:
    rules = at.rules
    bags_as_usual = rules.bag_penalty == POINTS_PER_TRICK * rules.bag_limit
    if bags_as_usual and not (rules.set_cost or rules.ten_for_200):
        return None
    if at.position.bids[PARTNER] == NO_BID:  # Partner will adapt, and needs a plain bid to go on.
        return None
    return _better_than(at, at.nearest(at.tricks), _within_reach(at, at.numbers), WORTH_ADAPTING)


@tactic(
    "We are close to a bag penalty, so I bid my doubtful trick too.",
    in_public="We are close to a bag penalty, so I bid to the full.",
)
def bid_up_for_bags(at: Auction) -> int | None:
    bolder = at.nearest(at.tricks + BAG_BOLDNESS)
    is_near = at.rules.bag_penalty and at.rules.bag_limit - at.position.standing.our_bags <= 2
    return bolder if is_near and bolder != at.nearest(at.tricks) else None


@tactic(
    "I bid the tricks that I expect from my high cards, spades and short suits.",
    in_public="I bid the tricks that I expect to take.",
)
def count_winners(at: Auction) -> int | None:
    return at.nearest(at.tricks)


TACTICS = (
    forced_bid,
    close_the_contract,
    nil_or_spades,
    take_the_nil,
    bid_for_the_match,
    bid_nil,
    bid_for_the_scoring,
    bid_up_for_bags,
    count_winners,
)


def choose_bid(position: Position) -> tuple[int, Tactic[Auction]]:
    return first_that_applies(TACTICS, Auction(position))
