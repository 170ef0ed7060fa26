"""Build, serve and test Spades. Each command first installs whatever it needs."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far to be told)
    sys.exit("Python 3.11 or later is needed, and this is " + sys.version.split()[0] + ".")

from tools import checks, server, site
from tools.environment import WEB, BuildError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="With no command: write dist/.")
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build the site and serve it")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone connect")
    serve.add_argument("--port", type=int, help="default: 8000, or the next free one")
    test = commands.add_parser("test", help="lint, type-check and test")
    test.add_argument(
        "--extras",
        action="store_true",
        help="run the slower tests instead, such as training and online play",
    )
    relays = commands.add_parser("check-relays", help="send a test event through each relay")
    relays.add_argument(
        "file", nargs="?", type=Path, default=WEB / "relays.json", help="default: web/relays.json"
    )
    arguments = parser.parse_args()

    if arguments.command == "test" and arguments.extras:
        checks.test_extras()
    elif arguments.command == "test":
        checks.test()
    elif arguments.command == "check-relays":
        sys.exit(checks.check_relays(arguments.file))
    else:
        site.build()
        if arguments.command == "serve":
            server.serve(arguments.host, arguments.port)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
