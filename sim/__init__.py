"""The simulator: stand-ins for the firmware, a machine that runs the game on them, and a window."""
