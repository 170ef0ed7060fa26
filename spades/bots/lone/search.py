"""Expert without a partner: play each card out, by Standard's tactics, in guessed layouts."""

from math import fsum, sqrt
from random import Random

from spades.analysis.bits import RANKS, TRUMPS, ranks
from spades.bots.lone.play import choose_card
from spades.bots.lone.spot import Spot

CARDS_PLAYED = 4000  # In all the playouts for one move.
FEWEST_LAYOUTS, MOST_LAYOUTS = 14, 48
DOUBT = 0.8  # Standard errors by which a card must beat Standard's own.
TRIES = 8  # At a layout that fits the voids, for each one wanted.
# How readily a trump or a high card is guessed to be: with a Nil, or thrown away in the draw.
NIL_STRENGTH, DISCARDED_STRENGTH = 0.15, 0.3


def best_card(spot: Spot, usual: int) -> int:
    """`usual`, unless the playouts clearly prefer another card."""
    cards = [card for card in spot.distinct_cards() if not _are_equals(spot, card, usual)]
    wanted = CARDS_PLAYED // ((len(cards) + 1) * spot.tricks_left * spot.seats)
    if not cards or wanted < FEWEST_LAYOUTS:
        return usual
    layouts = guess_layouts(spot, min(wanted, MOST_LAYOUTS))
    if len(layouts) < 2:
        return usual
    baseline = [_play_out(spot, hands, usual) for hands in layouts]
    merits = {usual: 0.0}
    for card in cards:
        gains = [_play_out(spot, h, card) - base for h, base in zip(layouts, baseline, strict=True)]
        mean = fsum(gains) / len(gains)
        error = sqrt(fsum((gain - mean) * (gain - mean) for gain in gains)) / len(gains)
        merits[card] = mean - DOUBT * error
    return max(merits, key=merits.__getitem__)


def _are_equals(spot: Spot, card: int, other: int) -> bool:
    low, high = sorted((card, other))
    between = (spot.unseen | (spot.order and 1 << spot.best_card)) % (1 << high) >> low
    return low // RANKS == high // RANKS and not between


def _play_out(spot: Spot, hands: list[int], card: int) -> float:
    game = spot.guessing(hands)
    game.play(card)
    while game.tricks_left:
        game.play(choose_card(game)[0])
    return spot.rivals.outcome(spot.turn, game.won)


def guess_layouts(spot: Spot, count: int) -> list[list[int]]:
    """Layouts that fit the voids shown, and lean the strong cards toward those who need tricks."""
    chance = Random(spot.unseen << 64 | spot.hand)  # Its `random` is the same in every version.
    layouts = (_guess(spot, chance) for _ in range(count * TRIES))
    return [hands for _, hands in zip(range(count), filter(None, layouts), strict=False)]


def _guess(spot: Spot, chance: Random) -> list[int] | None:
    """The last holder is the pile of cards that no seat holds, which is empty unless two play."""
    waiting = spot.yet_to_play
    room = [spot.tricks_left - (seat not in waiting) for seat in range(spot.seats)]
    room[spot.turn] = 0
    room.append(spot.unseen.bit_count() - sum(room))
    voids, hands = [*spot.voids, 0], [*spot.hands, 0]
    fair_share = spot.tricks_left / spot.seats + 1
    strengths = [
        NIL_STRENGTH if seat in spot.nils else (need + 1.5) / fair_share
        for seat, need in enumerate(spot.needs)
    ] + [DISCARDED_STRENGTH]

    def holders(card: int) -> list[int]:
        return [seat for seat, void in enumerate(voids) if room[seat] and not void >> card & 1]

    for card in sorted(ranks(spot.unseen), key=lambda card: (len(holders(card)), chance.random())):
        is_strong = card // RANKS == TRUMPS or spot.out_above(card) <= 2
        weights = {s: room[s] * (strengths[s] if is_strong else 1) for s in holders(card)}
        if not weights:
            return None
        seat = _pick(weights, chance.random())
        hands[seat] |= 1 << card
        room[seat] -= 1
    return hands[:-1]


def _pick(weights: dict[int, float], share: float) -> int:
    left = share * fsum(weights.values())
    for seat, weight in weights.items():
        if (left := left - weight) < 0:
            return seat
    return max(weights)
