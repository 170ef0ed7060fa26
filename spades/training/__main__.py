"""`python3 -m spades.training`: train, fit and check the bots and the coach."""

import argparse
import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

import numpy as np
import torch

from spades import learn as learning
from spades.analysis import belief, clues, glance, playouts, valuation
from spades.analysis.policy import network
from spades.arena.players import start_player
from spades.errors import SpadesError
from spades.learn.puzzle import PUZZLES_FILE, Puzzle, shipped_puzzles
from spades.rules import CLASSIC, Rules
from spades.training import mining, puzzle_audit, rating
from spades.training.audit import FIRST_DEAL, TABLES, Audit
from spades.training.belief import learn, lessons_from
from spades.training.calibration import calibration
from spades.training.distil import distil
from spades.training.export import restore, restore_small, to_file
from spades.training.fit import refit
from spades.training.leaks import find_leaks
from spades.training.learner import Settings
from spades.training.lone import practise
from spades.training.networks import Policy, Small
from spades.training.train import train

EXPERT_WEIGHTS = Path(network.__file__).with_name(network.WEIGHTS_FILE)
PUZZLES = Path(learning.__file__).with_name(PUZZLES_FILE)
CRITIC_WEIGHTS = Path(__file__).with_name("critic.bin")
ANALYSIS = Path(belief.__file__).parent
STANDARD_WEIGHTS = Path(valuation.__file__).with_name(valuation.WEIGHTS_FOLDER)


def _train(args: argparse.Namespace) -> None:
    """Train Expert by self-play. Run it again to resume."""
    critic = (
        CRITIC_WEIGHTS if args.weights == EXPERT_WEIGHTS else args.weights.with_suffix(".critic")
    )
    settings = Settings(seed=args.seed, adapt_to=tuple(args.adapt_to))
    train(args.checkpoint, args.weights, critic, args.hands, settings, warm=args.warm)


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


def _distil(args: argparse.Namespace) -> None:
    """Train the playouts' network for partnerships, as a copy of the wheel's Expert."""
    pupil = _small(args, glance.INPUTS, glance.TRAITS)
    _follow(distil(_expert(), pupil, args.hands, np.random.default_rng(args.seed)), pupil, args)


def _distil_nil(args: argparse.Namespace) -> None:
    """The same, on hands with a Nil alone."""
    pupil, rng = _small(args, glance.INPUTS, glance.TRAITS), np.random.default_rng(args.seed)
    _follow(distil(_expert(), pupil, args.hands, rng, with_nil=True), pupil, args)


def _lone(args: argparse.Namespace) -> None:
    """Train the playouts' network for tables without partners, by self-play."""
    network = _small(args, glance.INPUTS, glance.TRAITS)
    _follow(practise(network, args.hands, np.random.default_rng(args.seed)), network, args)


def _belief(args: argparse.Namespace) -> None:
    """Train the belief about the unseen cards, on hands played by both levels."""
    network, rng = _small(args, clues.INPUTS, clues.TRAITS), np.random.default_rng(args.seed)
    _follow(learn(network, lessons_from(_expert(), args.hands, rng), rng), network, args)


def _calibrate(args: argparse.Namespace) -> None:
    """Check the belief against the real cards."""
    print(*calibration(args.rules, args.hands), sep="\n")


def _audit(args: argparse.Namespace) -> None:
    """Check the coach's grades and chances against a second opinion."""
    policy = restore(args.weights.read_bytes())
    with closing(start_player(args.south, timeout=60)) as south:
        for table in args.tables:
            audit = Audit(policy, south, args.seed, args.hunt)
            for deal in range(args.first_deal, args.first_deal + args.hands):
                audit.play(table, deal)
            print(f"{table}, {args.hands} hands", *audit.lines(), sep="\n  ", flush=True)


def _mine(args: argparse.Namespace) -> None:
    """Add puzzles to the package's file, from the deal after its last, until each theme is full."""
    lines = args.puzzles.read_text("utf-8").splitlines() if args.puzzles.exists() else []
    found = [Puzzle.read(json.loads(line)) for line in lines]
    first = args.first_deal or max((p.match.deal + 1 for p in found), default=mining.FIRST_DEAL)
    miner = mining.Miner(restore(args.weights.read_bytes()), found, args.themes)
    with args.puzzles.open("a", encoding="utf-8", buffering=1) as file:
        for puzzle in miner.puzzles(range(first, first + args.hands)):
            print(puzzle, file=file)


def _check_puzzles(args: argparse.Namespace) -> None:
    """Play a sample of the puzzles out afresh, and see how often some bots solve them."""
    puzzles = list(shipped_puzzles().values())
    for name in args.bots:
        with closing(start_player(name, timeout=60)) as solver:
            print(f"{name} {puzzle_audit.solved_by(solver, puzzles)}", flush=True)
    sample = Random(args.seed).sample(puzzles, min(args.hands, len(puzzles)))
    print(*puzzle_audit.confirmations(restore(args.weights.read_bytes()), sample), sep="\n")


