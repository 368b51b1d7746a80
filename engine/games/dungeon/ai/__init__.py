"""The computer's play of Dungeon Flip. It imports no screen and no hardware."""
