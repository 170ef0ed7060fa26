import pytest
from hypothesis import given

from spades import CLASSIC, SOUTH, Rules, SpadesError
from spades.rules import PRESETS
from spades.rules.rulebook import rulebook
from spades.rules.rules import OPTIONS
from spades.rules.ways import Bidding, BlindNil, Game, TenFor200, Trumps
from tests.positions import tables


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
        ("classic boston=yes", "boston must be off or on"),
        ("classic floor=200", "floor must be a whole number from -1000000 to 0"),
        ("suicide nil-value=off", "Suicide needs Nil"),
        ("whiz nil-value=0", "Whiz or Suicide needs Nil"),
        ("mirror double-nil=barred", "must be allowed in Mirror or Whiz"),
        ("whiz double-nil=barred", "must be allowed in Mirror or Whiz"),
        ("suicide minimum-bid=5", "can’t be over 4 in Suicide"),
        ("suicide double-nil=together", "can’t happen in Suicide"),
        ("mirror minimum-bid=4", "can’t be used with Mirror or Whiz"),
        ("solo minimum-bid=4", "Minimum team bid needs partnerships"),
        ("solo bidding=suicide", "Suicide needs partnerships"),
        ("three boston=on", "Boston needs partnerships"),
        ("five failed-nil=helps", "needs partnerships"),
        ("three trumps=deuces-high", "needs four players"),
        ("two blind-nil=always", "can’t be used by two"),
        ("whiz blind-nil=behind", "can’t be used with Mirror, Whiz or Suicide"),
        ("jokers blind-nil=always", "needs Nil"),
        ("classic exchange=on", "needs Blind Nil"),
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


def test_the_presets_mean_what_they_always_will():
    changes = {name: {key: getattr(r, key) for key in r.changes()} for name, r in PRESETS.items()}
    assert changes == {
        "classic": {},
        "quick": {"target": 250, "hand_limit": 4, "bag_limit": 5, "bag_penalty": 50},
        "blind-nil": {"blind_nil": BlindNil.BEHIND, "exchange": True},
        "jokers": {
            "trumps": Trumps.JOKER_JOKER_DEUCE_DEUCE,
            "minimum_bid": 4,
            "ten_for_200": TenFor200.ON,
            "nil_value": 0,
        },
        "family": changes["jokers"]
        | {"bidding": 4, "blind_bid": 6, "misdeal": 1, "unbid_first_hand": True},
        "mirror": {"bidding": Bidding.MIRROR, "floor": -200},
        "whiz": {"bidding": Bidding.WHIZ, "floor": -200},
        "suicide": {"bidding": Bidding.SUICIDE, "floor": -200},
        "solo": {"game": Game.SOLO, "nil_value": 50, "target": 300},
        "three": {"game": Game.THREE, "nil_value": 50, "target": 300},
        "five": {"game": Game.FIVE, "nil_value": 50, "target": 200},
        "two": {"game": Game.TWO},
    }
    assert [str(rules) for rules in PRESETS.values()] == list(PRESETS)
    assert Rules.parse("Cutthroat") == PRESETS["solo"]


@given(tables())
def test_any_table_reads_back_from_its_text_and_has_its_own_rulebook(rules):
    assert Rules.parse(str(rules)) == rules
    assert "{" not in str(list(rulebook(rules).values()))
    differs = set(rules.changes()) - {"bag_limit"}
    assert not differs or rulebook(rules) != rulebook(CLASSIC)


def test_the_rulebook_leaves_out_what_does_not_apply():
    solo, jokers = (str(rulebook(PRESETS[name])) for name in ("solo", "jokers"))
    assert "partner" not in solo.lower()
    assert "It wins 50 points" in solo
    assert "Double Nil" not in jokers
    assert "There is no Nil" in jokers


@pytest.mark.parametrize(
    ("rules", "seats"), [("two", "N S"), ("three", "N E S"), ("five", "N E S W NW")]
)
def test_every_table_has_a_north_first_and_a_south(rules, seats):
    table = PRESETS[rules]
    assert [table.parse_seat(letter) for letter in seats.split()] == list(range(table.seats))
    assert [table.parse_side(letter) for letter in seats.split()] == list(range(table.sides))
    assert table.seat_name(table.south) == "South"


@pytest.mark.parametrize("name", OPTIONS)
def test_a_keyword_may_spell_its_value_as_the_text_form_does(name):
    team = {"nil_value": 0, "bidding": "team", "blind_bid": 6}
    needs = {"exchange": {"blind_nil": "always"}, "blind_set": team, "blind_bid": team}
    for value in OPTIONS[name].offered:
        needed = {"nil_value": 0} if value is Bidding.TEAM else needs.get(name, {})
        spelt = Rules(**needed | {name: OPTIONS[name].spell(value).title()})
        assert {spelt} == {Rules(**needed | {name: value})} == {Rules.parse(str(spelt))}
        assert type(getattr(spelt, name)) is type(value)


@pytest.mark.parametrize(
    ("keyword", "problem"),
    [
        ({"bidding": "miror"}, "free, mirror, whiz, suicide or team, not 'miror'"),
        ({"target": "lots"}, "needs a whole number, not 'lots'"),
        ({"target": "off"}, "from 1 to"),
    ],
)
def test_a_misspelt_keyword_is_refused(keyword, problem):
    with pytest.raises(SpadesError, match=problem):
        Rules(**keyword)
