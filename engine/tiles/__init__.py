"""A module for each sheet, that names its tiles."""
