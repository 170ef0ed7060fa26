"""The `spades` command."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from spades.cli.arguments import build_parser
from spades.errors import SpadesError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    parser = build_parser()
    arguments = parser.parse_args(argv)
    if arguments.command is None:
        parser.print_help()
        return 0
    try:
        # Imported on demand, so that `spades bot` starts without loading what draws tables.
        status: int = import_module(f"spades.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except SpadesError as error:
        print(f"spades {arguments.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left. Python's last flush must not complain of it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
