"""Scenarios of the puzzles and the commissions."""
