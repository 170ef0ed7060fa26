"""Each command is a function of the desk and a `TypedDict`, and returns a `TypedDict`."""
