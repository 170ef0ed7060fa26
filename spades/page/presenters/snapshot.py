"""The table as the page draws it. It holds no card that the player has not seen."""

from typing import Literal, TypedDict

from spades.board import Board, Phase
from spades.page.presenters.books import Landing, books, landing
from spades.page.presenters.cards import Face, PlayedFace, face, played_faces
from spades.page.presenters.choices import CONTINUE, Choices, choices, no_choices, step
from spades.page.presenters.coaching import Count, count_for
from spades.page.presenters.dealing import opening_note
from spades.page.presenters.remarks import remark_on_score, remark_on_trick
from spades.page.presenters.seats import Seat, seats
from spades.page.presenters.standing import Side, side_scores
from spades.page.presenters.story import Story, story
from spades.rules.ways import SpadeLead
from spades.table.kinds import Round
from spades.table.result import Result, result
from spades.table.sitting import Sitting

_ONE_TRY = "These four hands have one scored try, so hints and undo are off."


class OwnFace(Face):
    held: bool
    fresh: bool


class OwnCards(TypedDict):
    """Those that the player has held and seen in this hand, and how many are face down."""

    cards: list[OwnFace]
    face_down: int
    discard: Face | None


class Snapshot(Choices, OwnCards):
    """`at` names the position. `deal` is empty while an online match keeps it secret.

    In pass and play, `people` has the names by seat, and the device must go to `awaited`.
    A `note` on how the hand was dealt lies on the felt until the player has moved.
    A `remark` is partner's. While a finished trick is on show, it is not yet among the books.
    A `caption` comes with a way back to the match whose id is `tried_from`.
    `undo_question` and `resign_question` are asked first. Without the latter, nobody can resign.
    """

    at: str
    id: str
    deal: str
    hand: int
    of_hands: int | None
    phase: Phase | Literal["scored"]
    turn: int | None
    player: int
    seats: list[Seat]
    sides: list[Side]
    offer: Face | None
    trick: list[PlayedFace]
    last_trick: list[PlayedFace]
    winner: int | None
    landing: Landing | None
    remark: str
    progress: str
    spades_broken: bool | None
    can_undo: bool
    undo_question: str
    resign_question: str
    help_barred: str
    result: Result | None
    story: Story | None
    count: Count | None
    awaited: str | None
    people: list[str]
    caption: str
    note: str
    tried_from: str
    daily_par: str
    is_round: bool


def snapshot(sitting: Sitting) -> Snapshot:
    match, hand, board = sitting.match, sitting.hand, sitting.board
    player, awaited, details = sitting.player, sitting.awaited, sitting.details
    is_counted = board.phase == "play" and not sitting.is_covered
    caption = details.kind.caption
    limit = (
        match.hands[0].number - 1 + details.kind.length
        if details.kind.length
        else match.rules.hand_limit
    )
    has_to_break = match.rules.spade_lead != SpadeLead.ANY_TIME
    return {
        "at": sitting.position,
        "id": sitting.id,
        "deal": str(match.deal),
        "hand": hand.number,
        "of_hands": limit if hand.number <= limit else None,
        "phase": "over" if sitting.is_round_over else "scored" if sitting.paused else match.phase,
        "turn": sitting.turn,
        "player": player,
        "seats": seats(sitting),
        "sides": _sides(sitting),
        "offer": face(hand.stock[0]) if hand.stock and sitting.is_players_turn else None,
        "trick": played_faces(board.trick),
        "last_trick": played_faces(board.tricks[-1] if board.tricks else ()),
        "winner": None,
        "landing": None,
        "remark": remark_on_score(sitting),
        "progress": _progress(board),
        "spades_broken": board.spades_broken if has_to_break else None,
        "can_undo": sitting.can_undo,
        "undo_question": _undo_question(sitting),
        "resign_question": _resign_question(sitting),
        "help_barred": _ONE_TRY * sitting.is_scored_try,
        "result": result(sitting),
        "story": story(sitting),
        "count": count_for(match.view(player)) if is_counted else None,
        "awaited": None if awaited is None else sitting.words.who(awaited),
        "people": _people_sharing(sitting),
        "caption": caption or _round_caption(sitting),
        "note": opening_note(sitting),
        "tried_from": details.marks.replay_of if caption else "",
        "daily_par": details.pars.whole_match if match.is_over else "",
        "is_round": bool(details.kind.length),
        **_own_cards(sitting),
        **_choices(sitting),
    }


