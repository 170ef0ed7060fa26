"""Positions written as records, and matches played at random."""

import random
from textwrap import dedent

from hypothesis import strategies as st

from spades import Card, Match, Rules, read_record
from spades.board import Board
from spades.rules import PRESETS
from spades.rules.sampling import with_random_changes

SOUTH_VOID = "N:AQ3.Q86.AK72.Q86 J87.J97.QT53.J97 K92.AK543..AK543 T654.T2.J9864.T2"
"""South has no diamond, and no sure spade."""

ONE_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def record_text(bids="", *tricks, cards=SOUTH_VOID, dealer="W", headers="", rules="classic"):
    """A record of one hand. The bids run from the dealer's left."""
    lines = ["Spades 1", f"Rules: {rules}", "Deal: 1", f"Dealer: {dealer}", dedent(headers)]
    lines += ["Hand 1", f"Cards: {cards}", f"Bids: {bids}"]
    return "\n".join([*lines, *(f"Trick: {trick}" for trick in tricks)]) + "\n"


def position(*moves, **start):
    """The match that `record_text` describes."""
    return read_record(record_text(*moves, **start)).match


def finished_board(bids, won, rules="classic", blind=()):
    """A hand that ended with these bids and tricks, by seat from North."""
    return Board(Rules.parse(rules), 0, 0, tuple(bids), tuple(won), blind=blind)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def play_randomly(match, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if match.is_over:
            break
        # Modest bids, so that contracts are made as well as set.
        legal = match.legal_moves[:5] if match.phase == "bid" else match.legal_moves
        match = match.play(chance.choice(legal))
    return match


@st.composite
def matches(draw, most_moves=130):
    """A match from any start, stopped after any move."""
    rules = draw(st.sampled_from([Rules(), Rules(target=60, nil_value=50, bag_limit=5)]))
    match = Match.new(
        draw(st.integers(0, 2**128 - 1)),
        rules,
        dealer=draw(st.none() | st.integers(0, 3)),
        scores=draw(st.tuples(st.integers(-300, 499), st.integers(-300, 499))),
        bags=draw(st.tuples(st.integers(0, 4), st.integers(0, 4))),
        hand_number=draw(st.integers(1, 3)),
    )
    if draw(st.booleans()):
        match = match.with_cards(Match.new(draw(st.integers(0, 99))).hand.dealt)
    moves = draw(st.sampled_from(range(most_moves + 1)))
    return play_randomly(match, moves, seed=draw(st.integers(0, 999)))


@st.composite
def tables(draw):
    """A preset with up to eight house rules changed."""
    preset = PRESETS[draw(st.sampled_from(list(PRESETS)))]
    chance = random.Random(draw(st.integers(0, 10**6)))
    return with_random_changes(preset, chance.randint(0, 8), chance)


@st.composite
def variant_matches(draw):
    """A match at any table, with the sides far apart or level, stopped after any move."""
    rules, chance = draw(tables()), random.Random(draw(st.integers(0, 10**6)))
    scores = [chance.choice((0, 0, 150)) for _ in range(rules.sides)]
    moves = chance.randrange(chance.choice((12, 120)))
    return play_randomly(Match.new(chance.getrandbits(64), rules, scores=scores), moves, moves)
