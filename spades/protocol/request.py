"""A request for a move, both ways."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any

from spades.analysis.knowledge import Knowledge
from spades.board import Board
from spades.cards import Card, Suit
from spades.moves import NIL, Call, Move, Talk
from spades.protocol.values import (
    ProtocolError,
    expect,
    json_object,
    read_card,
    read_cards,
    read_move,
    read_seat,
    to_json,
)
from spades.rules import CLASSIC, Rules
from spades.rules.ways import Game
from spades.scoring import NO_LIMIT, check_standing, checked_sets
from spades.trick import Play
from spades.view import View

_KEYS = ("seat", "dealer", "phase", "hand", "bids", "plays", "scores", "bags", "legal")
_SECRETS = ("discarded", "passed", "received")


def write_request(view: View) -> str:
    """The line that asks a bot for its move in this position."""
    board = view.board
    request = {
        "seat": view.seat,
        "dealer": board.dealer,
        "phase": view.phase,
        "hand": list(map(str, view.hand)),
        "bids": board.bids,
        "plays": [(seat, str(card)) for seat, card in board.plays],
        "scores": view.scores,
        "bags": view.bags,
        "legal": list(map(to_json, view.legal_moves)),
    }
    where_they_apply = {
        "rules": view.rules != CLASSIC and str(view.rules),
        "hands_left": view.rules.hand_limit and view.hands_left,
        "blind": board.blind,
        "talk": [talk and str(talk) for talk in board.talk],
        "sets": view.sets,
        "offer": view.offer and str(view.offer),
        **{key: list(map(str, getattr(view, key))) for key in _SECRETS},
    }
    return json.dumps(request | {key: value for key, value in where_they_apply.items() if value})


def read_request(line: str | bytes) -> View:
    """The view that a request describes. Raises SpadesError unless play could have led to it."""
    request = json_object(line, "request")
    if missing := [key for key in _KEYS if key not in request]:
        raise ProtocolError(f"the request lacks {', '.join(missing)}")
    view = _before_any_move(request)
    plays = [_play(view.rules, play) for play in expect(request["plays"], list, "plays")]
    _check_cards(view, plays, request["phase"])
    board = _after_bids(view.board, request)
    board = _after_exchange(board, view, request["phase"])
    view = replace(view, board=_after_plays(board, plays, view))
    _check_position(view, request)
    return view


def _before_any_move(request: dict[str, Any]) -> View:
    """The seat's own knowledge, with a board on which nobody has bid."""
    rules, phase = CLASSIC, request["phase"]
    if request.get("rules") is not None:
        rules = Rules.parse(expect(request["rules"], str, "rules"))
    seat, dealer = (read_seat(rules, request[key], key) for key in ("seat", "dealer"))
    scores, bags = (tuple(expect(request[key], list, key)) for key in ("scores", "bags"))
    check_standing(rules, scores, bags)
    hand, hands_left = read_cards(rules, request, "hand"), NO_LIMIT
    if rules.hand_limit:
        hands_left = expect(request.get("hands_left", rules.hand_limit), int, "hands_left")
        if not 1 <= hands_left <= rules.hand_limit:
            raise ProtocolError(f"hands_left must be from 1 to {rules.hand_limit}")
    is_first = phase == "play" and request["bids"] == [None] * rules.seats
    is_drawing = phase == "draw" and rules.game == Game.TWO
    is_first = is_first or is_drawing  # Whether bids follow is nothing to a draw.
    board = Board.start(rules, dealer, scores, is_first=is_first, is_drawn=is_drawing)
    sets = expect(request.get("sets", [0, 0]), list, "sets") if rules.set_limit else None
    view = View(seat, hand, board, scores, bags, hands_left, sets=checked_sets(rules, sets, scores))
    if rules.exchange or rules.nil_pass:
        passed, received = (read_cards(rules, request, key) for key in ("passed", "received"))
        view = replace(view, passed=passed, received=received)
    if rules.game == Game.TWO:
        view = replace(view, discarded=read_cards(rules, request, "discarded"))
    if is_drawing:
        left = max(board.draws_left - rules.seats * len(hand) - (seat == dealer), 0)
        offer = read_card(rules, request.get("offer"), "offer")
        view = replace(view, board=board._replace(draws_left=left, turn=seat), offer=offer)
    return view


