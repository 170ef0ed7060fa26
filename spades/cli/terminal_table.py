"""A match as a conversation: the bots move, the table is shown, and the player types."""

import re
from collections.abc import Callable, Mapping

from rich.console import Console
from rich.rule import Rule
from rich.text import Text

from spades.bots import LEVELS, Bot, Decision
from spades.cards import Card
from spades.cli import drawing
from spades.coach.reasons.public import public_reason
from spades.coach.reasons.wording import Voice, blind_name
from spades.errors import NotationError, SpadesError
from spades.match import Match
from spades.moves import Call, Move, Talk, parse_move, spell_move
from spades.rules.rulebook import rulebook, title_of
from spades.scoring import BIG_CONTRACT
from spades.table.sitting import Sitting
from spades.words import sentence

_HELP = """\
{bidding}
Play a card as AS, 10h or qd; its rank alone will do if only one fits.
Enter plays your card when only one is legal. The jokers are BJ and LJ; * marks a deuce that trumps.
  why     the bots' reasons for their last moves
  rules   this table's rules
  score   the match score
  undo    take back your last move
  resign  give up the match
  quit    leave; the match is saved after every move"""
_TALK_HELP = """\
If you speak first, type your books, as in 3, 3+1 or 3 and a possible.
If you close, type the side's contract, as in 7, board or wheels."""
_SPOKEN_TALK = re.compile(r"(\d+)(?:books?)?(?:and(a|one|two|[0-9])possibles?)?")
_PROMPTS = {
    "draw": "Keep it, or discard it and take the next (keep, discard): ",
    "blind": "Look at your cards, or bid {blind} (look, blind): ",
    "talk": "Your books, and up to two possibles (as in 3 or 3+1): ",
    "pass": "A card to pass to partner: ",
}


