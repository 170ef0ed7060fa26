import json

from spades import Match, Rules, write_record
from tests.analysis.test_analyse import NIL_ON_TOP

RECORD = write_record(NIL_ON_TOP)


def test_json_lists_every_legal_move_best_first(spades):
    report = json.loads(spades("analyse", "-", "--json", "--budget", "20000", typed=RECORD).out)
    duck, take = report["moves"]
    assert (report["seat"], report["best"], duck["move"], take["move"]) == ("N", "3H", "3H", "AH")
    assert duck["value"] - take["value"] > 50 > duck["error"] > 0
    assert 1 > duck["chance"] > take["chance"] > 0
    assert duck["nils"] == {"W": 0}


def test_the_terminal_shows_only_the_columns_that_apply(spades):
    out = spades("analyse", "-", "--budget", "3000", typed=RECORD).out
    assert "This trick: East 2♥, South 4♥, West 6♥" in out
    assert "it looks best to play the three of hearts" in out
    assert ("W Nil" in out, "E Nil" in out) == (True, False)


def test_a_forced_move_is_not_called_best(spades):
    record = write_record(Match.new(1, Rules.parse("mirror")))
    out = spades("analyse", "-", "--budget", "1", typed=record).out
    assert "no choice but to bid" in out
    assert "loss" not in out.lower()


def test_a_finished_match_has_nothing_to_analyse(spades):
    status, out, error = spades("analyse", "-", typed=write_record(Match.new(1).resign(0)))
    assert (status, out) == (1, "")
    assert "the match is over" in error
