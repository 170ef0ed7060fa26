"""`python -m tools.truth`: check what the coach says, and list whatever is false."""

import argparse
import sys
from collections import Counter
from contextlib import nullcontext
from itertools import count
from unittest.mock import patch

from spades.coach import judgement
from spades.coach.reasons.sentences import SENTENCES
from tools.truth.questioning import answers

SMALL_BUDGET = 900


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=20_000, help="default: %(default)s")
    parser.add_argument("--first-deal", type=int, default=3_500_001, help="default: %(default)s")
    parser.add_argument(
        "--thorough",
        type=int,
        default=1000,
        help="the hints and review notes that get the coach's whole budget (default: %(default)s)",
    )
    asked = parser.parse_args()
    sources, kinds, false = Counter[str](), Counter[str](), 0
    for deal in count(asked.first_deal):
        is_thorough = sources.total() - sources["Why? answers"] < asked.thorough
        small = patch.multiple(judgement, FIRST_LOOK=SMALL_BUDGET, BUDGET=SMALL_BUDGET)
        with nullcontext() if is_thorough else small:
            for answer in answers(deal):
                sources[answer.source] += 1
                kinds.update(answer.kinds)
                false += len(answer.objections)
                print(*(f"{line}\n" for line in answer.objections), sep="", end="", flush=True)
        if sources.total() >= asked.answers:
            break
    print(", ".join(f"{number:,} {source}" for source, number in sources.items()))
    print(f"{kinds.total():,} claims of {len(kinds)} kinds, and {false} false")
    print("never said:", ", ".join(sorted(SENTENCES.keys() - kinds)) or "none")
    return int(bool(false))


if __name__ == "__main__":
    sys.exit(main())
