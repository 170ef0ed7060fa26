"""Tests the coach's reasons against the cards.

`world`, `facts` and `checker` take nothing from the coach or the analysis engine. They know the
rules, and they look at every hand.
"""
