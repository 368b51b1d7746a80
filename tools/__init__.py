"""Programs that measure the game, or make its data."""
