import threading

import pytest

from spades import NIL, Match, Rules, play_out, read_record
from spades.arena.duplicate import BotError, Contest
from spades.arena.measure import hand_margin
from spades.arena.pool import play_contest
from spades.arena.results import Results
from spades.bots import LEVELS, Decision
from tests.arena.commands import LOWEST, python_bot


def lowest(view):
    return Decision(1 if view.phase == "bid" else view.legal_moves[0])


def highest(view):
    return Decision(3 if view.phase == "bid" else view.legal_moves[-1])


def always_nil(view):
    return Decision(NIL if view.phase == "bid" else view.legal_moves[-1])


@pytest.fixture(autouse=True)
def _simple_levels(monkeypatch):
    for bot in lowest, highest, always_nil:
        monkeypatch.setitem(LEVELS, bot.__name__, bot)


def report(a, b, deals=range(1, 4), jobs=1, **options):
    contest = Contest((a if type(a) is tuple else (a, a), (b, b)), deals, **options)
    results = Results(contest)
    for duplicate in play_contest(contest, jobs):
        results.add(duplicate)
    found = results.report()
    for side in found["sides"]:
        assert side.pop("ms_per_move").keys() == {"mean", "p99"}
        del side["bots"]
    return found


def test_the_cards_cancel_out_between_equal_bots():
    found = report("highest", "highest")
    assert found["margin"] == {"value": 0, "low": 0, "high": 0}
    assert found["sides"][0] == found["sides"][1]


def test_a_deal_is_played_from_both_sides_by_both_partners():
    seatings = [highest, lowest, always_nil, lowest], [lowest, highest, lowest, always_nil]
    hands = [play_out(Match.new(77), bots, hands=1).history[0].sides for bots in seatings]
    ours = [sides[side] for side, sides in enumerate(hands)]
    margins = [hand_margin(Rules(), sides, side) for side, sides in enumerate(hands)]

    found = report(("highest", "always_nil"), "lowest", deals=range(77, 78))
    assert found["margin"]["value"] == sum(margins) / 2
    side = found["sides"][0]
    assert (side["hands"], side["tricks_bid"], side["nils"]) == (2, 6, 2)
    assert side["bags"] == sum(score.new_bags for score in ours)
    assert side["sets"] == sum(not score.made for score in ours)
    assert side["nils_made"] == sum(score.nil_points == (100,) for score in ours)


def test_whole_matches_give_a_win_rate():
    assert report("highest", "always_nil", whole_matches=True)["win_rate"]["value"] == 1
    assert report("always_nil", "highest", whole_matches=True)["win_rate"]["value"] == 0


def test_a_command_plays_as_the_same_bot_built_in():
    assert report(LOWEST, "highest") == report("lowest", "highest")


def test_results_do_not_depend_on_the_number_of_jobs():
    assert report(LOWEST, "standard", jobs=2) == report(LOWEST, "standard", jobs=1)


def test_blunders_are_charged_to_their_side_with_records_of_them():
    sides = report("always_nil", "highest", examples=2)["sides"]
    ours, theirs = (side["blunders"]["nil-on-ace-of-spades"] for side in sides)
    assert (ours["made"], ours["chances"], theirs["made"], theirs["chances"]) == (3, 3, 0, 3)
    assert len(ours["examples"]) == 2
    record = read_record(ours["examples"][0])
    assert (record.headers["Bot"], record.headers["Next move"]) == ("always_nil", "nil")
    assert "AS" in map(str, record.match.view().hand)


@pytest.mark.parametrize(
    ("body", "problem", "jobs"),
    [
        ("""print('{"move": 3}')""", "the bidding is over", 1),
        ("print('hello')", "the reply is not JSON", 1),
        ("""print('{"error": "no idea"}')""", "is an error: no idea", 1),
        ("sys.exit('out of ' + 'cheese')", "status 1, after writing:\nout of cheese", 1),
        ("sys.exit(3)", "it exited with status 3", 2),
    ],
)
def test_a_failing_command_is_named_with_the_position(body, problem, jobs):
    with pytest.raises(BotError) as caught:
        report("standard", python_bot(body), jobs=jobs)
    message = str(caught.value)
    assert message.startswith(f"{python_bot(body)!r} failed as ")
    assert problem in message
    assert read_record(message.partition("The request:")[0]).match.turn in (1, 3)


def test_a_hanging_command_is_named():
    with pytest.raises(BotError, match=r"it gave no move in 0\.05 seconds"):
        report(python_bot("pass"), python_bot("pass"), timeout=0.05)


def test_a_hanging_built_in_bot_is_named(monkeypatch):
    monkeypatch.setitem(LEVELS, "stuck", lambda view: threading.Event().wait(60))
    with pytest.raises(BotError, match=r"'stuck' failed as \w+: it gave no move"):
        report("stuck", "stuck", timeout=0.05)


def test_a_crashing_built_in_bot_is_named(monkeypatch):
    monkeypatch.setitem(LEVELS, "broken", lambda view: 1 / 0)
    with pytest.raises(BotError, match=r"'broken' failed as \w+: it raised ZeroDivisionError"):
        report("lowest", "broken")
