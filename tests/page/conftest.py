import pytest

from tests.page.stand_ins import grading_the_ends, slow_expert


@pytest.fixture
def expert(monkeypatch):
    return slow_expert(monkeypatch)


@pytest.fixture
def quick_coach(monkeypatch, expert):
    monkeypatch.setattr("spades.page.presenters.review.grading", grading_the_ends)