def full_trick_snapshot(before: Sitting, after: Sitting) -> Snapshot:
    """The moment between a trick's last card and its gathering, before any hand is scored."""
    state, board, standing = snapshot(after), after.board, before.match
    return {
        **state,
        **no_choices(),
        "phase": "play",
        "turn": None,
        "sides": side_scores(after.words, board, standing, scored=False),
        "trick": state["last_trick"],
        "winner": board.turn,
        "landing": landing(before.board, board),
        "remark": remark_on_trick(before.board, after),
        "seats": [
            {**seat, "mood": "calm", "books": books(before.board, at)}
            for at, seat in enumerate(state["seats"])
        ],
        "progress": _progress(before.board),
        "result": None,
        "story": None,
        "awaited": None,
    }


def _round_caption(sitting: Sitting) -> str:
    kind = sitting.details.kind
    if not isinstance(kind, Round):
        return ""
    return (
        "Daily" if kind.day and not kind.rivals_moves else f"{kind.rival or 'A friend'}’s challenge"
    )


def _sides(sitting: Sitting) -> list[Side]:
    match = sitting.match
    if match.resigned is None:
        return side_scores(sitting.words, sitting.board, match)
    # The hand that was given up is not scored, so its contracts and bags no longer count.
    sides = side_scores(sitting.words, match.restart(match.hand.number).board, match)
    return [{**side, "contract": "Final"} for side in sides]


def _choices(sitting: Sitting) -> Choices:
    if sitting.paused and not sitting.is_round_over:
        return {**no_choices(), "legal": [CONTINUE]}
    if sitting.is_players_turn:
        offered = choices(sitting.match.view())
        if willing := [seat for seat in sitting.agreed if seat != sitting.player]:
            offered["prompt"] = f"{sitting.words.who(willing[0])} will go blind if you will."
        return offered
    if sitting.turn is None:
        return no_choices()
    if sitting.awaited is not None:
        return no_choices(f"Pass to {sitting.words.who(sitting.turn)}.")
    prompt = "" if sitting.is_bots_turn else f"Waiting for {sitting.words.who(sitting.turn)}."
    pause: Literal["short", "usual"] = "short" if sitting.board.phase == "draw" else "usual"
    return no_choices(prompt, step("advance", pause=pause))


def _undo_question(sitting: Sitting) -> str:
    if not sitting.match.is_over:
        return ""
    return "Its result is taken out of History and Statistics until you finish it again."


def _resign_question(sitting: Sitting) -> str:
    if not sitting.is_solitary or sitting.match.is_over or sitting.details.kind.length:
        return ""
    # Statistics takes the result of a deal played twice from only one of the matches.
    is_counted = not (sitting.marks.replay_of or sitting.details.copy_of)
    cost = "It will count as a loss." if is_counted else "History will show it as resigned."
    instead = "this one waits in History" if sitting.player_has_moved else "it costs nothing"
    return f"{cost} If you start a new deal instead, {instead}."


def _people_sharing(sitting: Sitting) -> list[str]:
    names, here = sitting.words.names, sitting.company.here
    return [name * (seat in here) for seat, name in enumerate(names) if sitting.is_shared]


def _own_cards(sitting: Sitting) -> OwnCards:
    hand, board, player = sitting.hand, sitting.board, sitting.player
    held = hand.held[player]
    if sitting.is_covered or player in board.face_down:
        return {"cards": [], "face_down": len(held), "discard": None}
    received = hand.passed[board.rules.partner_of(player)]
    kept, lost = hand.drawn[player][-1] if hand.drawn[player] else (None, None)
    played = [card for seat, card in board.plays if seat == player]
    fresh = (kept,) if board.draws_left else () if played else received
    return {
        "cards": [
            {**face(card), "held": card in held, "fresh": card in fresh}
            for card in sorted({*held, *played})
        ],
        "face_down": 0,
        "discard": face(lost) if lost and board.draws_left else None,
    }


def _progress(board: Board) -> str:
    tricks = board.rules.tricks
    if board.phase in ("draw", "pass"):
        return "Drawing" if board.draws_left else "Exchange"
    if board.phase in ("blind", "talk", "bid"):
        return f"{sum(bid or 0 for bid in board.bids)} of {tricks} bid"
    return f"{board.rules.trick_word.title()} {min(len(board.tricks) + 1, tricks)} of {tricks}"
