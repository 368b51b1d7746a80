"""What a position looks like. Every screen of Flip Pick Towers shows it through these."""
