import pytest

from spades import SOUTH, Match, read_record
from spades.coach.par import hand_par
from spades.page.presenters.coaching import count_for
from spades.rules import PRESETS
from spades.words import signed
from tests.bots.deals import LONG, WEAK
from tests.page.client import IDENTITY, Client
from tests.positions import position


def after_a_hand(**fields):
    client = Client(**fields)
    client.finish_hand()
    return client


def test_a_hint_marks_the_match_and_makes_no_move():
    client = Client()
    assert "your own turn" in client.send("hint")["error"]
    before = client.to_my_turn()
    hint = client.send("hint")["events"][0]["hint"]
    assert (hint["move"] in before["legal"], client.state) == (True, before)
    assert client.tags == ["hint"]


def test_the_hand_in_play_cannot_be_reviewed_or_tried_again():
    client = Client()
    client.move()
    assert "not finished" in client.send("review", hand=1)["error"]
    assert "not finished" in client.send("board/hand", hand=1)["error"]
    assert "not finished" in client.send("retry", **IDENTITY, hand=1, step=0)["error"]


def test_a_hints_settled_values_come_only_after_it_has_marked_the_match():
    client = Client(position("4 2 nil 2", "2D QD"))
    assert client.send("settled-hint")["stale"]
    rough = client.send("hint")["events"][0]["hint"]
    settled = client.send("settled-hint")
    assert (rough["is_settled"], rough["comparison"]) == (False, "")
    assert rough["chips"].keys() == settled["chips"].keys() == set(client.state["legal"])
    assert (settled["chips"]["KS"]["tone"], settled["principle"]["tactic"]) == ("bad", "nil-shed")
    assert settled["chips"]["AC"] == settled["chips"]["KC"]


@pytest.mark.parametrize("cards", [WEAK, LONG], ids=["weak", "long"])
def test_every_bid_in_a_hint_has_a_chance_and_its_chip_agrees_with_it(cards):
    client = Client(position("3 3", cards=cards, dealer="W", rules="classic hand-limit=1"))
    client.send("hint")
    hint = client.send("settled-hint")
    best, *others = (int(bar["figure"].rstrip("%")) for bar in hint["bars"])
    for chance, bar in zip(others, hint["bars"][1:], strict=True):
        if bar["chip"]["tone"] != "best":
            assert int(bar["chip"]["text"].strip("−%")) == pytest.approx(best - chance, abs=1)
    assert hint["comparison"].count("%") == 2


def test_a_checked_move_is_stopped_if_it_is_a_blunder_and_marks_the_match_either_way():
    stopped, passed = (Client(position("4 2 nil 2", "2D QD")) for _ in range(2))
    before = stopped.state["at"]
    warning = stopped.send("checked-move", move="KS")["events"][0]["hint"]["warning"]
    assert (warning.startswith("The king of spades would cost"), stopped.state["at"]) == (
        True,
        before,
    )
    assert passed.send("checked-move", move="AC")["events"][0]["kind"] == "play"
    assert stopped.tags == passed.tags == ["hint"]
    assert "own hand" in stopped.send("checked-move", move="AS")["error"]


def test_why_is_offered_only_where_there_is_an_answer():
    moves = Client(position("4 2 5 2", "KD 3D")).send("bots")["moves"]
    assert [bool(move["answer"]) for move in moves] == [True] + [False] * 4


@pytest.mark.usefixtures("quick_coach")
@pytest.mark.parametrize("preset", PRESETS)
def test_every_table_has_grades_and_a_second_try_and_partnerships_have_par(preset):
    client, rules = after_a_hand(rules=preset), PRESETS[preset]
    first = client.send("open", save=client.save)["sheet"]["rows"][0]["sides"]
    decisions = client.send("study", hand=1, done=0)["decisions"]
    assert decisions == rules.tricks + 1 - rules.unbid_first_hand
    assert (client.send("review", hand=1)["par"] is not None) == rules.has_partners

    cell = client.send("board/hand", hand=1)["board"]["grid"][-3]["cells"][rules.south]
    client.send("retry", id="m2", date="2027-02-01", hand=1, step=cell["place"])
    assert (client.state["id"], client.state["turn"]) == ("m2", rules.south)
    client.finish_hand()
    assert client.send("open", save=client.save)["sheet"]["rows"][0]["first_try"] == first
    client.send("move", move="continue")
    assert (client.state["caption"], client.state["tried_from"]) == ("Second try", "m1")


def test_par_is_the_same_in_slices_as_in_one_go():
    client = after_a_hand()
    par = hand_par(read_record(client.save["record"]).match, 1, SOUTH, lambda _: "standard")
    assert client.send("par")["sheet"]["rows"][0]["par"] == signed(par)


def test_the_count_names_jokers_and_promoted_deuces():
    match = Match.new(11, PRESETS["jokers"])
    spades, *_ = count_for(match.view(match.rules.south))["suits"]
    assert spades["cards"] == "big joker, little joker, 2♦ 2♠ K Q J 10 7 6 5 4"
