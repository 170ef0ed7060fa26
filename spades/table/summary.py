"""A match boiled down for the history and the statistics. It is a cache of the record."""

from spades.match import Match, ScoredHand
from spades.rules.rulebook import title_of
from spades.table.chance import LUCKS, is_by_chance
from spades.table.fields import Json
from spades.table.pars import stored_pars
from spades.table.sitting import Sitting
from spades.table.snapshot import result

SUMMARY_VERSION = 3
"""Raise it when a summary's shape or meaning changes: stored ones are then worked out again."""
SHARED = "pass and play"

_WORTH_KEEPING = ("Undos", "Imported")
"""Headers that keep a match in the history even with no move of the player's in it."""


def summarise(sitting: Sitting) -> Json:
    match, headers = sitting.match, sitting.record.headers
    rules, player = match.rules, sitting.company.here[0]
    set_by_hand, pars = dict(match.set_hands), stored_pars(sitting)
    return {
        "deal": str(match.deal),
        "date": headers.get("Date", ""),
        "from_the_start": match.restart() == Match.new(match.deal, rules),
        "rules": str(rules),
        "table": title_of(rules),
        "daily": "Daily" in headers,
        "levels": [
            sitting.level(rules.partner_of(player)),
            sitting.level(rules.left_of(player)),
        ],
        "company": _company(sitting),
        "marks": sitting.marks,
        "played": sitting.player_has_moved or any(name in headers for name in _WORTH_KEEPING),
        "hand": sitting.hand.number,
        "scores": sitting.words.in_order(match.scores),
        "result": result(sitting),
        "hands": [
            _hand(scored, player, scored.hand.number not in set_by_hand)
            | {"par": pars.get(scored.hand.number)}
            for scored in match.history
        ],
    }


def _company(sitting: Sitting) -> str:
    if sitting.is_shared:
        return SHARED
    return "" if sitting.is_solitary else "online"


def _hand(scored: ScoredHand, player: int, shuffled: bool) -> Json:
    hand = scored.hand
    board, rules = hand.board, hand.board.rules
    score = scored.sides[rules.side_of(player)]
    dealt = {luck.noun: luck.count(hand.dealt[player]) for luck in LUCKS}
    return {
        "number": hand.number,
        "bid": board.bids[player],
        "nil": board.nil_stake(player) > 0,
        "won": board.won[player],
        "made": score.made if score.contract else None,
        "points": score.points,
        "bags": score.new_bags,
        "dealt": dealt if shuffled and is_by_chance(rules) else {},
    }
