"""What a partner's hand is worth, and what each bid would make of it."""

from functools import cached_property

from spades.analysis.choices import USUAL_BID, sensible_bids
from spades.analysis.odds import logistic, worth
from spades.analysis.position import (
    LEFT,
    PARTNER,
    RIGHT,
    THEM,
    US,
    BySeat,
    Position,
    final_standing,
    stake_of,
)
from spades.analysis.valuation import Holding, holding_with, weights_for
from spades.bidding import NO_BID
from spades.rules.ways import Bidding

CAUTION = 0.8  # A set costs far more than a bag, so a bid is the count less this margin.
CAUTION_PER_TRICK = 0.07  # A larger contract loses more, so it takes more margin than a usual one.
NIL_CAUTION = 0.3  # More margin again, to have tricks to spend on chasing a Nil.
TEAM_CAUTION = 0.3  # Off the count in team bidding, where only one partner leaves a margin.
PASSING_CAUTION = 0.6  # With two cards to pass, the count banks on an opposing Nil.
NIL_EDGE = 0.03  # How far over even a Nil's chance must be, when it is worth 100...
NIL_EDGE_PER_TRICK = 0.06  # ...plus this for each trick that it throws away...
NIL_EDGE_BESIDE_NIL = 0.2  # ...and this when partner is on Nil too.
NIL_FAILURE = (0.0, 0.2, 0.5)  # How often another seat's Nil fails, by its stake.
TRICK_SPREAD = 0.62  # Logistic scale of a side's tricks about their estimate.

_SEATS = {LEFT: "left", PARTNER: "partner", RIGHT: "right"}


def holding_of(position: Position) -> Holding:
    heard, now = [], position.standing
    for seat, name in _SEATS.items():
        # A blind bid says nothing of the cards, and an ordinary zero is no Nil.
        is_blind = position.stakes[seat] > 1 or (now.blind < 0 and seat != PARTNER)
        if (bid := position.bids[seat]) != NO_BID and not is_blind:
            heard.append(f"{name} bid {min(bid, 7) or 1 - position.stakes[seat]}")
    if now.rules.has_talk:
        heard += [f"{position.possibles[US]} possibles from partner"]
        heard += [f"{position.possibles[THEM]} possibles against"] * (position.order > 1)
    return holding_with(now.rules, position.hand, heard)


class Auction:
    def __init__(self, position: Position) -> None:
        self.position, self.rules = position, position.standing.rules
        self.bids = sensible_bids(position)
        self.numbers = [bid for bid in self.bids if not stake_of(position, bid)]
        weights, holding = weights_for(self.rules), holding_of(position)
        self.tricks = weights.expected_tricks(holding) - TEAM_CAUTION * self.rules.has_talk
        if self.rules.nil_pass > 1 and not (position.stakes[LEFT] or position.stakes[RIGHT]):
            self.tricks -= PASSING_CAUTION
        self.nil_chance = weights.nil_chance(holding) if self.bids != self.numbers else 0.0

    def nearest(self, tricks: float) -> int:
        """The ordinary bid closest to that many tricks, after the margin of safety."""
        stakes = self.position.stakes
        faces_nil = bool(stakes[LEFT] or stakes[RIGHT]) or self.rules.bidding == Bidding.SUICIDE
        aim = tricks - CAUTION - CAUTION_PER_TRICK * (tricks - USUAL_BID) - NIL_CAUTION * faces_nil
        return min(self.numbers, key=lambda bid: abs(bid - aim))

    @cached_property
    def nil_is_sound(self) -> bool:
        edge = NIL_EDGE + NIL_EDGE_PER_TRICK * self.tricks
        edge += NIL_EDGE_BESIDE_NIL * (self.position.stakes[PARTNER] > 0)
        return (self.nil_chance - 0.5) * self.rules.nil_value > 100 * edge

    def prospects(self, bid: int) -> float:
        """What the hand is worth after this bid, over all the ways that the tricks may fall."""
        position = self.position
        fair_share = max(round((13 - self.tricks) / 3 - CAUTION), 1)
        left, partner, right = (
            fair_share if made == NO_BID else made for made in position.bids[1:]
        )
        stakes = (stake_of(position, bid), *position.stakes[1:])
        # Once partner has bid, the count takes in partner's likely overtricks. Beside a Nil,
        # about half of the tricks that it gives up go to partner.
        mean = partner + (0.5 * self.tricks if stakes[0] else self.tricks)
        mean += CAUTION * (position.bids[PARTNER] == NO_BID)
        failures = [1 - self.nil_chance if stakes[0] else 0.0]
        failures += [NIL_FAILURE[stake] for stake in stakes[1:]]
        value = reached = 0.0
        for ours in range(14):
            at_most = logistic((ours + 0.5 - mean) / TRICK_SPREAD) if ours < 13 else 1.0
            if at_most - reached > 0.002:
                bids = (bid, left, partner, right)
                value += (at_most - reached) * self._worth(bids, stakes, ours, failures)
                reached = at_most
        return value

    def _worth(self, bids: BySeat, stakes: BySeat, ours: int, failures: list[float]) -> float:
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
                if not (stakes[side] and stakes[side + 2]):
                    won[side + 2 if stakes[side] else side] = tricks
            final = final_standing(now, bids, stakes, (won[0], won[1], won[2], won[3]))
            value += chance * worth(now, final)
        return value
