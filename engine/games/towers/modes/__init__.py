"""Our own ways to play Flip Pick Towers."""
