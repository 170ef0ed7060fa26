"""The large network that ranks bids and cards at partnership tables."""
