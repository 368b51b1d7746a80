"""The stand-ins for the display and what draws on it."""
