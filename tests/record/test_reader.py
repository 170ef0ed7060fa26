import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades import EAST, RecordError, read_record
from tests.positions import ONE_SUIT_EACH, cards, record_text

CLEAN = """\
Spades 1
Rules: classic
Deal: 2026
Dealer: W
Score: -40 310
Bags: 8 3
South: Zoë

Hand 1
Cards: N:AQ3.Q86.AK72.Q86 J87.J97.QT53.J97 K92.AK543..AK543 T654.T2.J9864.T2
Bids: 3 nil 4 3
Trick: AD TD 3H 4D
Trick: 6C
"""
CARDS_LINE = CLEAN.splitlines()[9]


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


def test_a_record_gives_its_match_and_its_extra_headers():
    record = read_record(CLEAN)
    match = record.match
    assert (match.deal, match.scores, match.bags) == (2026, (-40, 310), (8, 3))
    assert (match.board.bids, match.turn) == ((3, 0, 4, 3), EAST)
    assert match.legal_moves == cards("7C 9C JC")
    assert record.headers == {"South": "Zoë"}


AS_PEOPLE_WRITE_IT = {
    "lower case": CLEAN.lower().replace("south: zoë", "South: Zoë"),
    "upper case": CLEAN.upper().replace("SOUTH: ZOË", "South: Zoë"),
    "10 for T": changed("TD", "10D").replace("QT53", "Q1053"),
    "suit symbols": changed("AD TD 3H 4D", "A♦ T♦\ufe0f 3❤\ufe0f 4♢"),
    "0 for nil": changed("nil", "0"),
    "true minus": changed("-40", "−40"),
    "commas": changed("AD TD 3H", "AD,TD, 3H").replace("-40 ", "-40,").replace("2026", "2,026"),
    "tabs": changed(" ", "\t"),
    "no-break spaces": changed(" ", "\xa0"),
    "zero-width spaces": changed("Trick: ", "\u200bTrick: \u200b"),
    "space before colon": changed(": ", " : "),
    "indents and blank lines": changed("\n", "  \n\n\t "),
    "comments": "# Spades 1\n" + changed("\n", " # Trick: AS\n# Hand 2\n"),
    "deal with a hash": changed("2026", "#2026 # a good one"),
    "title": "Spades 2026\nFriday: the big game\n=====\n" + CLEAN,
    "code fence": f"Look at this:\n```text\n{CLEAN}```\nWhat would you play?\n",
    "fence on the same line": f"```{CLEAN.strip()}```\nThoughts?",
    "quoted in a reply": "> " + changed("\n", "\n> "),
    "numbered tricks": changed("Trick: AD", "Trick 1: AD").replace("Hand 1", "Hand 1:"),
    "void as a dash": changed("3..A", "3.-.A"),
    "cards from another seat": changed(
        CARDS_LINE, "Cards: W:T654.T2.J9864.T2 AQ3.Q86.AK72.Q86 J87.J97.QT53.J97 K92.AK543..AK543"
    ),
    "CRLF": changed("\n", "\r\n"),
    "CR": changed("\n", "\r"),
    "BOM in text": "\ufeff" + CLEAN,
    "Windows-1252": changed("-40 ", "–40\xa0").encode("cp1252"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
}


@pytest.mark.parametrize("form", AS_PEOPLE_WRITE_IT)
def test_a_record_as_people_write_it_reads_like_a_clean_one(form):
    assert read_record(AS_PEOPLE_WRITE_IT[form]) == read_record(CLEAN)


def test_a_record_may_stop_after_any_line_from_its_deal_on():
    lines = CLEAN.splitlines()
    stopped = [read_record("\n".join(lines[:end])).match for end in range(3, len(lines) + 1)]
    assert [len(match.board.moves) for match in stopped] == [0] * 8 + [4, 8, 9]


def test_free_text_is_kept_and_found_in_any_letter_case():
    headers = read_record(changed("South: Zoë", "Event: Table #3, 8:30\nNote: a\nnote: b")).headers
    assert headers == {"Event": "Table #3, 8:30", "Note": "a\nb"}
    assert headers["EVENT"] == headers["Event"]


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        (CLEAN, "", 1, "the record is empty"),
        ("Spades 1\n", "", 1, "not a Spades record"),
        ("Spades 1", "Spades 2", 1, "not version 2"),
        ("Deal: 2026\n", "", 1, "'Deal: 2026'"),
        ("classic", "whist", 2, "'whist' is not a preset"),
        ("2026", "soon", 3, "not a deal number"),
        ("Dealer: W", "Dealer: X", 4, "not a seat"),
        ("Dealer: W", "Dealer W", 4, "expected a header"),
        ("Dealer: W", "Deal: 7", 4, "line 3 already gave Deal"),
        ("-40 310", "1,040 310", 5, "each of the 2 sides needs one whole number"),
        ("-40", "9" * 5000, 5, "not a whole number"),
        ("8 3", "10 3", 6, "0 to 9 bags"),
        ("South: Zoë", "Resigned: me", 7, "not a side"),
        ("Hand 1", "Hand 2", 9, "add the header 'First hand: 2'"),
        ("Hand 1", "", 10, "needs 'Hand 1' above it"),
        ("N:AQ3", "AQ3", 10, "start with the seat"),
        ("AQ3", "AQ", 10, "North is dealt 12 cards"),
        ("AQ3", "AK3", 10, "KS is dealt twice"),
        ("3..A", "3.A", 10, "is not a hand"),
        ("nil", "14", 11, "East can't bid 14: a bid is nil or"),
        ("4 3\n", "4 3 2\n", 11, "2 is one bid too many"),
        ("4 3\n", "4\n", 12, "West can't play AD: everyone bids before"),
        ("AD TD", "AD JS", 12, "East can't play JS: a player who holds diamonds must follow suit"),
        ("TD", "XD", 12, "'XD' is not a card"),
        ("4D", "4D 6C", 12, "6C is one card too many"),
        (" 4D", "", 13, "the last has 3 of its 4 cards"),
        ("Trick: 6C", "Trik: 6C", 13, "expected Hand, Cards, Draws, Bids, Pass or Trick"),
        ("Trick: 6C", "Hand 2", 13, "hand 1 is not finished"),
        ("Trick: 6C", CARDS_LINE, 13, "already been given"),
        ("Trick: 6C", CLEAN, 13, "a second record"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_names_the_line_and_the_cause(old, new, line, problem):
    with pytest.raises(RecordError) as caught:
        read_record(changed(old, new))
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.line == line
    assert str(error).startswith(f"line {line}: ")
    assert problem in str(error)


@pytest.mark.parametrize(
    ("score", "problem"), [("0 0", "hand 1 is over"), ("490 0", "after the end of the match")]
)
def test_a_fourteenth_trick_is_refused(score, problem):
    tricks = [f"{rank}S {rank}H {rank}D {rank}C" for rank in "23456789TJQKAA"]
    with pytest.raises(RecordError, match=problem):
        read_record(record_text("9 1 4 1", *tricks, cards=ONE_SUIT_EACH, headers=f"Score: {score}"))


@given(st.text(max_size=4), st.binary(max_size=4))
def test_damage_anywhere_gives_a_record_or_a_record_error(text, junk):
    for at in range(0, len(CLEAN), 17):
        head, tail = CLEAN[:at], CLEAN[at + 2 :]
        for source in head + text + tail, head.encode() + junk + tail.encode():
            try:
                outcome = read_record(source).match.hand.number
            except RecordError as error:
                outcome = error.line
            assert outcome >= 1
