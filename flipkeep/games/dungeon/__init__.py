"""The desktop side of Dungeon Flip."""
