"""The last tricks, counted exactly: best play by all, for one layout of the unseen cards."""

from collections.abc import Callable

from spades.analysis.bits import NO_CARD, RANKS, SUITS, TRUMPS
from spades.analysis.odds import Standing, margin, verdict
from spades.analysis.old_layouts import Layout, Layouts, as_one_mask
from spades.analysis.position import ME, Position, final_standing
from spades.board import breaks_spades

MATCH_POINTS = 1000  # More than any endgame can swing, so that the match always counts first.
COUNTED_TRICKS, EVERY_LAYOUT = 2, 90  # Two tricks' cards can lie in 90 ways at most.

_BEYOND = 10**9


def _match_then_margin(final: Standing) -> int:
    return verdict(final) * MATCH_POINTS + round(margin(final))


class Endgame:
    """Values cards in one position, with two tricks or more to go. Layouts share their work."""

    def __init__(
        self, position: Position, value: Callable[[Standing], int] = _match_then_margin
    ) -> None:
        self._position, self._value = position, value
        self._mine = as_one_mask(position.hand)
        self._a_lead_breaks = breaks_spades(position.standing.rules, TRUMPS, TRUMPS)
        self._outcomes: dict[int, int] = {}
        self._solved: dict[tuple[int, ...], int] = {}

    def values(self, layout: Layout, cards: list[int]) -> list[int]:
        """For each card, the value of the final standing."""
        now, hands = self._position, [self._mine, *layout]
        trick = (now.order, now.led_suit, now.best_card, now.best_seat, 0, now.spades_broken)
        return [self._best(hands, ME, 1 << card, *trick, -_BEYOND, _BEYOND) for card in cards]

    def _outcome(self, taken: int) -> int:
        """`taken` counts the tricks won during the search, four bits to a seat."""
        if taken not in self._outcomes:
            now = self._position
            a, b, c, d = (won + (taken >> 4 * seat & 15) for seat, won in enumerate(now.won))
            final = final_standing(now.standing, now.bids, now.stakes, (a, b, c, d))
            self._outcomes[taken] = self._value(final)
        return self._outcomes[taken]

    def _next_trick(self, hands: list[int], leader: int, taken: int, broken: int) -> int:
        cards = hands[leader]
        if not cards & cards - 1:
            return self._outcome(taken + (1 << 4 * _last_winner(hands, leader)))
        key = (*hands, leader, taken, broken)
        if key not in self._solved:
            leads = cards if broken else cards & ~SUITS[TRUMPS] or cards
            self._solved[key] = self._best(
                hands, leader, leads, 0, -1, NO_CARD, -1, taken, broken, -_BEYOND, _BEYOND
            )
        return self._solved[key]

    def _best(
        self,
        hands: list[int],
        seat: int,
        options: int,
        order: int,
        led: int,
        best_card: int,
        best_seat: int,
        taken: int,
        broken: int,
        floor: int,
        ceiling: int,
    ) -> int:
        """Alpha-beta within one trick. The state is spread over arguments for speed."""
        held, after = hands[seat], (seat + 1) % 4
        rivals = hands[after] | hands[seat - 2] | hands[seat - 1] | (order and 1 << best_card)
        while options and floor < ceiling:
            card = options.bit_length() - 1
            suit = card // RANKS
            # Skip the cards that are equal to this one: those above the next rival in its suit.
            options &= (1 << max((rivals & (1 << card) - 1).bit_length(), suit * RANKS)) - 1
            lead = led if order else suit
            wins = not order or (card > best_card if suit == best_card // RANKS else suit == TRUMPS)
            top, winner = (card, seat) if wins else (best_card, best_seat)
            is_broken = broken or (suit == TRUMPS and (lead != TRUMPS or self._a_lead_breaks))
            hands[seat] = held ^ 1 << card
            if order == 3:
                value = self._next_trick(hands, winner, taken + (1 << 4 * winner), is_broken)
            else:
                replies = hands[after] & SUITS[lead] or hands[after]
                value = self._best(
                    hands,
                    after,
                    replies,
                    order + 1,
                    lead,
                    top,
                    winner,
                    taken,
                    is_broken,
                    floor,
                    ceiling,
                )
            if seat % 2:
                ceiling = min(ceiling, value)
            else:
                floor = max(floor, value)
        hands[seat] = held
        return ceiling if seat % 2 else floor


def _last_winner(hands: list[int], leader: int) -> int:
    """Who takes the last trick. Trumps have the highest codes."""
    contenders = SUITS[TRUMPS] | SUITS[(hands[leader].bit_length() - 1) // RANKS]
    a, b, c, d = hands
    return hands.index(max(a & contenders, b & contenders, c & contenders, d & contenders))


def card_values(position: Position, cards: list[int], most_layouts: int) -> list[list[int]]:
    """For each card, its value in each of that many layouts."""
    endgame = Endgame(position)
    rows = [endgame.values(layout, cards) for layout in Layouts(position).spread(most_layouts)]
    return [[row[at] for row in rows] for at in range(len(cards))]
