"""The hardware layer: the only code that knows which board it runs on.

Importing this package touches no hardware, so even a board that we do not know can be told so.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

    from handheld.device import Handheld

_made: "list[Any]" = []  # the display, where the profile has made it


class UnknownBoard(Exception):
    """There is no profile for this board in `handheld.boards`."""


def screen() -> "Any":  # noqa: ANN401  (any kind of display)
    """The display, even if the rest of the board failed to start. Raises AttributeError if there is none."""
    import board

    return _made[0] if _made else board.DISPLAY  # type: ignore[attr-defined]


def connect() -> "Handheld":
    """Claim this board's pins and return its parts. Call it once."""
    import board

    name = board.board_id.replace("-", "_").replace(".", "_")
    profile: ModuleType | None = None
    for prefix in ("own_", ""):  # the build gives that prefix to the file of --profile
        try:
            profile = __import__("handheld.boards." + prefix + name, None, None, ("buttons",))
            break
        except ImportError as error:
            if "handheld.boards." not in str(error):
                raise  # the profile is there, but something that it needs is not
    if not profile:
        raise UnknownBoard("Flipkeep does not know this board: " + board.board_id)

    if hasattr(profile, "display"):
        from displayio import release_displays

        release_displays()  # a display outlives a reload, and would still hold its pins
        _made.append(profile.display())

    from handheld.device import Handheld

    return Handheld(profile, screen())
