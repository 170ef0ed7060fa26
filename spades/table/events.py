"""What happened, for the page to animate and announce. Each event holds the table after it."""

from collections.abc import Iterator

from spades.table.fields import Json
from spades.table.sheet import verdict
from spades.table.sitting import Sitting
from spades.table.snapshot import full_trick_snapshot, result, snapshot
from spades.table.wording import does, number, side_name, sides_from_ours, sides_own, signed, whose


def shown(sitting: Sitting, say: str = "") -> list[Json]:
    """The table put up afresh: a deal if nobody has moved, else a jump to the position."""
    board, match = sitting.board, sitting.match
    if sitting.hand.moves or match.is_over:
        return [_event("jump", sitting, f"{say} {_outcome(sitting)}".strip())]
    dealing = f"Hand {sitting.hand.number}. {does(board.rules, board.dealer, 'deal')}."
    return [_event("deal", sitting, f"{say} {dealing}".strip())]


def noted(sitting: Sitting) -> list[Json]:
    """The table as it was, when only the match's headers have changed."""
    return [_event("note", sitting, "")]


def moved(before: Sitting, after: Sitting) -> list[Json]:
    """The events of the one move between two sittings."""
    board, seat = after.board, before.board.turn
    if before.board.phase != "play":
        say = _before_play(before, after)
        is_forced = seat == after.player and len(before.match.legal_moves) == 1
        is_news = is_forced or before.board.phase in ("blind", "pass")
        return [_event("bid", after, say, news=say * is_news)]
    say = f"{does(board.rules, seat, 'play')} the {board.plays[-1].card.name}."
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


def _before_play(before: Sitting, after: Sitting) -> str:
    """A draw, a look, a bid or a pass, told without any card that the player can't see."""
    board, hand, seat = after.board, after.hand, before.board.turn
    rules, phase, is_mine = board.rules, before.board.phase, seat == after.player
    if phase == "draw":
        kept, discarded = hand.drawn[seat][-1]
        return f"You keep the {kept.name}, and discard the {discarded.name}." * is_mine
    if phase == "pass":
        (card,) = set(before.hand.held[seat]) - set(hand.held[seat])
        is_ours = rules.side_of(seat) == rules.side_of(after.player)
        return f"{does(rules, seat, 'pass')} {f'the {card.name}' if is_ours else 'a card'}."
    if board.bids[seat] is None:
        return "" if is_mine else f"{does(rules, seat, 'look')} first."
    return f"{does(rules, seat, 'bid')} {board.bid_name(seat)}."


def _trick_news(before: Sitting, after: Sitting) -> Iterator[str]:
    board = after.board
    rules, winner = board.rules, board.turn
    side = rules.side_of(winner)
    yield f"{does(rules, winner, 'win')} the trick."
    if board.nil_stake(winner) and board.won[winner] == 1:
        yield f"{whose(rules, winner)} Nil has failed."
    if before.board.needed(side) and not board.needed(side):
        yield f"{sides_own(rules, side)} contract is made."


def _outcome(sitting: Sitting) -> str:
    """The score of a finished hand, and the result of a finished match."""
    match, sentences = sitting.match, []
    if sitting.board.phase == "over":
        scored = match.history[-1]
        sentences.append(f"{verdict(scored)}.")
        sentences += [
            f"{side_name(match.rules, side)} {signed(scored.sides[side].points)}, "
            f"total {number(match.scores[side])}."
            for side in sides_from_ours(match.rules)
        ]
    if ending := result(match):
        sentences.append(f"{ending['title']}, {ending['detail']}.")
    return " ".join(sentences)
