import json

from spades import read_record


def test_json_has_a_line_for_each_puzzle_whose_answers_can_be_played(spades):
    lines = spades("puzzles", "--json").out.splitlines()
    first = json.loads(lines[0])
    assert (len(lines) >= 2000, list(first)) == (
        True,
        ["id", "record", "theme", "rating", "answers"],
    )
    assert read_record(first["record"]).match.play(first["answers"][0])


def test_the_terminal_lists_the_themes(spades):
    assert "Cover the Nil" in spades("puzzles").out
