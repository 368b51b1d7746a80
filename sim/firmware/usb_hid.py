"""A USB device that only boot.py can switch off."""

from ._chip import chip as _chip


def disable() -> None:
    _chip.disable_usb("usb_hid")
