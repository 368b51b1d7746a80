"""The desktop side of Flip Pick Towers."""
