"""The rules of Flip Pick Towers. They import no screen and no hardware."""
