"""What happened, for the page to animate and announce. Each event holds the table after it."""

from collections.abc import Iterator

from spades.cards import Card
from spades.moves import NIL
from spades.table.fields import Json
from spades.table.sheet import verdict
from spades.table.sitting import Sitting
from spades.table.snapshot import full_trick_snapshot, result, snapshot
from spades.table.wording import PLAYER, bid_name, does, number, side_name, signed, whose


def shown(sitting: Sitting, say: str = "") -> list[Json]:
    """The table put up afresh: a deal if nobody has moved, else a jump to the position."""
    board, match = sitting.board, sitting.match
    if board.moves or match.is_over:
        return [_event("jump", sitting, f"{say} {_outcome(sitting)}".strip())]
    dealing = f"Hand {sitting.hand.number}. {does(board.rules, board.dealer, 'deal')}."
    return [_event("deal", sitting, f"{say} {dealing}".strip())]


def moved(before: Sitting, after: Sitting) -> list[Json]:
    """The events of the one move between two sittings."""
    board, seat = after.board, before.board.turn
    rules, move = board.rules, board.moves[-1]
    if not isinstance(move, Card):
        return [_event("bid", after, f"{does(rules, seat, 'bid')} {bid_name(move)}.")]
    say = f"{does(rules, seat, 'play')} the {move.name}."
    broken = "Spades are broken." if board.spades_broken != before.board.spades_broken else ""
    if board.trick:
        return [_event("play", after, f"{say} {broken}".strip(), news=broken)]
    news = " ".join(_trick_news(before, after))
    trick = {
        "kind": "trick",
        "say": " ".join(filter(None, (say, broken, news))),
        "news": news,
        "state": full_trick_snapshot(before, after),
    }
    return [trick, _event("score" if board.phase == "over" else "gather", after, _outcome(after))]


def _event(kind: str, sitting: Sitting, say: str, news: str = "") -> Json:
    return {"kind": kind, "say": say, "news": news, "state": snapshot(sitting)}


def _trick_news(before: Sitting, after: Sitting) -> Iterator[str]:
    board = after.board
    rules, winner = board.rules, board.turn
    side = rules.side_of(winner)
    yield f"{does(rules, winner, 'win')} the trick."
    if board.bids[winner] == NIL and board.won[winner] == 1:
        yield f"{whose(rules, winner)} Nil has failed."
    if before.board.needed(side) and not board.needed(side):
        yield f"{'Our' if side == rules.side_of(PLAYER) else 'Their'} contract is made."


def _outcome(sitting: Sitting) -> str:
    """The score of a finished hand, and the result of a finished match."""
    match, sentences = sitting.match, []
    if sitting.board.phase == "over":
        scored = match.history[-1]
        sentences.append(f"{verdict(scored)}.")
        sentences += [
            f"{side_name(match.rules, side)} {signed(score.points)}, "
            f"total {number(match.scores[side])}."
            for side, score in enumerate(scored.sides)
        ]
    if ending := result(match):
        sentences.append(f"{ending['title']}, {ending['detail']}.")
    return " ".join(sentences)
