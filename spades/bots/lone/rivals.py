"""What each lone player's tricks are worth to each of the others."""

from spades.analysis.odds import hand_result
from spades.scoring import UNBID, may_end
from spades.view import View

LEADERS_SHARE = 3  # The leader's points count this many times another rival's.
MATCH_POINTS = 120  # What ending the match, as its winner or not, adds or takes away.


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
        results = [[self._result(seat, won) for won in tricks] for seat in seats]
        self._scores = [[score for score, _ in row] for row in results]
        self.points = [[points for _, points in row] for row in results]
        """By seat, then by tricks won, with each bag bearing its share of the penalty."""

    def _result(self, seat: int, won: int) -> tuple[int, float]:
        view, rules = self._view, self._view.rules
        stake = view.board.nil_stake(seat)
        points, bags = hand_result(rules, (self.bids[seat], 0), (stake, 0), (won, 0))
        penalty = (view.bags[seat] + bags) // rules.bag_limit * rules.bag_penalty
        charged = points - bags * rules.bag_penalty / rules.bag_limit
        return view.scores[seat] + points - penalty, charged

    def cost_of_a_set(self, seat: int) -> float:
        bid = self.bids[seat]
        return self.points[seat][bid] - self.points[seat][bid - 1] if bid > 0 else 0.0

    def outcome(self, seat: int, won: list[int]) -> float:
        """What the hand is worth to a seat if it ends with these tricks."""
        value = self.points[seat][won[seat]]
        for concern, points, tricks in zip(self.concern[seat], self.points, won, strict=True):
            value -= concern * points[tricks]
        scores = [row[tricks] for row, tricks in zip(self._scores, won, strict=True)]
        best, view = max(scores), self._view
        if scores.count(best) == 1 and may_end(view.rules, best, min(scores), view.hands_left - 1):
            value += MATCH_POINTS if scores[seat] == best else -MATCH_POINTS
        return value
