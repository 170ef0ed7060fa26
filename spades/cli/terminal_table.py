"""A match as a conversation: the bots move, the table is shown, and the player types."""

from collections.abc import Callable, Mapping

from rich.console import Console
from rich.rule import Rule
from rich.text import Text

from spades.bots import Bot
from spades.cards import RANK_LETTERS, Card
from spades.cli import drawing
from spades.errors import NotationError, SpadesError
from spades.match import Match
from spades.moves import Move, parse_move
from spades.rules import SOUTH

PLAYER = SOUTH

_HELP = """\
Bid a number, or nil. Play a card as AS, 10h or qd; its rank alone will do if only one fits.
Enter plays your card when only one is legal.
  why     the bots' reasons for their last moves
  score   the match score
  undo    take back your last move
  resign  give up the match
  quit    leave; the match is saved after every move"""


class TerminalTable:
    def __init__(
        self,
        match: Match,
        bots: Mapping[int, Bot],
        console: Console,
        on_change: Callable[[Match], None],
    ) -> None:
        self.match = match
        self._bots, self._console, self._on_change = bots, console, on_change
        self._say = console.print
        self._name = match.rules.seat_name
        self._reasons: dict[int, str] = {}

    def play(self) -> None:
        """Play until the match ends or the player leaves."""
        self._say(f"Deal {self.match.deal}, to {self.match.rules.target}.", end=" ")
        self._say("You are South, and North is your partner. Type help for help.")
        self._show_heading()
        while (seat := self.match.turn) is not None:
            if seat != PLAYER:
                decision = self._bots[seat](self.match.view())
                self._reasons.pop(seat, None)
                self._reasons[seat] = decision.reason
                self._make(decision.move)
            elif not self._take_turn():
                return
        self._say(drawing.result_text(self.match), style="bold")

    def _take_turn(self) -> bool:
        """Ask until the match changes. False if the player leaves instead."""
        self._show_position()
        before = self.match
        commands = {
            "help": lambda: self._say(_HELP),
            "?": lambda: self._say(_HELP),
            "why": self._show_reasons,
            "score": lambda: self._say(drawing.standing_text(self.match)),
            "undo": self._undo,
            "resign": self._resign,
        }
        while self.match is before:
            typed = input(self._prompt()).strip()
            if typed.lower() in ("quit", "exit"):
                return False
            try:
                if command := commands.get(typed.lower()):
                    command()
                elif self._meant(move := self._read_move(typed)):
                    self._make(move)
            except SpadesError as error:
                self._say(f"{error}.", style="yellow")
        return True

    def _prompt(self) -> str:
        legal = self.match.legal_moves
        if self.match.phase == "bid":
            return f"Your bid (nil, 1-{legal[-1]}): "
        if len(legal) == 1:
            return f"Your card (Enter for {legal[0]}): "
        if len(legal) == len(self.match.hand.held[PLAYER]):
            return "Your card (any): "
        return f"Your card ({' '.join(map(str, reversed(legal)))}): "

    def _read_move(self, typed: str) -> Move:
        word = "".join(typed.split())
        cards = [move for move in self.match.legal_moves if isinstance(move, Card)]
        rank = word.upper().replace("10", "T")
        fitting = [card for card in cards if rank in ("", RANK_LETTERS[card.rank])]
        if len(fitting) == 1:
            return fitting[0]
        if not word:
            raise NotationError("Type your move, or help")
        if fitting:
            raise NotationError(f"Add the suit: {' or '.join(map(str, fitting))}")
        return Card.parse(word) if cards else parse_move(word)

    def _meant(self, move: Move) -> bool:
        """Check before a bid that makes a contract of more tricks than there are."""
        if isinstance(move, Card) or move not in self.match.legal_moves:
            return True
        rules = self.match.rules
        contract = self.match.board.contract(rules.side_of(PLAYER)) + move
        return contract <= rules.tricks or _confirm(f"A contract of {contract} must fail. Bid it?")

    def _make(self, move: Move) -> None:
        before = self.match
        self._change(before.play(move))
        hand_over = len(self.match.history) > len(before.history)
        board = self.match.history[-1].hand.board if hand_over else self.match.board
        if not isinstance(move, Card):
            if before.turn != PLAYER:
                self._say(f"{self._name(before.board.turn)} bids {drawing.bid_text(move)}.")
        elif not board.trick:
            cards = drawing.trick_text(board, board.tricks[-1], self._console)
            winner = Text(f"{self._name(board.turn)} wins.", "bold")
            self._say(Text.assemble(f"Trick {len(board.tricks)}: ", cards, ". ", winner))
        if hand_over:
            self._say(drawing.score_table(self.match.history[-1]))
            self._show_heading()

    def _undo(self) -> None:
        match = self.match
        while match.history or match.board.moves:
            match = match.undo()
            if match.turn == PLAYER:
                self._reasons.clear()
                self._change(match)
                self._show_heading()
                return
        raise SpadesError("You have no move to take back")

    def _resign(self) -> None:
        if _confirm("Give up the match?"):
            self._change(self.match.resign(self.match.rules.side_of(PLAYER)))

    def _change(self, match: Match) -> None:
        self.match = match
        self._on_change(match)

    def _show_heading(self) -> None:
        match = self.match
        if not match.is_over:
            title = f"Hand {match.hand.number}, dealt by {self._name(match.board.dealer)}"
            self._say(Rule(title, style="dim"))
            self._say(drawing.standing_text(match))

    def _show_position(self) -> None:
        view, console = self.match.view(PLAYER), self._console
        board = view.board
        self._say()
        if board.moves:
            broken = "broken" if board.spades_broken else "not broken"
            spades = f"   (spades {broken})" if view.phase == "play" else ""
            self._say(f"Won/bid:  {drawing.progress_text(board)}{spades}", style="dim")
        if view.phase == "play":
            trick = drawing.trick_text(board, board.trick, console) or "your lead"
            self._say("Table:   ", trick)
        legal = view.legal_moves if view.phase == "play" else None
        self._say("You hold:", drawing.fan(view.hand, console, legal))

    def _show_reasons(self) -> None:
        lines = [f"{self._name(seat)}: {reason}" for seat, reason in self._reasons.items()]
        self._say("\n".join(lines) or "No bot has just moved.")


def _confirm(question: str) -> bool:
    return input(f"{question} (y/n): ").strip().lower() in ("y", "yes")
