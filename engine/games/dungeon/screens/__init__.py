"""The screens of Dungeon Flip."""
