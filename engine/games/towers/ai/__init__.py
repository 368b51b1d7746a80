"""The computer's play of Flip Pick Towers. It imports no screen and no hardware."""