def _rating(args: argparse.Namespace) -> None:
    """Measure what bots' decisions lose, and how soon the rating puts them in order."""
    bots = {}
    for name in args.bots:
        with closing(start_player(name, timeout=60)) as south:
            deals = range(args.first_deal, args.first_deal + args.hands)
            bots[name] = [rating.played_hand(south, deal) for deal in deals]
        print(rating.described(name, bots[name]), flush=True)
    print(*rating.orderings(bots), sep="\n")


def _expert() -> Policy:
    return restore(EXPERT_WEIGHTS.read_bytes())


def _small(args: argparse.Namespace, inputs: int, traits: int) -> Small:
    if args.warm:
        return restore_small(args.weights.read_bytes(), inputs, traits)
    return Small(inputs, traits)


def _follow(progress: Iterator[str], network: Small, args: argparse.Namespace) -> None:
    """The weights are written as the run goes, so that `--warm` can take up an interrupted one."""
    for line in progress:
        args.weights.write_bytes(to_file(*network.parameters()))
        print(line, flush=True)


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
        (_distil, 160_000, ANALYSIS / playouts.PARTNERS_FILE),
        (_distil_nil, 700_000, ANALYSIS / playouts.NIL_FILE),
        (_lone, 120_000, ANALYSIS / playouts.LONE_FILE),
        (_belief, 30_000, ANALYSIS / belief.WEIGHTS_FILE),
        (_calibrate, 400, None),
        (_audit, 400, EXPERT_WEIGHTS),
        (_rating, 200, None),
        (_check_puzzles, 300, EXPERT_WEIGHTS),
        (_mine, 30_000, EXPERT_WEIGHTS),
    ):
        command = commands.add_parser(
            run.__name__[1:].replace("_", "-"), help=run.__doc__, description=run.__doc__
        )
        command.set_defaults(run=run)
        command.add_argument("--hands", type=_count, default=hands, help="default: %(default)s")
        command.add_argument("--seed", type=_count, default=1, help="default: %(default)s")
        command.add_argument("--weights", type=Path, default=weights, help="default: the wheel's")
    commands.choices["train"].add_argument(
        "--checkpoint", type=Path, default=Path("runs/expert.pt"), help="default: %(default)s"
    )
    commands.choices["train"].add_argument(
        "--adapt-to",
        nargs="+",
        default=(),
        metavar="RULE",
        help="with --warm: play only tables with one of these house rules, and train only the "
        "inputs that the weights lack",
    )
    for name in "train", "distil", "distil-nil", "lone", "belief":
        commands.choices[name].add_argument(
            "--warm", action="store_true", help="start a new run from the weights"
        )
    for name in "fit", "calibrate":
        commands.choices[name].add_argument(
            "--rules", type=_rules, default=CLASSIC, help="default: %(default)s"
        )
    commands.choices["mine"].add_argument(
        "--puzzles", type=Path, default=PUZZLES, help="default: the wheel's"
    )
    commands.choices["mine"].add_argument("--first-deal", type=_count)
    commands.choices["mine"].add_argument(
        "--themes", nargs="+", choices=mining.QUOTAS, default=list(mining.QUOTAS)
    )
    commands.choices["check-puzzles"].add_argument("bots", nargs="*", help="any the arena takes")
    rated = commands.choices["rating"]
    rated.add_argument("bots", nargs="+", help="any that the arena takes, the weakest first")
    rated.add_argument("--first-deal", type=_count, default=rating.FIRST_DEAL)
    audit = commands.choices["audit"]
    audit.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES, help="default: all")
    audit.add_argument("--first-deal", type=_count, default=FIRST_DEAL)
    audit.add_argument("--south", default="standard", help="any bot that the arena takes")
    audit.add_argument(
        "--hunt",
        type=float,
        default=0.1,
        help="the share of South's moves that are searched for a blunder (default: %(default)s)",
    )
    args = parser.parse_args(argv)
    if getattr(args, "adapt_to", ()) and not args.warm:
        parser.error("--adapt-to needs --warm")
    reads_weights = args.run in (_leaks, _audit, _mine, _check_puzzles) or getattr(
        args, "warm", False
    )
    if args.weights and not (
        args.weights.is_file() if reads_weights else args.weights.parent.is_dir()
    ):
        parser.error(f"can't find {args.weights}")
    torch.set_num_threads(1)  # The batches are too small to gain from more.
    torch.set_flush_denormal(True)
    args.run(args)


if __name__ == "__main__":
    main()
