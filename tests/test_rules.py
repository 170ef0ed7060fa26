import pytest

from spades import CLASSIC, SOUTH, Rules, SpadesError


def test_rules_read_back_from_their_text():
    rules = Rules.parse("Classic, Target = 300  bag-limit=5")
    assert rules == Rules(target=300, bag_limit=5)
    assert str(rules) == "classic target=300 bag-limit=5"
    assert str(CLASSIC) == "classic"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "not a preset"),
        ("bridge", "'bridge' is not a preset"),
        ("classic jokes=2", "'jokes' is not a rule option"),
        ("classic target", "needs a whole number"),
        ("classic bag-limit=0", "bag-limit must be a whole number from 1"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(text, problem):
    with pytest.raises(SpadesError, match=problem):
        Rules.parse(text)


def test_seats_and_sides_read_by_letter_or_name():
    assert CLASSIC.parse_seat("s") == CLASSIC.parse_seat("SOUTH") == SOUTH
    sides = ["North-South", "n/s", "S", "east west", "EW", "West"]
    assert list(map(CLASSIC.parse_side, sides)) == [0, 0, 0, 1, 1, 1]
    with pytest.raises(SpadesError, match="not a side"):
        CLASSIC.parse_side("NE")
