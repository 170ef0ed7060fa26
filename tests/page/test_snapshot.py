from hypothesis import given

from spades import SOUTH
from spades.moves import spell_move
from tests.page.client import Client
from tests.positions import ONE_SUIT_EACH, matches, position


@given(matches())
def test_the_moves_on_offer_are_the_players_legal_moves(match):
    legal = [spell_move(move) for move in match.legal_moves] if match.turn == SOUTH else []
    assert Client(match).state["legal"] == legal


def test_each_bid_shows_the_team_total_and_warns_beyond_thirteen():
    bids = {bid["move"]: bid for bid in Client(position("5 2")).state["bids"]}
    assert [bids[move]["note"] for move in ("nil", "9")] == ["team 5", "team 14"]
    assert [move for move, bid in bids.items() if bid["warning"]] == ["9", "10", "11", "12", "13"]
    assert [move for move, bid in bids.items() if bid["question"]] == ["nil"]


def test_no_team_total_is_shown_before_partner_has_bid():
    assert {bid["note"] for bid in Client(position("2", dealer="N")).state["bids"]} == {""}


def test_a_failed_nil_shows_at_once_with_its_bag():
    client = Client(position("3 2 nil 3", "AD 3D", headers="Bags: 6 0"))
    assert client.state["seats"][SOUTH]["nil"] == "alive"
    assert not client.state["sides"][0]["bag_warning"]
    state = Client(position("3 2 nil 3", "AD 3D 2S 4D", headers="Bags: 6 0")).state
    assert state["seats"][SOUTH]["nil"] == "broken"
    assert state["spades_broken"]
    us = state["sides"][0]
    assert (us["contract"], us["bags"], us["bag_warning"]) == ("Need 3 of 3", 7, True)
    assert [client.state["sides"][0]["nil"], us["nil"]] == ["Nil live", "Nil broken"]


def test_a_contract_shows_as_made_or_set_as_soon_as_it_is():
    state = Client(position("1 7 nil 6", "AS 2H 2D 2C", cards=ONE_SUIT_EACH)).state
    assert [side["contract"] for side in state["sides"]] == ["Made 1", "Set on 13"]


def test_a_finished_trick_is_shown_whole_with_its_winner_before_it_is_gathered():
    client = Client(position("3 2 4 3", "4D AD 3D", dealer="S"))
    full, gathered = client.send("move", move="2S")["events"]
    assert [play["best"] for play in full["state"]["trick"]] == [False, False, False, True]
    assert (full["state"]["winner"], full["state"]["legal"]) == (SOUTH, [])
    assert full["say"] == "You play the two of spades. Spades are broken. You win the trick."
    assert (gathered["state"]["trick"], len(gathered["state"]["last_trick"])) == ([], 4)


def test_a_hand_of_spades_alone_is_not_offered_a_discard():
    match = position("1 1 13 1", "2D 2C", cards=ONE_SUIT_EACH.replace("N:", "S:"))
    assert Client(match).state["prompt"] == "You have only spades, so you must trump."
