"""What a hand is worth to the learner: mostly, how far it moves the chance of winning."""

import numpy as np
from numpy.typing import NDArray

from spades.analysis.odds import verdict, worth
from spades.training.game import Tables, standing_after_hand, standing_at
from spades.training.jit import compiled

POINTS_PER_UNIT = 100
HOPELESS = -200  # A Classic match can be endless, so training gives it up here.


@compiled
def settle(tables: Tables) -> NDArray[np.float32]:
    """Score each finished hand, start ended matches afresh, and return North-South's rewards."""
    rewards = np.empty(len(tables), np.float32)
    for index in range(len(tables)):
        table = tables[index]
        after = standing_after_hand(table)
        rewards[index] = worth(standing_at(table, 0), after) / POINTS_PER_UNIT
        goes_on = verdict(after) == 0 and min(after.ours, after.theirs) > (
            after.rules.floor or HOPELESS
        )
        table.scores[0], table.scores[1] = after.ours * goes_on, after.theirs * goes_on
        table.bags[0], table.bags[1] = after.our_bags * goes_on, after.their_bags * goes_on
        table.sets[0], table.sets[1] = after.our_sets * goes_on, after.their_sets * goes_on
        table.hands_played = (table.hands_played + 1) * goes_on
    return rewards
