"""A player's past matches: saves, their summaries, statistics, import and export."""
