"""Gives the board back to the program that its owner had on it, until the next power-on."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App

# In the order in which the firmware would choose. A flash moves code.*, and only outranks main.*.
_PROGRAMS = ("/flipkeep-backup/code.txt", "/flipkeep-backup/code.py", "/main.py", "/main.txt")
_LAUNCHER = "/flipkeep/launcher.py"
_FIRMWARES_SAMPLE = 'print("Hello World!")\n'


def own_program() -> str:
    """The path of the program that a flash has set aside, or "" if there is none."""
    for path in _PROGRAMS:
        try:
            with open(path[1:], "rb") as file:  # from our folder, so under a launcher there is none
                start = file.read(len(_FIRMWARES_SAMPLE) + 1)
        except OSError:
            continue
        return "" if start in (b"", _FIRMWARES_SAMPLE.encode()) else path
    return ""


def run_own_program(app: "App") -> None:
    """Never returns."""
    app.power.release()
    from engine.save.leaving import leave

    leave(app.saver, _LAUNCHER)
