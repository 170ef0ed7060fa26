"""Writing a record."""

from collections.abc import Callable, Iterable, Iterator

from spades.cards import Card
from spades.errors import SpadesError
from spades.hand import Hand
from spades.limits import LONGEST_RECORD
from spades.match import Match
from spades.memo import HistoryMemo
from spades.moves import spell_move
from spades.record.headers import write_value
from spades.record.pbn import spell_holdings
from spades.record.record import VERSION, Record

_finished_text: HistoryMemo[str] = HistoryMemo()


def write_record(record: Record | Match) -> str:
    """The text that `read_record` turns back into this match and these headers."""
    if isinstance(record, Match):
        record = Record(record)
    match = record.match
    lines = list(_opening(match))
    lines += [f"{name}: {write_value(value)}".rstrip() for name, value in record.headers.items()]
    finished = _finished_text.get(
        match.history, match.set_hands, lambda: _hands_text(match, [s.hand for s in match.history])
    )
    unfinished = "" if match.board.phase == "over" else _hands_text(match, [match.hand])
    first = (match.history[0].hand if match.history else match.hand).number
    earlier = _cards_text(match, lambda number: number < first)
    later = _cards_text(match, lambda number: number > match.hand.number)
    return "\n".join(lines) + "\n" + earlier + finished + unfinished + later


def write_within_limit(record: Record) -> str:
    """`write_record`, but raises SpadesError for a text that would be too long to read back."""
    text = write_record(record)
    if (size := len(text.encode())) > LONGEST_RECORD:
        raise SpadesError(
            f"this match is too long to save: its record would take {size:,} bytes, "
            f"and one of over {LONGEST_RECORD:,} can't be opened again"
        )
    return text


def _cards_text(match: Match, is_wanted: Callable[[int], bool]) -> str:
    """The cards that were set for hands of which the match has no moves."""
    return "".join(
        f"\nHand {number}\nCards: {spell_holdings(match.rules, holdings)}\n"
        for number, holdings in match.set_hands
        if is_wanted(number)
    )


def _hands_text(match: Match, hands: list[Hand]) -> str:
    set_by_hand, lines = dict(match.set_hands), []
    for hand in hands:
        if body := list(_hand_lines(hand, show_cards=hand.number in set_by_hand)):
            lines += ["", f"Hand {hand.number}", *body]
    return "".join(f"{line}\n" for line in lines)


def _opening(match: Match) -> Iterator[str]:
    rules, start = match.rules, match.restart()
    yield f"Spades {VERSION}"
    yield f"Rules: {rules}"
    yield f"Deal: {match.deal}"
    if start.hand.number != 1:
        yield f"First hand: {start.hand.number}"
    yield f"Dealer: {rules.seat_letter(start.board.dealer)}"
    if any(start.scores):
        yield f"Score: {_spaced(start.scores)}"
    if any(start.bags):
        yield f"Bags: {_spaced(start.bags)}"
    if any(start.sets):
        yield f"Sets: {_spaced(start.sets)}"
    if match.resigned is not None:
        yield f"Resigned: {rules.side_name(match.resigned)}"


def _hand_lines(hand: Hand, *, show_cards: bool) -> Iterator[str]:
    board = hand.board
    if show_cards:
        yield f"Cards: {spell_holdings(board.rules, hand.dealt)}"
    calls = [spell_move(move, board.rules) for move in hand.moves if not isinstance(move, Card)]
    drawn = sum(map(len, hand.drawn))
    passed = hand.moves[len(calls) :][: sum(map(len, hand.passed))]
    if drawn:
        yield f"Draws: {_spaced(calls[:drawn])}"
    if calls[drawn:]:
        yield f"Bids: {_spaced(calls[drawn:])}"
    for giver in filter(board.nil_stake, board.bidding_order):
        for _ in range(2):
            given, passed = passed[: board.passes(giver)], passed[board.passes(giver) :]
            if given:
                yield f"Pass: {_spaced(given)}"
    for trick in filter(None, (*board.tricks, board.trick)):
        yield f"Trick: {_spaced(play.card for play in trick)}"


def _spaced(words: Iterable[object]) -> str:
    return " ".join(map(str, words))
