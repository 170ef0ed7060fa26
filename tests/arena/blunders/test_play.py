"""South is to play. It deals unless told, so bids and first tricks run West, North, East."""

from functools import partial

from tests import positions
from tests.arena.blunders.verdicts import committing

position = partial(positions.position, dealer="S")
trumped_partner = partial(committing, "trumped-partner")
trumped_high = partial(committing, "trumped-high")
left_nil_uncovered = partial(committing, "left-nil-uncovered")
nil_before_contract = partial(committing, "nil-before-contract")
won_on_own_nil = partial(committing, "won-on-own-nil")
refused_setting_bag = partial(committing, "refused-setting-bag")

SOUTH_WINS_TWO = ("2H 6H 7H AH", "KH TH 8H 9H", "3C TC 6C 7C")
SOUTH_LOSES_TWO = ("TH 6H 7H 3H", "TC 6C 7C 3C")
DISCARDS = "4C 5C KC AC 3H 4H 5H"
LOW_SPADES = "N:AQ9.Q86.AK72.Q86 J87.J97.QT53.J97 432.AK543..AK543 KT65.T2.J9864.T2"
ACE_OF_SPADES = "N:KQ3.Q86.AK72.Q86 J87.J97.QT53.J97 A92.AK543..AK543 T654.T2.J9864.T2"
LONE_ACE = "N:KQ932.Q86.AK.Q86 J87.J97.QT53.J97 A.AK543.72.AK543 T654.T2.J9864.T2"
EAST_HAS_THE_TWO = "N:AQ3.Q86.AK72.Q86 J87.J92.QT53.J97 K92.AK543..AK543 T654.T7.J9864.T2"


class TestTrumpingPartner:
    def test_when_last_to_play(self):
        assert trumped_partner(position("2 4 2 4", "4D 7D 3D")) == "2S 9S KS"

    def test_in_third_seat_only_when_partners_card_is_the_highest_left(self):
        assert trumped_partner(position("4 2 4 2", "AD 3D", dealer="W")) == "2S 9S KS"
        assert trumped_partner(position("4 2 4 2", "KD 3D", dealer="W")) is None

    def test_not_to_cover_a_nil(self):
        assert trumped_partner(position("2 nil 2 4", "4D AD 3D")) is None

    def test_not_to_shed_a_winner_once_the_contract_is_safe(self):
        assert trumped_partner(position("2 2 2 1", *SOUTH_WINS_TWO, "4D AD 3D")) is None
        assert trumped_partner(position("2 3 2 1", *SOUTH_WINS_TWO, "4D AD 3D")) == "2S 9S KS"


class TestTrumpingHigh:
    def test_when_last_to_play(self):
        assert trumped_high(position("2 4 2 4", "4D 2D QD")) == "9S KS"

    def test_not_with_a_player_still_to_come(self):
        assert trumped_high(position("4 2 4 2", "2D QD", dealer="W")) is None

    def test_not_between_equal_spades(self):
        assert trumped_high(position("2 4 2 4", "4D 2D QD", cards=LOW_SPADES)) is None

    def test_not_to_keep_low_spades_for_an_opposing_nil(self):
        assert trumped_high(position("nil 4 2 4", "4D 2D QD")) is None

    def test_not_once_the_contract_is_safe(self):
        assert trumped_high(position("2 1 2 1", *SOUTH_WINS_TWO, "4D 2D QD")) is None


class TestLeavingNilUncovered:
    def test_by_playing_low_or_discarding(self):
        assert left_nil_uncovered(position("2 nil 2 4", "2H QH 7H")) == "3H 4H 5H"
        assert "KH" in left_nil_uncovered(position("2 nil 2 4", "4D 7D 3D"))

    def test_in_third_seat_only_when_the_last_player_may_duck(self):
        assert left_nil_uncovered(position("nil 2 4 2", "8H 7H", dealer="W")) == "3H 4H 5H"
        nothing_lower = position("nil 2 4 2", "6H 2H", dealer="W", cards=EAST_HAS_THE_TWO)
        assert left_nil_uncovered(nothing_lower) is None

    def test_not_once_the_nil_has_failed(self):
        failed = position("2 nil 2 4", "4D AD 3D 3C", "8H 7H")
        assert left_nil_uncovered(failed) is None

    def test_not_at_the_cost_of_ones_own_nil(self):
        assert left_nil_uncovered(position("2 nil 2 nil", "2H QH 7H")) is None


class TestPuttingNilBeforeContract:
    def test_when_covering_or_chasing_with_one_trick_to_spare(self):
        assert nil_before_contract(position("1 nil 1 12", "TH 6H 7H")) == "3H 4H 5H"
        assert nil_before_contract(position("1 6 nil 6", "TH 6H 7H")) == "3H 4H 5H"

    def test_not_with_more_to_spare_or_without_a_nil(self):
        assert nil_before_contract(position("1 nil 1 11", "TH 6H 7H")) is None
        assert nil_before_contract(position("1 6 1 6", "TH 6H 7H")) is None

    def test_not_to_set_a_nil_that_is_worth_the_contract(self):
        assert nil_before_contract(position("2 5 nil 5", *SOUTH_LOSES_TWO, "2H 8H 9H")) is None
        assert nil_before_contract(position("2 5 nil 6", *SOUTH_LOSES_TWO, "2H 8H 9H")) == "4H 5H"

    def test_not_to_keep_a_spade_that_wins_later_anyway(self):
        tricks = ("JD KD 3D 2D", "AD 5D 7D 4D", "6H 7H 3H TH", "9D 6C TD")
        assert nil_before_contract(position("nil 6 1 5", *tricks, cards=LONE_ACE)) is None


class TestWinningOnOwnNil:
    def test_when_last_to_play(self):
        assert won_on_own_nil(position("2 4 2 nil", "TH 6H 7H")) == "KH AH"

    def test_earlier_only_with_a_card_that_partner_cannot_cover(self):
        assert won_on_own_nil(position("2 nil 2 4", "7H", dealer="N")) == "KH AH"
        covered = position("2 nil 2 4", "2H", dealer="N", cards=EAST_HAS_THE_TWO)
        assert won_on_own_nil(covered) is None

    def test_not_when_a_sure_spade_dooms_the_nil(self):
        assert won_on_own_nil(position("2 4 2 nil", "TH 6H 7H", cards=ACE_OF_SPADES)) is None

    def test_not_to_save_partners_nil(self):
        assert won_on_own_nil(position("2 nil 2 nil", "2H QH 7H")) is None


class TestRefusingTheSettingBag:
    tricks = (*SOUTH_WINS_TWO, "JD 2D 3D")

    def test_when_the_opponents_need_every_trick(self):
        assert refused_setting_bag(position("6 1 5 1", *self.tricks)) == DISCARDS

    def test_not_when_they_have_one_to_spare(self):
        assert refused_setting_bag(position("5 1 5 1", *self.tricks)) is None

    def test_not_when_a_sure_spade_will_set_them_later(self):
        assert refused_setting_bag(position("6 1 5 1", *self.tricks, cards=ACE_OF_SPADES)) is None

    def test_not_when_the_penalty_outweighs_the_set(self):
        costly = partial(position, "6 1 5 1", *self.tricks, rules="classic bag-penalty=300")
        assert refused_setting_bag(costly(headers="Bags: 9 0")) is None
        assert refused_setting_bag(costly(headers="Bags: 8 0")) == DISCARDS
