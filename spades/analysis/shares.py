"""A side's one contract, seen as a bid for each partner.

The networks and the tactics reason about what each seat has undertaken. In team bidding, the
speaker is taken to owe the books that they said, and the closer owes the rest.
"""

from spades.board import Board


def shares_of(board: Board) -> tuple[int | None, ...]:
    """By seat. At any other table, these are simply the bids."""
    if not board.talk:
        return board.bids
    shares, order = list(board.bids), board.bidding_order
    for speaker, closer in order[:2], order[2:]:
        talk, contract = board.talk[speaker], board.bids[closer]
        if contract is not None:
            shares[speaker] = own = min(talk.books, contract) if talk else contract // 2
            shares[closer] = contract - own
        elif talk:
            shares[speaker] = talk.books
    return tuple(shares)


def books_heard(board: Board) -> int:
    """What the seat on turn adds to its own share to make its bid. It is 0 unless it is closing."""
    talk = board.said_by(board.rules.partner_of(board.turn))
    return talk.books if talk else 0
