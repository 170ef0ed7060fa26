"""The errors that bad input raises. Each message is written for a player to read."""


class SpadesError(ValueError):
    """The base of every error that this package raises on bad input."""


class NotationError(SpadesError):
    """Text that spells no card, move, seat, deal number or rule."""


class IllegalMoveError(SpadesError):
    """A well-formed move that the rules forbid here. The message names the rule."""
