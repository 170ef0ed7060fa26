"""A bot's reply, both ways."""

import json

from spades.bots.decision import Bot
from spades.errors import SpadesError
from spades.limits import shown
from spades.moves import Move
from spades.protocol.request import read_request
from spades.protocol.values import ProtocolError, json_object, read_move, to_json
from spades.rules import CLASSIC, Rules

_LONGEST_ERROR = 500


def answer(bot: Bot, line: str | bytes) -> str:
    """The reply to one request: the bot's move and reason, or what is wrong with the request."""
    try:
        view = read_request(line)
    except SpadesError as error:
        return json.dumps({"error": str(error)})
    decision = bot(view)
    return json.dumps({"move": to_json(decision.move), "reason": decision.reason})


def read_reply(line: str | bytes, rules: Rules = CLASSIC) -> Move:
    """The move in a bot's reply. Whether it is legal is for the match to say."""
    reply = json_object(line, "reply")
    if reply.get("move") is None:
        error = shown(str(reply.get("error")), _LONGEST_ERROR)
        problem = f"is an error: {error}" if "error" in reply else "has no move"
        raise ProtocolError(f"the reply {problem}")
    return read_move(rules, reply["move"], "the reply's move")
