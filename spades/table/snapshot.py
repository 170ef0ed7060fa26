"""The table as the page draws it. It holds no card that the player has not seen."""

from spades.board import Board
from spades.rules.options import SpadeLead
from spades.scoring import boston_winner, score_hand
from spades.table.choices import NO_CHOICES, card_json, choices
from spades.table.coaching import count_for
from spades.table.fields import Json
from spades.table.retry import tried_from
from spades.table.sitting import CONTINUE, Sitting
from spades.table.wording import Wording, number, score_line
from spades.trick import Trick, winning_play
from spades.words import counted

# One ordinary hand can bring this many bags.
_BAG_WARNING_MARGIN = 3


def snapshot(sitting: Sitting) -> Json:
    match, hand, board, turn = sitting.match, sitting.hand, sitting.board, sitting.turn
    player, awaited = sitting.player, sitting.awaited
    is_counted = board.phase == "play" and not sitting.is_covered
    state = {
        "at": sitting.position,
        "id": sitting.id,
        "deal": str(match.deal),
        "hand": hand.number,
        "of_hands": limit if hand.number <= (limit := match.rules.hand_limit) else None,
        "phase": "scored" if sitting.paused else match.phase,
        "turn": turn,
        "player": player,
        "seats": [_seat(sitting, seat) for seat in range(match.rules.seats)],
        "sides": _sides(sitting.words, board, match.scores, match.bags),
        **_own_cards(sitting),
        "offer": card_json(hand.stock[0]) if hand.stock and sitting.is_players_turn else None,
        "trick": plays_json(board.trick),
        "last_trick": plays_json(board.tricks[-1] if board.tricks else ()),
        "winner": None,
        "progress": _progress(board),
        "spades_broken": None
        if match.rules.spade_lead == SpadeLead.ANY_TIME
        else board.spades_broken,
        "can_undo": sitting.can_undo,
        "result": result(sitting),
        "count": count_for(match.view(player)) if is_counted else None,
        "awaited": None if awaited is None else sitting.words.who(awaited),
        "people": _people_sharing(sitting),
        "tried_from": tried_from(sitting),
        "daily_par": sitting.record.headers.get("Daily par") if match.is_over else None,
        "prompt": _waiting_for(sitting),
    }
    if sitting.paused:
        return state | NO_CHOICES | {"legal": [CONTINUE]}
    return state | (choices(match.view()) if sitting.is_players_turn else NO_CHOICES)


def full_trick_snapshot(before: Sitting, after: Sitting) -> Json:
    """The moment between a trick's last card and its gathering, before any hand is scored."""
    state, board = snapshot(after), after.board
    return (
        state
        | NO_CHOICES
        | {
            "phase": "play",
            "turn": None,
            "sides": _sides(
                after.words, board, before.match.scores, before.match.bags, scored=False
            ),
            "trick": state["last_trick"],
            "winner": board.turn,
            "progress": _progress(before.board),
            "result": None,
            "awaited": None,
            "prompt": "",
        }
    )


def result(sitting: Sitting) -> Json | None:
    match, words = sitting.match, sitting.words
    if match.winner is None:
        return None
    title = words.side_does(match.winner, "win")
    if match.resigned is not None:
        title = f"{words.side_subject(match.resigned)} resigned"
    elif boston_winner(match.board) is not None:
        title += " by a Boston"
    scores = score_line(words.in_order(match.scores, match.winner))
    return {
        "won": match.winner == words.side or words.is_shared,
        "resigned": match.resigned is not None,
        "title": title,
        "detail": f"{scores} after {counted(len(match.history), 'hand')}",
    }


def _waiting_for(sitting: Sitting) -> str:
    if sitting.turn not in sitting.company.people or sitting.turn is None:
        return ""
    name = sitting.words.who(sitting.turn)
    return f"Pass to {name}." if sitting.is_shared else f"Waiting for {name}."


def _people_sharing(sitting: Sitting) -> list[str]:
    names, here = sitting.words.names, sitting.company.here
    return [name * (seat in here) for seat, name in enumerate(names) if sitting.is_shared]


