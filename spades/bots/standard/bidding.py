"""Tactics for bidding. The first that applies chooses the bid."""

from functools import cached_property

from spades.bots.choices import sensible_bids
from spades.bots.odds import Standing, logistic, worth
from spades.bots.position import NO_BID, PARTNER, Position, final_standing
from spades.bots.standard.tactic import Tactic, first_that_applies, tactic
from spades.bots.standard.valuation import Weights

CAUTION = 0.8  # A set costs far more than a bag, so a bid is the count less this margin.
NIL_CAUTION = 0.35  # More margin, to have tricks to spend on covering or chasing a Nil.
BAG_BOLDNESS = 0.2  # Tricks added to the count when a bag penalty is near.
NIL_BAR = 0.66  # The chance that a Nil needs...
NIL_BAR_PER_TRICK = 0.03  # ...plus this for each trick that it throws away...
NIL_BAR_BESIDE_NIL = 0.1  # ...and this when partner is on Nil too.
TRICK_SPREAD = 0.62  # Logistic scale of a side's tricks about their estimate.
MATCH_IN_REACH = 140  # Points from the target at which one hand may decide the match.
WORTH_STRETCHING = 6  # Points that a bid for the match must gain over the plain one.


def match_in_reach(now: Standing) -> bool:
    return max(now.ours, now.theirs) >= now.target - MATCH_IN_REACH


class Auction:
    """What the hand is worth, and what each bid would make of it."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.position = position
        self.bids = sensible_bids(position)
        self.tricks = weights.expected_tricks(position)
        self.nil_chance = weights.nil_chance(position) if 0 in self.bids else 0.0

    def nearest(self, tricks: float) -> int:
        """The ordinary bid closest to that many tricks, after the margin of safety."""
        aim = tricks - CAUTION - NIL_CAUTION * (0 in self.position.bids)
        return min((bid for bid in self.bids if bid), key=lambda bid: abs(bid - aim))

    @cached_property
    def nil_is_sound(self) -> bool:
        bar = NIL_BAR + NIL_BAR_PER_TRICK * self.tricks
        return self.nil_chance > bar + NIL_BAR_BESIDE_NIL * (self.position.bids[PARTNER] == 0)

    def prospects(self, bid: int) -> float:
        """What the hand is worth after this bid, over all the ways that the tricks may fall."""
        fair_share = max(round((13 - self.tricks) / 3 - CAUTION), 1)
        left, partner, right = (
            fair_share if made == NO_BID else made for made in self.position.bids[1:]
        )
        # Once partner has bid, the count takes in partner's likely overtricks. Beside a Nil,
        # about half of the tricks that it gives up go to partner.
        mean = partner + (self.tricks if bid else 0.5 * self.tricks)
        mean += CAUTION * (self.position.bids[PARTNER] == NO_BID)
        failures = [1 - self.nil_chance if bid == 0 else 0.0]
        failures += [0.2 if made == 0 else 0.0 for made in (left, partner, right)]
        value = reached = 0.0
        for ours in range(14):
            at_most = logistic((ours + 0.5 - mean) / TRICK_SPREAD) if ours < 13 else 1.0
            if at_most - reached > 0.002:
                value += (at_most - reached) * self._worth(
                    (bid, left, partner, right), ours, failures
                )
                reached = at_most
        return value

    def _worth(self, bids: tuple[int, int, int, int], ours: int, failures: list[float]) -> float:
        outcomes = [(1.0, [0, 0, 0, 0])]
        for seat, failure in enumerate(failures):
            if failure:
                outcomes = [
                    (chance * share, [*won[:seat], taken, *won[seat + 1 :]])
                    for chance, won in outcomes
                    for share, taken in ((1 - failure, 0), (failure, 1))
                ]
        now, value = self.position.standing, 0.0
        for chance, won in outcomes:
            for side, tricks in enumerate((ours, 13 - ours)):
                if bids[side] or bids[side + 2]:
                    won[side if bids[side] else side + 2] = tricks
            value += chance * worth(
                now, final_standing(now, bids, (won[0], won[1], won[2], won[3]))
            )
        return value


@tactic("The match may end this hand, so I make the bid that wins it most often.")
def bid_for_the_match(at: Auction) -> int | None:
    if not match_in_reach(at.position.standing):
        return None
    plain = 0 if at.nil_is_sound else at.nearest(at.tricks)
    options = [bid for bid in at.bids if bid == 0 or abs(bid - at.tricks) < 3.5]
    prospects = {bid: at.prospects(bid) for bid in dict.fromkeys([plain, *options])}
    best = max(prospects, key=prospects.__getitem__)
    return best if prospects[best] > prospects[plain] + WORTH_STRETCHING else None


@tactic("I should be able to lose every trick, with partner's help.")
def bid_nil(at: Auction) -> int | None:
    return 0 if at.nil_is_sound else None


@tactic(
    "We are close to a bag penalty, so I bid my doubtful trick too.",
    in_public="We are close to a bag penalty, so I bid to the full.",
)
def bid_up_for_bags(at: Auction) -> int | None:
    now, bolder = at.position.standing, at.nearest(at.tricks + BAG_BOLDNESS)
    is_near = now.bag_penalty and now.bag_limit - now.our_bags <= 2
    return bolder if is_near and bolder != at.nearest(at.tricks) else None


@tactic(
    "I bid the tricks that I expect from my high cards, spades and short suits.",
    in_public="I bid the tricks that I expect to take.",
)
def count_winners(at: Auction) -> int | None:
    return at.nearest(at.tricks)


TACTICS = (bid_for_the_match, bid_nil, bid_up_for_bags, count_winners)


def choose_bid(position: Position, weights: Weights) -> tuple[int, Tactic[Auction]]:
    return first_that_applies(TACTICS, Auction(position, weights))
