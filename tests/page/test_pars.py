"""When par is owed, and what working it out costs. Expert's stand-in plays as Standard does."""

import pytest

from spades import Match, Rules, play_out, read_record
from spades.bots import standard
from spades.coach.par import PAR_MAKER
from spades.words import signed
from tests.page.client import MORE, Client, ask

pytestmark = pytest.mark.usefixtures("expert")

MOVES_A_HAND = 14
TWO_HANDS = "classic hand-limit=2"


def by_standard(hands, rules="classic"):
    return play_out(Match.new(1, Rules.parse(rules)), [standard] * 4, hands=hands)


def header(save, name="Par"):
    return read_record(save["record"]).headers.get(name)


def play_hands(client, count):
    for _ in range(count):
        if client.state["phase"] == "scored":
            client.send("move", move="continue")
        client.finish_hand()


def settle(client):
    while client.owes_par:
        client.send("par")


def test_par_is_stored_with_its_maker_and_reaches_the_statistics():
    client = Client(by_standard(0))
    client.finish_hand()
    par = by_standard(1).scores[0]
    assert client.send("par")["sheet"]["rows"][0]["par"] == signed(par)
    assert (header(client.save), client.owes_par) == (f"{PAR_MAKER}; 1={par}", False)
    charts = ask("statistics", digests=[client.save["summary"]["digest"]])["charts"]
    gain = read_record(client.save["record"]).match.scores[0] - par
    assert (charts[-1]["title"], charts[-1]["bars"][0]["value"]) == ("Against par", gain)


def test_par_begun_at_the_score_goes_on_during_the_next_hand(expert):
    client = Client()
    client.finish_hand()
    assert [client.send_once("par") for _ in range(20)] == [MORE] * 20
    assert client.send_once("move", move="continue")["owes_par"]
    client.move()
    assert client.send("par")["sheet"]["rows"][0]["par"]
    assert len(expert.begun) == MOVES_A_HAND


def test_a_debt_of_two_hands_outlasts_the_worker_and_the_latest_is_paid_first():
    first, client = Client(), Client()
    play_hands(first, 2)
    client.send("open", save=first.save)
    sheets = [client.send("par")["sheet"] for _ in range(2)]
    assert [(sheet["start"], bool(sheet["rows"][0]["par"])) for sheet in sheets] == [
        (1, True),
        (0, True),
    ]
    assert not client.owes_par


def test_a_match_that_has_left_the_table_gets_the_same_par():
    client = Client()
    client.finish_hand()
    left, other = client.save, Client(deal="7")
    assert other.send_once("shelved-par", save=left) == MORE
    reply = other.send("shelved-par", save=left)
    assert reply == {"save": client.send("par")["save"], "owes_par": False}
    assert other.send("par")["save"]["summary"]["deal"] == "7"


@pytest.mark.parametrize(("headers", "shown"), [({}, None), ({"Par": "expert bot 1; 1=71"}, "+71")])
def test_an_old_match_is_shown_as_it_was_stored_and_owes_nothing(headers, shown):
    client = Client(by_standard(2), **headers)
    reply = client.send("open", save=client.save)
    assert [row["par"] for row in reply["sheet"]["rows"]] == [shown, None]
    assert not client.owes_par


def test_playing_on_replaces_an_older_experts_par_for_the_latest_hands_only(expert, monkeypatch):
    monkeypatch.setattr("spades.table.owed_par._MOST_OWED", 2)
    client = Client(by_standard(2), Par="expert bot 1; 1=999 2=999")
    client.finish_hand()
    settle(client)
    second, third = (each.sides[0].points for each in by_standard(3).history[1:])
    assert header(client.save) == f"{PAR_MAKER}; 2={second} 3={third}"


def test_a_hand_that_is_scored_again_after_an_undo_owes_its_par_again():
    client = Client(by_standard(1), Par=f"{PAR_MAKER}; 1=999")
    client.send("undo")
    assert not client.owes_par
    client.finish_hand()
    assert (header(client.save), client.owes_par) == (f"{PAR_MAKER};", True)


def test_the_highest_hand_number_is_not_owed_for_ever():
    client = Client(Match.new(1, hand_number=10**18 - 1))
    client.finish_hand()
    assert (client.owes_par, client.send("par")["owes_par"]) == (True, False)


def test_a_table_without_par_owes_none():
    client = Client(rules="solo")
    client.finish_hand()
    assert (header(client.save), client.owes_par) == (None, False)


def test_a_daily_that_is_a_whole_match_has_one_par_and_no_hand_is_played_twice(expert):
    client = Client(Match.new(20270131, Rules.parse(TWO_HANDS)), Daily="2027-01-31")
    play_hands(client, 2)
    settle(client)
    assert client.state["daily_par"].endswith("after 2 hands")
    assert len(set(expert.begun)) == len(expert.begun)


def test_a_daily_deal_owes_its_par_on_opening_unless_it_has_one_or_was_resigned():
    finished, day = by_standard(2, TWO_HANDS), {"Daily": "2027-01-31"}
    client = Client(finished, **day)
    assert (client.owes_par, client.send_once("par")) == (True, MORE)
    client.send("par")
    assert client.state["daily_par"].startswith(signed(finished.scores[0]).lstrip("+"))
    assert not client.owes_par
    assert not Client(by_standard(1).resign(0), **day).owes_par


def test_the_review_and_the_score_share_one_par(expert):
    client = Client()
    client.finish_hand()
    reviewed = client.send("review", hand=1)["par"]
    assert client.send_once("par")["sheet"]["rows"][0]["par"] == reviewed
    assert len(expert.begun) == MOVES_A_HAND
