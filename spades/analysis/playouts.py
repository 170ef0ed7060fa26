"""Playing a hand out quickly, with each seat choosing by a small network from what it can see.

The network's input is a sum of parts that recur, such as one suit's cards, so each part is added
up once and remembered.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from spades.analysis import glance
from spades.analysis.bits import RANKS, TRUMPS
from spades.analysis.small_network import EMPTY, Rows, SmallNetwork, score, shipped
from spades.analysis.stakes import Stakes
from spades.analysis.state import OWN_CARDS, State, run_starts
from spades.rules import Rules

PARTNERS_FILE, NIL_FILE, LONE_FILE = "partners.bin", "nil.bin", "lone.bin"
_REMEMBERED, _REMEMBERED_CHOICES = 3000, 10_000  # At about 500 bytes each.
_KINDS = [[glance.kind_of(suit, led < 4, led) for suit in range(4)] for led in range(5)]
"""By the suit led, with a lead last, and then by the suit played."""
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def network_file(rules: Rules, *, for_a_nil: bool = False) -> str:
    if not rules.has_partners:
        return LONE_FILE
    return NIL_FILE if for_a_nil else PARTNERS_FILE


def _added(rows: Rows, add: Callable[..., None], *facts: object) -> int:
    indices: list[int] = []
    add(*facts, indices)
    return rows.total(indices)


def _as_mask(own: bytes) -> int:
    return int(b"0" + own[::-1].translate(_AS_DIGITS), 2)


def _suit(rows: Rows, start: int, own: bytes) -> int:
    return _added(rows, glance.add_suit, start, _as_mask(own), len(own))


class _Parts:
    """Those that are the same in every hand."""

    def __init__(self, network: SmallNetwork) -> None:
        self._network, remember = network, lru_cache(_REMEMBERED)
        self.side_suit = remember(partial(_suit, network.inputs, glance.SUITS))
        self.trumps = remember(partial(_suit, network.inputs, glance.SUITS + glance.SUIT_SIZE))
        self.trick = remember(self._trick)
        self.suit_voids = remember(partial(_added, network.traits, glance.add_suit_voids))
        self.cards = lru_cache(_REMEMBERED_CHOICES)(self._cards)
        # Many choices share each of these, which keeps a choice small.
        self._card, self._cards_suit = cache(network.traits.total), remember(self._suit_traits)

    def _cards(self, kind: int, own: bytes, bar: int) -> tuple[int, list[tuple[int, int]]]:
        """The traits that the suit's cards share, then each distinct card's index and its own."""
        mine, cards = _as_mask(own), []
        for index in run_starts(own, bar):
            traits: list[int] = []
            glance.add_card(kind, mine, len(own), bar, index, traits)
            cards.append((index, self._card(tuple(traits))))
        return self._cards_suit(kind, mine, len(own)), cards

    def _suit_traits(self, kind: int, mine: int, live: int) -> int:
        return _added(self._network.traits, glance.add_cards_suit, kind, mine, live)

    def _trick(self, seats: int, seat: int, trump_voids: int, *trick: int) -> int:
        order, best_seat, led, best_suit, led_voids = trick or (0,) * 5
        indices: list[int] = []
        glance.add_voids(seats, seat, order, trump_voids, led_voids, indices)
        glance.add_trick(seats, order, (seat - best_seat) % seats, led, best_suit, indices)
        return self._network.inputs.total(indices)


_parts_of = cache(_Parts)


class Playouts:
    """For hands with the same stakes."""

    def __init__(self, stakes: Stakes, *, for_a_nil: bool = False) -> None:
        network = shipped(network_file(stakes.rules, for_a_nil=for_a_nil))
        self._stakes, self._inputs, self._parts = stakes, network.inputs, _parts_of(network)
        self._goals: dict[tuple[int, int], int] = {}
        self._prices: dict[tuple[int, int, int], int] = {}
        self._endings: dict[tuple[object, ...], int] = {}

    def ending(self, state: State) -> int:
        """The tricks at the end, as `State.won`. The state is used up.

        Two moves on one layout often lead to the same later trick, so each is remembered.
        """
        suits, play, passed = state.suits, state.play, []
        while state.left > 1 or state.order:
            seat = state.turn
            if state.special and (club := state.club_owed()) >= 0:
                play(club)
                continue
            if not state.order:
                key = (*suits, *state.voids, seat, state.won, state.broken)
                if won := self._endings.get(key):
                    break
                passed.append(key)
            elif (count := (led := suits[state.led]).count(seat)) > 0:
                lowest = led.index(seat)
                is_one_run = led.rindex(seat) - lowest < count
                if is_one_run and not lowest < state.bar_in(state.led) < lowest + count:
                    play(state.led * RANKS + lowest)
                    continue
            play(max(self.scores(state))[1])
        else:
            won = state.after_last_trick()
        for key in passed:
            self._endings[key] = won
        return won

    def scores(self, state: State) -> list[tuple[int, int]]:
        """The network's score for each of `state.options()`, with its place."""
        parts, seat, seats, voids = self._parts, state.turn, state.seats, state.voids
        order, led, mine = state.order, state.led, OWN_CARDS[seat]
        clubs, diamonds, hearts, spades = state.suits
        clubs, diamonds = clubs.translate(mine), diamonds.translate(mine)
        hearts, spades = hearts.translate(mine), spades.translate(mine)
        if order:
            trick = parts.trick(
                seats, seat, voids[TRUMPS], order, state.best_seat, led, state.best_suit, voids[led]
            )
        else:
            trick = parts.trick(seats, seat, voids[TRUMPS])
        goal = self._goals.get((seat, state.won)) or self._goal(seat, state.won, state.left)
        side_suit = parts.side_suit
        total = goal + trick + side_suit(clubs) + side_suit(diamonds) + side_suit(hearts)
        total += parts.trumps(spades)
        scores, own, kinds = [], (clubs, diamonds, hearts, spades), _KINDS[led if order else -1]
        for suit in state.playable_suits():
            if 1 in own[suit]:
                in_suit, cards = parts.cards(kinds[suit], own[suit], state.bar_in(suit))
                in_suit += total + parts.suit_voids(seats, seat, voids[suit], kinds[suit])
                for index, traits in cards:
                    scores.append((score(in_suit + traits), suit * RANKS + index))
        return scores

    def _goal(self, seat: int, won: int, left: int) -> int:
        stakes, side = self._stakes, seat % self._stakes.rules.sides
        key = side, glance.worst_ending(stakes, side, won, left), left
        if key not in self._prices:
            self._prices[key] = EMPTY + _added(self._inputs, glance.add_prices, stakes, *key)
        contracts = _added(self._inputs, glance.add_contracts, stakes, seat, won, left)
        goal = self._goals[seat, won] = self._prices[key] + contracts
        return goal
