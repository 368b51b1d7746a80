"""The games: the same files on a board and on the desktop."""
