"""Takes a maker's folder in, and finds its mistakes before a board does (docs/reference.md)."""
