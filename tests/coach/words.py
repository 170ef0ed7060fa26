from spades.coach.reasons.wording import Voice


def said(view, reasons):
    """To the seat on turn."""
    return Voice(view.board, view.seat).say(reasons)
