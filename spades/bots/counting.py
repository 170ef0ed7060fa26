"""What a player who counts the cards can tell about the trick in play."""

from functools import cached_property
from math import prod

from spades.analysis.bits import (
    RANKS,
    TRUMPS,
    above,
    beats,
    below,
    highest,
    lowest,
    ranks,
    sure_trumps,
    top_of_run,
)
from spades.analysis.choices import distinct_cards
from spades.analysis.position import (
    LEFT,
    PARTNER,
    RIGHT,
    THEM,
    US,
    Position,
    helps,
    is_void,
    nil_alive,
    shortfall,
    tricks_left,
)

# The chance that one of `holders` players has none of `cards` cards that are shared among them.
_NONE_OF = {
    holders: [prod([1 - 1 / holders] * cards) for cards in range(RANKS + 1)]
    for holders in (1, 2, 3)
}

STILL_COMMON = 5  # With this many of a suit out, it will probably be led again.


def suit_of(card: int) -> int:
    return card // RANKS


def rank_of(card: int) -> int:
    return card % RANKS


class Count:
    """Cards are codes. Lists of them run from low to high within a suit, with trumps last."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.cards = distinct_cards(position)
        self.led_suit, self.best_card = position.led_suit, position.best_card
        self.is_leading, self.is_last = position.order == 0, position.order == 3
        self.is_void = not self.is_leading and not position.hand[self.led_suit]
        self.partner_is_winning = position.best_seat == PARTNER
        self.yet_to_play = range(LEFT, 4 - position.order)
        self.winners = [c for c in self.cards if self.is_leading or beats(c, self.best_card)]
        self.losers = [card for card in self.cards if card not in self.winners]
        self.trumps = [card for card in self.cards if suit_of(card) == TRUMPS]
        self.side_cards = [card for card in self.cards if suit_of(card) != TRUMPS]
        self.tricks_left = tricks_left(position)
        self.we_need = max(shortfall(position, US), 0)
        self.they_need = max(shortfall(position, THEM), 0)
        self.opposing_nils = [seat for seat in (LEFT, RIGHT) if nil_alive(position, seat)]

    def helps(self, seat: int) -> bool:
        return helps(self.position, seat)

    def length(self, suit: int) -> int:
        return self.position.hand[suit].bit_count()

    def out(self, suit: int) -> int:
        """How many of the suit the other three still hold."""
        return self.position.unseen[suit].bit_count()

    def out_above(self, card: int) -> int:
        return above(self.position.unseen[suit_of(card)], rank_of(card))

    def out_below(self, card: int) -> int:
        return below(self.position.unseen[suit_of(card)], rank_of(card))

    def mine_below(self, card: int) -> int:
        return below(self.position.hand[suit_of(card)], rank_of(card))

    def top_of(self, suit: int) -> int:
        """My highest card in a suit that I hold."""
        return suit * RANKS + highest(self.position.hand[suit])

    def is_boss(self, card: int) -> bool:
        return self.out_above(card) == 0

    def lowest_of_each_suit(self, cards: list[int]) -> list[int]:
        return [card for card in cards if self.mine_below(card) == 0]

    def highest_of_each_suit(self, cards: list[int]) -> list[int]:
        return list({suit_of(card): card for card in cards}.values())

    def is_unplayed(self, suit: int) -> bool:
        return self.position.hand[suit] | self.position.unseen[suit] == self.position.deck[suit]

    def heads_a_sequence(self, card: int) -> bool:
        """Whether the top card of my suit, which stands for its equals, has any."""
        return self.length(suit_of(card)) - self.mine_below(card) > 1

    def is_under_my_boss(self, card: int) -> bool:
        return not self.is_boss(card) and self.is_boss(self.top_of(suit_of(card)))

    def shortness(self, suit: int) -> int:
        """How near I am to trumping a side suit: 2 with a singleton, 1 with a doubleton."""
        return max(3 - self.length(suit), 0) if suit != TRUMPS and self.spare_spades else 0

    def above_my_best(self, suit: int) -> int:
        """How hopeless a suit that I hold is: the cards out above my top one, up to four."""
        return min(self.out_above(self.top_of(suit)), 4)

    @cached_property
    def sure_spades(self) -> int:
        rivals = self.position.unseen[TRUMPS]
        if self.led_suit == TRUMPS:  # The spade on the table can still capture one of mine.
            rivals |= 1 << rank_of(self.best_card)
        return sure_trumps(self.position.hand[TRUMPS], rivals)

    @property
    def extra_spades(self) -> float:
        """How many more spades I hold than the others do on average."""
        return self.length(TRUMPS) - self.out(TRUMPS) / 3

    @property
    def spades_pull_only_partners(self) -> bool:
        """Whether a spade lead, with another suit to lead instead, can draw no opponent's."""
        is_partners = self.void_chance(LEFT, TRUMPS) == self.void_chance(RIGHT, TRUMPS) == 1
        return is_partners and self.out(TRUMPS) > 0 and len(self.side_cards) > 0

    @property
    def spare_spades(self) -> int:
        """Those that are not sure of a trick, and so gain one by trumping."""
        return self.length(TRUMPS) - self.sure_spades

    def spends_a_sure_spade(self, card: int) -> bool:
        """Whether playing the card leaves my spades sure of one trick fewer."""
        if suit_of(card) != TRUMPS:
            return False
        rest = self.position.hand[TRUMPS] ^ 1 << rank_of(card)
        return sure_trumps(rest, self.position.unseen[TRUMPS]) < self.sure_spades

    def owed(self, seat: int) -> int:
        """The tricks of its own bid that the seat has yet to take."""
        return max(self.position.bids[seat] - self.position.won[seat], 0)

    def bottom_of(self, suit: int) -> int:
        return suit * RANKS + lowest(self.position.hand[suit])

    def has_equal(self, card: int) -> bool:
        """Whether I hold a higher card that plays just as this one does."""
        suit, rank = suit_of(card), rank_of(card)
        return top_of_run(self.position.hand[suit], self.position.unseen[suit], rank) > rank

    def catch_chance(self, seat: int, card: int) -> float:
        """The chance that `seat` holds the suit, and can't get under `card`."""
        suit = suit_of(card)
        no_lower = self.lacks(seat, suit, self.out_below(card))
        return no_lower * (1 - self.lacks(seat, suit, self.out_above(card)))

    @property
    def partner_may_win(self) -> float:
        """The chance that partner is still to play, and can beat the card that is winning."""
        is_coming = PARTNER in self.yet_to_play and self.helps(PARTNER)
        return self.beat_chance(PARTNER, self.best_card) if is_coming else 0

    @cached_property
    def _holders(self) -> list[list[int]]:
        others = (LEFT, PARTNER, RIGHT)
        return [[s for s in others if not is_void(self.position, s, suit)] for suit in range(4)]

    def lacks(self, seat: int, suit: int, cards: int) -> float:
        """The chance that `seat` holds none of that many particular cards of the suit."""
        holders = self._holders[suit]
        return _NONE_OF[len(holders)][cards] if seat in holders else 1.0

    def void_chance(self, seat: int, suit: int) -> float:
        return self.lacks(seat, suit, self.out(suit))

    def ruff_chance(self, seat: int, suit: int) -> float:
        if suit == TRUMPS or nil_alive(self.position, seat):
            return 0.0
        return self.void_chance(seat, suit) * (1 - self.void_chance(seat, TRUMPS))

    def enemy_ruff_chance(self, suit: int) -> float:
        return 1 - (1 - self.ruff_chance(LEFT, suit)) * (1 - self.ruff_chance(RIGHT, suit))

    def beat_chance(self, seat: int, card: int) -> float:
        """The chance that `seat`, yet to play, is able to beat `card`."""
        suit = suit_of(card)
        has_higher = 1 - self.lacks(seat, suit, self.out_above(card))
        if self.is_leading or suit == self.led_suit:
            return has_higher + self.ruff_chance(seat, suit)
        return self.void_chance(seat, self.led_suit) * has_higher

    def hold_chance(self, card: int) -> float:
        """The chance that no opponent yet to play can beat `card`. A Nil won't try."""
        rivals = (s for s in self.yet_to_play if s != PARTNER and s not in self.opposing_nils)
        return prod(1 - self.beat_chance(seat, card) for seat in rivals)

    def suit_danger(self, suit: int) -> float:
        """How likely a suit that I hold is to force a trick on me. Its lowest cards decide that."""
        mine, unseen = self.position.hand[suit], self.position.unseen[suit]
        if not unseen:
            return 0
        bottom = ranks(mine)[:3]
        exposed = max(below(unseen, rank) - 2 * guards for guards, rank in enumerate(bottom))
        top_is_high = self.out_below(self.top_of(suit)) / (self.out(suit) + 1)
        return 0.44 * min(exposed, 6) + 3 * top_is_high - 0.55 * self.length(suit)
