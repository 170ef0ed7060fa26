"""One hand on the analysis board: its line of play, setting one up, and how it swung."""
