"""Books, bubbles, moments and remarks."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given

from spades import SOUTH, Match, Rules
from spades.bots import standard
from spades.page.presenters.books import books
from spades.page.presenters.events import moved
from spades.scoring import score_hand
from spades.table.company import Company
from spades.table.details import Details
from spades.table.sitting import Sitting
from tests.page.client import Client
from tests.positions import ONE_SUIT_EACH, finished_board, play_randomly, position, variant_matches

EVERY_SPADE = ONE_SUIT_EACH.replace("N:", "S:")


def sitting_of(match):
    rules = match.rules
    company = Company.gathered(rules, {rules.south: "Player"}, ["standard"] * rules.seats)
    return Sitting(match, Details("m1", "2027-01-31", company))


def events_of(sitting, choose):
    while not sitting.match.is_over:
        after = sitting._after(choose(sitting.match.view()))
        yield from moved(sitting, after)
        sitting = replace(after, paused=False)


@pytest.mark.parametrize(
    ("bids", "won", "rules", "north", "south"),
    [
        ((3, 2), (1, 0), "", "won owed owed: 1 of 3", "owed owed: 0 of 2"),
        ((3, 2), (4, 0), "", "won won won: 4 of 3", "lent owed: 0 of 2"),
        ((3, 2), (4, 2), "", "won won won bag: 3 + 1 bag", "won won: 2 of 2"),
        ((1, 2), (4, 1), "", "won bag bag: 2 + 2 bags", "won lent: 1 of 2"),
        ((0, 2), (1, 0), "", "bag: 0 + 1 bag", "owed owed: 0 of 2"),
        ((0, 2), (1, 0), "failed-nil=helps", ": 1 of 0", "lent owed: 0 of 2"),
    ],
)
def test_an_extra_trick_fills_partners_slot_before_it_is_a_bag(bids, won, rules, north, south):
    board = finished_board((bids[0], 1, bids[1], 1), (won[0], 0, won[1], 0), f"classic {rules}")
    stacks = books(board, 0), books(board, 2)
    assert [f"{' '.join(b['slots'])}: {b['figure']} {b['tally']}" for b in stacks] == [north, south]


@given(variant_matches())
def test_the_slots_agree_with_the_scorer_at_every_table(match):
    match = play_randomly(match, 40)
    board, rules = match.board, match.rules
    if board.phase != "play" or board.talk or not board.has_bidding:
        return
    for side, score in enumerate(score_hand(board, match.bags)):
        slots = Counter(s for seat in rules.seats_of(side) for s in books(board, seat)["slots"])
        assert (slots["bag"], slots["owed"]) == (score.new_bags, board.needed(side))
        assert slots.total() == score.contract + score.new_bags


def test_a_trick_is_among_the_books_only_once_it_has_gone_to_its_slot():
    client = Client(position("3 2 4 3", "4D AD 3D", dealer="S"))
    full, gathered = (event["state"] for event in client.send("move", move="2S")["events"])
    assert full["landing"] == {"seat": SOUTH, "slot": 0}
    assert [s["seats"][SOUTH]["books"]["slots"][0] for s in (full, gathered)] == ["owed", "won"]


def test_bids_are_spoken_until_the_first_lead():
    seats = Client(position("3 nil 4 2")).state["seats"]
    assert [(seat["says"], seat["is_daring"]) for seat in seats[:2]] == [
        ("I bid 3", False),
        ("Nil!", True),
    ]
    assert not any(seat["says"] for seat in Client(position("3 nil 4 2", "AD")).state["seats"])


@pytest.mark.parametrize(
    ("match", "move", "kind", "moods"),
    [
        (position("3 2"), "nil", "nil-bid", "calm calm glad calm"),
        (position("3 2 4 3", "AD 3D"), "2S", "spades-broken", "calm calm calm calm"),
        (position("3 2 4 3", "AD 3D", rules="classic spade-lead=any-time"), "2S", None, ""),
        (position("3 2 4 3", "AD 3D"), "3C", None, ""),
        (
            position("3 2 4 nil", "4D AD 3D", dealer="S"),
            "2S",
            "nil-broken",
            "rueful glad rueful glad",
        ),
        (position("7 2 6 3", "4D AD 3D", dealer="S"), "2S", "set", "glad rueful glad rueful"),
    ],
)
def test_each_moment_comes_with_its_move(match, move, kind, moods):
    moment = Client(match).send("move", move=move)["events"][0].get("moment")
    assert moment == (kind and {"kind": kind, "moods": moods.split()})


def last_events(bids, **headers):
    client = Client(position(bids, cards=EVERY_SPADE), **headers)
    events = []
    while client.state["phase"] == "play":
        step = next(iter(client.state["next"]), None)
        reply = client.take(step) if step else client.move()
        events += reply["events"]
    return events


def test_a_nil_that_is_made_gets_a_moment_and_a_word():
    *_, trick, score = last_events("nil 1 13 1")
    assert trick["moment"]["kind"] == "nil-made"
    assert "North’s Nil is clean to the end." in trick["news"]
    assert (trick["state"]["remark"], score["state"]["remark"]) == ("", "Phew, I made it!")
    assert [seat["mood"] for seat in score["state"]["seats"]] == ["glad", "rueful"] * 2


def test_a_broken_nil_is_the_hands_only_remark():
    remarks = [event["state"]["remark"] for event in last_events("1 1 nil 1")]
    assert list(filter(None, remarks)) == ["Bad luck, partner."]


def test_nobody_puts_words_in_a_persons_mouth():
    sitting = sitting_of(position("nil 1 13 1", cards=EVERY_SPADE))
    people = Company.gathered(sitting.match.rules, {0: "Ann", 2: "Bo"}, ["standard"] * 4)
    events = events_of(sitting.with_company(replace(people, here=(2,))), lambda v: v.legal_moves[0])
    scored = next(event for event in events if event["kind"] == "score")
    assert scored["state"]["remark"] == ""


def test_remarks_are_rare_and_at_most_one_a_hand():
    said, hands = Counter(), set()
    for deal in range(100, 110):
        for event in events_of(sitting_of(Match.new(deal)), lambda view: standard(view).move):
            hands.add(hand := (deal, event["state"]["hand"]))
            said[hand] += bool(event["state"]["remark"])
    assert max(said.values()) == 1
    results = 10
    assert said.total() - results < 0.3 * (len(hands) - results)


def test_no_face_or_remark_depends_on_a_hidden_card():
    def seen(cards):
        events = Client(position("nil 2 4 3", "AD 3D", cards=cards)).send("move", move="2S")[
            "events"
        ]
        return [(e.get("moment"), e["state"]["remark"], e["state"]["seats"]) for e in events]

    assert seen("N:AQ3.Q86.AK72.Q86 J87.J97.QT53.J97 K92.AK543..AK543 T654.T2.J9864.T2") == seen(
        "N:654.T86.A742.T86 J87.J97.QT53.J97 K92.AK543..AK543 AQT3.Q2.KJ986.Q2"
    )


@pytest.mark.parametrize("rules", ["classic", "family", "five", "two"])
def test_every_trick_has_a_slot_to_land_in(rules):
    match = Match.new(3, Rules.parse(f"{rules} hand-limit=2"))
    events = list(events_of(sitting_of(match), lambda view: standard(view).move))
    tricks = [(e, events[at + 1]) for at, e in enumerate(events) if e["kind"] == "trick"]
    assert len(tricks) >= 2 * match.rules.tricks
    for full, gathered in tricks:
        seat, slot = full["state"]["landing"].values()
        assert gathered["state"]["seats"][seat]["books"]["slots"][slot] != "owed"
