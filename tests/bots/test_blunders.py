"""The blunders that players report. South deals, so bids and first tricks run from West."""

import pytest

from spades.analysis.bits import codes_for
from spades.analysis.position import position_of
from spades.arena.blunders import BLUNDERS, judge
from spades.bots.counting import Count
from spades.bots.expert.manners import unforgivable
from tests.bots.deals import LONG
from tests.bots.levels import STRONG
from tests.positions import position

SETTING = ("6 1 5 1", "2H 6H 7H AH", "KH TH 8H 9H", "3C TC 6C 7C", "JD 2D 3D")
BARE_ACE = "N:KQ93.AK6.AK7.K86 J87.Q97.QT53.AJ9 A.85432.962.5432 T6542.JT.J84.QT7"

# Each blunder, a position that invites it, and the moves that avoid it.
CASES = [
    (
        "trumped-partner",
        position("2 4 2 4", "4D 7D 3D", dealer="S"),
        "3C 4C 5C KC AC 3H 4H 5H KH AH",
    ),
    (
        "trumped-high",
        position("2 4 2 4", "4D 2D QD", dealer="S"),
        "2S 3C 4C 5C KC AC 3H 4H 5H KH AH",
    ),
    ("left-nil-uncovered", position("2 nil 2 4", "2H QH 7H", dealer="S"), "KH AH"),
    ("nil-before-contract", position("1 nil 1 12", "TH 6H 7H", dealer="S"), "KH AH"),
    ("nil-before-contract", position("1 6 nil 6", "TH 6H 7H", dealer="S"), "KH AH"),
    ("won-on-own-nil", position("2 4 2 nil", "TH 6H 7H", dealer="S"), "3H 4H 5H"),
    ("refused-setting-bag", position(*SETTING, dealer="S"), "2S 9S KS"),
    ("nil-on-ace-of-spades", position("2 7 2", dealer="S", cards=BARE_ACE), "1 2"),
    ("underbid-sure-spades", position("5 1 5", dealer="S", cards=LONG), "3 4 5 6"),
    ("losing-last-bid", position("2 2 2", dealer="S", headers="Score: 435 470"), "6 7"),
]


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize(("blunder", "match", "sound"), CASES, ids=[case[0] for case in CASES])
def test_no_level_commits_it(level, blunder, match, sound):
    move = STRONG[level](match.view()).move
    assert str(move) in sound.split()
    assert dict(judge(match.view(), move))[blunder] is False


@pytest.mark.parametrize("level", STRONG)
def test_a_last_bid_that_wins_by_setting_the_opponents_is_not_missed_by_one(level):
    view = position("4 3 nil", dealer="S", cards=LONG, headers="Score: 410 375").view()
    assert STRONG[level](view).move != 6
    assert dict(judge(view, 6))["losing-last-bid"]


def test_a_failed_nil_does_not_trump_a_trick_that_the_contract_needs():
    tricks = ("3C 8C 7C 2C", "QD JD 8D AD", "5D KD 7D 4D", "JH KH 9H QH", "3D 6D JC 2D")
    tricks += ("4H 5H 2H AH", "5C TH AC 4C", "6H 3H 2S 7H", "3S 8S QS JS", "6C 4S QC")
    cards = "N:AKJ4.J832.KQ2.84 T7532.AK.J73.Q75 986.T974.T9864.2 Q.Q65.A5.AKJT963"
    view = position("2 4 3 nil", *tricks, dealer="S", cards=cards).view()
    assert str(STRONG["standard"](view).move) in ("9D", "TD")


def test_every_kind_has_a_position():
    assert {blunder for blunder, _, _ in CASES} == set(BLUNDERS)


@pytest.mark.parametrize(("match", "sound"), [c[1:] for c in CASES if c[1].phase == "play"])
def test_experts_manners_bar_it_whatever_the_network_likes(match, sound):
    at = Count(position_of(match.view()))
    allowed = {
        str(codes_for(at.position.standing.rules).card[card])
        for card in at.cards
        if card not in unforgivable(at)
    }
    assert allowed
    assert allowed <= set(sound.split())
