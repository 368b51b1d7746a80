"""The rules of Dungeon Flip. They import no screen and no hardware."""
