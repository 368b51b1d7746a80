"""The title menus. They may allocate, and are unloaded while a game runs."""
