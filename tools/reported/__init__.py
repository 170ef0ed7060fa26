"""How often a level is right in fresh positions of the kinds of blunder that players report.

A position is found by its shape in hands that Standard plays, and kept only when playouts show a
clear gap between its right and wrong moves. Nothing here shares the bots' reasoning.
"""
