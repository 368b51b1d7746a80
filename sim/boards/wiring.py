"""Learns how a board is wired by running its profile on stand-ins, and trying each part that it makes."""

from types import ModuleType
from typing import Any

from sim.firmware._boards import BUTTONS, Board

_SMALLEST_SCREEN = (160, 128)
#: The most letters in the names of A, B, Start and Select. A PyBadge's fill the prompt.
_LONGEST_NAMES = (1, 1, 5, 3)
_CHANNELS = (0xFF0000, 0x00FF00, 0x0000FF)


class Unfit(Exception):
    """A part runs, but is not what the engine needs."""


class Probe:
    """Each method tries the profile's function of the same name, and notes in `board` what it finds."""

    def __init__(self, board: Board, chip: Any, profile: ModuleType) -> None:  # noqa: ANN401
        self._board = board
        self._chip = chip  # of a private copy of the stand-ins
        self._profile = profile

    def _make(self, part: str, *members: str) -> tuple[Any, list[Any]]:
        """The part, and the pins that it has claimed."""
        before = [pin for pin in self._chip.pads.values() if pin._taken]
        made = getattr(self._profile, part)()
        for member in members:
            if not hasattr(made, member):
                what = "nothing" if made is None else f"a {type(made).__name__}, which has no `{member}`"
                raise Unfit(f"{part}() returns {what}. It must return the {part}.")
        pins = [pin for pin in self._chip.pads.values() if pin._taken and pin not in before]
        if part in self._board.parts:
            self._board.parts[part] = [pin._pad for pin in pins]
        return made, pins

    def display(self) -> None:
        self._chip.release_display()
        display, _ = self._make("display", "root_group", "_bus")
        display.rotation = getattr(self._profile, "ROTATION", display.rotation)
        check_screen(display.width, display.height)
        board = self._board
        board.width, board.height, board.screen_is_known = display.width, display.height, True
        board.rotation, board.dims = display.rotation, display._dims
        board.spi_mhz = display._bus._baudrate / 1e6

    def buttons(self) -> None:
        buttons, pins = self._make("buttons", "poll", "names", "keys")
        contacts = [(pin._pad, way) for pin in pins for way in ((-1, 1) if pin._user == "AnalogIn" else (0,))]
        for scanner in self._chip.scanners:
            if scanner.key_count > len(buttons.keys):
                raise Unfit(
                    f"the scanner has {scanner.key_count} keys, and only {len(buttons.keys)} are listed."
                )
            contacts += [("", number) for number in range(scanner.key_count)]
        for pad, way in contacts:
            if pad and way:
                self._chip.centre(pad)
        board = self._board
        for pad, way in contacts:
            while buttons.poll(0):
                pass
            self._chip.close(pad, way, True)
            key = buttons.poll(0)
            self._chip.close(pad, way, False)
            if key not in range(len(BUTTONS) + 1):
                raise Unfit(f"there are {len(BUTTONS)} buttons at most: {', '.join(BUTTONS)}.")
            if key:
                board.contacts[key - 1] = [(pad, way)]
        if lacking := [name for name, found in zip(BUTTONS[:6], board.contacts, strict=False) if not found]:
            raise Unfit(
                f"there is no button for {' or '.join(lacking)}. A board needs four directions, A and B."
            )
        self._label(buttons.names)
        # As in handheld.chords.
        _, _, _, _, _, b, start, select = board.contacts
        start += [] if start else b + board.contacts[BUTTONS.index("down")]
        select += [] if select else b + board.contacts[BUTTONS.index("up")]

    def _label(self, names: Any) -> None:  # noqa: ANN401
        board = self._board
        for button, [(pad, _)] in zip(BUTTONS[:4], board.contacts, strict=False):
            letters = [name[-1] for name, its in board.pins.items() if its == pad and name[-2:-1] == "_"]
            is_switch = pad and self._chip.pads[pad]._user != "AnalogIn"
            board.labels[button] = letters[0] if letters and is_switch else button.title()
        named = [button for button in BUTTONS[4:] if board.contacts[BUTTONS.index(button)]]
        names = [name for name in names if name]
        if len(names) != len(named) or not all(isinstance(name, bytes) for name in names):
            wanted = ", ".join(button.title() for button in named)
            raise Unfit(f"these buttons need a name each, as bytes: {wanted}. The names given are {names}.")
        for button, name in zip(named, names, strict=True):
            longest = _LONGEST_NAMES[BUTTONS.index(button) - 4]
            if len(name) > longest or not name.isalnum():
                room = "one letter or digit" if longest == 1 else f"up to {longest} letters or digits"
                raise Unfit(
                    f"the prompt cannot call {button.title()} {name.decode(errors='replace')!r}: it has "
                    f'room for {room}. pin_buttons takes other names, as in names="A B Start Sel".'
                )
            board.labels[button] = "Select" if name == b"Sel" else name.decode()

    def speaker(self) -> None:
        speaker, pins = self._make("speaker", "tone", "set_volume", "sleep")
        speaker.set_volume(3)
        speaker.tone(440)
        for pin in pins:
            if pin._user == "DigitalInOut" and pin._duty > 0:
                self._board.amplifier = pin._pad
        speaker.sleep()

    def lights(self) -> None:
        lights, pins = self._make("lights", "show")
        lit = []
        for colour in _CHANNELS:
            lights.show(0, 0)
            dark = {pin: pin._duty for pin in pins}
            lights.show(colour, 5)
            lit.append([(pin._pad, dark[pin] > 0x7FFF) for pin in pins if pin._duty != dark[pin]])
        self._board.pixels = self._chip.pixels_written
        is_rgb = [len(each) for each in lit] == [1, 1, 1] and lit[0] != lit[1]
        self._board.lamps = [[each[0] for each in lit]] if is_rgb else [[lamp] for lamp in lit[0]]

    def battery(self) -> None:
        battery, pins = self._make("battery", "low")
        battery.low()
        for pin in pins:
            if pin._user == "AnalogIn":
                self._board.gauge = pin._pad
                self._board.divider = getattr(battery, "_full_scale", 3300) / 3300


def check_screen(width: int, height: int) -> None:
    if width < _SMALLEST_SCREEN[0] or height < _SMALLEST_SCREEN[1]:
        raise Unfit(f"the screen is {width}x{height}, and Flipkeep needs at least 160x128.")
