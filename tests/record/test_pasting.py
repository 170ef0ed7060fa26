"""Records with parts pasted from elsewhere, and bridge's PBN files."""

import pytest

from spades import EAST, NORTH, WEST, Match, RecordError, Rules, read_record, write_record
from spades.record.pbn import spell_holdings
from tests.positions import ONE_SUIT_EACH, SOUTH_VOID, play_randomly, position
from tests.record.test_reader import CARDS_LINE, CLEAN, changed

TAG = f'[Deal "{SOUTH_VOID}"]'
FROM_WEST = "W:T654.T2.J9864.T2 AQ3.Q86.AK72.Q86 J87.J97.QT53.J97 K92.AK543..AK543"
PASTED = {
    "quotes": changed(SOUTH_VOID, f'"{SOUTH_VOID}"'),
    "curly quotes": changed(SOUTH_VOID, f"“{SOUTH_VOID}” # from a chat"),
    "quotes elsewhere": changed("classic", "'classic'").replace("2026", '"2026"'),
    "suit first": changed("AD TD 3H 4D", "DA d10 ♥3 D4"),
    "suits named in the cards": changed("AQ3.Q86.AK72.Q86", "SAQ3.HQ86.DAK72.CQ86"),
    "a tag after Cards": changed(SOUTH_VOID, TAG),
    "a tag for Cards": changed(CARDS_LINE, f"{TAG} # board 4"),
    "a board for Cards": changed(CARDS_LINE, f'% PBN\n[Board "4"][Dealer "W"]\n{TAG} ; fine'),
    "a tag for Dealer": changed("Dealer: W", '[Dealer "W"]'),
    "a board's dealer": changed("Dealer: W\n", "").replace(CARDS_LINE, f'[Dealer "W"]\n{TAG}'),
    "a numbered title": "Spades #1\n" + CLEAN,
    "a title, chat and a fence": f"SPADES 1\nRules: the usual\n```\n{CLEAN}```",
    "a tag in the chat below": f'```\n{CLEAN}```\n[Deal "{ONE_SUIT_EACH}"]',
}
EXPORT = f"""\
% PBN 2.1
% EXPORT [Deal "in a comment"]
[Event "Café \\"pairs\\"; {{round 1"]
[Board "1"]
[Dealer "W"]
[Deal "{FROM_WEST}"]
{{The story of the board, in which
Trick 1: went badly, and [Deal "N:- - - -"] is
Dealer: quoted}}
[Auction "W"]
Pass 1NT =1= Pass 3NT ; [Dealer "S"]
AP
[Note "1:15-17"]
[Play "E"]
S7 S2 S4 SA
*

[Event "#"]
[Board "1"]
[Room "Closed"]
[Deal "#"]

[Board "1"]
[Deal "{FROM_WEST}"]

[Deal "{ONE_SUIT_EACH}"] [Board "2"] [Dealer "N"]
[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]
N NT 0
"""


@pytest.mark.parametrize("form", PASTED)
def test_a_record_with_pasted_parts_reads_like_a_clean_one(form):
    assert read_record(PASTED[form]) == read_record(CLEAN)


def test_a_title_that_names_a_hand_does_not_start_one():
    record = read_record("Spades #1\nHand 3\n" + changed("South: Zoë", "Pass: word"))
    assert record.headers == {"Pass": "word"}


@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8-sig"), ("\r\n", "latin-1")])
def test_the_boards_of_a_pbn_file_are_the_hands_of_a_classic_match(ending, encoding):
    match = read_record(EXPORT.replace("\n", ending).encode(encoding)).match
    assert (match.rules, match.board.dealer, match.hand.moves) == (Rules(), WEST, ())
    assert match.hand.dealt == position().hand.dealt
    assert [number for number, _ in match.set_hands] == [1, 2]
    second = play_randomly(read_record(write_record(match)).match, 56)
    assert (second.board.dealer, spell_holdings(Rules(), second.hand.dealt)) == (
        NORTH,
        ONE_SUIT_EACH,
    )


def test_a_board_with_no_dealer_is_dealt_by_its_first_seat():
    assert read_record(f'[Dealer "?"]\n[Deal "{FROM_WEST}"]').match.board.dealer == WEST
    assert read_record(f'Spades #1\n[Dealer "E"]\n[Deal "{FROM_WEST}"]').match.board.dealer == EAST


def test_the_deal_number_of_a_board_comes_from_its_cards_however_they_are_spelt():
    texts = SOUTH_VOID, FROM_WEST.replace("AQ3", "3qa"), ONE_SUIT_EACH
    first, same, other = (read_record(f'[Deal "{text}"]').match.deal for text in texts)
    assert first == same != other


def test_bids_and_tricks_may_follow_a_board():
    match = read_record(f'[Dealer "W"]\n{TAG}\nBids: 3 3 3 3\nTrick: DA').match
    assert match.hand == position("3 3 3 3", "AD").hand


def test_a_long_file_of_boards_keeps_them_all():
    deals = [Match.new(deal).hand.dealt for deal in range(40)]
    text = "\n\n".join(f'[Deal "{spell_holdings(Rules(), dealt)}"]' for dealt in deals)
    assert read_record(text).match.set_hands == tuple(enumerate(deals, start=1))


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ('[Board "1"]\n[Deal "N:AQ3.Q86.AK72.Q86 - - -"]', 2, "every hand's cards are needed"),
        ('[Deal "?"]', 1, "no board whose Deal tag gives the cards"),
        (f"{TAG}\n\n{TAG[:40]}", 3, "a tag must be whole"),
        (f"{TAG}\n\n{TAG.replace('AQ3', 'AK3')}", 3, "KS is dealt twice"),
        (f"{TAG}\n{{Well", 2, "never closes"),
        (f"Rules: whiz\n{TAG}", 1, "belongs in a record"),
        (f"{EXPORT}Bids: 3", 29, "one PBN board, not several"),
        (changed(CARDS_LINE, f'[Dealer "E"]\n{TAG}'), 10, "makes East the dealer"),
        (changed("South: Zoë", '[Dealer "E"]'), 7, "makes East the dealer"),
        (changed(CARDS_LINE, f"{TAG} Bids: 3"), 10, "expected Hand"),
        (changed(CARDS_LINE, TAG).replace("Rules: classic", ""), 1, "'Rules: classic'"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_cannot_be_read_is_named(text, line, problem):
    with pytest.raises(RecordError, match=problem) as caught:
        read_record(text)
    assert caught.value.line == line
