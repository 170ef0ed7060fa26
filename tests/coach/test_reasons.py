import re

import pytest

from spades import EAST, NIL, NORTH, SOUTH, WEST, Card, Match
from spades.bots import standard
from spades.coach.grades import grade
from spades.coach.hint import hint
from spades.coach.reasons.outcomes import percent
from spades.coach.reasons.play import against_card, for_card
from spades.coach.reasons.principles import PRINCIPLES
from spades.coach.reasons.public import public_reason
from spades.coach.reasons.reason import Reason
from spades.coach.reasons.sight import Sight
from spades.coach.reasons.wording import Voice
from spades.coach.winners import winners
from spades.rules import PRESETS
from tests.bots.deals import LONG, WEAK
from tests.bots.guide import tactics_in_guide
from tests.coach.words import said
from tests.positions import cards, position


@pytest.mark.parametrize(
    ("bids", "tricks", "pair", "reason"),
    [
        ("4 2 5 2", [], "AD 2D", "The ace of diamonds takes the trick unless it is trumped."),
        ("4 2 5 2", ["2D QD"], "2S KS", "trumps East’s queen of diamonds. That keeps your king"),
        ("4 2 5 2", ["AD 3D"], "3C 2S", "Partner’s ace of diamonds is already winning"),
        ("4 nil 5 2", ["AD"], "QD 3D", "The queen is your highest diamond under North’s ace."),
        ("4 2 5 2", ["AD 3D 3C 4D"], "2D 7D", "Partner has no diamonds, and may trump the two"),
        ("4 nil 5 2", ["6H 7H 3H"], "TH 2H", "The ten goes over partner’s Nil, which was winning"),
        ("4 2 nil 2", [], "AD 2D", "Partner’s Nil can follow under the ace of diamonds with any"),
    ],
)
def test_a_reason_states_the_facts_of_the_position(bids, tricks, pair, reason):
    view = position(bids, *tricks).view()
    facts = for_card(Sight(view), *cards(pair), wants_low=view.board.nil_alive(view.seat))
    assert reason in said(view, facts)


@pytest.mark.parametrize(
    ("bids", "tricks", "pair", "fault"),
    [
        ("4 2 5 2", ["AD 3D"], "2S 3C", "The two of spades trumps partner’s ace of diamonds."),
        ("4 2 5 2", ["6H 7H 3H"], "2H TH", "The two stays under partner’s seven."),
        ("4 nil 5 2", ["2D QD"], "2S 3C", "goes over East’s Nil, which was winning the trick."),
        ("4 2 nil 2", ["2D QD"], "2S 3C", "The two of spades puts your Nil on top of the trick."),
        ("nil 2 5 2", ["AD 3D"], "3C 2S", "leaves partner’s Nil on top of the trick."),
    ],
)
def test_a_mistake_is_told_what_it_did_wrong(bids, tricks, pair, fault):
    view = position(bids, *tricks).view()
    assert fault in said(view, [against_card(Sight(view), *cards(pair), wants_low=False)])


def test_a_hint_compares_the_best_card_with_the_tempting_one():
    view = position("4 2 nil 2", "2D QD").view()
    given = hint(view)
    assert re.fullmatch(
        r"With the .+, your Nil holds in \d+% of .+; with the .+, \d+%\.",
        said(view, given.comparison),
    )
    assert (given.principle, given.comparison[0].moves) == ("nil-shed", (given.move, given.other))


def test_cards_are_called_equal_only_if_they_play_alike():
    """On Nil under the queen, the ace is no equal of the six and the four."""
    deal = "N:AKQ.AKQ.KJT.AKQJ 876.JT9.Q98.T987 5432.432.A64.432 JT9.8765.7532.65"
    view = position("8 nil 1 3", "QD", cards=deal, dealer="N").view()
    given = hint(view)
    assert (given.equals, given.judgement.of(Card.parse("AD")).cost > 30) == ((), True)
    touching = position("8 nil 1 3", "7C", cards=deal, dealer="N").view()
    assert said(touching, hint(touching).facts).startswith(
        "The four, the three and the two are equals"
    )


def test_a_bid_is_counted_card_by_card():
    deal = "N:QJT.QJT.KJT.QT98 987.976.865.7654 AK6.K85.Q974.AJ3 5432.A432.A32.K2"
    view = position("3 nil", cards=deal).view()
    assert winners(view)[:2] == (cards("AS KS"), cards("KH AC"))
    assert said(view, hint(view).facts).startswith("Your cards count as 2 sure tricks and 2 likely")


def test_a_bid_is_set_against_its_chances():
    weak, strong = (position("2 6 3", cards=cards, dealer="S").view() for cards in (WEAK, LONG))
    assert said(strong, grade(strong, NIL).drawback) == "The ace of spades is sure to win a trick."
    assert grade(weak, 6).drawback


def test_a_bid_that_only_the_tables_minimum_explains_says_so():
    match = Match.new(33, PRESETS["jokers"])
    while match.turn != SOUTH:
        match = match.play(standard(match.view()).move)
    assert "The table’s minimum of 4 allows no lower" in said(
        match.view(), hint(match.view()).facts
    )


def test_only_what_never_failed_is_rounded_to_a_hundred():
    assert list(map(percent, (0, 0.001, 0.5, 0.998, 1))) == [0, 1, 50, 99, 100]


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        (EAST, "You need 4 tricks, and the queen goes over North’s two."),
        (WEST, "East’s side needs 4 tricks, and the queen goes over North’s two."),
        (SOUTH, "East’s side needs 4 tricks, and the queen goes over North’s two."),
        (NORTH, "East’s side needs 4 tricks, and the queen goes over your two."),
    ],
)
def test_a_reason_is_worded_for_its_reader(reader, text):
    board = position("4 2 5 2", "2D").board
    assert Voice(board, reader).say([public_reason(board, Card.parse("QD"))]) == text


def test_a_persons_name_is_left_as_they_wrote_it():
    board = Match.new(1, PRESETS["family"], dealer=WEST).board
    reason = Reason("concedes", cards("2H AH"), (EAST,))
    text = Voice(board, NORTH, ("", "Trick {x}", "", "")).say([reason])
    assert text == "The two of hearts gives Trick {x} a book that the ace would take."


def test_why_has_no_answer_where_only_hidden_cards_could_give_one():
    """A king that is led may be a winner, but saying so would place the ace."""
    assert public_reason(position("4 2 5 2").board, Card.parse("KD")) is None
    assert public_reason(position("4 2").board, 5) is None


def test_every_principle_is_in_the_guide():
    assert set(PRINCIPLES) <= tactics_in_guide("strategy")
    assert {each.alone for each in PRINCIPLES.values()} - {""} <= tactics_in_guide("alone")
