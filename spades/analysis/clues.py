"""What the belief's network is told: the clues to whether one holder has one unseen card.

Each card that a seat has played is an occasion on which it passed over any others that it could
have played. How an unseen card would have compared on those occasions is most of the evidence.
"""

from collections.abc import Iterator
from typing import NamedTuple

from spades.analysis.bits import RANKS, TRUMPS, above, beats, below, codes_for
from spades.analysis.inputs import Inputs, clamp
from spades.analysis.knowledge import Knowledge
from spades.analysis.shares import shares_of
from spades.board import Board
from spades.cards import Card
from spades.following import breaks_spades, owes_a_club
from spades.rules.ways import SpadeLead
from spades.view import View

ON_NIL, COVERING, CHASING, WANTING, CONTESTING, SHEDDING = range(6)
AIMS = 6
LED, OVERTOOK, UNDER_RIVAL, UNDER_PARTNER, DISCARDED_ON_RIVAL, DISCARDED_ON_PARTNER = range(6)
RUFFED, OVERTOOK_PARTNER = 6, 7
HOWS = 8
BIDS = 14  # Nil, 1 to 10, an ordinary zero, Blind Nil, and none.
BID_BANDS = (0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 6, 1, 7, 7)

_inputs = Inputs()
HOLDER = _inputs.block(5 * 6)
BID = _inputs.block(4 * BIDS)
PARTNERS_BID = _inputs.block(BIDS)
BIDDING_TURN = _inputs.block(5)
TABLE_TOTAL = _inputs.block(10)
OWED = _inputs.block(10)
AIM = _inputs.block(AIMS)
ROOM = _inputs.block(15)
UNEXPLAINED = _inputs.block(2 * 16)
STRENGTH_OUT = _inputs.block(16)
EXCHANGED = _inputs.block(2)
UNSEEN_IN_SUIT = _inputs.block(2 * 12)
PLAYED_IN_SUIT = _inputs.block(2 * 6 * 5)
FIRST_LEAD = _inputs.block(4)
INPUTS = _inputs.size

_traits = Inputs()
HEIGHT = _traits.block(2 * 13 * 8)
UNSEEN_AROUND = _traits.block(2 * 6 * 4)
LIVE_ABOVE = _traits.block(2 * 8)
SAME_SUIT = _traits.block(2 * HOWS * AIMS * 7)
SAME_SUIT_TURN = _traits.block(HOWS * 3 * 7 * 2)
SAME_SUIT_GAP = _traits.block(2 * 4 * 9)
OTHER_SUIT = _traits.block(4 * AIMS * 2 * 4)
DECLINED_RUFF = _traits.block(2 * 3 * AIMS)
TRAITS = _traits.size

MOST_INPUTS, MOST_OCCASIONS = 14, 5
MOST_TRAITS = 3 + 3 * MOST_OCCASIONS

_SIDE_TRICKS, _TRUMP_TRICKS = (90, 55, 20), (100, 90, 70, 55, 45)  # Hundredths, from the top.
_SMALL_TRUMP_TRICKS = 35


class _Occasion(NamedTuple):
    card: int
    how: int
    aim: int
    turn: int
    """0 for second hand, 2 for last, and 1 between."""
    best: int
    live: tuple[int, ...]
    """By suit, the ranks that had not been played before."""
    free_in: range
    """The other suits that it could have played."""
    is_forced: bool


class Clues(NamedTuple):
    """Those for one holder and one suit."""

    holder: int
    inputs: list[int]
    cards: list[Card]
    traits: list[list[int]]


