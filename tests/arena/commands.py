import shlex
import sys


def python_bot(body):
    """The command line of a bot that runs `body` for each `request`."""
    source = f"import json, os, sys\nfor request in map(json.loads, sys.stdin): {body}"
    return shlex.join([sys.executable, "-S", "-u", "-c", source])


LOWEST = python_bot('print(json.dumps({"move": request["legal"][request["phase"] == "bid"]}))')
"""Bids 1, and plays its first legal card."""
