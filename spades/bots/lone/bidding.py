"""A lone player's tactics for bidding."""

from itertools import pairwise

from spades.analysis.bits import TRUMPS, codes_for, sure_trumps
from spades.analysis.odds import Outcome, hand_result, logistic, standing_after, worth
from spades.analysis.position import standing_of
from spades.analysis.valuation import lone_holding, weights_for
from spades.bots.tactic import Tactic, first_that_applies, tactic
from spades.scoring import POINTS_PER_TRICK, may_end
from spades.view import View

SPREAD_PER_TRICK = 0.042  # Logistic scale of my tricks about their estimate, per trick in the hand.
BOLDNESS = 0.2  # Tricks added to the estimate, which comes from hands that ducked once made.
NIL_TRICKS = 2  # What a failed Nil usually takes.
RIVAL_MAKES = 0.8
WORTH_STRETCHING = 5


class LoneAuction:
    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.rules
        holding, weights = lone_holding(view), weights_for(view.rules)
        self.tricks = weights.expected_tricks(holding) + BOLDNESS
        spades = holding.hand[TRUMPS]
        out = holding.deck[TRUMPS] & ~spades & ~codes_for(view.rules).masks(view.discarded)[TRUMPS]
        legal = [bid for bid in view.legal_moves if isinstance(bid, int)]
        self.bids = [bid for bid in legal if bid >= sure_trumps(spades, out)] or legal[-1:]
        self.nil_chance = weights.nil_chance(holding)

    def trick_chances(self) -> list[float]:
        """Of taking none, one, two and so on."""
        spread, most = SPREAD_PER_TRICK * self.rules.tricks, self.rules.tricks
        at_most = [logistic((won + 0.5 - self.tricks) / spread) for won in range(most)]
        return [high - low for low, high in pairwise([0.0, *at_most, 1.0])]

    def outcomes(self, bid: int) -> list[tuple[float, Outcome]]:
        """Each way that the hand may go for this bid: its chance, and its outcome."""
        rules, stake = self.rules, int(bid == 0 and self.rules.nil_value > 0)
        chances = {0: self.nil_chance, NIL_TRICKS: 1 - self.nil_chance}
        if not stake:
            chances = dict(enumerate(self.trick_chances()))
        return [
            (chance, hand_result(rules, (bid, 0), (stake, 0), (won, 0), False))
            for won, chance in chances.items()
        ]

    def points(self, bid: int) -> float:
        bag_cost, total = self.rules.bag_penalty / self.rules.bag_limit, 0.0
        for chance, (points, bags, _) in self.outcomes(bid):
            total += chance * (points - bag_cost * bags)
        return total

    def prospects(self, bid: int, rivals_points: int) -> float:
        """What the bid is worth in the race with my best-placed rival."""
        now, total = standing_of(self.view), 0.0
        for chance, mine in self.outcomes(bid):
            for share, theirs in (RIVAL_MAKES, rivals_points), (1 - RIVAL_MAKES, -rivals_points):
                after = standing_after(now, mine, (theirs, 0, int(theirs < 0)), 0)
                total += chance * share * worth(now, after)
        return total


@tactic("This table leaves me one sensible bid.")
def forced_bid(at: LoneAuction) -> int | None:
    return at.bids[0] if len(at.bids) == 1 else None


@tactic("The match may end this hand, so I make the bid that wins it most often.")
def bid_for_the_match(at: LoneAuction) -> int | None:
    view, rules = at.view, at.rules
    rival = max((s for s in range(rules.seats) if s != view.seat), key=view.scores.__getitem__)
    bid = view.board.bids[rival]
    theirs = POINTS_PER_TRICK * (rules.tricks // rules.seats if bid is None else bid)
    theirs += rules.nil_value * view.board.nil_stake(rival)
    highest = max(view.scores[rival] + theirs, view.scores[view.seat] + round(at.tricks + 2) * 10)
    is_on_last_set = 0 < rules.set_limit <= max(view.sets, default=0) + 1
    if not (is_on_last_set or may_end(rules, highest, min(view.scores), view.hands_left - 1)):
        return None
    prospects = {bid: at.prospects(bid, theirs) for bid in at.bids}
    best, plain = max(prospects, key=prospects.__getitem__), max(at.bids, key=at.points)
    return best if prospects[best] > prospects[plain] + WORTH_STRETCHING else None


@tactic("I should be able to lose every trick, even with nobody to cover me.")
def lone_nil(at: LoneAuction) -> int | None:
    return 0 if at.rules.nil_value and max(at.bids, key=at.points) == 0 else None


@tactic(
    "I bid the tricks that I expect from my high cards, spades and short suits.",
    in_public="I bid the tricks that I expect to take.",
)
def count_winners(at: LoneAuction) -> int | None:
    return max(at.bids, key=at.points)


TACTICS = (forced_bid, bid_for_the_match, lone_nil, count_winners)


def choose_bid(view: View) -> tuple[int, Tactic[LoneAuction]]:
    return first_that_applies(TACTICS, LoneAuction(view))
