"""What the buttons do in Flip Pick Towers."""
