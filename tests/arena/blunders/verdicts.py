from spades.arena.blunders import judge


def committing(blunder, match):
    """The moves that commit the blunder here, or None if the position is no chance of it."""
    verdicts = {move: dict(judge(match.view(), move)).get(blunder) for move in match.legal_moves}
    if None in verdicts.values():
        return None
    return " ".join(str(move) for move, made in verdicts.items() if made)
