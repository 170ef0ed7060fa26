"""What the playouts' network is told: what a seat can take in at a glance.

A suit comes as `mine`, a bit for each of the seat's cards among the `live` ones, lowest first.
The trainer compiles these very functions, so they keep to integers and lists.
"""

from spades.analysis.bits import TRUMPS, above, below, lowest
from spades.analysis.inputs import Inputs, clamp
from spades.analysis.stakes import Stakes, merit_for, tricks_of
from spades.analysis.state import MOST_SEATS, NEVER, WON_BITS
from spades.rules.ways import FailedNil
from spades.scoring import UNBID

SHORT = 6  # A suit with no more live cards than this is described exactly.
_suit = Inputs()
LENGTHS = _suit.block(7 * 10)
TOP_FIVE = _suit.block(32)
BOTTOM_FOUR = _suit.block(16)
PATTERN = _suit.block(2 << SHORT)
SUIT_SIZE = _suit.size

STEPS = 7  # How many of the side's next tricks are priced.
STEP_EDGES = (-60, -24, -13, -4, 4, 30, 90, 160)  # Points.
VOID_PATTERNS = 1 << MOST_SEATS
SEAT_PAIRS = MOST_SEATS * (MOST_SEATS + 1) // 2

_inputs = Inputs()
SUITS = _inputs.block(2 * SUIT_SIZE)
TURN = _inputs.block(SEAT_PAIRS * 3)
WINNING = _inputs.block(SEAT_PAIRS * 3)
TRUMP_VOIDS = _inputs.block(VOID_PATTERNS)
LED_VOIDS = _inputs.block(VOID_PATTERNS)
OWED = _inputs.block(SEAT_PAIRS * 11)
TRICKS_LEFT = _inputs.block(14)
NEEDS = _inputs.block(7 * 8)
SPARE = _inputs.block(2 * 9)
PRICES = _inputs.block(STEPS * (len(STEP_EDGES) + 1))
INPUTS = _inputs.size

LEAD_SIDE, LEAD_TRUMP, FOLLOW_SIDE, DISCARD, FOLLOW_TRUMP, RUFF = range(6)
KINDS = 6

_traits = Inputs()
MOVE_SUIT = _traits.block(FOLLOW_TRUMP * SUIT_SIZE)  # The inputs describe trumps already.
UNSEEN_AROUND = _traits.block(KINDS * 7 * 6)
PLACE_IN_HAND = _traits.block(KINDS * 3 * 3 * 3)
PLACE_IN_TRICK = _traits.block(KINDS * 2 * 2 * 6)
SUIT_VOIDS = _traits.block(2 * VOID_PATTERNS)
TRAITS = _traits.size

MOST_INPUTS, MOST_TRAITS = 40, 8


def kind_of(suit: int, order: int, led: int) -> int:
    if order == 0:
        return LEAD_TRUMP if suit == TRUMPS else LEAD_SIDE
    if suit == led:
        return FOLLOW_TRUMP if suit == TRUMPS else FOLLOW_SIDE
    return RUFF if suit == TRUMPS else DISCARD


def add_suit(start: int, mine: int, live: int, out: list[int]) -> None:
    length = mine.bit_count()
    out.append(start + LENGTHS + min(length, 6) * 10 + min(live - length, 9))
    if length:
        out.append(start + TOP_FIVE + (mine << 5 >> live))
        out.append(start + BOTTOM_FOUR + mine % 16)
        if live <= SHORT:
            out.append(start + PATTERN + (1 << live | mine))


def add_trick(
    seats: int, order: int, behind: int, led: int, best_suit: int, out: list[int]
) -> None:
    """The seat that is winning the trick played `behind` turns ago."""
    first = _first_of(seats)
    if order == 0:
        out.append(TURN + first * 3)
    else:
        trumps = (led == TRUMPS) + (best_suit == TRUMPS)
        out.append(TURN + (first + order) * 3 + trumps)
        out.append(WINNING + (first + behind) * 3 + trumps)


def add_voids(seats: int, seat: int, order: int, trumps: int, led: int, out: list[int]) -> None:
    """Who has shown out of trumps, and out of the suit led."""
    out.append(TRUMP_VOIDS + _void_pattern(seats, seat, trumps))
    if order:
        out.append(LED_VOIDS + _void_pattern(seats, seat, led))


def add_suit_voids(seats: int, seat: int, voids: int, kind: int, out: list[int]) -> None:
    """Who has shown out of a card's own suit, where no input says so."""
    if kind in (LEAD_SIDE, DISCARD):
        out.append(
            SUIT_VOIDS + (kind == DISCARD) * VOID_PATTERNS + _void_pattern(seats, seat, voids)
        )


