"""Standard's tactics at tables without partnerships."""
