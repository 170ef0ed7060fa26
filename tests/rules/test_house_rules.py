"""Passing on a Nil, misdeals, the set limit, worthless bags, the first trick, and 54 cards."""

import pytest

from spades import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Match,
    Record,
    Rules,
    SpadesError,
    Suit,
    play_out,
    read_record,
    write_record,
)
from spades.analysis.knowledge import Knowledge
from spades.scoring import match_winner, score_hand
from tests.positions import ONE_SUIT_EACH, cards, finished_board, position, record_text

NO_CLUB = "N:AQ3.Q86.AK72.Q86 J87.J97.QT53.J97 K92.AK543.J9864. T654.T2..AKT5432"
"""South has no club, and West has no diamond."""


def legal(match):
    return " ".join(map(str, match.legal_moves))


def played(match, moves):
    for move in moves.split():
        match = match.play(move)
    return match


@pytest.mark.parametrize(
    ("changes", "bids", "passers"),
    [
        ("nil-pass=1", "4 3 nil 3", "S N"),
        ("nil-pass=3", "4 3 nil 3", "S S S N N N"),
        ("nil-pass=2", "nil 3 nil 3", ""),
        ("nil-pass=1", "4 nil nil 3", "E W S N"),
        ("nil-pass=1 blind-nil=always", "blind 3 4 3", "N S"),
        ("nil-pass=1 blind-nil=always exchange=on", "blind nil 4 3", "N N S S E W"),
        ("nil-pass=3 blind-nil=always exchange=on", "blind 3 4 3", "N N N S S S"),
    ],
)
def test_a_nil_passes_and_partner_returns_as_many(changes, bids, passers):
    match, order = position(bids, rules=f"classic {changes}"), []
    while match.phase == "pass":
        order.append(match.rules.seat_letter(match.turn))
        match = match.play(match.legal_moves[-1])
    assert (" ".join(order), match.turn) == (passers, NORTH)
    assert {len(held) for held in match.hand.held} == {13}
    assert read_record(write_record(match)).match == match


def test_the_low_club_is_found_after_the_pass():
    match = position("4 3 3 nil", rules="classic nil-pass=1 first-trick=low-club-leads")
    assert played(match, "2C 7H").turn == EAST
    assert played(match, "TS 7H").turn == WEST


def test_mirrors_bids_count_the_spades_as_dealt():
    deal = "N:AKQJT.Q86.AK7.Q8 987.J97.QT53.J97 .AK543.642.AK543 65432.T2.J98.T62"
    match = played(position("5 3 nil 5", cards=deal, rules="mirror nil-pass=1"), "AH AS")
    assert Knowledge(match.view(SOUTH)).spades == {NORTH: 4, EAST: 3, WEST: 5}
    assert Knowledge(match.view(EAST)).spades == {WEST: 5}


def test_a_deal_with_no_spade_is_thrown_in_and_the_same_dealer_deals_again():
    rules, thrown_in = Rules.parse("classic misdeal=no-spades"), 0
    for deal in range(150):
        plain, match = Match.new(deal), Match.new(deal, rules)
        hands = enumerate(plain.hand.dealt)
        lacking = tuple(seat for seat, held in hands if held[-1].suit != Suit.SPADES)
        assert match.hand.misdeals[:1] == ((lacking,) if lacking else ())
        assert (match.hand.dealt == plain.hand.dealt) == (not lacking)
        assert all(held[-1].suit == Suit.SPADES for held in match.hand.dealt)
        assert match.board.dealer == plain.board.dealer
        thrown_in += bool(lacking)
    assert thrown_in > 3


def test_the_deal_after_a_misdeal_is_forever():
    hand = Match.new(162, Rules.parse("family"), hand_number=2).hand
    assert (hand.misdeals, " ".join(map(str, hand.dealt[SOUTH]))) == (
        ((SOUTH,),),
        ("AC 9D TD JD 3H 6H AH 7S 8S TS JS AS BJ"),
    )


def test_cards_set_by_hand_are_never_thrown_in():
    hand = position(cards=ONE_SUIT_EACH, rules="classic misdeal=no-spades").hand
    assert (hand.misdeals, {card.suit for card in hand.dealt[SOUTH]}) == ((), {Suit.DIAMONDS})