class TerminalTable:
    def __init__(
        self,
        sitting: Sitting,
        bots: Mapping[int, tuple[str, Bot]],
        console: Console,
        on_change: Callable[[Sitting], None],
    ) -> None:
        """`bots` are by seat, each with its name."""
        self.sitting, self._player = sitting, sitting.player
        self._bots, self._console, self._on_change = bots, console, on_change
        self._say = console.print
        self._name = sitting.match.rules.seat_name
        self._reasons: dict[int, str] = {}

    @property
    def match(self) -> Match:
        return self.sitting.match

    def play(self) -> None:
        """Play until the match ends or the player leaves."""
        rules = self.match.rules
        company = "North is your partner" if rules.has_partners else "play for yourself"
        self._say(f"{title_of(rules)}. Deal {self.match.deal}, to {rules.target}.", end=" ")
        self._say(f"You are South, and {company}. Type help for help.")
        self._show_heading()
        while (seat := self.sitting.turn) is not None:
            if seat != self._player:
                name, bot = self._bots[seat]
                decision = bot(self.match.view())
                self._reasons.pop(seat, None)
                self._reasons[seat] = self._reason(name, decision)
                self._make(self.sitting.after_bot(name, decision.move))
            elif self.match.phase == "bid" and len(self.match.legal_moves) == 1:
                self._make(self.sitting.after_player(self.match.legal_moves[0]), aloud=True)
            elif not self._take_turn():
                return
        self._say(drawing.result_text(self.match), style="bold")

    def _take_turn(self) -> bool:
        """Ask until the match changes. False if the player leaves instead."""
        self._show_position()
        before = self.match
        commands = {
            "help": self._show_help,
            "?": self._show_help,
            "why": self._show_reasons,
            "rules": self._show_rules,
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
                    self._make(self.sitting.after_player(move))
            except SpadesError as error:
                self._say(sentence(str(error)), style="yellow")
        return True

    def _prompt(self) -> str:
        legal, phase = self.match.legal_moves, self.match.phase
        if phase == "bid":
            words = [spell_move(bid, self.match.rules) for bid in legal]
            run = words[words[0] == "nil" :]
            span = [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
            noun = "side's contract" if self.match.rules.has_talk else "bid"
            return f"Your {noun} ({', '.join(words[: -len(run)] + span)}): "
        if phase != "play":
            return _PROMPTS[phase].format(blind=blind_name(self.match.rules))
        if len(legal) == 1:
            return f"Your card (Enter for {legal[0]}): "
        if len(legal) == len(self.match.hand.held[self._player]):
            return "Your card (any): "
        return f"Your card ({' '.join(map(str, reversed(legal)))}): "

    def _read_move(self, typed: str) -> Move:
        word = "".join(typed.split())
        cards = [move for move in self.match.legal_moves if isinstance(move, Card)]
        rank = word.upper().replace("10", "T")
        fitting: list[Move] = [card for card in cards if rank in ("", str(card)[0])]
        fitting += [
            m for m in self.match.legal_moves if isinstance(m, Call) and m[0] == word.lower()
        ]
        if len(fitting) == 1:
            return fitting[0]
        if not word:
            raise NotationError("Type your move, or help")
        if fitting:
            raise NotationError(f"Add the suit: {' or '.join(map(str, fitting))}")
        if cards:
            return Card.parse(word)
        said = self._spoken(word.lower())
        return parse_move(typed, self.match.rules) if said is None else said

    def _spoken(self, word: str) -> Move | None:
        """Team bidding as people say it, with the spaces taken out."""
        if self.match.phase == "talk" and (talk := _SPOKEN_TALK.fullmatch(word[:40])):
            more = talk[2] or "0"
            return Talk(int(talk[1]), int({"a": "1", "one": "1", "two": "2"}.get(more, more)))
        contracts = {"board": self.match.rules.minimum_bid, "wheels": BIG_CONTRACT}
        return (
            contracts.get(word) if self.match.rules.has_talk and self.match.phase == "bid" else None
        )

    def _meant(self, move: Move) -> bool:
        """Check before a bid that makes a contract of more tricks than there are."""
        if not isinstance(move, int) or move not in self.match.legal_moves:
            return True
        rules = self.match.rules
        contract = self.match.board.contract(rules.side_of(self._player)) + move
        return contract <= rules.tricks or _confirm(f"A contract of {contract} must fail. Bid it?")

    def _make(self, after: Sitting, *, aloud: bool = False) -> None:
        before, seat = self.match, self.sitting.turn or 0
        self._change(after.continued() if after.paused else after)
        board = after.board
        if before.phase != "play":
            has_bid = board.bids[seat] != before.board.bids[seat]
            if has_bid and (aloud or seat != self._player):
                verb = "has" if before.phase == "talk" else "bids"
                self._say(f"{self._name(seat)} {verb} {board.bid_name(seat)}.")
            if before.phase == "draw" and seat == self._player:
                self._say("The next was", drawing.card_text(before.hand.stock[1], self._console))
            if before.phase == "pass" and seat != self._player:
                self._say(f"{self._name(seat)} passes a card.")
        elif not board.trick:
            cards = drawing.trick_text(board, board.tricks[-1], self._console)
            winner = Text(f"{self._name(board.turn)} wins.", "bold")
            self._say(
                Text.assemble(
                    f"{board.rules.trick_word.title()} {len(board.tricks)}: ", cards, ". ", winner
                )
            )
        if board.phase == "over":
            self._say(drawing.score_table(self.match.history[-1]))
            self._show_heading()

    def _undo(self) -> None:
        self._change(self.sitting.undone())
        self._reasons.clear()
        self._show_heading()

    def _resign(self) -> None:
        if _confirm("Give up the match?"):
            self._change(self.sitting.resigned())

    def _change(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._on_change(sitting)

    def _show_heading(self) -> None:
        match = self.match
        if not match.is_over:
            title = f"Hand {match.hand.number}, dealt by {self._name(match.board.dealer)}"
            self._say(Rule(title, style="dim"))
            self._say(drawing.standing_text(match))
            for seats in match.hand.misdeals:
                names = " and ".join(map(self._name, seats))
                self._say(f"{names} had no spade, so that deal was thrown in.")

    def _show_position(self) -> None:
        view, console = self.match.view(self._player), self._console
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
        if view.received and not board.tricks:
            self._say("Received:", drawing.fan(view.received, console))
        if view.hand:
            self._say("You hold:", drawing.fan(view.hand, console, legal))
        if view.offer:
            self._say("You see: ", drawing.card_text(view.offer, console))

    def _show_help(self) -> None:
        rules = self.match.rules
        bidding = (
            _TALK_HELP if rules.has_talk else f"Bid a number{', or nil' * bool(rules.nil_value)}."
        )
        blind = " While your cards are face down, type look or blind." * rules.has_blind
        self._say(_HELP.format(bidding=bidding + blind))

    def _show_rules(self) -> None:
        for topic, sentences in rulebook(self.match.rules).items():
            self._say(Text.assemble((f"{topic}. ", "bold"), " ".join(sentences)))

    def _reason(self, name: str, decision: Decision) -> str:
        """A level's own reason could tell of its cards, so the coach answers for it."""
        if name not in LEVELS:
            return decision.reason or "It gave no reason."
        board = self.match.board
        if reason := public_reason(board, decision.move):
            return Voice(board, self._player).say([reason]).replace("’", "'")
        return "Nothing that everyone can see explains that move."

    def _show_reasons(self) -> None:
        lines = [f"{self._name(seat)}: {reason}" for seat, reason in self._reasons.items()]
        self._say("\n".join(lines) or "No bot has just moved.")


def _confirm(question: str) -> bool:
    return input(f"{question} (y/n): ").strip().lower() in ("y", "yes")
