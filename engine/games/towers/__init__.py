"""Flip Pick Towers."""
