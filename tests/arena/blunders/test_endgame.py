from tests.arena.blunders.verdicts import committing
from tests.positions import position


def twelfth_trick(cards, tricks):
    return position("3 3 3 3", *map(str.strip, tricks.split(",")), cards=cards)


def test_counting_does_not_excuse_wasting_the_ace_that_the_contract_needs():
    match = twelfth_trick(
        "N:Q.AQT975.J9.KJ65 J8762.J3.Q83.A97 KT54.62.KT7.QT82 A93.K84.A6542.43",
        """9D 3D KD 6D, TC 4C JC AC, 7C 8C 3C KC, AH 3H 6H 4H, 5C 9C QC 2D, 2H KH QH JH,
        8H TH QD KS, 2C AD 6C JS, 8D TD 5D JD, 7H 6S 7D 3S, 7S 5S 9S QS, 5H 8S 4S""",
    )
    assert committing("trumped-partner", match) == "AS"


def test_counting_excuses_a_spade_that_could_not_have_won_the_last_trick():
    match = twelfth_trick(
        "N:A62.J43.T432.JT6 QJ73.K76.KQ.K532 95.Q85.J8765.AQ8 KT84.AT92.A9.974",
        """3D QD JD AD, 7C 6C KC AC, 6D 9D 4D KD, 3C QC 4C JC, 8H TH 4H KH, 2C 8C 9C TC,
        JH 6H QH 9H, 5D 2H 2D 7H, 8D TS TD QS, 3S 5S 4S 2S, 9S 8S 6S 7S, 5H AH 3H""",
    )
    assert committing("trumped-partner", match) == ""
