import pytest

from tests.haste import in_haste
from tests.page.stand_ins import slow_expert


@pytest.fixture
def expert(monkeypatch):
    return slow_expert(monkeypatch)


@pytest.fixture
def quick_coach(expert):
    with in_haste():
        yield