def _after_bids(board: Board, request: dict[str, Any]) -> Board:
    rules, bids = board.rules, expect(request["bids"], list, "bids")
    blind = expect(request.get("blind", []), list, "blind") if rules.has_blind else []
    if len(bids) != rules.seats:
        raise ProtocolError(f"bids must have one entry for each of the {rules.seats} seats")
    if board.talk and board.face_down and request["phase"] != "blind":
        board = board.after(Call.BLIND if blind else Call.LOOK)
    while board.phase in ("blind", "talk", "bid") and (bid := bids[board.turn]) is not None:
        move: Move = expect(bid, int, "each bid")
        if board.phase == "talk":
            move = _talk_of(rules, request, board.turn)
        elif board.phase == "blind":
            if board.talk:
                break
            if board.turn in blind and bid == NIL:
                move = Call.BLIND
            else:
                board = board.after(Call.LOOK)
        # Another seat's cards are unknown, so it is taken to hold the spades that it bid.
        spades = [Card(Suit.SPADES, 2)] * min(max(bid, 0), rules.tricks)
        if rule := board.objection(move, spades):
            raise ProtocolError(f"{rules.seat_name(board.turn)} can't have bid {move}: {rule}")
        board = board.after(move)
    if list(board.bids) != bids:
        raise ProtocolError(f"a bid is out of turn: {rules.seat_name(board.turn)} has yet to bid")
    has_looked = board.phase == "blind" and request["phase"] == "bid"
    return board.after(Call.LOOK) if has_looked else board


def _talk_of(rules: Rules, request: dict[str, Any], seat: int) -> Talk:
    said = expect(request.get("talk", []), list, "talk")
    talk = read_move(rules, said[seat], "each talk") if said[seat:] and said[seat] else None
    if not isinstance(talk, Talk):
        raise ProtocolError(f'talk must have what {rules.seat_name(seat)} said, such as "3+1"')
    return talk


def _after_exchange(board: Board, view: View, phase: object) -> Board:
    passed = received = 0
    while board.passers:
        if phase == "pass" and board.turn == view.seat and passed == len(view.passed):
            break
        passed += board.turn == view.seat
        received += board.turn == view.rules.partner_of(view.seat)
        board = board.after_pass()
    if (passed, received) != (len(view.passed), len(view.received)):
        raise ProtocolError(f"passed and received must have {passed} and {received} cards here")
    return board


def _after_plays(board: Board, plays: list[Play], view: View) -> Board:
    rules, partner = board.rules, board.rules.partner_of(view.seat)
    # What a seat goes on to play it must have held, which is enough to expose a revoke.
    held = [[card for by, card in plays if by == seat] for seat in range(rules.seats)]
    held[view.seat] += view.hand
    given = [card for card in view.passed if not any(card in cards for cards in held)]
    held[partner] += given
    if board.awaits_low_club:
        board = board._replace(turn=plays[0].seat if plays else view.seat)
    for seat, card in plays:
        rule = board.objection(card, held[seat])
        if not rule and (seat != board.turn or board.passers):
            rule = f"it was {rules.seat_name(board.turn)}'s turn"
        if not rule and card in view.passed and rules.side_of(seat) != view.side:
            rule = "it was passed to partner"
        if rule:
            raise ProtocolError(f"{rules.seat_name(seat)} can't have played {card}: {rule}")
        held[seat].remove(card)
        board = board.after(card)
    return board


def _check_cards(view: View, plays: list[Play], phase: object) -> None:
    seen = [*view.hand, *view.discarded, *filter(None, [view.offer]), *(c for _, c in plays)]
    for card, count in Counter(seen).items():
        if count > 1:
            raise ProtocolError(f"{card} appears {count} times in hand and plays")
    due = view.rules.tricks - sum(play.seat == view.seat for play in plays)
    due = 0 if phase == "blind" else due + len(view.received) - len(view.passed)
    if len(view.hand) != due and not view.board.draws_left:
        raise ProtocolError(f"hand has {len(view.hand)} cards, but the plays leave this seat {due}")
    if len(view.discarded) > view.rules.tricks:
        raise ProtocolError(f"discarded has more than {view.rules.tricks} cards")


def _check_position(view: View, request: dict[str, Any]) -> None:
    rules, name = view.rules, view.rules.seat_name
    if view.phase == "over":
        raise ProtocolError("the hand is over, so there is no move to make")
    if request["phase"] != view.phase:
        raise ProtocolError(f'phase must be "{view.phase}" after these bids')
    if view.board.turn != view.seat:
        raise ProtocolError(f"it is {name(view.board.turn)}'s turn, not {name(view.seat)}'s")
    listed = expect(request["legal"], list, "legal")
    if {read_move(rules, move, "each legal move") for move in listed} != set(view.legal_moves):
        expected = json.dumps(list(map(to_json, view.legal_moves)))
        raise ProtocolError(f"legal must list the moves that the rules allow here: {expected}")
    if view.board.awaits_low_club and rules.low_club not in view.hand:
        raise ProtocolError(f"the first lead is for whoever holds the {rules.low_club.name}")
    if view.phase == "play" and not Knowledge(view).can_be_dealt():
        raise ProtocolError("no deal fits these plays: a player must have failed to follow suit")


def _play(rules: Rules, value: object) -> Play:
    if not isinstance(value, list) or len(value) != 2:
        raise ProtocolError('each of plays must be a seat and a card, such as [0, "JD"]')
    seat, card = value
    return Play(read_seat(rules, seat, "each seat in plays"), read_card(rules, card, "plays"))
