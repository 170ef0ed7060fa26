"""A match, a hint or a table's rules, put into the shapes and words that the page draws."""
