"""The hardware layer: the only code that knows which board it runs on.

Importing this package touches no hardware, so even a board that we do not know can be told so.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.device import Handheld


class UnknownBoard(Exception):
    """There is no profile for this board in `handheld.boards`."""


def connect() -> "Handheld":
    """Claim this board's pins and return its parts. Call it once."""
    import board

    try:
        profile = __import__("handheld.boards." + board.board_id, None, None, ("buttons",))
    except ImportError as error:
        if "handheld.boards." not in str(error):
            raise  # the profile is there, but something that it needs is not
        raise UnknownBoard("Flipkeep does not know this board: " + board.board_id) from None

    from handheld.device import Handheld

    return Handheld(profile)