def find_clues(view: View, known: Knowledge) -> Iterator[Clues]:
    board, codes = view.board, codes_for(view.rules)
    occasions, unseen, mine = _occasions(board), codes.masks(known.cards), codes.masks(view.hand)
    out = _strength([codes.of[card] for card in known.cards], codes.deck)
    for holder in (holder for holder, room in enumerate(known.room) if room):
        own, bid = occasions[holder], _bid_index(board, holder)
        general = _holder_inputs(view, known, holder, [each.card for each in own])
        general.append(STRENGTH_OUT + min(out // 75, 15))
        leads = [each.card // RANKS for each in own if each.how == LED and not each.is_forced]
        for suit in range(4):
            cards = [c for c in known.cards if c.suit == suit and known.may_hold(holder, c)]
            if not cards:
                continue
            is_trump, played = suit == TRUMPS, sum(each.card // RANKS == suit for each in own)
            inputs = [
                *general,
                UNSEEN_IN_SUIT + is_trump * 12 + min(unseen[suit].bit_count(), 11),
                PLAYED_IN_SUIT
                + (is_trump * 6 + min(played, 5)) * 5
                + min(mine[suit].bit_count(), 4),
            ]
            if leads:
                inputs.append(FIRST_LEAD + (leads[0] == suit) * 2 + (suit in leads[1:]))
            telling = [e for e in own if suit in e.free_in and e.card // RANKS != suit]
            telling += [each for each in own if each.card // RANKS == suit]
            telling = [each for each in telling if not each.is_forced]
            traits = []
            for card in cards:
                rank = codes.of[card] % RANKS
                height = min(above(codes.deck[suit], rank), 12)
                around = min(above(unseen[suit], rank), 5) * 4 + min(below(unseen[suit], rank), 3)
                row = [
                    HEIGHT + (is_trump * 13 + height) * 8 + BID_BANDS[bid],
                    UNSEEN_AROUND + is_trump * 24 + around,
                    LIVE_ABOVE + is_trump * 8 + min(above(unseen[suit] | mine[suit], rank), 7),
                ]
                for occasion in telling[-MOST_OCCASIONS:]:
                    _compare(occasion, suit, rank, row)
                traits.append(row)
            yield Clues(holder, inputs, cards, traits)


def _compare(then: _Occasion, suit: int, rank: int, out: list[int]) -> None:
    """How the card would have compared with the one that was played."""
    live, is_trump = then.live[suit], suit == TRUMPS
    higher, played = above(live, rank), then.card % RANKS
    wins = then.how == LED or beats(suit * RANKS + rank, then.best)
    if suit != then.card // RANKS:
        kind = 0 if then.how == LED else 1 + (then.how > DISCARDED_ON_PARTNER) * 2
        kind += then.how == DISCARDED_ON_PARTNER
        band = min(higher, 2) if higher < 4 or below(live, rank) > 2 else 3
        out.append(OTHER_SUIT + ((kind * AIMS + then.aim) * 2 + is_trump) * 4 + band)
        if is_trump and wins and then.how != LED:
            on_partner = then.how == DISCARDED_ON_PARTNER
            out.append(DECLINED_RUFF + (on_partner * 3 + then.turn) * AIMS + then.aim)
        return
    gap = above(live, played) - higher
    if gap < 0:
        relation = 0 if gap == -1 else 1 + wins
    else:
        relation = 3 if gap == 1 else 4 + wins + (wins and not higher)
    out.append(SAME_SUIT + ((is_trump * HOWS + then.how) * AIMS + then.aim) * 7 + relation)
    is_boss = not above(live, played)
    out.append(SAME_SUIT_TURN + ((then.how * 3 + then.turn) * 7 + relation) * 2 + is_boss)
    out.append(
        SAME_SUIT_GAP
        + ((then.how == LED) * 4 + min(above(live, played), 3)) * 9
        + clamp(gap, -4, 4)
    )


def _occasions(board: Board) -> list[list[_Occasion]]:
    """By holder. The pile has none."""
    rules, codes = board.rules, codes_for(board.rules)
    occasions: list[list[_Occasion]] = [[] for _ in range(rules.seats + 1)]
    live, won = list(codes.deck), [0] * rules.seats
    broken = rules.spade_lead == SpadeLead.ANY_TIME
    for trick in filter(None, (*board.tricks, board.trick)):
        aims = _aims(board._replace(won=tuple(won)))
        winner, best, led = trick[0].seat, codes.of[trick[0].card], trick[0].card.suit
        for order, (seat, card) in enumerate(trick):
            code, on_partner = codes.of[card], winner == rules.partner_of(seat)
            free_in = range(0 if card.suit == led else 4)
            if not order:
                how, free_in = LED, range(4 if broken else TRUMPS)
            elif not beats(code, best):
                how = (UNDER_RIVAL if card.suit == led else DISCARDED_ON_RIVAL) + on_partner
            else:
                how = OVERTOOK_PARTNER if on_partner else OVERTOOK if card.suit == led else RUFFED
            turn = 2 if order == rules.seats - 1 else int(order > 1)
            is_forced = not any(won) and card.suit == led and owes_a_club(rules.first_trick, order)
            then = _Occasion(code, how, aims[seat], turn, best, (*live,), free_in, is_forced)
            occasions[seat].append(then)
            live[card.suit] ^= 1 << code % RANKS
            broken = broken or breaks_spades(rules, card.suit, led)
            if beats(code, best):
                winner, best = seat, code
        won[winner] += 1
    return occasions


def _aims(board: Board) -> list[int]:
    """By seat, what it is presumably playing for."""
    rules, seats = board.rules, range(board.rules.seats)
    nils, needs = list(map(board.nil_alive, seats)), list(map(board.needed, range(rules.sides)))
    is_close = rules.tricks - sum(board.won) - sum(needs) <= 1
    takes_all = not (board.has_bidding and rules.bag_penalty)

    def aim(seat: int) -> int:
        if any(nils):
            return ON_NIL if nils[seat] else COVERING if nils[rules.partner_of(seat)] else CHASING
        if takes_all or needs[rules.side_of(seat)]:
            return WANTING
        return CONTESTING if is_close else SHEDDING

    return list(map(aim, seats))


def _holder_inputs(view: View, known: Knowledge, holder: int, played: list[int]) -> list[int]:
    board, rules = view.board, view.rules
    place = rules.seats if holder == known.pile else (holder - view.seat) % rules.seats
    inputs = [HOLDER + rules.game * 6 + place, ROOM + min(known.room[holder], 14)]
    if holder == known.pile:
        return inputs
    bids, partner = _sighted_bids(board), rules.partner_of(holder)
    inputs.append(BID + rules.bidding * BIDS * (not rules.has_talk) + _bid_index(board, holder))
    inputs.append(AIM + _aims(board)[holder])
    if rules.has_partners:
        inputs.append(PARTNERS_BID + _bid_index(board, partner))
    if board.phase == "play" and board.passes(holder):
        inputs.append(EXCHANGED + (board.nil_stake(holder) > 0))
    if (bid := bids[holder]) is not None:
        fair_share = rules.tricks // rules.seats
        total = sum(fair_share if each is None else each for each in bids)
        unexplained = 100 * bid - _strength(played, codes_for(rules).deck)
        inputs += [
            BIDDING_TURN + (holder - board.dealer - 1) % rules.seats,
            TABLE_TOTAL + clamp(total - rules.tricks, -6, 3),
            OWED + clamp(bid - board.won[holder], -3, 6),
            UNEXPLAINED + (bid > 0) * 16 + clamp(unexplained // 50, -6, 9),
        ]
    return inputs


def _sighted_bids(board: Board) -> tuple[int | None, ...]:
    """A blind contract says nothing of anyone's cards."""
    if not board.talk:
        return board.bids
    return tuple(None if board.is_blind(s % 2) else bid for s, bid in enumerate(shares_of(board)))


def _bid_index(board: Board, holder: int) -> int:
    bid = _sighted_bids(board)[holder] if holder < board.rules.seats else None
    if bid is None:
        return 13
    # A Nil that passes cards is bid on far more hands, so it tells about as little as a blind one.
    return min(bid, 10) or (11, 12 if board.rules.nil_pass > 1 else 0, 12)[board.nil_stake(holder)]


def _strength(cards: list[int], deck: tuple[int, ...]) -> int:
    """A rough count of the tricks that these cards stood for in the bidding, in hundredths."""
    total = 0
    for card in cards:
        suit, rank = divmod(card, RANKS)
        higher = above(deck[suit], rank)
        top, small = (_TRUMP_TRICKS, _SMALL_TRUMP_TRICKS) if suit == TRUMPS else (_SIDE_TRICKS, 0)
        total += top[higher] if higher < len(top) else small
    return total
