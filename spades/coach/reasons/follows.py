"""What a card does in a trick that has been led."""

from spades.analysis.knowledge import Knowledge
from spades.cards import Card, Suit
from spades.coach.reasons.aims import covered_nil, partner_of, rivals, wants_tricks, who
from spades.coach.reasons.standing import noun_of, own_suit, standing
from spades.trick import beats, winning_play
from spades.view import View


def for_follow(view: View, card: Card) -> str:
    best = winning_play(view.board.trick).card
    legal = [move for move in view.legal_moves if isinstance(move, Card)]
    winners = [other for other in legal if beats(other, best)]
    if card in winners:
        return _going_over(view, card, winners)
    losers = [other for other in legal if other not in winners and other.suit == card.suit]
    return f"{_staying_under(view, winners)} {_choice_of_loser(view, card, losers)}".strip()


def is_last(view: View) -> bool:
    return len(view.board.trick) == view.rules.seats - 1


def is_to_come(view: View, seat: int | None) -> bool:
    return seat is not None and all(play.seat != seat for play in view.board.trick)


def _going_over(view: View, card: Card, winners: list[Card]) -> str:
    (seat, best), led = winning_play(view.board.trick), view.board.trick[0].card.suit
    verb = "trumps" if best.suit != card.suit else "beats" if card.suit == led else "overtrumps"
    target, nil = f"{who(view, seat)}’s {best.name}", covered_nil(view)
    if seat == nil:
        return f"It {verb} {target}, which would break their Nil."
    at_risk = (
        Knowledge(view).possible(nil, led) if nil is not None and is_to_come(view, nil) else []
    )
    if any(beats(other, best) and beats(card, other) for other in at_risk):
        return f"It {verb} {target}, which gives partner’s Nil more room underneath."
    if len(winners) == len(view.legal_moves) and not wants_tricks(view):
        forced = f"You can’t help beating {target}"
        if card == winners[-1]:
            return f"{forced}, so use up your highest."
        if card == winners[0] and not is_last(view):
            return f"{forced}, so play low and hope to be overtaken."
    if seat == partner_of(view) and not is_last(view) and standing(view, best).higher:
        return f"It {verb} {target}, which might not have held, and {standing(view, card)}."
    cheapest = " as cheaply as you can" * (card == winners[0] and len(winners) > 1)
    outlook = "takes the trick" if is_last(view) else standing(view, card)
    return f"It {verb} {target}{cheapest}, and {outlook}."


def _staying_under(view: View, winners: list[Card]) -> str:
    (seat, best), board = winning_play(view.board.trick), view.board
    holder = who(view, seat)
    if board.nil_alive(view.seat):
        return f"It stays under {holder}’s {best.name}."
    if board.nil_alive(seat) and seat in rivals(view):
        return f"It leaves {holder}’s Nil {'to take' if is_last(view) else 'winning'} the trick."
    if seat == partner_of(view) and not board.nil_alive(seat):
        return f"Partner {'has won' if is_last(view) else 'is winning'} with the {best.name}."
    if not winners:
        return f"You can’t beat {holder}’s {best.name}."
    text = f"It lets {holder}’s {best.name} {'win' if is_last(view) else 'pass'}"
    if winners[0].suit != board.trick[0].card.suit and wants_tricks(view):
        text += " and saves your spades"
    partner = partner_of(view)
    may_win = partner is not None and is_to_come(view, partner) and not board.nil_alive(partner)
    return f"{text}{', with partner still to play' * (may_win and wants_tricks(view))}."


def _choice_of_loser(view: View, card: Card, losers: list[Card]) -> str:
    own, noun, wanted = own_suit(view, card), noun_of(card), wants_tricks(view)
    if len(own) == 1:
        can_trump = wanted and card.suit != Suit.SPADES and view.hand[-1].suit == Suit.SPADES
        return f"This is your last {noun}{', so you could trump the next' * can_trump}."
    may_duck = not wanted or any(map(view.board.nil_alive, rivals(view)))
    if may_duck and card == losers[-1] and covered_nil(view) is None:
        return f"This is your highest {noun} that loses."
    if card != own[0]:
        return f"You keep your lowest {noun} to get under with later." * may_duck
    if covered_nil(view) is not None:
        return "You keep your higher cards to cover partner’s Nil."
    if standing(view, own[-1]) == standing(view, card):
        return f"Your {card.suit} are as good as each other."
    return f"You keep your {own[-1].name} for later." if wanted else ""