def _void_pattern(seats: int, seat: int, voids: int) -> int:
    """Which of the others have shown out, from the seat's left, under a bit that counts them."""
    others = 1 << seats - 1
    return others | (voids << seats | voids) >> seat + 1 & others - 1


def add_card(kind: int, mine: int, live: int, bar: int, index: int, out: list[int]) -> None:
    """The card stands for its run of equals, which ends at the bar or at an unseen card."""
    unseen = (1 << live) - 1 ^ mine
    end = index + lowest(~mine >> index)
    if index < bar < end:
        end = bar
    over, under, wins = above(mine, end - 1), below(mine, index), index >= bar
    # The cheapest winner, or the dearest loser.
    is_marginal = (
        under == below(mine, bar) if wins else below(mine, min(bar, live)) <= under + end - index
    )
    over_best = 5 if bar == NEVER else min((unseen >> bar).bit_count(), 4)
    around = min(above(unseen, index), 6) * 6 + min(below(unseen, index), 5)
    place = (min(over, 2) * 3 + min(under, 2)) * 3 + min(end - index - 1, 2)
    out.append(UNSEEN_AROUND + kind * 42 + around)
    out.append(PLACE_IN_HAND + kind * 27 + place)
    out.append(PLACE_IN_TRICK + (kind * 4 + wins * 2 + is_marginal) * 6 + over_best)


def add_cards_suit(kind: int, mine: int, live: int, out: list[int]) -> None:
    if kind < FOLLOW_TRUMP:
        add_suit(MOVE_SUIT + kind * SUIT_SIZE, mine, live, out)


def add_contracts(stakes: Stakes, seat: int, won: int, left: int, out: list[int]) -> None:
    rules, needs = stakes.rules, [0] * stakes.rules.sides
    for step in range(rules.seats):
        other = (seat + step) % rules.seats
        tricks, status = tricks_of(won, other), 1
        if stakes.bids[other] == UNBID:
            status = 6
            needs[other % rules.sides] += (left + 2) // rules.seats
        elif stakes.nils[other] and not tricks:
            status = 0
        elif _helps(stakes, other):
            status = 2 + clamp(stakes.bids[other] - tricks, -2, 6)
            needs[other % rules.sides] += stakes.bids[other] - tricks
        out.append(OWED + (_first_of(rules.seats) + step) * 11 + status)
    ours, theirs = max(needs[seat % rules.sides], 0), 0
    for side in range(rules.sides):
        if side != seat % rules.sides and 0 < needs[side] <= left:
            theirs += needs[side]
    out.append(TRICKS_LEFT + min(left, 13))
    out.append(NEEDS + min(ours, 6) * 8 + clamp(left - ours - theirs, -2, 5))
    out.append(SPARE + clamp(left - ours, -1, 7))
    out.append(SPARE + 9 + clamp(left - theirs, -1, 7))


def worst_ending(stakes: Stakes, side: int, won: int, left: int) -> int:
    """An ending in which the side takes nothing more. Each of several rivals just makes its bid."""
    rules, ending = stakes.rules, 0
    for seat in range(rules.seats):
        tricks, own_side = tricks_of(won, seat), seat % rules.sides
        if stakes.nils[seat]:
            ending += tricks << WON_BITS * seat
        elif rules.sides > 2 and seat != side:
            ending += max(stakes.bids[seat], 0) << WON_BITS * seat
        else:
            ending += tricks << WON_BITS * _taker(stakes, own_side)
    return ending + (left << WON_BITS * _taker(stakes, 1 - side) if rules.sides == 2 else 0)


def add_prices(stakes: Stakes, side: int, worst: int, left: int, out: list[int]) -> None:
    """What each further trick would add. This is all that it knows of the scoring and the match."""
    step = 1 << WON_BITS * _taker(stakes, side)
    if stakes.rules.sides == 2:
        step -= 1 << WON_BITS * _taker(stakes, 1 - side)
    before = merit_for(stakes, side, worst)
    for more in range(min(left, STEPS)):
        after, band = merit_for(stakes, side, worst + (more + 1) * step), 0
        for edge in STEP_EDGES:
            band += after - before > edge
        out.append(PRICES + more * (len(STEP_EDGES) + 1) + band)
        before = after


def _first_of(seats: int) -> int:
    """Each size of table has its own inputs for seats, which start here."""
    return seats * (seats - 1) // 2


def _helps(stakes: Stakes, seat: int) -> bool:
    return not stakes.nils[seat] or stakes.rules.failed_nil == FailedNil.HELPS


def _taker(stakes: Stakes, side: int) -> int:
    """The seat that a side's tricks are put down to: not a Nil, if it has another."""
    return side + 2 if stakes.nils[side] and stakes.rules.sides < stakes.rules.seats else side
