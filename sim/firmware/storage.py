"""Who may write to the drive."""

from ._chip import chip as _chip


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    if _chip.usb_started and _chip.usb_connected:
        raise RuntimeError("Cannot remount '/' when visible via USB.")
    _chip.drive_writable = not readonly or disable_concurrent_write_protection
