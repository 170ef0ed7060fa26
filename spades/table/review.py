"""One finished hand as the review shows it: every step, the player's grades, and par."""

from spades.coach.explain import name_of
from spades.coach.grades import COACH, Grade, grade_hand, moments, winning_chances
from spades.errors import SpadesError
from spades.match import Match
from spades.moves import Move
from spades.table.choices import card_json
from spades.table.coaching import told
from spades.table.fields import Json
from spades.table.pars import par_of
from spades.table.sitting import Sitting
from spades.table.snapshot import plays_json
from spades.table.wording import our_side, signed, who

_STAGES = {"draw": "the draw", "blind": "the bid", "bid": "the bid", "pass": "the exchange"}


def overview(sitting: Sitting) -> Json:
    match = sitting.match
    chances = winning_chances(match, sitting.player) if match.rules.sides == 2 else []
    return {
        "coach": COACH.title().replace(" Bot ", " version "),
        "hands": [scored.hand.number for scored in match.history],
        "chances": chances,
        "is_graded": match.rules.has_partners,
    }


def hand_review(sitting: Sitting, number: int) -> Json:
    match, rules = sitting.match, sitting.match.rules
    scored = next((each for each in match.history if each.hand.number == number), None)
    if scored is None:
        raise SpadesError(f"hand {number} is not finished, so it can't be reviewed")
    grades = {each.step: each for each in grade_hand(match, number, sitting.player)}
    par = par_of(sitting, number)
    return {
        "number": number,
        "points": signed(scored.sides[our_side(rules)].points),
        "par": None if par is None else signed(par),
        "cards": {str(card): card_json(card) for card in rules.deck},
        "steps": [
            _step(before, move, grades.get(step)) | {"step": step}
            for step, (before, move) in enumerate(moments(match, number))
        ],
    }


def _step(before: Match, move: Move, grade: Grade | None) -> Json:
    """The cards as the mover held them, and the trick once the move is made."""
    board, rules = before.board, before.rules
    after = board.after(move)
    return {
        "say": f"{told(before, move)}.",
        "where": f"trick {len(board.tricks) + 1}"
        if board.phase == "play"
        else _STAGES[board.phase],
        "move": str(move),
        "seat": board.turn,
        "is_mine": board.turn == rules.south,
        "is_choice": len(before.legal_moves) > 1 and board.phase != "blind",
        "trick": plays_json(after.trick or after.tricks[-1]) if board.phase == "play" else [],
        "seats": [
            {
                "name": who(rules, seat),
                "note": f"bid {name}, won {won}" if (name := board.bid_name(seat)) else "",
                "held": list(map(str, before.hand.held[seat])),
            }
            for seat, won in enumerate(board.won)
        ],
        "grade": grade and _grade(grade),
    }


def _grade(grade: Grade) -> Json:
    best = name_of(grade.best, grade.view)
    if grade.is_mistake:
        verdict = f"That cost {grade.price}. Better was {best}. {grade.reason}"
    elif len(grade.view.legal_moves) == 1:
        verdict = "You had no choice."
    elif grade.cost < 1:
        verdict = "As good as any."
    else:
        verdict = f"The coach prefers {best} by {grade.price}, too little to call a mistake."
    return {"cost": grade.cost, "is_mistake": grade.is_mistake, "verdict": verdict}
