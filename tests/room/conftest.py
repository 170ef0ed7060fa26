import random

import pytest

from tests.room.network import Network


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(7).randrange)


@pytest.fixture
def table():
    """A match of two hands: Hal hosts at South, Ann is North, Bo is East, and West is a bot."""
    network = Network("classic hand-limit=2")
    network.ann, network.bo = network.join("Ann", 0), network.join("Bo", 1)
    network.deal()
    return network
