"""Perfect play, and exact chances, for any game that is small enough."""
