"""What speaks for a bid, or against one."""

from spades.analysis.bits import TRUMPS, codes_for, sure_trumps
from spades.analysis.knowledge import Knowledge
from spades.analysis.odds import match_in_reach
from spades.analysis.position import standing_of
from spades.cards import ACE, KING, Suit
from spades.coach.chances import Chances
from spades.moves import NIL
from spades.rules.ways import Bidding
from spades.view import View
from spades.words import counted

_HONOURS = ((ACE, "ace"), (KING, "king"))
_NEAR_CERTAIN = 0.98


def for_bid(view: View, bid: int, chances: Chances) -> str:
    is_nil = _is_nil(view, bid)
    outlook = (
        _for_nil(view, chances.nil or 0.0) if is_nil else _for_number(view, bid, chances.tricks)
    )
    sentences = [_holding(view), *outlook]
    if view.rules.sides == 2 and match_in_reach(standing_of(view)):
        sentences.append("The match may end with this hand, so the score counts too.")
    return " ".join(sentences)


def for_talk(view: View) -> str:
    advice = "Say the books that you expect, and a possible for each fair chance of one more."
    return f"{_holding(view)} {advice}"


def against_bid(view: View, bid: int, better: int, chances: Chances) -> str:
    tricks, nil_chance = chances.tricks, chances.nil or 0.0
    who = "Your side" if view.rules.has_talk else "You"
    if _is_nil(view, bid):
        return f"Nil would fail {_how_often(1 - nil_chance)}."
    if bid > better and not _is_nil(view, better):
        return f"{who} would fall short of {bid} {_how_often(sum(tricks[:bid]))}."
    if bid < better:
        return f"{who} would take more than {bid} {_how_often(sum(tricks[bid + 1 :]))}."
    return ""


def _how_often(chance: float) -> str:
    return "almost always" if chance > _NEAR_CERTAIN else f"about {chance:.0%} of the time"


def _is_nil(view: View, bid: int) -> bool:
    return bid == NIL and bool(view.rules.nil_value)


def _holding(view: View) -> str:
    codes, top = codes_for(view.rules), view.hand[-1]
    spades, out = codes.masks(view.hand)[TRUMPS], codes.masks(Knowledge(view).cards)[TRUMPS]
    count, sure = spades.bit_count(), sure_trumps(spades, out)
    trumps = counted(count, "spade") if count else "no spades"
    if sure:
        trumps += f" ({sure} sure to win)"
    elif count:
        trumps += f" ({'up to ' * (count > 1)}the {top.name.removesuffix(' of spades')})"
    side = [card.rank for card in view.hand if card.suit != Suit.SPADES]
    honours = [counted(side.count(rank), noun) for rank, noun in _HONOURS if rank in side]
    return f"You hold {trumps}, with {' and '.join(honours) or 'no ace or king'} in other suits."


def _for_nil(view: View, chance: float) -> list[str]:
    sentences = [f"Nil should make about {chance:.0%} of the time."]
    if count := view.rules.nil_pass:
        sentences.append(
            f"That allows for passing {counted(count, 'card')}, unless partner bids Nil too."
        )
    if view.rules.bidding == Bidding.SUICIDE:
        sentences.append("One of your side has to bid it.")
    return sentences


def _for_number(view: View, bid: int, tricks: tuple[float, ...]) -> list[str]:
    expected = sum(won * chance for won, chance in enumerate(tricks))
    made = f", and {bid} or more in {sum(tricks[bid:]):.0%} of deals" * bool(bid)
    sentences = [f"Expect about {expected:.1f} tricks{made}."]
    if talk := view.board.said_by(view.rules.partner_of(view.seat)):
        together = f"Together, expect about {expected:.1f} tricks{made}."
        sentences = [f"Partner has {talk.name}.", together]
        sentences += ["You can’t bid under board."] * (expected < bid == view.rules.minimum_bid)
    if bid <= expected - 1:
        sentences.append("Bidding under that guards against a set.")
    if partners := view.board.partners_bid(view.seat):
        sentences.append(f"With partner’s {partners}, the contract is {partners + bid}.")
    return sentences
