"""A position from the cards and bids that someone gives. The rest of the deck is dealt to fit."""

import re
from collections.abc import Sequence
from itertools import islice
from random import Random

from spades.bots import standard
from spades.cards import Card, Suit
from spades.deal import Holdings
from spades.errors import IllegalMoveError, NotationError, SpadesError
from spades.limits import quoted
from spades.match import Match
from spades.moves import Call, Move, Talk, parse_move
from spades.record.pbn import parse_holding
from spades.rules import Rules
from spades.slices import Sliced
from spades.study.line import Line

MOST_DEALS, COMPARED_DEALS, DEALS_A_SLICE = 3000, 30, 15
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")
_SUIT_WORDS = re.compile("|".join(f"{suit.name}?" for suit in Suit))
_BY_SUIT = re.compile(r"(?:([CDHS])(?!.*\1)[2-9TJQKABL]*)+")  # No suit is named twice.


def read_cards(rules: Rules, text: str) -> tuple[Card, ...]:
    """One hand, as `AS KS 6H`, `AK.6..`, or suit by suit, as in `♠AK ♥6` or `Spades: A K`."""
    plain = _SUIT_WORDS.sub(lambda word: word[0][0], text.upper().translate(_SYMBOLS))
    plain = plain.replace("10", "T").replace("…", "...").replace("VOID", "")
    joined = re.sub(r"[\s,:;–—-]", "", plain)
    if plain.count(".") == len(Suit) - 1:
        cards = parse_holding(joined)
    elif _BY_SUIT.fullmatch(joined := joined.replace(".", "")):
        suits = dict(re.findall("([CDHS])([^CDHS]*)", joined))
        cards = parse_holding(".".join(suits.get(suit.letter, "") for suit in reversed(Suit)))
    else:
        try:
            cards = tuple(map(Card.parse, re.split(r"[\s,;]+", text.strip(" ,;.\r\n\t"))))
        except NotationError as error:
            raise NotationError(
                f"{str(error).partition(': write')[0]}: write a hand as ♠AK10 ♥K85, or as AS KS 10S"
            ) from None
    return tuple(map(rules.ranked, cards))


def read_standing(rules: Rules, text: str, noun: str) -> list[int]:
    """A number for each side, the player's first and then clockwise. Gives them from North's."""
    words = re.split(r"[\s,/]+|\bto\b|(?<=\d)[-–](?=[-\d])", text.replace("−", "-"))
    numbers = list(filter(None, words)) or ["0"] * rules.sides
    if len(numbers) != rules.sides or not all(re.fullmatch(r"-?[0-9]{1,9}", n) for n in numbers):
        raise NotationError(
            f"{quoted(text)} is not {noun}: write {rules.sides} whole numbers, yours first"
        )
    return [int(numbers[side - rules.side_of(rules.south)]) for side in range(rules.sides)]


def setting_up(rules: Rules, given: Holdings, bids: str, score: str, bags: str) -> Sliced[Line]:
    """With South on turn after these bids, and the deal that suits them best of those tried."""
    _check_cards(rules, given)
    moves = [parse_move(word, rules) for word in bids.replace(",", " ").split()]
    scores, carried = read_standing(rules, score, "a score"), read_standing(rules, bags, "bags")
    if max(scores) >= rules.target and scores.count(max(scores)) == 1:
        raise SpadesError(f"a match to {rules.target} would be over at that score")
    number = 1 + rules.unbid_first_hand
    starts = [
        Match.new(0, rules, dealer=dealer, scores=scores, bags=carried, hand_number=number)
        for dealer in range(rules.seats)
    ]
    if len(moves) >= rules.seats:
        raise SpadesError(f"at most {rules.seats - 1} can bid before you, not {len(moves)}")
    start = next(s for s in starts if s.board.bidding_order[len(moves)] == rules.south)
    made_up = tuple(seat for seat, cards in enumerate(given) if len(cards) < rules.tricks)
    fits, refusal, chance = list[tuple[int, Match]](), None, Random(str(given))
    for tried in range(MOST_DEALS if made_up else 1):
        try:
            fits.append(_bid(start.with_cards(_filled(rules, given, chance)), moves))
        except IllegalMoveError as error:
            refusal = refusal or error
        if len(fits) == COMPARED_DEALS:
            break
        if tried % DEALS_A_SLICE == 0:
            yield
    if not fits:
        raise SpadesError(str(refusal))
    match = min(fits, key=lambda fit: fit[0])[1]
    made = match.hand.moves
    return Line(match.restart(), made, rules.south, len(made), is_face_up=False, made_up=made_up)


def _check_cards(rules: Rules, given: Holdings) -> None:
    cards = [card for own in given for card in own]
    for card in cards:
        if card not in rules.deck:
            raise SpadesError(f"this table’s deck has no {card.name}")
        if cards.count(card) > 1:
            raise SpadesError(f"the {card.name} is given twice")
    if (count := len(given[rules.south])) != rules.tricks:
        raise SpadesError(f"your hand needs {rules.tricks} cards, and has {count}")
    for seat, own in enumerate(given):
        if len(own) > rules.tricks:
            raise SpadesError(f"{rules.seat_name(seat)} has {len(own)} cards, not {rules.tricks}")


def _filled(rules: Rules, given: Holdings, chance: Random) -> Holdings:
    taken = {card for own in given for card in own}
    rest = iter(sorted((c for c in rules.deck if c not in taken), key=lambda _: chance.random()))
    return tuple((*own, *islice(rest, rules.tricks - len(own))) for own in given)


def _bid(match: Match, moves: Sequence[Move]) -> tuple[int, Match]:
    """The match after the bids, and how far they are from what Standard makes of those cards."""
    before = []
    for move in (*moves, None):
        if match.phase == "blind" and move != Call.BLIND:
            match = match.play(Call.LOOK)
        if move is not None:
            before.append((match.view(), move))
            match = match.play(move)
    return sum(abs(_books(standard(view).move) - _books(move)) for view, move in before), match


def _books(move: Move) -> int:
    return move.books if isinstance(move, Talk) else move if isinstance(move, int) else 0
