"""Turns many modules into few files."""
