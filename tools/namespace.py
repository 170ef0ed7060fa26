"""Runs a command in a Linux network namespace of its own, from which no other host can be reached.

python3 -m tools.namespace .venv/bin/python -m pytest tests/online
"""

import os
import shutil
import socket
import sys
from pathlib import Path

from tools.environment import BuildError, install_system_packages, run

# Browsers won't connect by WebRTC over loopback alone, so there is a cable that leads nowhere.
_SET_UP = """
ip link set lo up
ip link add spades0 type veth peer name spades1
ip address add 10.77.0.1/24 dev spades0
ip link set spades0 up
ip link set spades1 up
ip route add default via 10.77.0.2
exec "$@"
"""


def run_isolated(*command: str | Path) -> None:
    if not shutil.which("unshare"):
        raise BuildError("These tests need Linux, with `unshare` from util-linux.")
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"
    if not (shutil.which("ip") and shutil.which("nft")):
        install_system_packages("iproute2", "nftables")
    as_root = () if os.geteuid() == 0 else ("--map-root-user",)
    run(
        "unshare",
        "--net",
        *as_root,
        "sh",
        "-euc",
        _SET_UP.strip().replace("\n", "; "),
        "sh",
        *command,
    )


def is_isolated() -> bool:
    names = {name for _, name in socket.if_nameindex()}
    return {"spades0", "spades1"} <= names


if __name__ == "__main__":
    try:
        run_isolated(*sys.argv[1:])
    except BuildError as error:
        sys.exit(str(error))
