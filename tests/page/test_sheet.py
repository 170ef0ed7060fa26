import re
from pathlib import Path

from spades import Record
from spades.page.presenters.sheet import sheet
from spades.scoring import score_hand
from spades.table.sitting import Sitting
from spades.words import signed
from tests.positions import ONE_SUIT_EACH, finished_board, play_randomly, position


def test_a_hand_is_itemised_and_shows_every_card():
    match = position("2 4 nil nil", cards=ONE_SUIT_EACH, headers="Bags: 3 0")
    (row,) = sheet(Sitting.read(Record(play_randomly(match, 52))))
    items = {item["label"]: [c and c["points"] for c in item["cells"]] for item in row["items"]}
    assert items == {
        "Contract": ["+20", "−40"],
        "Nil": ["+100", "+100"],
        "Bags": ["+11", None],
        "Penalty": ["−100", None],
    }
    assert [side["total"] for side in row["sides"]] == ["31", "60"]
    assert len({card["card"] for hand in row["hands"] for card in hand["cards"]}) == 52
    assert row["luck"] == "You were dealt 1 ace and 0 spades. Chance averages 1 and 3.25."


def test_the_guides_scoring_examples_are_right():
    guide = (Path(__file__).parents[2] / "web/guide/scoring.html").read_text("utf-8")
    pattern = r'bids="(\d) (\d)" data-won="(\d) (\d)"(?: data-bags="(\d)")?.*<td>(\S+)</td></tr>'
    examples = re.findall(pattern, guide)
    assert len(examples) == guide.count("<tr") - 1
    for *numbers, points in examples:
        north, south, north_won, south_won, bags = (int(text or 0) for text in numbers)
        won = (north_won, 13 - north_won - south_won, south_won, 0)
        us, _ = score_hand(finished_board((north, 1, south, 1), won), (bags, 0))
        assert signed(us.points) == points
