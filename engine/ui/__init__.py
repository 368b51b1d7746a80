"""What screens draw and sound with."""
