"""The text that the game's data is made from, and the desktop code that reads it. No drive gets these."""
