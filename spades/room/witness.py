"""Holding the host to what it has said of the unfinished hand. It is stored across a reload."""

from spades.errors import SpadesError
from spades.fields import Json
from spades.room.account import read_masked
from spades.room.following import Following


def witnessed(following: Following, earlier: Json | None) -> Json:
    """What to remember now. Raises SpadesError if it contradicts what was witnessed earlier."""
    accounts = following.accounts
    if earlier and earlier["id"] == following.id:
        number, was_undone = earlier["number"], following.undos > earlier["undos"]
        promised = read_masked(earlier["hand"], following.latest.rules)
        if number > len(accounts) or not accounts[number - 1].fits(promised, was_undone=was_undone):
            raise SpadesError(f"hand {number} does not match what was promised before it")
    return {
        "id": following.id,
        "number": len(accounts),
        "undos": following.undos,
        "hand": accounts[-1].to_json(),
        "has_ended": following.deal is not None,
    }


def unfinished_match(seen: Json | None) -> str:
    """The id of the match whose end this player has yet to hear, if there is one."""
    return str(seen["id"]) if seen and not seen.get("has_ended") else ""
