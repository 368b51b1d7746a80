"""The simulator: stand-ins for the firmware, a machine that runs the game on them, and a window."""

from sim import desktop

desktop.install()  # the packer needs it too, to play each challenge by its game's rules
