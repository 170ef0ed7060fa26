"""What each kind of reason must mean, written from its sentence and not from the coach's code."""

from collections.abc import Callable
from typing import Any, NamedTuple

from spades import Card, Suit
from spades.rules.ways import Bidding, TenFor200
from tools.truth.world import World, outranks

SPADES = Suit.SPADES


class Said(NamedTuple):
    """A reason's fields, and the move that `that` stands for."""

    m: tuple[Any, ...]
    s: tuple[int, ...]
    n: tuple[int, ...]
    advised: Any


Check = Callable[[World, Said], object]


def _loses_to(w: World, r: Said) -> bool:
    return r.n == (len(w.above(r.m[0])), len(w.out(r.m[0].suit))) and r.n[0] > 0


def _beats(w: World, r: Said) -> bool:
    out = len(w.out(r.m[0].suit))
    return r.n == (out - len(w.above(r.m[0])), out) and r.n[0] > 0


def _is_top(w: World, r: Said) -> bool:
    return bool(w.out(r.m[0].suit)) and not w.above(r.m[0])


def _over(w: World, r: Said) -> bool:
    return w.top == (r.s[0], r.m[1]) and w.goes_on_top(r.m[0])


def _under(w: World, r: Said) -> bool:
    return w.top == (r.s[0], r.m[1]) and r.m[0] in w.legal and not w.goes_on_top(r.m[0])


def _nil_on_top(w: World, r: Said) -> bool:
    return w.top is not None and w.top[0] == r.s[0] and w.has_clean_nil(r.s[0])


def _nil_to_come(w: World, r: Said) -> bool:
    return r.s[0] in w.later and w.has_clean_nil(r.s[0])


def _is_kept(w: World, r: Said) -> bool:
    return r.m[0] in w.hand and r.m[0] != r.advised and w.tricks_left > 1


def _are_equal(w: World, r: Said) -> bool:
    low, high = min(r.m), max(r.m)
    live = [*w.out(low.suit), *(w.top or ())[1:]]
    is_parted = any(low < card < high for card in live)
    return (
        len(set(r.m)) > 1 and set(r.m) <= set(w.legal) and low.suit == high.suit and not is_parted
    )


def _is_guard(w: World, r: Said) -> bool:
    return w.of_suit(w.me, r.m[0].suit) == list(r.m) and len(w.above(r.m[1])) == 1


def _is_counted(w: World, r: Said) -> bool:
    are_sure = all(card.suit == SPADES and not w.above(card) for card in r.m[: r.n[0]])
    return are_sure and set(r.m) <= w.hand and len(set(r.m)) == len(r.m) == sum(r.n)


def _is_lowest_bid(w: World, r: Said) -> bool:
    is_minimum = w.contract(w.me) + r.m[0] == r.n[0] == w.board.rules.minimum_bid
    return bool(is_minimum and w.legal[0] == r.m[0])


def _reaches_target(w: World, r: Said) -> bool:
    rules, contract = w.board.rules, w.contract(w.me) + r.advised
    points = 200 if contract >= 10 and rules.ten_for_200 != TenFor200.OFF else 10 * contract
    nils = [seat for seat in w.team(w.me) if w.is_nil(seat)]
    points += sum(rules.nil_value * (1 + (seat in w.board.blind)) for seat in nils)
    total = w.scores[w.me % rules.sides] + points
    is_whole = list(r.s) == nils and None not in (w.board.bids[s] for s in w.team(w.me)[1:])
    return is_whole and r.n == (contract, total, rules.target) and total >= rules.target


def _deficit(w: World) -> int:
    return max(w.scores) - w.scores[w.me % w.board.rules.sides]


def _unplayed(w: World, card: Card) -> list[Card]:
    played = {play.card for play in w.board.plays}
    return [each for each in w.board.rules.deck if each.suit == card.suit and each not in played]


def _legal_cards(w: World) -> list[Card]:
    return [move for move in w.legal if isinstance(move, Card)]


