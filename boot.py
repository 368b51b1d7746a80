"""Runs once at power-on: switches off the USB keyboard, mouse and MIDI, which the game never uses.

The drive and the serial console are left alone, so a computer can always reach the board.
"""

if __name__ == "__main__":
    for name in ("usb_hid", "usb_midi"):
        try:  # noqa: SIM105  (a board has no contextlib)
            __import__(name).disable()
        except (ImportError, RuntimeError):  # this build lacks it, or USB has already started
            pass
