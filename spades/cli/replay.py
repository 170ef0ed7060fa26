"""`spades replay`: check a record, and show where it ends."""

import json
from argparse import Namespace
from typing import Any

from rich.console import Console
from rich.text import Text

from spades.cli import drawing
from spades.cli.files import load_record
from spades.match import Match
from spades.moves import spell_move


def run(arguments: Namespace) -> int:
    match = load_record(arguments.file).match
    if arguments.json:
        print(json.dumps(_state(match)))
    else:
        _show(match, drawing.plain_console())
    return 0


def _legal(match: Match) -> list[str]:
    return [spell_move(move, match.rules) for move in match.legal_moves]


def _state(match: Match) -> dict[str, Any]:
    letter, board = match.rules.seat_letter, match.board
    return {
        "scores": match.scores,
        "bags": match.bags,
        "winner": match.winner,
        "phase": match.phase,
        "turn": None if match.turn is None else letter(match.turn),
        "legal": _legal(match),
        "hand": match.hand.number,
        "dealer": letter(board.dealer),
        "bids": board.bids,
        "blind": board.blind,
        "tricks": board.won,
        "trick": [str(play.card) for play in board.trick],
        "spades_broken": board.spades_broken,
        "resigned": match.resigned,
        **({"talk": [talk and str(talk) for talk in board.talk]} if board.talk else {}),
        **({"sets": match.sets} if match.sets else {}),
    }


def _show(match: Match, console: Console) -> None:
    for scored in match.history:
        console.print(drawing.score_table(scored))
    if match.turn is None:
        console.print(drawing.result_text(match))
        return
    board, name = match.board, match.rules.seat_name
    console.print(f"Hand {match.hand.number}, dealt by {name(board.dealer)}")
    console.print(drawing.standing_text(match))
    for seat, cards in enumerate(match.hand.held):
        console.print(
            Text.assemble(
                f"  {name(seat):{10 if match.rules.seats > 4 else 7}}", drawing.fan(cards, console)
            )
        )
    if board.moves:
        console.print(f"{board.rules.trick_word.title()}s/bid: {drawing.progress_text(board)}")
    if board.trick:
        console.print("This trick:", drawing.trick_text(board, board.trick, console))
    moves = " ".join(_legal(match))
    verb = "choose" if match.phase == "blind" else match.phase
    console.print(f"{name(match.turn)} to {verb}: {moves}")
