"""A side's blind contract online, and the rules that tell a guest something of hidden cards."""

import pytest

from spades import Match, Rules
from spades.rules import PRESETS
from tests.room.network import Network
from tests.room.test_secrets import check_a_hand_and_more


@pytest.mark.parametrize(
    "rules",
    [
        "family",
        "family first-trick=lowest-club set-limit=2",
        "classic nil-pass=4 first-trick=low-club-leads",
        "five misdeal=no-spades first-trick=lowest-club",
    ],
)
def test_a_guest_is_told_its_view_and_no_more(rules):
    check_a_hand_and_more(Rules.parse(rules))


def test_a_guest_hears_of_a_misdeal(monkeypatch):
    deal = next(n for n in range(999) if Match.new(n, PRESETS["family"]).hand.misdeals)
    monkeypatch.setattr("spades.room.game.secrets.randbelow", lambda _: deal)
    network = Network("family")
    guest = network.join("Ann", 0)
    network.deal()
    assert guest.catch_up()["note"].startswith("Misdeal: ")
    assert guest.view["ending"] == ""


@pytest.fixture
def behind(monkeypatch):
    """The host and Ann bid 13, and start hand 2 far behind."""
    monkeypatch.setattr("spades.room.game.secrets.randbelow", lambda _: 3)
    network = Network("family unbid-first-hand=off")
    ann = network.join("Ann", 0)
    network.deal()
    while not network.match.history:
        network.step(lambda legal: "13" if "13" in legal else legal[0])
    network.mover()
    assert ann.state["legal"] == network.host.state["legal"] == ["look", "blind"]
    return network, ann


@pytest.mark.parametrize("second", ["blind", "look"])
def test_both_partners_are_asked_at_once_and_must_agree(behind, second):
    network, ann = behind
    ann.send("move", move="blind")
    assert (network.match.hand.moves, ann.catch_up()["prompt"]) == ((), "Waiting for Hal.")
    assert ann.state["cards"] == []
    network.host.catch_up()
    network.host.send("move", move=second)
    assert network.match.hand.moves[0] == second


def test_a_partner_who_has_gone_leaves_the_choice_to_the_other(behind):
    network, ann = behind
    network.host.send("move", move="blind")
    network.drop(ann)
    network.wait(60)
    assert network.match.hand.moves[0] == "blind"


def test_after_the_host_reloads_both_are_asked_again(behind):
    network, ann = behind
    ann.send("move", move="blind")
    network.reload_host()
    assert ann.catch_up()["legal"] == ["look", "blind"]
