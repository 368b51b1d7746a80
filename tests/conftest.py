import flipkeep  # noqa: F401  (makes `engine` and `sim` importable)
