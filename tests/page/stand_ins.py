"""Cheap stand-ins for the long work, for tests of how it is scheduled and shown."""

from spades.bots import standard
from spades.coach.judgement import Judgement, Option

SLICES = 5


class Slow:
    """Gives `answer`'s result after `SLICES` pauses, and counts the work."""

    def __init__(self, answer):
        self.answer, self.begun, self.slices, self.fails_at = answer, [], 0, None

    def __call__(self, view, *rest, **named):
        self.begun.append(view)
        for _ in range(SLICES):
            self.slices += 1
            if self.slices == self.fails_at:
                raise FileNotFoundError("weights.bin")
            yield
        return self.answer(view, *rest, **named)


def slow_expert(monkeypatch):
    """At the table and in par, Expert makes Standard's moves in many slices."""
    slow = Slow(standard)
    monkeypatch.setattr("spades.coach.par.deliberate", slow)
    return slow


def no_loss(view, *_):
    """Every legal move is as good as any other."""
    moves = view.legal_moves
    return Judgement(view, (Option(moves[0], moves, 0.0, 0.0, None, None),), moves[:1], False)
