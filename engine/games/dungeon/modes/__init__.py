"""Our own ways to play Dungeon Flip."""
