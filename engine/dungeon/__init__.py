"""Dungeon Flip."""
