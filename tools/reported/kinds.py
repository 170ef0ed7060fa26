"""The kinds of blunder, and the shape of a position that invites each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from spades import CLASSIC, Card, Match, Move, Rules, Suit, View
from spades.arena.blunders.unseen import Unseen
from spades.scoring import match_winner, score_hand
from spades.trick import beats, winning_play
from tools.reported import deals
from tools.reported.cards import rough_tricks, unseen_above

BIG_BID = 6
NO_BAGS = Rules.parse("classic bag-penalty=0")


class Choice(NamedTuple):
    right: tuple[Move, ...]
    wrong: tuple[Move, ...]


def _as_played(match: Match) -> Match:
    return match


@dataclass(frozen=True)
class Kind:
    name: str
    choice: Callable[[View], Choice | None]
    """The right and the wrong moves, if the position has this shape."""
    gap: float
    """What the best right move must gain on the best wrong one, in points."""
    most_cards: int = 7
    """In the hand. Earlier, the gaps are small and the playouts long."""
    rules: Rules = CLASSIC
    """The table whose hands are searched."""
    staged: Callable[[Match], Match] = _as_played
    """The same cards, at the score or the table that the kind needs."""
    is_likely: Callable[[Match], bool] = deals.any_deal
    """Whether a deal is worth playing, for a kind that is rare."""
    needs_a_nil: bool = False
    is_a_bid: bool = False
    is_for_the_match: bool = False
    """Then the gap is in matches not lost, out of 100."""


def _split(view: View, is_right: Callable[[Card], bool]) -> Choice | None:
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    right = tuple(filter(is_right, cards))
    wrong = tuple(card for card in cards if card not in right)
    return Choice(right, wrong) if right and wrong else None


def _partner(view: View) -> int:
    return view.rules.partner_of(view.seat)


def _opponents(view: View) -> tuple[int, ...]:
    return tuple(view.rules.seats_of(1 - view.side))


def _has_nil(view: View) -> bool:
    return any(map(view.board.nil_alive, range(view.rules.seats)))


def _is_covering(view: View) -> bool:
    return view.board.nil_alive(_partner(view)) and not view.board.nil_alive(view.seat)


def _wins(view: View, card: Card) -> bool:
    return beats(card, winning_play(view.board.trick).card)


def _opponent_is_winning(view: View) -> bool:
    return bool(view.board.trick) and winning_play(view.board.trick).seat in _opponents(view)


def _pulls_partners_trump(view: View) -> Choice | None:
    """On lead, with both opponents shown out of spades and some still out."""
    if view.board.trick or _has_nil(view) or not unseen_above(view, Card(Suit.SPADES, 0)):
        return None
    unseen = Unseen(view)
    if any(unseen.possible(seat, Suit.SPADES) for seat in _opponents(view)):
        return None
    return _split(view, lambda card: card.suit != Suit.SPADES)


def _loses_match_with(view: View, tricks: int) -> bool:
    """Whether the match is lost if this seat takes that many more, and the opponents the rest."""
    board, won = view.board, list(view.board.won)
    won[view.seat] += tricks
    won[min(_opponents(view), key=board.nil_stake)] += len(view.hand) - tricks
    board = board._replace(won=tuple(won))
    sides = score_hand(board, view.bags)
    scores = [score + side.points for score, side in zip(view.scores, sides, strict=True)]
    return match_winner(board, scores, view.hands_left - 1) == 1 - view.side


def _wins_trick_loses_match(view: View) -> Choice | None:
    """Last to play, too early to count the hand out, and only their bags can save the match."""
    if len(view.board.trick) != 3 or len(view.hand) < 3 or not _opponent_is_winning(view):
        return None
    if view.board.nil_alive(view.seat) or _loses_match_with(view, 0):
        return None
    if not all(_loses_match_with(view, more + 1) for more in range(len(view.hand))):
        return None
    return _split(view, lambda card: not _wins(view, card))


def _on_the_brink(match: Match) -> Match:
    """The opponents will go out, unless they take every trick left and with it a bag penalty."""
    view, rules = match.view(), match.rules
    theirs = score_hand(match.board, match.bags)[1 - view.side]
    carried = rules.bag_limit - theirs.new_bags - len(view.hand)
    if not theirs.made or carried < 0:
        return match
    scores, bags = [rules.target // 2] * 2, [0, 0]
    scores[1 - view.side] = min(rules.target - theirs.points + match.deal % 20, rules.target - 1)
    bags[1 - view.side] = carried
    return replace(match, scores=tuple(scores), bags=tuple(bags))


def _without_bag_penalty(match: Match) -> Match:
    return replace(match, hand=replace(match.hand, board=match.board._replace(rules=NO_BAGS)))


def _spends_nil_cover(view: View) -> Choice | None:
    """Partner's Nil is safe in this trick, and every spade that could trump it is a master."""
    trick = view.board.trick
    if not _is_covering(view) or len(trick) < 2 or not _opponent_is_winning(view):
        return None
    spades = [card for card in view.hand if card.suit == Suit.SPADES]
    if any(unseen_above(view, card) or not _wins(view, card) for card in spades):
        return None
    return _split(view, lambda card: card.suit != Suit.SPADES)


