"""Whether the next trick is worth having, given the contracts, the bags and the match."""

from functools import cached_property

from spades.analysis.bits import TRUMPS, above, highest
from spades.analysis.odds import Standing, bags_are_free, logistic, verdict, worth
from spades.analysis.position import LEFT, ME, PARTNER, RIGHT, Position, final_standing
from spades.bots.counting import Count
from spades.scoring import UNBID
from spades.view import View

SPREAD_PER_TRICK = 0.075  # Per trick left: the logistic scale of our tricks about the estimate.
IDLE_SHARE = 0.2  # Per trick left: what a seat wins even with its bid made.
TOP_CARD_TRICKS = (0.7, 0.3, 0.15)  # By how many unseen cards outrank it.
LONG_TRUMP_TRICKS = 0.75
SHORT_TRUMP_TRICKS = 0.3
LATE_ROUND_SHARE = 0.5  # What is left of a top card's worth when the suit may not last.
PRESSING = 40  # Points at which a trick matters as much as it can.
WORTH_TAKING = 12  # Points: a trick worth more than this is wanted, whatever else is true.


class Situation(Count):
    """The count, and what is at stake."""

    def __init__(self, position: Position, view: View | None = None) -> None:
        super().__init__(position)
        self.view = view

    @cached_property
    def likely_winners(self) -> float:
        """The tricks that my cards should take from here, if I try."""
        tricks = self.sure_spades + 0.0
        unsure = self.length(TRUMPS) - self.sure_spades
        long = min(max(self.extra_spades, 0), unsure)
        tricks += LONG_TRUMP_TRICKS * long + SHORT_TRUMP_TRICKS * (unsure - long)
        for suit in range(TRUMPS):
            mine, safe = self.position.hand[suit], 1 - self.enemy_ruff_chance(suit)
            for earlier in range(min(self.length(suit), 3)):
                rank = highest(mine)
                mine ^= 1 << rank
                higher = above(self.position.unseen[suit], rank)
                rounds_fit = 3 * (earlier + higher) < self.out(suit) - 1 or not self.out(TRUMPS)
                if higher < min(len(TOP_CARD_TRICKS), self.length(suit) - earlier):
                    lasts = 1 if rounds_fit else LATE_ROUND_SHARE
                    tricks += TOP_CARD_TRICKS[higher] * safe * lasts
        return tricks

    @cached_property
    def expected_tricks(self) -> float:
        """The tricks that our contract should get from here. Bids show the others' strength."""
        idle = IDLE_SHARE * self.tricks_left
        claim = [self.owed(s) + idle if self.helps(s) else 0.01 for s in range(4)]
        mine = min(self.likely_winners, self.tricks_left) if self.helps(ME) else 0
        partners_share = claim[PARTNER] / (claim[LEFT] + claim[PARTNER] + claim[RIGHT])
        return mine + (self.tricks_left - mine) * partners_share

    @cached_property
    def trick_value(self) -> float:
        """What our side gains, in points, by taking this trick and not leaving it."""
        left = self.tricks_left
        later = self.expected_tricks / left * (left - 1)
        spread = SPREAD_PER_TRICK * left
        value = reached = 0.0
        first, last = max(int(later) - 2, 0), min(int(later) + 3, left - 1)
        without = self.worth_with(first)
        for tricks in range(first, last + 1):
            at_most = logistic((tricks + 0.5 - later) / spread) if tricks < last else 1.0
            with_it = self.worth_with(tricks + 1)
            value += (at_most - reached) * (with_it - without)
            reached, without = at_most, with_it
        return value

    @cached_property
    def urgency(self) -> float:
        """How much this trick matters, from 0 to 1."""
        return min(max(self.trick_value / PRESSING, 0), 1)

    @property
    def free_tricks(self) -> int:
        """The tricks left that will be somebody's bags. Where bags do no harm, at most one."""
        free = self.tricks_left - self.we_need - self.they_need
        is_harmless = bags_are_free(self.position.standing.rules) or self.position.bids[ME] == UNBID
        return min(free, 1) if is_harmless else free

    @property
    def contract_is_open(self) -> bool:
        return 0 < self.we_need <= self.tricks_left

    @property
    def must_win_more(self) -> bool:
        """Whether the contract needs tricks from me beyond those that my spades are sure of."""
        is_short = self.contract_is_open and self.we_need > self.sure_spades
        return is_short and self.helps(ME)

    @cached_property
    def winning_loses_the_match(self) -> bool:
        """Whether, unless a Nil fails, the match is lost if they don't take every trick left."""
        if any(seat in self.yet_to_play for seat in self.opposing_nils):
            return False  # Breaking the Nil in this trick is another way out.
        if any(verdict(self.final_with(more + 1)) >= 0 for more in range(self.tricks_left)):
            return False
        return verdict(self.final_with(0)) >= 0

    @cached_property
    def wants_tricks(self) -> bool:
        if self.winning_loses_the_match:
            return False
        rules = self.position.standing.rules
        if self.must_win_more or bags_are_free(rules) or self.trick_value > WORTH_TAKING:
            return True
        if not rules.bag_penalty:  # The weights below are for bags that cost about a trick.
            return self.trick_value > -0.5
        # A bag is worth the risk while a set is in sight, or if it is won with a sure trick.
        score = 0.12 * self.trick_value - 2.4 * self.is_last - 4
        score += 3 * (self.they_need > 0) + 4.3 * (self.they_need > 0 and self.free_tricks <= 1)
        score += 3.3 * (len(self.winners) > 0 and self.spends_a_sure_spade(self.winners[0]))
        return score > 0

    def can_spare_a_trick(self, price: float) -> bool:
        """Whether to give up this trick for a chance at a Nil that is worth `price` points."""
        is_tight = self.contract_is_open and self.tricks_left - self.we_need <= 1
        return not (is_tight and self.helps(ME)) and self.trick_value < price

    def worth_with(self, ours: int) -> float:
        return worth(self.position.standing, self.final_with(ours))

    def final_with(self, ours: int) -> Standing:
        """The standing if our side takes that many more tricks, and no Nil takes any."""
        position, won = self.position, list(self.position.won)
        won[ME if self.helps(ME) or not self.helps(PARTNER) else PARTNER] += ours
        won[LEFT if self.helps(LEFT) else RIGHT] += self.tricks_left - ours
        tricks = (won[0], won[1], won[2], won[3])
        return final_standing(position.standing, position.bids, position.stakes, tricks)
