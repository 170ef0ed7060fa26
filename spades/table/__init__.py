"""A match with its people, its kind and its marks. The terminal, the page and the room share it."""
