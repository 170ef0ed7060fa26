"""The public list, and who may learn whose address."""

from spades.room.wire import write_message
from tests.room.network import CODE, Network


def test_a_table_is_listed_only_by_choice_and_while_it_has_room():
    table = Network("whiz target=300")
    assert table.host.wanted["listing"] == ""
    table.host.ask("set", listed=True)
    guest = table.join("Ann", 0)
    assert guest.send("listings", texts=[table.host.wanted["listing"]], rules="whiz")["tables"] == [
        {
            "code": CODE,
            "title": "Whiz, house rules",
            "changes": "Target score: 300",
            "note": "2 free seats of 4, waiting to deal",
            "has_your_rules": False,
        }
    ]
    table.host.ask("set", locked=True)
    assert table.host.wanted["listing"] == ""


def test_the_likeliest_tables_come_first_and_damaged_ones_are_left_off():
    listed = [
        ("whiz", 1, False),
        ("classic", 1, True),
        ("classic", 3, False),
        ("classic", 2, False),
    ]
    texts = [
        write_message("listing", code=str(number) * 32, rules=rules, free=free, dealt=dealt)
        for number, (rules, free, dealt) in enumerate(listed)
    ]
    texts += ["{", texts[0], texts[0].replace("00", "<b")]
    tables = Network().host.send("listings", texts=texts, rules="classic")["tables"]
    assert [table["code"][0] for table in tables] == list("3210")


def test_only_seated_friends_go_direct_and_nobody_once_the_table_has_been_listed():
    table = Network()
    ann, _visitor = table.join("Ann", 0), table.join("Bo")
    assert (table.host.wanted["friends"], ann.wanted["may_go_direct"]) == ([ann.peer], True)
    table.host.ask("set", listed=True)
    table.host.ask("set", listed=False)
    table.reload_host()
    stranger = table.join("Cy", 1, is_stranger=True)
    assert table.host.wanted["friends"] == []
    assert not table.join(ticket=stranger.ticket).wanted["may_go_direct"]


def test_a_stranger_who_vanishes_before_the_deal_gives_up_the_seat():
    table = Network()
    table.host.ask("set", listed=True)
    table.drop(table.join("Ann", at_once=True))
    table.wait(29)
    assert table.host.seats[0]["name"] == "Ann"
    table.wait(1)
    assert table.host.seats[0]["name"] == "Free seat"
