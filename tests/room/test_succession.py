"""The match outlives its host."""

import pytest

from spades import read_record
from tests.page.client import Client, ask
from tests.room.network import Network, Page

NEW_CODE = "beef" * 8


def abandoned(rules="classic hand-limit=3", hand=3):
    """Hal has gone for good, a few moves into that hand."""
    table = Network(rules)
    seats = [at for at, seat in enumerate(table.host.seats) if seat["is_open"]]
    table.stayers = [
        table.join(name, seat) for name, seat in zip(("Ann", "Bo"), seats, strict=False)
    ]
    table.deal()
    table.until_hand(hand)
    table.step()
    for guest in table.stayers:
        guest.send("lost")
    return table


def taken_over(old):
    new = Network()
    new.host = Page(new, code=NEW_CODE, earlier=old.stayers[0].ticket, takes_over=True)
    return new


def hands_of(match):
    return [(each.hand.dealt, each.hand.board.plays, each.scores_after) for each in match.history]


def shelved(*saves):
    """What History holds after each has been merged in turn."""
    shelf = {}
    for save in saves:
        merged = ask("merge", incoming=save, stored=shelf.get(save["id"]))["save"]
        shelf[merged["id"]] = merged
    return list(shelf.values())


def test_each_guest_keeps_every_scored_hand_and_can_go_on_with_bots():
    table = abandoned()
    ann, bo = (shelved(*guest.saves_so_far) for guest in table.stayers)
    kept = [read_record(save["record"]).match for save in ann + bo]
    assert [hands_of(match) for match in kept] == [hands_of(table.match)] * 2
    assert len({table.match.hand.dealt, *(match.hand.dealt for match in kept)}) == 3
    client = Client()
    client.send("open", save=ann[0])
    assert (client.state["player"], client.state["legal"]) == (0, ["continue"])
    client.move()
    assert client.to_my_turn()["hand"] == 3


def test_a_reload_with_the_host_gone_still_shows_the_table_and_the_way_on():
    table = abandoned()
    back = Page(table, ticket=table.stayers[0].ticket)
    assert (back.catch_up()["hand"], back.state["legal"]) == (3, [])
    assert "hand 3 starts again" in back.view["fresh_start"]
    assert back.saves_so_far == table.stayers[0].saves_so_far[-1:]


def test_the_finished_match_takes_the_place_of_the_hands_kept_so_far(table):
    table.finish()
    (so_far,), (whole,) = table.ann.saves_so_far, table.ann.saves
    assert shelved(so_far, whole) == shelved(whole, so_far) == [whole]


def test_hands_that_were_played_on_with_bots_are_not_replaced(table):
    table.finish()
    client = Client()
    client.send("open", save=table.ann.saves_so_far[0])
    for _ in range(2):
        client.to_my_turn()
        client.move()
    assert len(shelved(client.save, table.ann.saves[0])) == 2


@pytest.mark.parametrize("preset", ["classic", "family", "two", "three"])
def test_a_guest_hosts_it_on_from_that_score_with_a_fresh_deal(preset):
    old = abandoned(f"{preset} hand-limit=3")
    new = taken_over(old)
    others = [new.join(code=NEW_CODE, earlier=guest.ticket) for guest in old.stayers[1:]]
    assert new.host.view["table"]["deal_label"] == "Deal hand 3"
    new.deal()
    assert (new.match.scores, new.match.bags) == (old.match.scores, old.match.bags)
    assert new.match.board.dealer == old.match.board.dealer
    assert new.match.deal != old.match.deal
    new.reload_host()
    new.wait(30)
    new.finish()
    assert new.match.is_over
    for before, page in zip(old.stayers, (new.host, *others), strict=True):
        (save,) = shelved(*before.saves_so_far, *page.saves)
        assert read_record(save["record"]).match == new.match
        assert page.view["table"]["you"] == before.view["table"]["you"]
    assert hands_of(new.match)[:2] == hands_of(old.match)


def test_seats_are_kept_for_their_owners_and_nobody_waits_for_the_old_host():
    old = abandoned()
    new = taken_over(old)
    assert new.join("Bo", 1, code=NEW_CODE).notices == ["That seat is taken."]
    assert [seat["status"] for seat in new.host.seats] == ["here", "away", "stood-in", "free"]
    hal = new.join(code=NEW_CODE, earlier=old.host.ticket)
    assert (hal.view["table"]["you"], hal.view["table"]["is_host"]) == (2, False)


def test_the_note_is_offered_only_to_those_who_have_lost_this_match():
    old = abandoned()
    signpost, bo = taken_over(old).host.wanted["signpost"], old.stayers[1]
    assert signpost["secret"] == bo.wanted["secret"] != old.join("Visitor").wanted["secret"]
    for page in bo, old.host:
        page.send("note", text="not a note")
        page.send("note", text=signpost["text"])
        assert page.view["successor"] == {"code": NEW_CODE, "name": "Ann"}
    bo.send("met")
    assert bo.view["successor"] is None


def test_a_listed_tables_strangers_stay_strangers_under_a_new_host():
    old = abandoned()
    old.host.ask("set", listed=True)
    old.host.ask("set", listed=False)
    new = taken_over(old)
    bo = new.join(code=NEW_CODE, earlier=old.stayers[1].ticket)
    assert (new.host.wanted["friends"], bo.wanted["may_go_direct"]) == ([], False)


def test_a_chosen_portrait_is_seen_by_all_and_goes_with_the_match():
    table = Network()
    ann, bo = table.join("Ann", 0, portrait="afro"), table.join("Bo", 1, portrait="x" * 99)
    table.host.send("wear", portrait="locs")
    table.deal()
    ann.send("wear", portrait="red")
    expected = ["red", "x" * 16, "locs", ""]
    assert [seat["portrait"] for seat in bo.catch_up()["seats"]] == expected
    heir = Page(Network(), code=NEW_CODE, earlier=ann.ticket, takes_over=True, portrait="red")
    assert [seat["portrait"] for seat in heir.seats] == expected