FACTS: dict[str, Check] = {
    "only-legal": lambda w, r: w.legal == r.m,
    "equals": _are_equal,
    "high": _beats,
    "low": _loses_to,
    "top": _is_top,
    "alone": lambda w, r: not w.out(r.m[0].suit),
    "wins": lambda w, r: w.takes(r.m[0]),
    "wins-cheaply": lambda w, r: w.takes(r.m[0]) and w.takes(r.m[1]) and r.m[0] < r.m[1],
    "wins-unless-trumped": lambda w, r: (
        w.goes_on_top(r.m[0])
        and r.m[0].suit != SPADES
        and all(card.suit == SPADES for card in w.threats(r.m[0]))
    ),
    "draws-trumps": lambda w, r: w.takes(r.m[0]) and r.m[0].suit == SPADES and w.top is None,
    "trumps": lambda w, r: _over(w, r) and r.m[0].suit == SPADES != r.m[1].suit,
    "goes-over": _over,
    "stays-under": _under,
    "throws-away": lambda w, r: _under(w, r) and r.m[0].suit != w.board.trick[0].card.suit,
    "highest-under": lambda w, r: (
        _under(w, r) and r.m[0] == max(c for c in w.of_suit(w.me, r.m[1].suit) if c < r.m[1])
    ),
    "cannot-beat": lambda w, r: (
        w.top == (r.s[0], r.m[0]) and not any(map(w.goes_on_top, _legal_cards(w)))
    ),
    "cannot-duck": lambda w, r: (
        w.top == (r.s[0], r.m[0]) and all(map(w.goes_on_top, _legal_cards(w)))
    ),
    "partner-is-winning": lambda w, r: _under(w, r) and w.is_partner(r.s[0]),
    "partner-to-come": lambda w, r: _under(w, r) and w.is_partner(r.s[1]) and r.s[1] in w.later,
    "concedes": lambda w, r: (
        not (w.later or w.goes_on_top(r.m[0])) and w.takes(r.m[1]) and w.top and w.top[0] == r.s[0]
    ),
    "past-the-contract": lambda w, r: _over(w, r) and w.contract(w.me) and w.short(w.me) <= 0,
    "may-trump": lambda w, r: r.s[0] in w.later and not w.of_suit(r.s[0], r.m[0].suit),
    "forces-out": lambda w, r: (
        set(r.m) <= w.hand and len(w.above(r.m[0])) == 1 and w.above(r.m[0]) == w.above(r.m[1])
    ),
    "breaks-own-nil": lambda w, r: w.has_clean_nil(w.me) and w.takes(r.m[0]),
    "risks-own-nil": lambda w, r: w.has_clean_nil(w.me) and w.goes_on_top(r.m[0]),
    "breaks-nil": lambda w, r: _nil_on_top(w, r) and not (w.later or w.goes_on_top(r.m[0])),
    "leaves-nil-on-top": lambda w, r: _nil_on_top(w, r) and not w.goes_on_top(r.m[0]),
    "takes-nil-off": lambda w, r: _nil_on_top(w, r) and w.goes_on_top(r.m[0]),
    "raises-the-bar": lambda w, r: _nil_to_come(w, r) and w.top and w.goes_on_top(r.m[0]),
    "covers": lambda w, r: _nil_to_come(w, r) and _is_top(w, r) and w.top is None,
    "nil-is-void": lambda w, r: (
        _nil_to_come(w, r)
        and not w.of_suit(r.s[0], r.m[0].suit)
        and set(w.replies(r.s[0], r.m[0])) == w.held[r.s[0]]
    ),
    "low-at-nil": lambda w, r: _nil_to_come(w, r) and _loses_to(w, r) and w.top is None,
    "keeps": _is_kept,
    "keeps-cover": lambda w, r: (
        _is_kept(w, r)
        and w.is_partner(r.s[0])
        and w.has_clean_nil(r.s[0])
        and any(card < r.m[0] for card in w.out(r.m[0].suit))
    ),
    "keeps-top": lambda w, r: _is_kept(w, r) and _is_top(w, r),
    "keeps-guard": lambda w, r: _is_guard(w, r) and r.advised not in r.m,
    "keeps-low": lambda w, r: _is_kept(w, r) and _loses_to(w, r),
    "sheds": lambda w, r: r.m[0] == r.advised and _beats(w, r),
    "last-of-suit": lambda w, r: (
        w.of_suit(w.me, r.m[0].suit) == [r.m[0]]
        and w.of_suit(w.me, SPADES)
        and r.m[0].suit != SPADES
    ),
    "spends-top": _is_top,
    "spends-trump": lambda w, r: r.m[0].suit == SPADES != r.m[1].suit,
    "spends-higher": lambda w, r: r.m[0].suit == r.m[1].suit and r.m[0].rank > r.m[1].rank,
    "spends-low": _loses_to,
    "bares": _is_guard,
    "leaves-danger": lambda w, r: set(r.m) <= w.hand and r.m[0] != r.m[1] and _beats(w, r),
    "count": _is_counted,
    "no-spades": lambda w, r: not w.of_suit(w.me, SPADES),
    "spades": lambda w, r: (
        w.of_suit(w.me, SPADES)[-1:] == [r.m[0]] and len(w.of_suit(w.me, SPADES)) == r.n[0]
    ),
    "sure-winner": lambda w, r: (
        r.m[0] in w.of_suit(w.me, SPADES) and not (w.above(r.m[0]) or w.board.rules.nil_pass)
    ),
    "lowest-bid": _is_lowest_bid,
    "reaches-target": _reaches_target,
    "reaches-with-nil": _reaches_target,
    "behind": lambda w, r: _deficit(w) == r.n[0] > 0,
    "not-behind": lambda w, r: not _deficit(w),
    "nil-ducks": lambda w, r: w.has_clean_nil(w.me) and _under(w, r),
    "needs-tricks": lambda w, r: _over(w, r) and w.short(w.me) == r.n[0] > 0,
    "after-a-set": lambda w, r: (
        _over(w, r) and w.is_rival(r.s[0]) and r.n == (w.short(r.s[0]), w.tricks_left)
    ),
    "made-and-ducks": lambda w, r: _under(w, r) and w.contract(w.me) and w.short(w.me) <= 0,
    "highest-left": lambda w, r: r.m[0] == max(_unplayed(w, r.m[0])),
    "partner-shown-void": lambda w, r: w.is_partner(r.s[0]) and not w.of_suit(r.s[0], r.m[0].suit),
    "lowest-at-nil": lambda w, r: _nil_to_come(w, r) and r.m[0] in sorted(_unplayed(w, r.m[0]))[:3],
    "mirror": lambda w, r: w.board.rules.bidding == Bidding.MIRROR,
    "suicide": lambda w, r: w.board.rules.bidding == Bidding.SUICIDE and w.legal == (0,),
}
"""Each must hold in every way that the hidden cards could lie."""


