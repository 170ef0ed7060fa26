"""The table as plain text, for a spectator who sees every hand."""

from spades.match import Match


def picture(match: Match) -> str:
    rules, board = match.rules, match.board
    scores = (f"{rules.side_name(side)} {score}" for side, score in enumerate(match.scores))
    lines = [f"Hand {match.hand.number}. {', '.join(scores)}."]
    for seat, cards in enumerate(match.hand.held):
        progress = f"{board.won[seat]}/{board.bid_name(seat) or '-'}"
        lines.append(f"{rules.seat_name(seat):10}{progress:12}{' '.join(map(str, cards))}".rstrip())
    if board.trick:
        plays = (f"{rules.seat_name(seat)} {card}" for seat, card in board.trick)
        lines.append(f"Trick: {', '.join(plays)}")
    if match.winner is None:
        offer = f" The top card is {match.hand.stock[0]}." if match.hand.stock else ""
        lines.append(f"{rules.seat_name(board.turn)} to move ({match.phase}).{offer}")
    else:
        lines.append(f"{rules.side_name(match.winner)} won.")
    return "\n".join(lines)
