"""What every game gets: a session, a table, pause, an ending, hints and lessons."""
