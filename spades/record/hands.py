"""The hands of a record, played through the engine."""

import re
from dataclasses import replace

from spades.cards import Card
from spades.deal import Holdings
from spades.errors import NotationError, SpadesError
from spades.limits import quoted, shown
from spades.match import Match, ScoredHand, checked_holdings
from spades.moves import Call, parse_move
from spades.record.boards import DEALER_TAG
from spades.record.lines import Line, blame
from spades.record.pbn import parse_holdings
from spades.record.slices import HANDS_A_SLICE, LINES_A_SLICE, Progress

HAND_KEYWORDS = ("hand", "cards", "draws", "bids", "pass", "trick")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")


def play_hands(match: Match, lines: list[Line]) -> Progress[Match]:
    """The match once every line from the first `Hand` on has been played."""
    replay, hands, paused_at = _Replay(match), 0, 0
    for at, line in enumerate(lines):
        is_heading = line.keyword == "hand"
        if (is_heading and hands == HANDS_A_SLICE) or at - paused_at == LINES_A_SLICE:
            yield at / len(lines)
            hands, paused_at = 0, at
        hands += is_heading
        with blame(line):
            replay.read(line, only_cards=is_heading and _only_cards(lines[at + 1 : at + 3]))
    return replay.whole_match()


def _only_cards(following: list[Line]) -> bool:
    return [line.keyword for line in following] in (["cards"], ["cards", "hand"])


class _Replay:
    """The history and the set hands are kept beside the match until the end. Inside it they would
    be copied for every hand, and a long record would take the square of its length to read."""

    def __init__(self, match: Match) -> None:
        self._match, self._first = match, match.hand.number
        self._history: list[ScoredHand] = []
        self._cards: dict[int, Holdings] = {}
        self._open: int | None = None
        self._aside: int | None = None
        """A hand outside those played, whose `Cards` line comes next."""

    def whole_match(self) -> Match:
        set_hands = tuple(sorted(self._cards.items()))
        return replace(self._match, history=tuple(self._history), set_hands=set_hands)

    def read(self, line: Line, *, only_cards: bool) -> None:
        due = self._match.hand.number
        if line.keyword not in (*HAND_KEYWORDS, DEALER_TAG):
            raise NotationError(
                f"expected Hand, Cards, Draws, Bids, Pass or Trick, not {quoted(line.text)} "
                "(headers go above the first hand, and a comment starts with '#')"
            )
        if self._aside:
            self._keep_cards(self._aside, line.value)
            self._aside = None
        elif only_cards and self._is_outside(number := parse_number(line.value)):
            self._aside = number
        elif self._match.is_over:
            raise SpadesError(f"{quoted(line.text)} comes after the end of the match")
        elif line.keyword == "hand":
            self._open_hand(parse_number(line.value))
        elif self._open != due:
            finished = f"hand {self._open} is over, so " if self._open else ""
            raise SpadesError(f"{finished}{quoted(line.text)} needs 'Hand {due}' above it")
        elif line.keyword == "cards":
            self._match = self._match.with_cards(self._keep_cards(due, line.value))
        else:
            self._go_on(_STEPS[line.keyword](self._match, line.value))

    def _is_outside(self, number: int) -> bool:
        return 0 < number < self._first or number > self._match.hand.number

    def _open_hand(self, number: int) -> None:
        due = self._match.hand.number
        if self._open == due:
            raise SpadesError(f"hand {number} can't start: hand {due} is not finished")
        if number != due:
            hint = "" if self._open else f" (to start there, add the header 'First hand: {number}')"
            raise SpadesError(f"hand {due} comes next, not hand {number}{hint}")
        self._open = number

    def _keep_cards(self, number: int, text: str) -> Holdings:
        if number in self._cards:
            raise SpadesError("this hand's cards have already been given")
        rules = self._match.rules
        self._cards[number] = checked_holdings(rules, parse_holdings(rules, text))
        return self._cards[number]

    def _go_on(self, match: Match) -> None:
        if match.history:
            self._history += match.history
            match = replace(match, history=(), set_hands=())
            if not match.is_over and match.hand.number in self._cards:
                match = match.with_cards(self._cards[match.hand.number])
        self._match = match


def _check_dealer(match: Match, text: str) -> Match:
    tagged, dealer = map(match.rules.seat_name, (match.rules.parse_seat(text), match.board.dealer))
    if tagged != dealer:
        raise SpadesError(
            f"this tag makes {tagged} the dealer, but in the record {dealer} deals hand "
            f"{match.hand.number}: remove the tag, or change the 'Dealer' header"
        )
    return match


def _draw_cards(match: Match, text: str) -> Match:
    for word in words(text):
        if match.phase != "draw":
            raise SpadesError(f"{quoted(word)} is a draw, but there is no card to draw now")
        match = match.play(word)
    return match


def _make_bids(match: Match, text: str) -> Match:
    for word in words(re.sub(r"\s*\+\s*", "+", " ".join(text.split()))):
        if match.phase in ("pass", "play") and match.board.has_bidding:
            raise SpadesError(f"{shown(word.upper())} is one bid too many: each player bids once")
        if match.phase == "blind" and word not in tuple(Call):
            match = match.play(Call.LOOK)  # An open bid says that the player looked.
        if match.phase in ("draw", "play") and not isinstance(parse_move(word), int):
            raise SpadesError(f"{shown(word.upper())} is not a bid, and no bid is due")
        match = match.play(word)
    return match


def _pass_cards(match: Match, text: str) -> Match:
    for word in words(text):
        if match.phase != "pass":
            raise SpadesError(f"{shown(word.upper())} can't be passed: no exchange is due")
        match = match.play(Card.parse(word.upper()))
    return match


def _play_trick(match: Match, text: str) -> Match:
    cards, seats = [Card.parse(word.upper()) for word in words(text)], match.rules.seats
    if cards and match.phase == "pass":
        raise SpadesError("the Nil's exchange comes first, on a 'Pass:' line")
    if played := len(match.board.trick):
        raise SpadesError(f"a new trick can't start: the last has {played} of its {seats} cards")
    if len(cards) > seats:
        raise SpadesError(f"{cards[seats]} is one card too many: a trick has {seats} cards")
    for card in cards:
        match = match.play(card)
    return match


_STEPS = {
    DEALER_TAG: _check_dealer,
    "draws": _draw_cards,
    "bids": _make_bids,
    "pass": _pass_cards,
    "trick": _play_trick,
}


def words(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def parse_number(text: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(text):
        raise NotationError(f"{quoted(text)} is not a whole number of at most 18 digits")
    return int(text)
