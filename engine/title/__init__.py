"""The title menus. They are built once each from Adafruit's labels, and unloaded while a game runs."""
