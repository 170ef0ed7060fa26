"""What is unusual about how a hand was dealt."""

from spades.hand import Hand
from spades.table.sitting import Sitting
from spades.table.wording import Wording


def misdeal_note(hand: Hand, words: Wording) -> str:
    if not hand.misdeals:
        return ""
    names = ["you" if words.is_you(seat) else words.who(seat) for seat in range(words.rules.seats)]
    whose = (" and ".join(names[seat] for seat in seats) for seats in hand.misdeals)
    return f"Misdeal: {', and then '.join(whose)} had no spades. This is the new deal."


def opening_note(sitting: Sitting) -> str:
    """It stays until the player's first move, however quickly the bots make theirs."""
    board, player = sitting.board, sitting.player
    has_moved = board.bids[player] is not None or any(seat == player for seat, _ in board.plays)
    if has_moved and not (board.is_blind(board.rules.side_of(player)) and not board.tricks):
        return ""
    if sitting.hand.misdeals or board.has_bidding or board.phase != "play":
        return misdeal_note(sitting.hand, sitting.words)
    return f"The first hand bids itself: each {board.rules.trick_word} scores 10."
