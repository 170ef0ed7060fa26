"""`python3 -m spades.training`: train Expert, fit Standard's bids, or find Standard's leaks."""

import argparse
from pathlib import Path

from spades.bots.expert import network
from spades.training.learner import Settings
from spades.training.train import train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m spades.training")
    parser.add_argument("--hands", type=int)
    parser.add_argument("--checkpoint", type=Path, default=Path("runs/expert.pt"))
    args = parser.parse_args()
    train(args.checkpoint, Path(network.__file__).with_name("weights.bin"), args.hands, Settings())


main()
