"""The bot protocol: one JSON line asks for a move, and one JSON line answers."""

from spades.protocol.reply import answer, read_reply
from spades.protocol.request import read_request, write_request
from spades.protocol.values import LONGEST_LINE, ProtocolError

__all__ = ["LONGEST_LINE", "ProtocolError", "answer", "read_reply", "read_request", "write_request"]
