"""The first screen, with the keep and the trophies that rebuild it."""
