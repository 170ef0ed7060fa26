"""Cards, tricks and scores as the terminal shows them."""

from collections.abc import Collection, Iterable

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from spades.board import Board
from spades.cards import ACE, BIG_JOKER, LITTLE_JOKER, RANK_LETTERS, TEN, Card, Suit
from spades.match import Match, ScoredHand
from spades.moves import Move
from spades.trick import Trick
from spades.words import counted

_RED_SUITS = (Suit.DIAMONDS, Suit.HEARTS)
_FAN_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def plain_console(*, stderr: bool = False) -> Console:
    """A console that prints text as it is: nothing a user typed is read as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def figures(*headings: str) -> Table:
    """A table with a column of labels, then columns of numbers."""
    label, *rest = headings
    columns = [Column(heading, justify="right", overflow="fold") for heading in rest]
    return Table(Column(label, overflow="fold"), *columns, box=box.SIMPLE_HEAD)


def card_text(card: Card, console: Console) -> Text:
    if card in (BIG_JOKER, LITTLE_JOKER):
        return Text(str(card))
    suit, rank = card.printed
    face = "10" if rank == TEN else RANK_LETTERS[rank]
    face += suit.letter if console.options.ascii_only else suit.symbol
    return Text(face + "*" * (card.rank > ACE), "red" if suit in _RED_SUITS else "")


def fan(cards: Iterable[Card], console: Console, legal: Collection[Move] | None = None) -> Text:
    """The cards by suit, high to low. Those that are not `legal` are dimmed."""
    held, suits = sorted(cards, reverse=True), []
    for suit in _FAN_ORDER:
        faces = []
        for card in (card for card in held if card.suit == suit):
            faces.append(card_text(card, console))
            faces[-1].stylize("bold" if legal is None or card in legal else "dim")
        if faces:
            suits.append(Text(" ").join(faces))
    return Text("   ").join(suits)


def trick_text(board: Board, trick: Trick, console: Console) -> Text:
    return Text(", ").join(
        Text.assemble(f"{board.rules.seat_name(seat)} ", card_text(card, console))
        for seat, card in trick
    )


def progress_text(board: Board) -> str:
    """Each seat's tricks against its bid."""
    name = board.rules.seat_name
    if not board.has_bidding:
        return "   ".join(f"{name(seat)} {won}" for seat, won in enumerate(board.won))
    if board.talk:
        return "   ".join(filter(None, (_sides_progress(board, side) for side in range(2))))
    return "   ".join(
        f"{name(seat)} {board.won[seat]}/{board.bid_name(seat)}"
        for seat, bid in enumerate(board.bids)
        if bid is not None
    )


def _sides_progress(board: Board, side: int) -> str:
    rules = board.rules
    speaker, closer = (seat for seat in board.bidding_order if rules.side_of(seat) == side)
    if board.bids[closer] is None:
        said = board.bid_name(speaker)
        return said and f"{rules.seat_name(speaker)} has {said}"
    return (
        f"{rules.side_name(side)} {board.won[speaker] + board.won[closer]}/{board.bid_name(closer)}"
    )


def standing_text(match: Match) -> str:
    def side_text(side: int) -> str:
        counts = [counted(match.bags[side], "bag")]
        counts += [counted(match.sets[side], "set")] if match.sets else []
        return f"{match.rules.side_name(side)} {match.scores[side]} ({', '.join(counts)})"

    return ", ".join(map(side_text, range(match.rules.sides)))


def result_text(match: Match) -> str:
    assert match.winner is not None
    name = match.rules.side_name
    resignation = "" if match.resigned is None else f"{name(match.resigned)} resigned. "
    wins = "win" if match.rules.has_partners else "wins"
    return f"{resignation}{name(match.winner)} {wins} the match: {standing_text(match)}."


def score_table(scored: ScoredHand) -> Table:
    """One hand's score, itemised."""
    rules, sides = scored.hand.board.rules, scored.sides
    table = figures(f"Hand {scored.hand.number}", *map(rules.side_name, range(rules.sides)))
    tricks = f"{rules.trick_word.title()}s"
    table.add_row(f"{tricks} / bid", *(f"{side.tricks} / {side.contract}" for side in sides))
    for label, points in (
        (
            "Contract" if scored.hand.board.has_bidding else tricks,
            [[side.contract_points] for side in sides],
        ),
        ("Nil", [side.nil_points for side in sides]),
        ("Bags", [[side.bag_points] for side in sides]),
        ("Bag penalty", [[side.bag_penalty] for side in sides]),
    ):
        if any(map(any, points)):
            table.add_row(label, *(" ".join(f"{n:+}" for n in each if n) for each in points))
    table.add_row("This hand", *(f"{side.points:+}" for side in sides))
    table.add_row("Score", *map(str, scored.scores_after), style="bold")
    return table
