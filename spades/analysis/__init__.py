"""What is certain, what is likely, and what each move is worth."""