def _own_cards(sitting: Sitting) -> Json:
    """The cards that the player has held and seen in this hand, and how many are face down."""
    hand, board, player = sitting.hand, sitting.board, sitting.player
    held = hand.held[player]
    if sitting.is_covered or player in board.face_down:
        return {"cards": [], "face_down": len(held), "discard": None}
    received = hand.passed[board.rules.partner_of(player)]
    kept, lost = hand.drawn[player][-1] if hand.drawn[player] else (None, None)
    fresh = (kept,) if board.draws_left else () if board.plays else received
    return {
        "cards": [
            card_json(card) | {"held": card in held, "fresh": card in fresh}
            for card in sorted({*held, *(card for seat, card in board.plays if seat == player)})
        ],
        "face_down": 0,
        "discard": card_json(lost) if lost and board.draws_left else None,
    }


def _seat(sitting: Sitting, seat: int) -> Json:
    board, words = sitting.board, sitting.words
    rules, bid, won = board.rules, board.bid_name(seat), board.won[seat]
    nil = ("failed" if won else "alive") if board.nil_stake(seat) else None
    is_partner = rules.has_partners and seat == rules.partner_of(sitting.player)
    facts = [
        "your partner" if is_partner else "",
        "dealer" if seat == board.dealer else "",
        f"bid {bid}, won {won}" if bid else "no bid yet" if board.has_bidding else f"won {won}",
        f"Nil {nil}" if nil else "",
    ]
    return {
        "name": words.who(seat),
        "is_you": words.is_you(seat),
        "side": rules.side_of(seat),
        "level": None if seat in sitting.company.people else sitting.level(seat),
        "partner": is_partner,
        "dealer": seat == board.dealer,
        "bid": bid or None,
        "bids": board.has_bidding,
        "won": won,
        "nil": nil,
        "blind": seat in board.blind,
        "held": len(sitting.hand.held[seat]),
        "spoken": f"{words.who(seat)}: {', '.join(filter(None, facts))}.",
    }


def _sides(
    words: Wording,
    board: Board,
    scores: tuple[int, ...],
    bags: tuple[int, ...],
    *,
    scored: bool = True,
) -> list[Json]:
    """Each side's standing. Unless a finished hand is `scored`, its bags are still to be added."""
    rules = board.rules
    new_bags = [0] * rules.sides
    if board.phase == "play" or (board.phase == "over" and not scored):
        new_bags = [side.new_bags for side in score_hand(board, bags)]
    near_penalty = rules.bag_limit - min(_BAG_WARNING_MARGIN, rules.bag_limit // 2)
    return [
        {
            "name": words.side_name(side),
            "score": number(scores[side]),
            "bags": bags[side] + new_bags[side] if rules.bag_penalty else None,
            "bag_limit": rules.bag_limit,
            "bag_warning": bags[side] + new_bags[side] >= max(near_penalty, 1),
            **_contract(board, side),
        }
        for side in words.sides
    ]


def _contract(board: Board, side: int) -> Json:
    contract, needed = board.contract(side), board.needed(side)
    bids = [board.bids[seat] for seat in board.rules.seats_of(side)]
    if not board.has_bidding:
        taken = sum(board.won[seat] for seat in board.rules.seats_of(side))
        status, text = "open", f"Won {taken}"
    elif board.draws_left:
        status, text = "open", "Drawing"
    elif None in bids:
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


def plays_json(trick: Trick) -> list[Json]:
    best = winning_play(trick) if trick else None
    return [card_json(play.card) | {"seat": play.seat, "best": play == best} for play in trick]


def _progress(board: Board) -> str:
    tricks = board.rules.tricks
    if board.phase in ("draw", "pass"):
        return "Drawing" if board.draws_left else "Exchange"
    if board.phase in ("blind", "bid"):
        return f"{sum(bid or 0 for bid in board.bids)} of {tricks} bid"
    return f"Trick {min(len(board.tricks) + 1, tricks)} of {tricks}"
