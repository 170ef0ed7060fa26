"""The Expert bot."""
