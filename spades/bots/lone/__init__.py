"""The bots at tables without partnerships: Standard's tactics, and Expert's search over them."""
