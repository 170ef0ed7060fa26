"""Deals made ahead of time."""

import pytest

from spades import read_record
from tests.page.client import IDENTITY, Client


@pytest.mark.parametrize(
    "wanted", [{}, {"rules": "family"}, {"rules": "two"}, {"opponents": "expert"}], ids=str
)
def test_an_opening_is_the_new_match_at_the_players_first_turn(wanted):
    other = Client(deal="5")
    opening = other.send("opening", **IDENTITY, deal="2027", **wanted)
    played = Client(deal="2027", **wanted)
    assert opening["state"] == played.to_my_turn()
    assert read_record(opening["save"]["record"]) == read_record(played.save["record"])
    assert "events" in other.move()  # The match on the table was left alone.
