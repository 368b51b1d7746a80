"""The screens of Flip Pick Towers."""
