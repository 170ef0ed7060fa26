"""The `spades` command."""

import sys
from collections.abc import Sequence
from importlib import import_module

from spades.cli.arguments import build_parser
from spades.cli.streams import complain, drop_unwritable, prepare_streams
from spades.errors import SpadesError

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    parser, name = build_parser(), "spades"
    try:
        prepare_streams()
        try:
            arguments = parser.parse_args(argv)
            if arguments.command is None:
                parser.print_help()
                return 0
            name = f"spades {arguments.command}"
            # Imported on demand, so that `spades bot` starts without loading what draws tables.
            status: int = import_module(f"spades.cli.{arguments.command}").run(arguments)
            return status
        finally:
            sys.stdout.flush()  # Here, so that `--help` to a full disk is an error like any other.
    except SpadesError as error:
        complain(f"{name}: {error}")
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        pass  # The reader has had enough, as `head` does.
    except OSError as error:
        complain(f"{name}: input or output failed: {error.strerror or error}")
    finally:
        drop_unwritable(sys.stdout)
        drop_unwritable(sys.stderr)
    return 1
