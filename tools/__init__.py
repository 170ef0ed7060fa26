"""The parts of `build.py`, and the commands that drive the built page."""
