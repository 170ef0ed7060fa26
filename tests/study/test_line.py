from dataclasses import replace

import pytest
from hypothesis import assume, given

from spades import NORTH, SOUTH, Match, SpadesError, read_record, write_record
from spades.study.line import Line
from tests.positions import play_randomly, position, record_text, variant_matches


def read(text):
    return Line.read(read_record(text))


@given(variant_matches())
def test_a_lines_text_gives_back_the_very_position(match):
    assume(match.hands[0].moves)
    line = Line.of(match, match.hands[0].number, 1)
    line = replace(line.at(len(line.moves) // 2), is_face_up=False)
    line = line.after(str(line.hand.legal_moves[-1]))
    again = read(str(line))
    assert (str(again), again.hand, again.view(again.place)) == (
        str(line),
        line.hand,
        line.view(line.place),
    )


def test_a_later_hands_line_holds_no_other_hand():
    match = play_randomly(Match.new(5), 56 * 2 + 5)
    line = Line.of(match, 2, SOUTH)
    assert ("Hand 1" in str(line), "Hand 3" in str(line)) == (False, False)
    assert line.view(0).scores == match.history[0].scores_after


def test_another_move_starts_a_branch_and_stepping_back_ends_it():
    line = Line.of(position("4 2 5 2", "AD 3D"), 1, SOUTH).at(4)
    assert line.after("AD") == line.at(5)
    tried = line.after("2D").after("QD")
    assert (tried.place, tried.next_move, len(tried.at(5).branch)) == (6, None, 1)
    assert tried.at(4) == line
    with pytest.raises(SpadesError, match="must follow suit"):
        line.after("2D").after("JS")


def test_a_plain_record_opens_at_its_question_or_else_at_its_start():
    asking = read(record_text("4 2 5 2"))
    assert (asking.place, asking.seat, asking.is_face_up) == (4, NORTH, False)
    finished = read(write_record(play_randomly(Match.new(5), 56)))
    assert (finished.place, finished.seat, finished.is_face_up) == (0, SOUTH, True)


def test_a_place_beyond_the_hand_is_refused():
    with pytest.raises(SpadesError, match="has 2 moves"):
        read(record_text("4 2", headers="At: 9"))
