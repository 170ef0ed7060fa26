"""The blunders that players complain of, judged from the mover's view alone.

A blunder is a function that returns the moves that would commit it. A position is a chance to
commit it when some legal moves would and some would not. No code is shared with the bots, so a
fault in their counting can't excuse itself. They are defined for partnerships only.
"""

from collections.abc import Callable, Iterator, Sequence

from spades.arena.blunders import bidding, play
from spades.arena.blunders.endgame import counting_justifies
from spades.arena.blunders.position import Position
from spades.moves import Move
from spades.view import View

_Blunder = Callable[[Position], Sequence[Move]]

_OF_PLAY: dict[str, _Blunder] = {
    "trumped-partner": play.trumping_partner,
    "trumped-high": play.trumping_high,
    "left-nil-uncovered": play.leaving_nil_uncovered,
    "nil-before-contract": play.putting_nil_before_contract,
    "won-on-own-nil": play.winning_on_own_nil,
    "refused-setting-bag": play.refusing_the_setting_bag,
}
_OF_BIDDING: dict[str, _Blunder] = {
    "nil-on-ace-of-spades": bidding.nil_on_the_ace,
    "underbid-sure-spades": bidding.underbidding_sure_spades,
    "losing-last-bid": bidding.bidding_one_short_of_the_match,
}
BLUNDERS = _OF_PLAY | _OF_BIDDING


def judge(view: View, move: Move) -> Iterator[tuple[str, bool]]:
    """Each blunder that this position gave a chance of, and whether `move` committed it."""
    if not view.rules.has_partners or view.phase not in ("bid", "play"):
        return
    position = Position(view)
    if len(position.legal) == 1:
        return
    for name, blunder in (_OF_BIDDING if view.phase == "bid" else _OF_PLAY).items():
        bad = [option for option in blunder(position) if option in position.legal]
        if 0 < len(bad) < len(position.legal):
            yield name, move in bad and not counting_justifies(view, move)
