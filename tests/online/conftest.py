import pytest

from tests.online.world import isolated_chromium, new_world


@pytest.fixture(scope="session")
def browser():
    with isolated_chromium() as launched:
        yield launched


@pytest.fixture
def world(browser, tmp_path):
    with new_world(browser, tmp_path) as made:
        yield made


@pytest.fixture
def new_friend(world):
    return world.new_friend
