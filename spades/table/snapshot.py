"""The table as the page draws it. It holds no card that the player has not seen."""

from spades.board import Board
from spades.match import Match
from spades.moves import NIL
from spades.scoring import score_hand
from spades.table.choices import NO_CHOICES, card_json, choices
from spades.table.fields import Json
from spades.table.sitting import CONTINUE, Sitting
from spades.table.wording import PLAYER, bid_name, counted, number, side_name, who
from spades.trick import Trick, winning_play

# One ordinary hand can bring this many bags.
_BAG_WARNING_MARGIN = 3


def snapshot(sitting: Sitting) -> Json:
    match, hand, board, turn = sitting.match, sitting.hand, sitting.board, sitting.turn
    state = {
        "at": sitting.position,
        "id": sitting.id,
        "deal": str(match.deal),
        "hand": hand.number,
        "phase": "scored" if sitting.paused else match.phase,
        "turn": turn,
        "player": PLAYER,
        "target": match.rules.target,
        "seats": [_seat(sitting, seat) for seat in range(match.rules.seats)],
        "sides": _sides(board, match.scores, match.bags),
        "cards": [card_json(c) | {"held": c in hand.held[PLAYER]} for c in hand.dealt[PLAYER]],
        "trick": _plays(board.trick),
        "last_trick": _plays(board.tricks[-1] if board.tricks else ()),
        "winner": None,
        "progress": _progress(board),
        "spades_broken": board.spades_broken,
        "can_undo": sitting.player_has_moved,
        "result": result(match),
        "prompt": "",
    }
    if sitting.paused:
        return state | NO_CHOICES | {"legal": [CONTINUE]}
    return state | (choices(match.view()) if turn == PLAYER else NO_CHOICES)


def full_trick_snapshot(before: Sitting, after: Sitting) -> Json:
    """The moment between a trick's last card and its gathering, before any hand is scored."""
    state, board = snapshot(after), after.board
    return (
        state
        | NO_CHOICES
        | {
            "phase": "play",
            "turn": None,
            "sides": _sides(board, before.match.scores, before.match.bags, scored=False),
            "trick": state["last_trick"],
            "winner": board.turn,
            "progress": _progress(before.board),
            "result": None,
            "prompt": "",
        }
    )


def result(match: Match) -> Json | None:
    if match.winner is None:
        return None
    ours = match.rules.side_of(PLAYER)
    title = "You win" if match.winner == ours else "They win"
    if match.resigned is not None:
        title = "You resigned" if match.resigned == ours else "They resigned"
    scores = " to ".join(map(number, match.scores))
    return {
        "won": match.winner == ours,
        "resigned": match.resigned is not None,
        "title": title,
        "detail": f"{scores} after {counted(len(match.history), 'hand')}",
    }


def _seat(sitting: Sitting, seat: int) -> Json:
    board = sitting.board
    rules, bid, won = board.rules, board.bids[seat], board.won[seat]
    nil = ("failed" if won else "alive") if bid == NIL else None
    facts = [
        "your partner" if seat == rules.partner_of(PLAYER) else "",
        "dealer" if seat == board.dealer else "",
        "no bid yet" if bid is None else f"bid {bid_name(bid)}, won {won}",
        f"Nil {nil}" if nil else "",
    ]
    return {
        "name": who(rules, seat),
        "side": rules.side_of(seat),
        "level": None if seat == PLAYER else sitting.level(seat),
        "partner": seat == rules.partner_of(PLAYER),
        "dealer": seat == board.dealer,
        "bid": None if bid is None else bid_name(bid),
        "won": won,
        "nil": nil,
        "held": len(sitting.hand.held[seat]),
        "spoken": f"{who(rules, seat)}: {', '.join(filter(None, facts))}.",
    }


def _sides(
    board: Board, scores: tuple[int, ...], bags: tuple[int, ...], *, scored: bool = True
) -> list[Json]:
    """Each side's standing. Unless a finished hand is `scored`, its bags are still to be added."""
    rules = board.rules
    new_bags = [0] * rules.sides
    if board.phase == "play" or (board.phase == "over" and not scored):
        new_bags = [side.new_bags for side in score_hand(rules, board.bids, board.won, bags)]
    return [
        {
            "name": side_name(rules, side),
            "score": number(scores[side]),
            "bags": bags[side] + new_bags[side],
            "bag_limit": rules.bag_limit,
            "bag_warning": bags[side] + new_bags[side] >= rules.bag_limit - _BAG_WARNING_MARGIN,
            **_contract(board, side),
        }
        for side in range(rules.sides)
    ]


def _contract(board: Board, side: int) -> Json:
    contract, needed = board.contract(side), board.needed(side)
    bids = [board.bids[seat] for seat in board.rules.seats_of(side)]
    if None in bids:
        status, text = "open", f"Bid {contract} so far" if contract else "Bidding"
    elif not contract:
        status, text = "open", "No contract"
    elif not needed:
        status, text = "made", f"Made {contract}"
    elif needed > board.rules.tricks - len(board.tricks):
        status, text = "set", f"Set on {contract}"
    else:
        status, text = "open", f"Need {needed} of {contract}"
    return {"status": status, "contract": text}


def _plays(trick: Trick) -> list[Json]:
    best = winning_play(trick) if trick else None
    return [card_json(play.card) | {"seat": play.seat, "best": play == best} for play in trick]


def _progress(board: Board) -> str:
    tricks = board.rules.tricks
    if board.phase == "bid":
        return f"{sum(bid or 0 for bid in board.bids)} of {tricks} bid"
    return f"Trick {min(len(board.tricks) + 1, tricks)} of {tricks}"
