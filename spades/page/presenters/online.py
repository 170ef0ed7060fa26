"""The table as someone at an online one sees it."""

from spades.page.presenters.choices import no_choices
from spades.page.presenters.events import TableEvent
from spades.page.presenters.update import Update, update
from spades.room.guest import Guest

_STOOD_IN = ("stood-in", "idle")
_ABSENCES = {"away": "away", **dict.fromkeys(_STOOD_IN, "bot is in")}
_NO_HELP = "Hints, counting and undo are off until everyone allows them, under Table."


def online_update(guest: Guest, happened: list[TableEvent]) -> Update:
    sitting, deal, roster = guest.sitting, guest.revealed_deal, guest.roster
    assert roster is not None
    for event in happened:
        state = event["state"]
        state["deal"] = "" if deal is None else str(deal)
        state["can_undo"] = state["can_undo"] and roster.all_agree and guest.may_act
        state["count"] = state["count"] if roster.all_agree else None
        state["help_barred"] = "" if roster.all_agree or deal is not None else _NO_HELP
        for seat, sitter in zip(state["seats"], roster.seats, strict=True):
            seat["own_name"] = sitter.name if seat["is_you"] else ""
            seat["portrait"] = sitter.portrait
            seat["absence"] = _ABSENCES.get(sitter.status, "")
        if state["turn"] != state["player"]:
            state["next"] = []  # The host moves the bots.
            if state["turn"] is not None and roster.seats[state["turn"]].status in _STOOD_IN:
                state["prompt"] = f"A bot is playing for {roster.seats[state['turn']].name}."
        elif not guest.may_act:
            event["state"] = {**state, **no_choices()}
    kind, scored = happened[-1]["kind"], len(sitting.match.history)
    from_row = scored - 1 if kind == "score" else None
    return update(sitting, happened, is_same_match=kind not in ("deal", "jump"), from_row=from_row)
