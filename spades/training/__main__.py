"""`python3 -m spades.training`: train, fit and check the bots and the coach."""

import argparse
from pathlib import Path

import numpy as np
import torch

from spades.analysis import valuation
from spades.analysis.policy import network
from spades.coach import judge
from spades.errors import SpadesError
from spades.rules import CLASSIC, Rules
from spades.training.audit import audit
from spades.training.export import restore
from spades.training.fit import refit
from spades.training.judge import TABLES, train_judge
from spades.training.leaks import find_leaks
from spades.training.learner import Settings
from spades.training.train import train

EXPERT_WEIGHTS = Path(network.__file__).with_name(network.WEIGHTS_FILE)
CRITIC_WEIGHTS = Path(__file__).with_name("critic.bin")
JUDGE_WEIGHTS = Path(judge.__file__).with_name(judge.WEIGHTS_FILE)
STANDARD_WEIGHTS = Path(valuation.__file__).with_name(valuation.WEIGHTS_FOLDER)


def _train(args: argparse.Namespace) -> None:
    """Train Expert by self-play. Run it again to resume."""
    critic = (
        CRITIC_WEIGHTS if args.weights == EXPERT_WEIGHTS else args.weights.with_suffix(".critic")
    )
    train(
        args.checkpoint, args.weights, critic, args.hands, Settings(seed=args.seed), warm=args.warm
    )


def _fit(args: argparse.Namespace) -> None:
    """Fit Standard's bidding weights to its own play, in the last file that the table uses."""
    source = STANDARD_WEIGHTS / f"{valuation.weight_files(args.rules)[-1]}.json"
    refit(args.rules, args.hands, np.random.default_rng(args.seed), source, args.weights or source)


def _leaks(args: argparse.Namespace) -> None:
    """List Standard's tactics by the points a hand that Expert would gain in their place."""
    policy = restore(args.weights.read_bytes())
    for leak in find_leaks(policy, args.hands, args.seed):
        print(
            f"{leak.tactic:26}{leak.cost:6.2f} ± {leak.interval:.2f}"
            f"   Expert differs in {leak.disagreements:,} of {leak.uses:,}"
        )


def _judge(args: argparse.Namespace) -> None:
    """Train the coach's judge on playouts by the wheel's Expert."""
    rounds = max(args.hands // TABLES, 1)
    policy = restore(EXPERT_WEIGHTS.read_bytes())
    train_judge(policy, rounds, args.seed, args.weights, warm=args.warm)


def _audit(args: argparse.Namespace) -> None:
    """Check the coach's grades and chances against fresh playouts."""
    print(*audit(restore(args.weights.read_bytes()), args.hands, args.seed), sep="\n")


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def _rules(text: str) -> Rules:
    try:
        return Rules.parse(text)
    except SpadesError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python3 -m spades.training")
    commands = parser.add_subparsers(required=True, metavar="command")
    for run, hands, weights in (
        (_train, 5_500_000, EXPERT_WEIGHTS),
        (_fit, 45_000, None),
        (_leaks, 4000, EXPERT_WEIGHTS),
        (_judge, 195_000, JUDGE_WEIGHTS),
        (_audit, 700, EXPERT_WEIGHTS),
    ):
        command = commands.add_parser(run.__name__[1:], help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument("--hands", type=_count, default=hands, help="default: %(default)s")
        command.add_argument("--seed", type=_count, default=1, help="default: %(default)s")
        command.add_argument("--weights", type=Path, default=weights, help="default: the wheel's")
    commands.choices["train"].add_argument(
        "--checkpoint", type=Path, default=Path("runs/expert.pt"), help="default: %(default)s"
    )
    for name in "train", "judge":
        commands.choices[name].add_argument(
            "--warm", action="store_true", help="start a new run from the weights"
        )
    commands.choices["fit"].add_argument(
        "--rules", type=_rules, default=CLASSIC, help="default: %(default)s"
    )
    args = parser.parse_args(argv)
    reads_weights = args.run in (_leaks, _audit) or getattr(args, "warm", False)
    if args.weights and not (
        args.weights.is_file() if reads_weights else args.weights.parent.is_dir()
    ):
        parser.error(f"can't find {args.weights}")
    torch.set_num_threads(1)  # The batches are too small to gain from more.
    torch.set_flush_denormal(True)
    args.run(args)


if __name__ == "__main__":
    main()
