"""Dungeon Flip's tools. Run each as `python -m tools.dungeon.NAME`."""
