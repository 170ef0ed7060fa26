"""The host's outbox. A table is sent only when it has changed, less the hands that are known."""

from spades.fields import Json
from spades.room.wire import Outgoing, urgent, write_message


class Teller:
    def __init__(self) -> None:
        self._outbox: list[Outgoing] = []
        self._last_told: dict[str, Json] = {}
        self._serial = 0

    def send(self, peer: str | None, kind: str, **fields: object) -> None:
        if peer:
            self._outbox.append(urgent(peer, write_message(kind, **fields)))

    def show(self, peer: str, table: Json, *, is_urgent: bool) -> None:
        last = self._last_told.get(peer, {})
        if table == last:
            return
        self._last_told[peer] = table
        self._serial += 1
        match, earlier = table["match"], last.get("match")
        if match and earlier and match["id"] == earlier["id"]:
            known = len(earlier["revealed"])
            match = match | {"known": known, "revealed": match["revealed"][known:]}
        has_new_hands = bool(match and match["revealed"])
        self._outbox.append(
            {
                "to": peer,
                "text": write_message("table", **table | {"serial": self._serial, "match": match}),
                "is_urgent": is_urgent or has_new_hands,
                "is_replaceable": not has_new_hands,
            }
        )

    def forget(self, peer: str) -> None:
        """Their next table is sent whole."""
        self._last_told.pop(peer, None)

    def take(self) -> list[Outgoing]:
        taken, self._outbox = self._outbox, []
        return taken
