"""What outlives a power-off, and when it is written."""
