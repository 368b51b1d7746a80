"""Released modules that the game no longer uses. They answer to their old paths through engine/moved.py."""
