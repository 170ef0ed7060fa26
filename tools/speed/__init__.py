"""`python -m tools.speed`: how quickly the built page starts, plays and looks back."""
