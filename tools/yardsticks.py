"""Standard with one habit changed, to measure in the arena what that habit is worth."""

from dataclasses import replace

from spades import View
from spades.bots import standard
from spades.moves import Call, Move
from spades.rules.ways import FirstTrick


def always_board(view: View) -> Move:
    """Whatever the talk, it names the lowest contract allowed."""
    return view.legal_moves[0] if view.phase == "bid" else standard(view).move


def never_blind(view: View) -> Move:
    return Call.LOOK if view.phase == "blind" else standard(view).move


def classic_bidder(view: View) -> Move:
    """It bids as if there were no pass on a Nil, no rule for the first trick and no set limit."""
    if view.phase != "bid":
        return standard(view).move
    rules = replace(view.rules, nil_pass=0, first_trick=FirstTrick.FREE, set_limit=0)
    return standard(replace(view, board=view.board._replace(rules=rules), sets=())).move