@pytest.mark.parametrize(
    ("changes", "sets", "scores", "winner"),
    [
        ("", (1, 1), (300, 0), None),
        ("", (2, 1), (300, 0), 1),
        ("", (2, 0), (520, 0), 1),
        ("", (2, 2), (-10, 0), 1),
        ("", (2, 2), (50, 50), None),
        ("", (3, 2), (51, 50), 0),
        ("boston=on", (2, 0), (0, 0), 0),
    ],
)
def test_the_set_limit_comes_after_a_boston_and_before_the_target(changes, sets, scores, winner):
    board = finished_board((3,) * 4, (13, 0, 0, 0), f"classic set-limit=2 {changes}")
    assert match_winner(board, scores, 9, sets) == winner


def test_a_failed_contract_is_a_set_and_a_failed_nil_is_not():
    start = position(
        "nil 3 nil 3", cards=ONE_SUIT_EACH, rules="classic set-limit=2", headers="Sets: 1 1"
    )
    assert start.view().sets == (1, 1)
    match = play_out(start, [lambda view: view.legal_moves[0]] * 4)
    assert (match.sets, match.winner, match.scores) == ((1, 2), 0, (-87, -60))
    assert match.undo().sets == (1, 1)
    assert "Sets: 1 1\n" in write_record(match)
    assert read_record(write_record(match)) == Record(match)


@pytest.mark.parametrize(("sets", "problem"), [("2 0", "would be over"), ("1", "each of the 2")])
def test_sets_that_no_hand_could_start_from_are_refused_by_line(sets, problem):
    with pytest.raises(SpadesError, match=f"line 5: .*{problem}"):
        position(rules="classic set-limit=2", headers=f"Sets: {sets}")


def test_with_no_set_limit_sets_is_an_ordinary_header_as_it_always_was():
    assert read_record(record_text(headers="Sets: best of 3")).headers == {"Sets": "best of 3"}


def test_a_worthless_bag_still_counts_toward_the_penalty():
    board = finished_board((2, 2, 2, 2), (4, 3, 3, 3), "classic bag-value=zero")
    assert [side.points for side in score_hand(board, (7, 0))] == [-60, 40]


def test_no_trumps_bars_spades_from_the_first_trick_alone():
    rules = "classic first-trick=no-trumps spade-lead=any-time"
    start = position("3 3 3 3", cards=NO_CLUB, rules=rules)
    assert "S" not in legal(start) + legal(played(start, "QC 7C"))
    assert "S" in legal(played(start, "AD 3D 4D 2H"))
    with pytest.raises(SpadesError, match="can't be played to the first trick"):
        played(start, "QC 7C 2S")


def test_a_hand_of_nothing_but_spades_may_still_lead_one():
    start = position("3 3 3 3", cards=ONE_SUIT_EACH, rules="classic first-trick=no-trumps")
    assert len(start.legal_moves) == 13


def test_the_low_club_leads_and_the_others_play_as_usual():
    start = position("3 3 3 3", cards=NO_CLUB, rules="classic first-trick=low-club-leads")
    assert (start.turn, legal(start), legal(start.play("2C"))) == (WEST, "2C", "6C 8C QC")
    assert len(played(start, "2C QC 7C").legal_moves) == 13


def test_everyone_plays_their_lowest_club_or_else_a_red_card():
    start = position("3 3 3 3", cards=NO_CLUB, rules="classic first-trick=lowest-club")
    assert [legal(played(start, moves)) for moves in ("", "2C", "2C 6C")] == ["2C", "6C", "7C"]
    assert {card.suit for card in played(start, "2C 6C 7C").legal_moves} == {
        Suit.HEARTS,
        Suit.DIAMONDS,
    }
    known = Knowledge(played(start, "2C 6C 7C 4D").view(SOUTH))
    assert min(known.possible(EAST, Suit.CLUBS)) == cards("8C")[0]


def test_with_jokers_the_low_club_is_the_three():
    match = Match.new(1, Rules.parse("family first-trick=lowest-club"))
    assert legal(match) == "3C"


def test_three_play_with_all_54_cards():
    rules = Rules.parse("three trumps=joker-joker-deuce-deuce")
    dealt = Match.new(1, rules).hand.dealt
    assert list(map(len, dealt)) == [18] * 3
    assert len({card.printed for held in dealt for card in held}) == 54


@pytest.mark.parametrize(
    "rules",
    [
        "solo nil-pass=1",
        "jokers nil-pass=2",
        "classic nil-pass=5",
        "two misdeal=no-spades",
        "two first-trick=low-club-leads",
        "two first-trick=lowest-club",
        "three set-limit=2",
        "five trumps=joker-joker-ace",
    ],
)
def test_a_rule_is_refused_where_it_cannot_apply(rules):
    with pytest.raises(SpadesError):
        Rules.parse(rules)
