from pathlib import Path

import pytest

from spades import SOUTH, Match, Rules, play_out, read_record, write_record
from spades.bots import standard
from spades.moves import spell_move
from spades.rules import PRESETS
from tests.positions import position, record_text


def saved(name="match.txt"):
    return read_record(Path(name).read_bytes())


def save(match):
    Path("match.txt").write_text(write_record(match))


def test_a_whole_match_is_played_and_kept(spades):
    moves = []

    def player(view):
        moves.append(spell_move(standard(view).move).lower())
        return standard(view)

    expected = play_out(Match.new(5, Rules(target=100)), [standard, standard, player, standard])
    options = ("--deal", "5", "--rules", "classic target=100")
    status, out, _ = spades("play", *options, typed="\n".join(moves))
    assert status == 0
    assert f"{expected.rules.side_name(expected.winner)} win the match" in out
    assert saved("spades/deal-5.txt").match == expected


@pytest.mark.parametrize("leaving", ["", "quit\n4\n"])
def test_a_match_is_resumed_with_its_levels(spades, leaving):
    out = spades("play", "match.txt", "--deal", "5", "--partner", "expert", typed=leaving).out
    assert out.endswith("To go on: spades play match.txt\n")
    assert saved().match.board.bids[SOUTH] is None
    spades("play", "match.txt", typed="3\n")
    assert saved().match.board.bids[SOUTH] == 3
    assert [saved().headers[seat].split()[0] for seat in ("North", "East")] == [
        "expert",
        "standard",
    ]


def test_each_move_is_on_disk_before_the_next_prompt_and_ctrl_c_keeps_it(spades, monkeypatch):
    def typist(prompt):
        if prompt.startswith("Your bid"):
            return "4"
        assert saved().match.board.bids[SOUTH] == 4
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", typist)
    status, out, _ = spades("play", "match.txt")
    assert (status, saved().match.turn) == (130, SOUTH)
    assert "Saved." in out


def test_a_bad_move_is_explained_and_asked_again(spades):
    save(position("3 3 3 3", "6H 7H"))
    out = spades("play", "match.txt", typed="[/b]\n\n2S\nk\n").out
    assert "'[/b]' is not a card" in out
    assert "must follow suit" in out
    assert str(saved().match.board.plays[2].card) == "KH"


def test_a_contract_over_thirteen_is_checked_first(spades):
    save(position("10 1"))
    assert "A contract of 14 must fail" in spades("play", "match.txt", typed="4\nn\n3\n").out
    assert saved().match.board.bids[SOUTH] == 3


def test_undo_returns_to_the_players_last_decision(spades):
    save(position("3 3"))
    out = spades("play", "match.txt", typed="undo\n4\nundo\n").out
    assert out.count("no move to undo") == 1
    assert saved().match == position("3 3")


def test_resigning_ends_the_match(spades):
    out = spades("play", "match.txt", typed="resign\ny\n").out
    assert "North-South resigned" in out
    assert saved().match.winner == 1


def test_no_file_that_holds_something_else_is_overwritten(spades):
    typed_by_hand = "# My puzzle\n" + record_text("3 3")
    Path("match.txt").write_text(typed_by_hand)
    spades("play", "match.txt", typed="4\n")
    spades("play", "--deal", "1", typed="5\n")
    assert spades("play", "match.txt", "--deal", "2").status == 1
    assert Path("match.txt").read_text() == typed_by_hand
    bids = [saved(f"spades/deal-{n}.txt").match.board.bids[SOUTH] for n in ("1", "1-2")]
    assert bids == [4, 5]


def test_a_match_that_cannot_be_saved_is_printed(spades):
    Path("file").touch()
    out = spades("play", "file/match.txt", typed="4\n").out
    assert out.count("Can't save") == 1
    assert read_record(out).match.board.bids[SOUTH] == 4


@pytest.mark.parametrize("preset", [*PRESETS, "blind-nil blind-nil=always"])
def test_a_hand_is_played_and_replayed_at_every_table(spades, preset):
    rules, moves = Rules.parse(f"{preset} hand-limit=1"), []

    def player(view):
        move = view.legal_moves[-1] if view.phase == "blind" else standard(view).move
        if view.phase != "bid" or len(view.legal_moves) > 1:
            moves.append(spell_move(move, rules))
        return move

    bots = [player if seat == rules.south else standard for seat in range(rules.seats)]
    expected = play_out(Match.new(6, rules), bots)
    typed = "\n".join(["rules", *moves])
    out = spades("play", "match.txt", "--deal", "6", "--rules", str(rules), typed=typed).out
    assert saved().match == expected
    assert "Winning. The highest score" in out
    assert "the match: " in spades("replay", "match.txt").out


def test_the_family_game_asks_for_a_blind_bid_and_hears_the_talk(spades):
    save(Match.new(3, PRESETS["family"], scores=(0, 120), hand_number=2, dealer=0))
    _, out, _ = spades("play", "match.txt", typed="look\n3 and a possible\nquit\n")
    assert "or bid Blind 6" in out
    assert "East has " in out
    assert "North bids " in out
    assert str(saved().match.board.talk[SOUTH]) == "3+1"
