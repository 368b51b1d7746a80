"""What the benchmark plays, a module for each part of the game. bench/scenarios.py gathers them."""
