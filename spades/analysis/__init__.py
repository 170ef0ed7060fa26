"""What is certain, what is likely, and what each move is worth. The names exported are public."""

from spades.analysis.belief import Belief
from spades.analysis.report import Analysis, MoveValue, analyse, analysing

__all__ = ["Analysis", "Belief", "MoveValue", "analyse", "analysing"]
