"""The stand-ins for what is wired to pins: buttons, sound and lights."""
