"""The bots play the family game and the other house rules well, and not just legally."""

from statistics import fmean

import pytest

from spades import NIL, Card, Match, Rules, Talk, play_out
from spades.bots import standard
from spades.moves import Call
from spades.rules import PRESETS
from tests.bots.levels import STRONG
from tests.positions import position

FAMILY = PRESETS["family"]
each_level = pytest.mark.parametrize("bot", STRONG.values(), ids=STRONG)


def first_bids(bot, rules, deals=40, **start):
    matches = (Match.new(deal, Rules.parse(rules), **start) for deal in range(deals))
    return [bot(match.view()).move for match in matches]


def contracts(bot, talk, rules=FAMILY, **start):
    """Those that the closer names over several deals, once partner has said this."""
    starts = (Match.new(deal, rules, hand_number=2, **start) for deal in range(12))
    return [bot(match.play(talk).view()).move for match in starts]


def test_the_talk_is_honest():
    beyond = {0: [], 1: [], 2: []}
    for deal in range(200):
        start = Match.new(deal, FAMILY, hand_number=2)
        board = play_out(start, [standard] * 4, hands=1).history[0].hand.board
        for talk, won in zip(board.talk, board.won, strict=True):
            if talk:
                beyond[talk.possibles].append(won - talk.books)
    means = list(map(fmean, beyond.values()))
    assert 0 < means[0] < means[1] < means[2] < 1.2
    assert fmean(extra >= 0 for each in beyond.values() for extra in each) > 0.8


@each_level
def test_the_talk_does_not_bend_to_the_score(bot):
    level, ahead = (
        first_bids(bot, "family", 5, hand_number=2, scores=s) for s in ((0, 0), (480, 450))
    )
    assert level == ahead
    assert all(isinstance(talk, Talk) for talk in level)


@each_level
def test_the_closer_listens_to_books_and_to_possibles(bot):
    low, hopeful, high = (sum(contracts(bot, talk)) for talk in ("3+0", "3+2", "5+0"))
    assert low < hopeful < high


@each_level
@pytest.mark.parametrize(
    ("scores", "call"), [((0, 100), "look"), ((250, 400), "blind"), ((320, 470), "look")]
)
def test_a_side_goes_blind_only_when_the_score_calls_for_it(bot, scores, call):
    assert bot(Match.new(1, FAMILY, scores=scores, hand_number=2).view()).move == Call(call)


@each_level
def test_nil_is_bid_more_freely_with_a_pass(bot):
    none, one, two = (first_bids(bot, f"classic nil-pass={n}").count(NIL) for n in range(3))
    assert 2 * none < one <= two


@each_level
def test_a_high_lowest_club_puts_a_bot_off_nil(bot):
    deal = "N:32.65432.65432.Q AKQ.AKQ.AKQ.AKJT JT98.JT9.JT9.987 7654.87.87.65432"
    views = (
        position(cards=deal, rules=f"classic first-trick={r}").view()
        for r in ("free", "lowest-club")
    )
    assert [bot(view).move == NIL for view in views] == [True, False]


@each_level
def test_a_side_on_its_last_set_bids_less(bot):
    rules = Rules.parse("family set-limit=3")
    safe, last = (sum(contracts(bot, "3+1", rules, sets=(n, n))) for n in (0, 2))
    assert last < safe


def test_the_low_club_is_led_although_a_higher_one_touches_it():
    deal = "N:AQ3.Q86.AK72.432 J87.J97.QT53.J97 K92.AK543..AKQ86 T654.T2.J9864.T5"
    match = position("3 3 3 3", cards=deal, rules="classic first-trick=low-club-leads")
    assert {bot(match.view()).move for bot in STRONG.values()} == {Card.parse("2C")}
