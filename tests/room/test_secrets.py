"""What a guest is told, and how it holds the host to it."""

import json
import random
import re
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spades import Match, read_record
from spades.deal import hand_key
from spades.room.account import masked, revealed
from spades.rules import PRESETS
from tests.positions import tables
from tests.room.network import Network

WITH_FIXTURES = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]


def check_a_hand_and_more(rules):
    network, chance = Network(str(rules)), random.Random(str(rules))
    for seat in range(rules.seats):
        if seat != rules.south:
            network.join(f"Guest {seat}", seat)
    network.deal()
    for _ in range(len(rules.deck) + 40):
        network.step(lambda legal: chance.choice(legal[:4]))
        match = network.match
        if match.is_over:
            break
        for guest in network.guests:
            assert guest.view["ending"] == ""
            following = guest.place.guest.screen.following
            view = match.view(following.seat)
            assert following.latest.view(following.seat) == view
            told = json.loads(guest.heard[-1])["match"]
            known = {*view.hand, *view.discarded, *view.passed, *view.received, view.offer}
            known |= {play.card for play in view.board.plays}
            named = set(re.findall(r"\b(?:[2-9TJQKA][CDHS]|[BL]J)\b", json.dumps(told["hand"])))
            assert named <= set(map(str, known))
            assert str(match.deal) not in guest.heard[-1]
            assert hand_key(match.deal, match.hand.number).hex() not in guest.heard[-1]


@pytest.mark.parametrize("preset", ["classic", "two", "classic blind-nil=always exchange=on"])
def test_a_guest_is_told_its_view_and_no_more(preset):
    check_a_hand_and_more(PRESETS["classic"].parse(preset))


@settings(max_examples=5, suppress_health_check=WITH_FIXTURES)
@given(tables())
def test_that_holds_at_any_table(rules):
    check_a_hand_and_more(rules)


def test_the_deal_number_is_long_and_hidden_until_the_match_ends(table):
    table.until_turn_of(table.ann)
    assert table.match.deal.bit_length() > 100
    assert table.ann.state["deal"] == table.host.state["deal"] == ""
    assert table.ann.saves == table.host.saves == []
    table.finish()
    assert table.ann.state["deal"] == str(table.match.deal)


def test_each_player_gets_the_finished_match_from_their_own_seat(table):
    table.finish()
    for page, letter in (table.host, "S"), (table.ann, "N"), (table.bo, "E"):
        (save,) = page.saves
        record = read_record(save["record"])
        assert record.match == table.match
        assert (record.headers["Played from"], record.headers["North"]) == (letter, "Ann")
        assert save["summary"]["result"]["won"] == (table.match.winner == (letter == "E"))


def tampered(guest, change):
    message = json.loads(guest.heard[-1])
    message["serial"] += 1000
    change(message)
    guest.send("hear", text=json.dumps(message))
    return guest.view["ending"]


def test_a_host_that_changes_the_cards_in_a_hand_is_caught_even_after_a_reload(table):
    table.until_turn_of(table.ann)
    table.drop(table.ann)
    game = table.game
    game.match = replace(game.match, deal=game.match.deal + 1)
    assert "does not match what was promised" in table.join(ticket=table.ann.ticket).view["ending"]


def test_a_revealed_hand_must_be_the_one_committed_to(table):
    other = Match.new(5, table.match.rules, dealer=table.match.board.dealer)
    while not other.history:
        other = other.play(other.legal_moves[-1])

    def swap(message):
        message["match"]["revealed"] = [revealed(other.history[0].hand, hand_key(5, 1))]
        message["match"]["hand"] = masked(other.hand, hand_key(5, 2), 0)

    assert "hand 1 does not match" in tampered(table.ann, swap)


def test_a_host_cannot_overflow_a_guests_stack(table):
    table.ann.send("hear", text='{"spades": 2, "type": ' + "[" * 2750)
    assert "nested too deeply" in table.ann.view["ending"]


def test_a_false_deal_number_is_caught(table):
    table.finish()
    assert "not dealt from" in tampered(table.ann, lambda m: m["match"].update(deal="5"))


def test_a_guest_will_not_look_at_cards_that_are_not_its_own(table):
    theirs = json.loads(table.bo.heard[-1])["match"]["hand"]
    assert "not this seat's" in tampered(table.ann, lambda m: m["match"].update(hand=theirs))


def test_no_damage_to_a_hosts_message_does_more_than_end_the_visit(table):
    for _ in range(45):
        table.step()
    text, ticket = table.ann.heard[-1], table.ann.ticket
    pieces = re.findall(r"\w+|\W", text)
    junk = st.sampled_from(["", "?", "null", "[]", "0", "9", "-1", "AS", "BJ", "nil", "look", "{}"])

    @settings(max_examples=250)
    @given(st.lists(st.tuples(st.sampled_from(range(len(pieces))), junk), min_size=1, max_size=2))
    def check(changes):
        damaged = [dict(changes).get(at, piece) for at, piece in enumerate(pieces)]
        page = type(table.ann)(table, ticket=ticket)
        assert "error" not in page.send("hear", text="".join(damaged))
        assert page.view["ending"] or page.catch_up() or page.view["table"]

    check()