def _is_left_after_this_trick(w: World, r: Said) -> bool:
    suit, seats = r.m[0].suit, range(w.board.rules.seats)
    is_led = not w.board.trick or w.board.trick[0].card.suit == suit
    return any(len(w.of_suit(s, suit)) > (is_led and s in w.later) for s in seats if s != w.me)


POSSIBILITIES: dict[str, Check] = {
    "may-trump": lambda w, r: any(card.suit == SPADES for card in w.replies(r.s[0], r.m[0])),
    "last-of-suit": _is_left_after_this_trick,
}
"""What a `may` or a `could` adds. Each must hold in at least one."""


def _is_a_gain(r: Said) -> bool:
    return 100 >= r.n[0] > r.n[1] >= 0


def _is_open(w: World, seat: int) -> bool:
    return 0 < w.short(seat) <= w.tricks_left


def _nil_figures_fit(w: World, r: Said) -> bool:
    """A card that is sure to take the trick gives the mover's Nil no chance."""
    unseen = [card for suit in Suit for card in w.out(suit)] if w.later else []
    return r.s[0] != w.me or not any(
        share and w.goes_on_top(card) and not any(outranks(each, card) for each in unseen)
        for card, share in zip(r.m, r.n, strict=True)
    )


def _bid_fits(w: World, r: Said) -> bool:
    return 0 <= r.n[0] <= 100 and not (r.m[0] == 0 and w.board.rules.nil_value)


ESTIMATES: dict[str, Check] = {
    "makes": lambda w, r: _is_a_gain(r) and r.n[2] == w.contract(w.me) and _is_open(w, w.me),
    "sets": lambda w, r: (
        _is_a_gain(r) and any(w.is_rival(s) and _is_open(w, s) for s in range(len(w.board.won)))
    ),
    "nil-holds": lambda w, r: (
        _is_a_gain(r)
        and w.has_clean_nil(r.s[0])
        and not w.is_rival(r.s[0])
        and _nil_figures_fit(w, r)
    ),
    "nil-fails": lambda w, r: _is_a_gain(r) and w.has_clean_nil(r.s[0]) and w.is_rival(r.s[0]),
    "wins-match": lambda w, r: _is_a_gain(r),
    "bags": lambda w, r: 0 <= r.n[0] < r.n[1] and w.board.has_bidding,
    "makes-less": lambda w, r: r.n[0] < 100 and _is_open(w, w.me),
    "sets-less": lambda w, r: r.n[0] < 100,
    "nil-holds-less": lambda w, r: (
        r.n[0] < 100
        and w.has_clean_nil(r.s[0])
        and not w.is_rival(r.s[0])
        and _nil_figures_fit(w, r)
    ),
    "nil-fails-less": lambda w, r: r.n[0] < 100 and w.has_clean_nil(r.s[0]) and w.is_rival(r.s[0]),
    "bags-more": lambda w, r: r.n[0] > 0,
    "points": lambda w, r: r.n[0] > 0,
    "odds": lambda w, r: r.m[0] != r.m[1],
    "loses": lambda w, r: r.n[0] > 0,
    "loses-clearly": lambda w, r: len(w.legal) > 1,
    "hurts-odds": lambda w, r: len(w.legal) > 1,
    "close": lambda w, r: r.m[0] != r.m[1],
    "bid-makes": lambda w, r: (
        _bid_fits(w, r)
        and r.n[1] == w.contract(w.me) + r.m[0]
        and None not in (w.board.bids[seat] for seat in w.team(w.me)[1:])
    ),
    "bid-makes-contract": _bid_fits,
    "bids-make": lambda w, r: (
        _is_a_gain(r) and r.n[2:] == tuple(w.contract(w.me) + bid for bid in r.m)
    ),
    "bids-make-contract": lambda w, r: _is_a_gain(r) and _bid_fits(w, r),
    "nil-bid-holds": lambda w, r: r.m == (0,) and w.board.rules.nil_value and 0 <= r.n[0] <= 100,
}
"""Only that each is about something real, and points the right way. The audit measures figures."""
