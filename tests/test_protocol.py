import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from spades import NIL, Card, SpadesError
from spades.bots import Decision
from spades.limits import DEEPEST_JSON
from spades.protocol import answer, read_reply, read_request, write_request
from tests.positions import matches, position

VIEW = position("3 2 4 nil", "AD 3D 3H 4D", "6H 7H", headers="Score: 440 310\nBags: 8 3").view()
REQUEST = {
    "seat": 2,
    "dealer": 3,
    "phase": "play",
    "hand": ["3C", "4C", "5C", "KC", "AC", "4H", "5H", "KH", "AH", "2S", "9S", "KS"],
    "bids": [3, 2, 4, 0],
    "plays": [[0, "AD"], [1, "3D"], [2, "3H"], [3, "4D"], [0, "6H"], [1, "7H"]],
    "scores": [440, 310],
    "bags": [8, 3],
    "legal": ["4H", "5H", "KH", "AH"],
}


def lowest(view):
    return Decision(view.legal_moves[0], reason="Low.", full_reason="It names hidden cards.")


def reply_to(request):
    return json.loads(answer(lowest, json.dumps(request)))


def with_play(index, play):
    return [play if at == index else old for at, old in enumerate(REQUEST["plays"])]


def test_a_request_has_the_documented_form():
    assert json.loads(write_request(VIEW)) == REQUEST


@given(matches())
def test_a_view_survives_the_trip(match):
    assume(not match.is_over)
    assert read_request(write_request(match.view())) == match.view()


def test_cards_may_come_in_any_order_and_unknown_keys_are_ignored():
    request = REQUEST | {"hand": REQUEST["hand"][::-1], "legal": REQUEST["legal"][::-1], "id": 7}
    assert read_request(json.dumps(request)) == VIEW


def test_the_reply_is_the_move_and_the_public_reason():
    assert reply_to(REQUEST) == {"move": "4H", "reason": "Low."}
    assert reply_to(json.loads(write_request(position().view())))["move"] == 0


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"seat": 4}, "seat must be from 0 to 3"),
        ({"seat": True}, "seat must be a whole number"),
        ({"dealer": 0}, "it was East's turn"),
        ({"phase": "bid"}, 'phase must be "play"'),
        ({"hand": REQUEST["hand"][1:]}, "hand has 11 cards"),
        ({"hand": ["AD", *REQUEST["hand"][1:]]}, "AD appears 2 times"),
        ({"hand": ["1X"]}, "'1X' is not a card"),
        ({"hand": ["2D", *REQUEST["hand"][1:]]}, "South can't have played 3H"),
        ({"bids": [3, 2, 4]}, "each of the 4 seats"),
        ({"bids": [3, 2, 14, 0]}, "South can't have bid 14"),
        ({"bids": [3, None, 4, 0]}, "East has yet to bid"),
        ({"bids": [3, 2, 4, None]}, "everyone bids before a card is played"),
        ({"plays": with_play(1, [1, "9H"])[:5]}, "it is East's turn, not South's"),
        ({"plays": [*with_play(1, [1, "9H"])[:4], [0, "KD"], [1, "3D"]]}, "must follow suit"),
        ({"plays": with_play(0, [0, "AS"])}, "until they are broken"),
        ({"plays": ["AD"]}, "a seat and a card"),
        ({"scores": [1.5, 0]}, "whole number as its score"),
        ({"bags": [10, 0]}, "0 to 9 bags"),
        ({"legal": ["2S"]}, 'allow here: ["4H", "5H", "KH", "AH"]'),
        ({"rules": "whist"}, "not a preset"),
    ],
)
def test_a_bad_request_gets_an_error_that_names_the_cause(change, problem):
    assert problem in reply_to(REQUEST | change)["error"]


def test_a_position_that_no_deal_fits_is_refused():
    # Only North can hold the other twelve diamonds, and it has eleven cards left.
    plays = [[0, "AD"], [1, "2H"], [2, "3H"], [3, "2C"], [0, "6H"], [1, "7H"]]
    assert "no deal fits" in reply_to(REQUEST | {"plays": plays})["error"]


@pytest.mark.parametrize(
    "line", ["", "{", "[]", "{}", b"\xff\xfe\xfd", "[" * 50_000, "9" * 5000, " " * 200_000], ids=len
)
def test_a_line_that_is_no_request_gets_an_error(line):
    assert list(json.loads(answer(lowest, line))) == ["error"]


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 14)
    | st.floats()
    | st.sampled_from(["AS", "", "é"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("a"), inner),
    max_leaves=6,
)


@given(JSON_VALUES)
def test_no_value_under_any_key_gets_more_than_an_error(value):
    for key in (*REQUEST, "rules"):
        reply = reply_to(REQUEST | {key: value})
        assert "error" in reply or reply["move"] == "4H"


def test_a_reply_is_read_as_a_move():
    assert read_reply(b'{"move": "AS", "reason": "Why not"}\r\n') == Card.parse("AS")
    assert read_reply('{"move": 0}') == read_reply('{"move": "nil"}') == NIL


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("AS", "not JSON"),
        ("{}", "has no move"),
        ('{"error": "lost"}', "is an error: lost"),
        ('{"move": true}', "must be a bid"),
    ],
)
def test_a_bad_reply_is_refused(line, problem):
    with pytest.raises(SpadesError, match=problem):
        read_reply(line)


def test_json_may_nest_to_the_limit_and_no_deeper():
    def nested(levels):
        return REQUEST | {"note": '\\"[' * 50, "extra": json.loads("[" * levels + "]" * levels)}

    assert reply_to(nested(DEEPEST_JSON - 1))["move"] == "4H"
    assert "nested too deeply: the limit is 32" in reply_to(nested(DEEPEST_JSON))["error"]
    with pytest.raises(SpadesError, match="the reply is nested too deeply"):
        read_reply(b'{"move":' * 3000)


@pytest.mark.parametrize("reply", [{"move": 10**4000}, {"error": ["\x1b[2J"] * 4000}])
def test_a_long_reply_makes_a_short_error(reply):
    with pytest.raises(SpadesError) as caught:
        read_reply(json.dumps(reply))
    assert len(str(caught.value)) < 700
