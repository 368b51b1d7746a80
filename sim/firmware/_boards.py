"""What the stand-ins know of a board. `sim.boards` fills it in from the board's profile."""

BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")
#: The two chips whose flash and speed are modelled. Any other is taken for the one that it is more like.
SAMD51 = "samd51j19"
RP2040 = "rp2040"
NVM_SIZES = {SAMD51: 8192, RP2040: 4096}

#: Stand-ins for the desktop alone: MicroPython keeps its own, which know a real heap.
INTERPRETER_MODULES = ("gc", "micropython", "sys")
#: The stand-ins in each subfolder.
DRAWING: "tuple[str, ...]" = ("bitmaptools", "busdisplay", "displayio", "fontio", "fourwire", "picogame")
DRAWING += ("terminalio", "vectorio")
PINS: "tuple[str, ...]" = ("analogio", "audiobusio", "audiocore", "audioio", "busio", "digitalio", "keypad")
PINS += ("neopixel_write", "pwmio")
#: All but the interpreter's.
MODULES: "tuple[str, ...]" = DRAWING + PINS + ("alarm", "board", "microcontroller", "os", "storage")
MODULES += ("supervisor", "time", "traceback", "usb_hid", "usb_midi")


class Board:
    """All of it is plain data, so that `vars` and JSON can carry it to MicroPython."""

    def __init__(self, board_id: str) -> None:
        # From the firmware's stubs. A board that they lack has no port, and whatever pins its profile names.
        self.id = self.name = board_id
        self.port = ""
        self.mcu = SAMD51
        self.pins: dict[str, str] = {}  # the chip's own name (the pad) for each name in `board`
        self.modules = list(MODULES)  # in version 11
        self.has_display = True  # from power-on

        # Declared by the profile, or learnt from the display that it makes.
        self.width, self.height = 160, 128
        self.screen_is_known = False
        self.rotation = 0
        self.dims = True
        self.backlight = ""  # its pad
        self.spi_mhz = 24.0  # as asked for
        self.display_pads: list[str] = []

        # Learnt by running the profile.
        #: For each of BUTTONS, what a press closes: (pad, 0), a stick's (pad, -1 or 1), or ("", key number).
        self.contacts: list[list[tuple[str, int]]] = [[] for _ in BUTTONS]
        self.labels: dict[str, str] = {}  # what is printed on each button that exists
        self.parts: dict[str, list[str]] = {"speaker": [], "lights": [], "battery": []}  # their pads
        self.amplifier = ""  # the pad that must be high for sound
        self.pixels = 0
        self.lamps: list[list[tuple[str, bool]]] = []  # each LED's one or three pads, and if low lights them
        self.gauge = ""  # the pad that senses the battery
        self.divider = 1.0

    def label(self, button: str) -> str:
        return self.labels.get(button) or button[0].upper() + button[1:]
