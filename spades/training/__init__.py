"""How the bots' numbers are made. Needs the `train` extra; playing never imports it."""
