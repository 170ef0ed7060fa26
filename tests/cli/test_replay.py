import json
from pathlib import Path

from spades import Match, write_record
from tests.positions import play_randomly, record_text


def test_json_gives_the_state_after_the_last_move(spades):
    text = record_text("3 nil 4 3", "AD", headers="Score: 440 310\nBags: 8 3")
    Path("match.txt").write_text(text, encoding="utf-16")
    assert json.loads(spades("replay", "match.txt", "--json").out) == {
        "scores": [440, 310],
        "bags": [8, 3],
        "winner": None,
        "phase": "play",
        "turn": "E",
        "legal": ["3D", "5D", "TD", "QD"],
        "hand": 1,
        "dealer": "W",
        "bids": [3, 0, 4, 3],
        "blind": [],
        "tricks": [0, 0, 0, 0],
        "trick": ["AD"],
        "spades_broken": False,
        "resigned": None,
    }


def test_bids_are_spelled_as_in_a_record(spades):
    state = json.loads(spades("replay", "-", "--json", typed=record_text()).out)
    assert state["legal"][:2] == ["nil", "1"]


def test_a_finished_match_has_a_winner_and_no_turn(spades):
    text = write_record(play_randomly(Match.new(1, scores=(0, 900)), 56))
    state = json.loads(spades("replay", "-", "--json", typed=text).out)
    assert (state["phase"], state["winner"], state["turn"], state["legal"]) == ("over", 1, None, [])
    assert "East-West win the match" in spades("replay", "-", typed=text).out


def test_the_position_is_drawn_for_people(spades):
    out = spades("replay", "-", typed=record_text("3 nil 4 3", "AD")).out
    assert "This trick: North A♦" in out
    assert "East to play: 3D 5D TD QD" in out


def test_a_bad_record_is_one_line_on_standard_error(spades):
    Path("[b]ad.txt").write_text(record_text("3 3 3 3", "AS"))
    problem = "line 9: North can't play AS: spades can't be led until they are broken"
    assert spades("replay", "[b]ad.txt") == (1, "", f"spades replay: [b]ad.txt, {problem}\n")


def test_a_missing_file_is_named(spades):
    status, _, err = spades("replay", "lost.txt")
    assert (status, err) == (1, "spades replay: can't read lost.txt: No such file or directory\n")
