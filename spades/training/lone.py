"""Trains the playouts' network for tables without partners, by self-play.

At a sampled choice every card is played out on the real deal, and the network moves toward those
that did best. Over many deals, that averages the hidden cards away.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
import torch

from spades.analysis.stakes import stakes_of
from spades.analysis.state import laid_out
from spades.bots import standard
from spades.match import Match
from spades.rules import PRESETS
from spades.rules.sampling import with_random_changes
from spades.training import quick, quick_playouts
from spades.training.networks import Small
from spades.training.optimiser import Soap
from spades.training.ppo import descend, searched_gain

SHARES = {"solo": 4, "three": 2, "five": 3, "two": 2}
HOUSE_SHARE, MID_MATCH_SHARE = 0.2, 0.3
PLAYS_OF_A_DEAL = 8  # Standard's bidding is slow, so each deal is used several times.
TABLES, STEPS, RATE, STUDIED_SHARE = 512, 3, 1.5e-3, 0.6
POINTS_PER_LOGIT = 1.0


def practise(network: Small, hands: int, rng: np.random.Generator) -> Iterator[str]:
    """Train the network, with a line of progress now and then."""
    chance = Random(int(rng.integers(2**62)))
    deals = [bid_deal(chance) for _ in range(hands // PLAYS_OF_A_DEAL + 1)]
    starts = np.concatenate([start_of(match, chance) for match in deals])
    optimiser, rounds = Soap(network.parameters(), widest=2048, decay=0.01), max(hands // TABLES, 1)
    for done in range(rounds):
        left = 1.02 - done / rounds
        optimiser.param_groups[0]["lr"] = RATE * min((done + 1) / 4, left)
        positions = choices_in_play(network, rng.choice(starts, TABLES), rng)
        merits = torch.from_numpy(
            quick_playouts.merits(positions, quick_playouts.Player.of(network))
        )
        for rows in np.array_split(rng.permutation(len(positions)), STEPS):
            quick.observe(positions[rows], seen := quick.observations(len(rows)))
            doubt = POINTS_PER_LOGIT * (0.3 + left)
            gain = searched_gain(network(seen).log_softmax(1), merits[rows], doubt)
            descend(optimiser, -gain.mean() / 10)
        if done % 50 == 0 or done == rounds - 1:
            yield f"round {done + 1} of {rounds}: {len(positions):,} choices"


def bid_deal(chance: Random) -> Match:
    """A hand at some table without partners, which Standard has bid."""
    rules = PRESETS[chance.choices(list(SHARES), list(SHARES.values()))[0]]
    if chance.random() < HOUSE_SHARE:
        changed = with_random_changes(rules, chance.randint(1, 4), chance)
        rules = rules if changed.has_partners else changed
    reach = rules.target * (chance.random() < MID_MATCH_SHARE)
    scores = [int(reach * chance.random() ** 0.5) for _ in range(rules.sides)]
    bags = [chance.randrange(rules.bag_limit) if reach else 0 for _ in range(rules.sides)]
    match = Match.new(chance.getrandbits(64), rules, scores=scores, bags=bags)
    while match.phase != "play":
        match = match.play(standard(match.view()).move)
    return match


def start_of(match: Match, chance: Random) -> quick.Hands:
    """When two play, a playout knows one seat's discards, and the rest stay live in the pile."""
    view = match.view(chance.randrange(match.rules.seats))
    out = {*view.discarded, *(card for own in match.hand.held for card in own)}
    pile = tuple(card for card in match.rules.deck if card not in out)
    state = laid_out(match.board, (*match.hand.held, pile))
    return quick.from_state(state, stakes_of(view, match.board))


@torch.no_grad()
def choices_in_play(network: Small, hands: quick.Hands, rng: np.random.Generator) -> quick.Hands:
    """Play the hands to their ends, and return a sample of the real choices."""
    studied = []
    while len(hands):
        quick.observe(hands, seen := quick.observations(len(hands)))
        studied.append(hands[(seen.move_count > 1) & (rng.random(len(hands)) < STUDIED_SHARE)])
        choices = torch.multinomial(network(seen).softmax(1), 1)[:, 0].numpy()
        quick.play_all(hands, seen.moves[np.arange(len(hands)), choices])
        hands = hands[hands["left"] > 1]
    return np.concatenate(studied)