def _third_hand_low(view: View) -> Choice | None:
    """Partner's lead is winning but won't hold, and third hand can go well above it."""
    trick = view.board.trick
    if len(trick) != 2 or _opponent_is_winning(view) or not view.board.needed(view.side):
        return None
    led = trick[0].card
    best = max((card for card in view.hand if card.suit == led.suit), default=led)
    if unseen_above(view, led) - unseen_above(view, best) < 2:
        return None
    return _split(view, lambda card: _wins(view, card))


def _lets_nil_off(view: View) -> Choice | None:
    """Last to play, with an opponent's Nil winning the trick."""
    board = view.board
    if len(board.trick) != 3 or not _opponent_is_winning(view) or board.nil_alive(view.seat):
        return None
    if not board.nil_alive(winning_play(board.trick).seat):
        return None
    return _split(view, lambda card: not _wins(view, card))


def _low_lead_under_nil(view: View) -> Choice | None:
    """On lead beside partner's Nil, holding a master. A suit that partner lacks is safe too."""
    if view.board.trick or not _is_covering(view):
        return None
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    if all(unseen_above(view, card) for card in cards):
        return None
    unseen = Unseen(view)

    def is_safe(card: Card) -> bool:
        return not unseen_above(view, card) or not unseen.possible(_partner(view), card.suit)

    return _split(view, is_safe)


def _no_bags_ducks(view: View) -> Choice | None:
    """Bags cost nothing, partner's Nil is safely under, and the opponents need the trick."""
    board = view.board
    if len(board.trick) != 3 or not _is_covering(view) or not _opponent_is_winning(view):
        return None
    if not board.needed(1 - view.side) or any(map(board.nil_alive, _opponents(view))):
        return None
    follows = any(card.suit == board.trick[0].card.suit for card in view.hand)
    return _split(view, lambda card: _wins(view, card)) if follows else None


def _bids_up_to_13(view: View) -> Choice | None:
    """Partner's bid is big, and the hand counts to not far short of all the other tricks."""
    partners = view.board.partners_bid(view.seat) or 0
    rest = view.rules.tricks - partners
    if partners < BIG_BID or rest < 2 or rough_tricks(view.rules, view.hand) < rest - 2.5:
        return None
    return Choice(tuple(range(1, rest)), tuple(range(rest, view.rules.tricks + 1)))


# Each gap is about two thirds of the one in the positions that were reported.
KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "pulls-partners-trump",
            _pulls_partners_trump,
            40,
            is_likely=deals.one_side_has_the_spades,
        ),
        Kind(
            "wins-trick-loses-match",
            _wins_trick_loses_match,
            25,
            most_cards=4,
            staged=_on_the_brink,
            is_for_the_match=True,
        ),
        Kind(
            "spends-nil-cover",
            _spends_nil_cover,
            40,
            is_likely=deals.nil_faces_the_ace,
            needs_a_nil=True,
        ),
        Kind("third-hand-low", _third_hand_low, 15, rules=Rules.parse("jokers")),
        Kind("lets-nil-off", _lets_nil_off, 110, most_cards=13, needs_a_nil=True),
        Kind("low-lead-under-nil", _low_lead_under_nil, 50, needs_a_nil=True),
        Kind(
            "no-bags-ducks",
            _no_bags_ducks,
            35,
            staged=_without_bag_penalty,
            needs_a_nil=True,
        ),
        Kind(
            "bids-up-to-13",
            _bids_up_to_13,
            90,
            most_cards=13,
            is_likely=deals.one_side_has_the_tricks,
            is_a_bid=True,
        ),
    )
}
