"""What happened, for the page to animate and announce. Each event holds the table after it."""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict

from spades.board import Board
from spades.cards import Card, Suit
from spades.page.presenters.coaching import Hint
from spades.page.presenters.dealing import misdeal_note
from spades.page.presenters.moments import Moment, moment, newly_set, nil_broken, nils_made
from spades.page.presenters.sheet import verdict
from spades.page.presenters.snapshot import Snapshot, full_trick_snapshot, snapshot
from spades.table.result import result
from spades.table.sitting import Sitting
from spades.words import number, signed

_Kind = Literal["deal", "jump", "bid", "play", "trick", "gather", "score", "note"]


class TableEvent(TypedDict):
    """`say` is for screen readers, and `news` is the part of it that is also written."""

    kind: _Kind
    say: str
    news: str
    state: Snapshot
    hint: NotRequired[Hint]
    moment: NotRequired[Moment]


def shown(sitting: Sitting, say: str = "") -> list[TableEvent]:
    """The table put up afresh: a deal if nobody has moved, else a jump to the position."""
    board, match, words = sitting.board, sitting.match, sitting.words
    if sitting.hand.moves or match.is_over:
        return [_event("jump", sitting, f"{say} {_outcome(sitting)}".strip())]
    dealing = f"Hand {sitting.hand.number}. {words.does(board.dealer, 'deal')}."
    dealing = f"{dealing} {misdeal_note(sitting.hand, words)}"
    return [_event("deal", sitting, f"{say} {dealing}".strip())]


def turned(sitting: Sitting) -> list[TableEvent]:
    """The table as the next person to hold the device sees it."""
    return [_event("jump", sitting, f"{sitting.words.whose(sitting.player)} cards.")]


def noted(sitting: Sitting, hint: Hint | None = None) -> list[TableEvent]:
    """The table as it was, when only the match's details have changed."""
    event = _event("note", sitting, "")
    return [{**event, "hint": hint} if hint else event]


def moved(before: Sitting, after: Sitting) -> list[TableEvent]:
    """The events of the one move between two sittings."""
    first, *rest = _events_of_move(before, after)
    found = moment(before.board, after.board)
    return [{**first, "moment": found} if found else first, *rest]


def _events_of_move(before: Sitting, after: Sitting) -> list[TableEvent]:
    board, seat, words = after.board, before.board.turn, after.words
    if after.match is before.match:
        say = f"{words.who(before.player)} would go blind, if partner agrees."
        return [_event("bid", after, say, news=say)]
    if before.board.phase != "play":
        say = _before_play(before, after)
        is_forced = seat == after.player and len(before.match.legal_moves) == 1
        is_news = is_forced or before.board.phase in ("blind", "pass")
        return [_event("bid", after, say, news=say * is_news)]
    say = f"{words.does(seat, 'play')} the {board.plays[-1].card.name}."
    if board.rules.has_talk and _is_a_cut(before.board, board.plays[-1].card):
        say = f"{words.does(seat, 'cut')} with the {board.plays[-1].card.name}."
    broken = "Spades are broken." if board.spades_broken != before.board.spades_broken else ""
    if board.trick:
        return [_event("play", after, f"{say} {broken}".strip(), news=broken)]
    news = " ".join(_trick_news(before, after))
    trick: TableEvent = {
        "kind": "trick",
        "say": " ".join(filter(None, (say, broken, news))),
        "news": news,
        "state": full_trick_snapshot(before, after),
    }
    return [trick, _event("score" if board.phase == "over" else "gather", after, _outcome(after))]


def _is_a_cut(board: Board, card: Card) -> bool:
    return bool(board.trick) and card.suit == Suit.SPADES != board.trick[0].card.suit


def _event(kind: _Kind, sitting: Sitting, say: str, news: str = "") -> TableEvent:
    return {"kind": kind, "say": say, "news": news, "state": snapshot(sitting)}


def _before_play(before: Sitting, after: Sitting) -> str:
    """A draw, a look, a bid or a pass, told without any card that the player can't see."""
    board, hand, seat = after.board, after.hand, before.board.turn
    rules, phase, words = board.rules, before.board.phase, after.words
    is_mine = words.is_you(seat)
    if phase == "draw":
        kept, discarded = hand.drawn[seat][-1]
        return f"You keep the {kept.name}, and discard the {discarded.name}." if is_mine else ""
    if phase == "pass":
        card, is_ours = hand.moves[-1], rules.side_of(seat) == words.side and not words.is_shared
        name = f"the {card.name}" if is_ours and isinstance(card, Card) else "a card"
        return f"{words.does(seat, 'pass')} {name}."
    if before.board.movers[1:]:
        choice = "look" if board.bids[seat] is None else "bid"
        return f"{words.side_does(rules.side_of(seat), choice)} {board.bid_name(seat) or 'first'}."
    if phase == "talk":
        return f"{words.does(seat, 'say')} {board.bid_name(seat)}."
    if board.bids[seat] is None:
        return "" if is_mine else f"{words.does(seat, 'look')} first."
    return f"{words.does(seat, 'bid')} {board.bid_name(seat)}."


def _trick_news(before: Sitting, after: Sitting) -> Iterator[str]:
    board, words = after.board, after.words
    rules, winner = board.rules, board.turn
    side = rules.side_of(winner)
    yield f"{words.does(winner, 'win')} the {rules.trick_word}."
    if nil_broken(before.board, board) is not None:
        yield f"{words.whose(winner)} Nil is broken."
    for seat in nils_made(board):
        yield f"{words.whose(seat)} Nil is clean to the end."
    for each in newly_set(before.board, board):
        yield f"{words.sides_own(each)} contract is set."
    if before.board.needed(side) and not board.needed(side):
        yield f"{words.sides_own(side)} contract is made."


def _outcome(sitting: Sitting) -> str:
    """The score of a finished hand, and the result of a finished match."""
    match, words, sentences = sitting.match, sitting.words, []
    if sitting.board.phase == "over":
        scored = match.history[-1]
        sentences.append(f"{verdict(scored, words)}.")
        sentences += [
            f"{words.side_name(side)} {signed(scored.sides[side].points)}, "
            f"total {number(match.scores[side])}."
            for side in words.sides
        ]
    if ending := result(sitting):
        sentences.append(f"{ending['title']}, {ending['detail']}.")
    return " ".join(sentences)
