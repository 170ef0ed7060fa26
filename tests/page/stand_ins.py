"""Cheap stand-ins for the long work, for tests of how it is scheduled and shown."""

from spades.bots import standard
from spades.coach.grades import Grade, grading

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


def no_loss(view, move, hand=1, step=0):
    return Grade(hand, step, view, move, move, 0.0, None, 0.0)


def grading_the_ends(view, move, hand=1, step=0):
    """The real coach for the bid and the last three cards. The rest pass unexamined."""
    if view.phase == "play" and len(view.hand) > 3:
        return no_loss(view, move, hand, step)
    return (yield from grading(view, move, hand, step))
