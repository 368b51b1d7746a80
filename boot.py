"""Runs once at power-on, before USB starts, and lets the game write its save file (docs/saves.md).

The drive and the serial console stay open to a computer. USB's keyboard, mouse and MIDI are switched off.
"""

FOLDER = "/flipkeep-save"
FILE = FOLDER + "/save.bin"
MARK = b"FLPK\x03\x00\x00\x84\xfb\x6d\xb4\x00"
SMALL_FILE = "/" * (len(FILE) - 7) + "code.py"  # as long a path, since opening one copies it
TRIES = 4


def size_of(path: str) -> int:
    try:
        return os.stat(path)[6]
    except OSError:
        return 0


def weight(path: str) -> int:
    """The firmware maps a file that it opens for reading, and each further piece makes the map larger."""
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    with open(path, "rb"):
        return gc.mem_alloc() - before  # type: ignore[attr-defined,no-any-return]


def has_room(blocks: int) -> bool:
    cluster, _, _, free = os.statvfs("/")[:4]
    return (free - 2) * cluster >= blocks * 512


def make_file(blocks: int) -> None:
    """It must be in one piece. A try that falls into the drive's gaps is kept for a while, to fill them."""
    if FOLDER[1:] not in os.listdir("/"):
        os.mkdir(FOLDER)
    block = MARK + bytes(512 - len(MARK))
    for attempt in range(TRIES):
        with open(FILE, "wb") as file:
            for _ in range(blocks):
                file.write(block)
        if weight(FILE) <= weight(SMALL_FILE) or attempt == TRIES - 1 or not has_room(blocks):
            break
        os.rename(FILE, f"{FILE}.{attempt}")
    for filler in range(attempt):
        os.remove(f"{FILE}.{filler}")


def prepare() -> None:
    try:
        from alarm import sleep_memory
    except ImportError:  # as on an RP2350
        note = bytearray()
    else:
        note = sleep_memory[:64]
    if note[:4] == b"FLPK":  # the game reset the board to run its owner's program
        sleep_memory[0] = 0
        program = bytes(note[4:]).split(b"\0")[0].decode()
        supervisor.set_next_code_file(
            program, sticky_on_success=True, sticky_on_error=True, sticky_on_reload=True
        )
        return
    with open("/code.py", "rb") as file:
        if b"from engine.start import main" not in file.read(1024) or size_of("/code.txt"):
            return  # another program must find the drive protected as usual
    blocks = 70 if os.uname().sysname.startswith("rp2") else 566
    if size_of(FILE) or has_room(blocks):
        storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
        if not size_of(FILE):
            make_file(blocks)


if __name__ == "__main__":
    import gc
    import os

    import storage
    import supervisor

    for name in ("usb_hid", "usb_midi"):
        try:  # noqa: SIM105  (a board has no contextlib)
            __import__(name).disable()
        except (ImportError, RuntimeError):  # this build lacks it, or USB has already started
            pass
    try:  # noqa: SIM105
        prepare()
    except (OSError, RuntimeError):  # the game says what is wrong with the file
        pass
