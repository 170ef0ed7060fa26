"""What each lone player's tricks are worth to each of the others."""

from spades.analysis.odds import hand_result
from spades.scoring import UNBID
from spades.view import View

LEADERS_SHARE = 3  # The leader's points count this many times another rival's.


class Rivals:
    def __init__(self, view: View) -> None:
        self._view, board, seats = view, view.board, range(view.rules.seats)
        self.bids = [bid or 0 if board.has_bidding else UNBID for bid in board.bids]
        best = max(view.scores)
        self.leader = view.scores.index(best) if view.scores.count(best) == 1 else None
        shares = [LEADERS_SHARE if seat == self.leader else 1 for seat in seats]
        self.concern = [
            [0 if them == me else shares[them] / (sum(shares) - shares[me]) for them in seats]
            for me in seats
        ]
        """By seat, then by rival: how much of a point of theirs it counts against its own."""
        tricks = range(view.rules.tricks + 2)
        self.points = [[self._points(seat, won) for won in tricks] for seat in seats]
        """By seat, then by tricks won, with each bag bearing its share of the penalty."""

    def _points(self, seat: int, won: int) -> float:
        view, rules = self._view, self._view.rules
        stake = view.board.nil_stake(seat)
        points, bags, _ = hand_result(rules, (self.bids[seat], 0), (stake, 0), (won, 0), False)
        return points - bags * rules.bag_penalty / rules.bag_limit

    def cost_of_a_set(self, seat: int) -> float:
        bid = self.bids[seat]
        return self.points[seat][bid] - self.points[seat][bid - 1] if bid > 0 else 0.0
