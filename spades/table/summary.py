"""A match boiled down for the history and the statistics. It is a cache of the record."""

from spades.match import Match, ScoredHand
from spades.moves import NIL
from spades.table.chance import LUCKS
from spades.table.fields import Json
from spades.table.sitting import Sitting
from spades.table.snapshot import result
from spades.table.wording import PLAYER

SUMMARY_VERSION = 1
"""Raise it when a summary's shape or meaning changes: stored ones are then worked out again."""

_WORTH_KEEPING = ("Undos", "Imported")
"""Headers that keep a match in the history even with no move of the player's in it."""


def summarise(sitting: Sitting) -> Json:
    match, headers = sitting.match, sitting.record.headers
    rules = match.rules
    set_by_hand = dict(match.set_hands)
    return {
        "deal": str(match.deal),
        "date": headers.get("Date", ""),
        "from_the_start": match.restart() == Match.new(match.deal),
        "daily": "Daily" in headers,
        "levels": [sitting.level(rules.partner_of(PLAYER)), sitting.level(rules.left_of(PLAYER))],
        "marks": sitting.marks,
        "played": sitting.player_has_moved or any(name in headers for name in _WORTH_KEEPING),
        "hand": sitting.hand.number,
        "scores": list(match.scores),
        "result": result(match),
        "hands": [_hand(scored, scored.hand.number not in set_by_hand) for scored in match.history],
    }


def _hand(scored: ScoredHand, shuffled: bool) -> Json:
    hand = scored.hand
    score = scored.sides[hand.board.rules.side_of(PLAYER)]
    return {
        "number": hand.number,
        "bid": hand.board.bids[PLAYER] or NIL,
        "won": hand.board.won[PLAYER],
        "made": score.made if score.contract else None,
        "bags": score.new_bags,
        "dealt": {luck.noun: luck.count(hand.dealt[PLAYER]) for luck in LUCKS} if shuffled else {},
    }
