"""A hand that is on the table before Python has started."""

import json

import pytest
from playwright.sync_api import expect

from spades import SOUTH, Match, read_record
from spades.bots import standard
from tests.positions import position
from tools.browser import PHONE, SCOPE
from tools.environment import DIST


def hold_python(player):
    """Gives a function that lets it start."""
    held = []
    player.page.context.route("**/*.wasm.pack", lambda route: held.append(route))

    def release():
        player.wait_until(lambda: held)
        player.page.context.unroute("**/*.wasm.pack")

    return release


def wait_for_ready_deal(player, rules):
    player.wait_until(
        lambda: rules in player.page.evaluate(f"localStorage[{SCOPE} + 'ready'] ?? ''")
    )


def bid_early(player):
    """Gives the cards that the player saw."""
    assert "nil" in player.legal()
    cards = player.cards()
    player.control("4").press("Enter")
    expect(player.page.locator(".strip")).to_contain_text("You chose 4")
    return set(cards)


def assert_played_as_seen(player, cards):
    player.legal()
    match = player.match()
    assert (set(map(str, match.hand.dealt[SOUTH])), match.board.bids[SOUTH]) == (cards, 4)


def test_a_newcomers_bid_outlasts_a_reload_and_is_made_when_python_starts(new_player):
    player = new_player(PHONE)
    release = hold_python(player)
    player.page.goto(player.site)
    cards = bid_early(player)
    player.wait_until(player.saves)
    player.page.reload()
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    assert set(player.cards()) == cards
    release()
    assert_played_as_seen(player, cards)
    (save,) = player.saves()
    today = player.page.evaluate("new Date().toLocaleDateString('sv')")
    assert read_record(save["record"]).headers["Date"] == today


@pytest.mark.parametrize("answer", [{"status": 404}, {"body": "{}"}], ids=["missing", "wrong"])
def test_without_its_opening_a_first_visit_starts_in_the_ordinary_way(new_player, answer):
    player = new_player()
    player.page.context.route("**/openings/*", lambda route: route.fulfill(**answer))
    assert "nil" in player.visit("").legal()
    expect(player.page.locator(".notice", has_not_text="New to Spades?")).to_have_count(0)


def test_a_returning_players_next_deal_is_ready_at_their_own_table(new_player):
    first = new_player(partner="expert").visit()
    first.sit_at(position("3 2", rules="classic target=300").resign(0))
    wait_for_ready_deal(first, "target=300")
    # `sit_at` dates its match ahead, which would keep it first for the next visit.
    first.store(first.saves()[0]["id"], first.saves()[0])
    later = new_player(beside=first)
    release = hold_python(later)
    first.page.reload()
    expect(first.page.get_by_role("heading", name="You resigned")).to_be_visible()
    first.page.close()
    later.page.goto(later.site)
    cards = bid_early(later)
    expect(later.page.locator(".seat.north")).to_contain_text("Expert bot")
    release()
    assert_played_as_seen(later, cards)
    assert later.match().rules.target == 300


def test_a_new_deal_is_on_the_table_at_once_and_the_last_matchs_early_move_is_kept(new_player):
    player = new_player().visit()
    card, before = player.move()[0], player.match()
    wait_for_ready_deal(player, "classic")
    release = hold_python(player)
    player.reload()
    player.control(card).press("Enter")
    player.menu("New deal")
    cards = bid_early(player)
    release()
    assert_played_as_seen(player, cards)
    assert read_record(player.saves()[1]["record"]).match == before.play(card)


def test_the_shipped_openings_are_true_deals_with_ordinary_cards():
    openings = [json.loads(path.read_text()) for path in DIST.glob("lasting/*/openings/*.json")]
    matches = [read_record(opening["save"]["record"]).match for opening in openings]
    assert len({match.deal for match in matches}) == 256
    for match, opening in zip(matches, openings, strict=True):
        fresh = Match.new(match.deal)
        while fresh.turn != SOUTH:
            fresh = fresh.play(standard(fresh.view()).move)
        assert match == fresh
        assert [card["card"] for card in opening["state"]["cards"]] == [
            *map(str, fresh.view().hand)
        ]
    spades = sum(str(card).endswith("S") for match in matches for card in match.view().hand)
    assert abs(spades / 256 - 3.25) < 0.26  # Three standard errors.
