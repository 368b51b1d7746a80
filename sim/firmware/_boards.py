"""What each board is made of and how it is wired. The tests hold the pins to `circuitpython-stubs`."""

BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")
SAMD51 = "samd51j19"
RP2040 = "rp2040"
NVM_SIZES = {SAMD51: 8192, RP2040: 4096}

#: Stand-ins for the desktop alone: MicroPython keeps its own, which know a real heap.
INTERPRETER_MODULES = ("gc", "micropython", "sys")
#: The stand-ins in each subfolder.
DRAWING = ("bitmaptools", "displayio", "fontio", "picogame", "terminalio", "vectorio")
PINS = ("analogio", "audiobusio", "audiocore", "audioio", "digitalio", "keypad", "neopixel_write", "pwmio")
#: All but the interpreter's.
MODULES: "tuple[str, ...]" = DRAWING + PINS + ("alarm", "board", "microcontroller", "os", "storage")
MODULES += ("supervisor", "time", "traceback", "usb_hid", "usb_midi")


class Board:
    def __init__(
        self,
        name: str,
        mcu: str,
        size: "tuple[int, int]",
        pins: str,
        *,
        taken: str,
        buttons: str,
        speaker: str,
        lights: str,
        battery: str,
        divider: int,
        backlight: str,
    ) -> None:
        self.name = name
        self.mcu = mcu
        self.nvm_size = NVM_SIZES[mcu]
        self.width, self.height = size
        #: "NAME=PAD" pairs: a name in `board`, and the chip's own name for that pin.
        self.pins = pins
        #: Pads that the display holds from power-on.
        self.taken = taken
        #: In the order of BUTTONS: a pin's name, a shift register's bit, or a stick's axis and direction.
        self.buttons = buttons.split()
        self.speaker = speaker.split()
        self.lights = lights.split()
        self.battery = battery
        self.divider = divider
        self.backlight = backlight

    def label(self, button: str) -> str:
        """What is printed on one of BUTTONS."""
        wire = self.buttons[BUTTONS.index(button)]
        word = wire.split("_")[-1] if wire[0].isalpha() else button
        return word[0].upper() + word[1:].lower()


def _numbered(*ranges: range) -> str:
    return "".join(f"GP{n}=GPIO{n} " for numbers in ranges for n in numbers)


def _adafruit(name: str, own_pins: str, display_select: str, pad: str) -> Board:
    return Board(
        name,
        SAMD51,
        (160, 128),
        "A0=PA02 A1=PA05 A2=PB08 A3=PB09 A4=PA04 A5=PA06 A6=PB01 A7=PB04 A8=PB03 A9=PB02 D0=PB17 D1=PB16 "
        "D2=PB03 D3=PB02 D4=PA14 D5=PA16 D6=PA18 D7=PB14 D8=PA15 D9=PA19 D10=PA20 D11=PA21 D12=PA22 "
        "LED=PA23 D13=PA23 RX=PB17 TX=PB16 SDA=PA12 SCL=PA13 SCK=PA17 MISO=PB22 MOSI=PB23 NEOPIXEL=PA15 "
        "LIGHT=PB04 ACCELEROMETER_INTERRUPT=PB14 SPEAKER=PA02 SPEAKER_ENABLE=PA27 BUTTON_LATCH=PB00 "
        "BUTTON_OUT=PB30 BUTTON_CLOCK=PB31 TFT_LITE=PA01 TFT_MOSI=PB15 TFT_SCK=PB13 TFT_RST=PA00 "
        "TFT_DC=PB05 TFT_CS=" + display_select + " " + own_pins,
        taken="PA01 PB15 PB13 PA00 PB05 " + display_select,
        buttons=pad + " 1 0 2 3",
        speaker="SPEAKER SPEAKER_ENABLE",
        lights="NEOPIXEL",
        battery="A6",
        divider=2,
        backlight="PA01",
    )


_SWITCHES = "SW_UP SW_DOWN SW_LEFT SW_RIGHT SW_A SW_B SW_X SW_Y"

BOARDS = {
    "pybadge": _adafruit("Adafruit Pybadge", "", "PB07", "6 5 7 4"),
    "pygamer": _adafruit(
        "Adafruit PyGamer",
        "SD_CS=PA14 JOYSTICK_X=PB07 JOYSTICK_Y=PB06",
        "PB12",
        "-JOYSTICK_Y +JOYSTICK_Y -JOYSTICK_X +JOYSTICK_X",
    ),
    "pimoroni_picosystem": Board(
        "Pimoroni PicoSystem",
        RP2040,
        (240, 240),
        "TX=GPIO0 GP0=GPIO0 RX=GPIO1 GP1=GPIO1 VBUS_DETECT=GPIO2 LCD_RESET=GPIO4 LCD_CS=GPIO5 LCD_SCLK=GPIO6 "
        "LCD_MOSI=GPIO7 LCD_VSYNC=GPIO8 LCD_DC=GPIO9 AUDIO=GPIO11 BACKLIGHT=GPIO12 LED_G=GPIO13 LED_R=GPIO14 "
        "LED_B=GPIO15 SW_Y=GPIO16 SW_X=GPIO17 SW_A=GPIO18 SW_B=GPIO19 SW_DOWN=GPIO20 SW_RIGHT=GPIO21 "
        "SW_LEFT=GPIO22 SW_UP=GPIO23 CHARGE_STAT=GPIO24 BAT_SENSE=GPIO26",
        taken="GPIO4 GPIO5 GPIO6 GPIO7 GPIO9 GPIO12",
        buttons=_SWITCHES,
        speaker="AUDIO",
        lights="LED_R LED_G LED_B",
        battery="BAT_SENSE",
        divider=3,
        backlight="GPIO12",
    ),
    "pajenicko_picopad": Board(
        "Pajenicko PicoPad",
        RP2040,
        (320, 240),
        _numbered(range(23), range(26, 29))
        + "D0=GPIO26 D1=GPIO14 D2=GPIO1 D3=GPIO0 D4=GPIO27 D5=GPIO28 A0=GPIO26 A1=GPIO27 A2=GPIO28 "
        "LCD_RESET=GPIO20 LCD_CS=GPIO21 LCD_SCLK=GPIO18 LCD_MOSI=GPIO19 LCD_DC=GPIO17 LCD_BL=GPIO16 "
        "AUDIO=GPIO15 LED=GPIO22 SW_X=GPIO9 SW_Y=GPIO8 SW_A=GPIO7 SW_B=GPIO6 SW_DOWN=GPIO5 SW_RIGHT=GPIO2 "
        "SW_LEFT=GPIO3 SW_UP=GPIO4 SD_CS=GPIO13 SD_SCK=GPIO10 SD_MOSI=GPIO11 SD_MISO=GPIO12 BAT_SENSE=GPIO29 "
        "TX=GPIO0 RX=GPIO1 SDA=GPIO0 SCL=GPIO1 SDA_ALT=GPIO14 SCL_ALT=GPIO27 SMPS_MODE=CYW1 VBUS_SENSE=CYW2",
        taken="GPIO16 GPIO17 GPIO18 GPIO19 GPIO20 GPIO21",
        buttons=_SWITCHES,
        speaker="AUDIO",
        lights="GP22",
        battery="BAT_SENSE",
        divider=3,
        backlight="GPIO16",
    ),
    "hack_club_sprig": Board(
        "Hack Club Sprig",
        RP2040,
        (160, 128),
        _numbered(range(29))
        + "SMPS_MODE=GPIO23 VBUS_SENSE=GPIO24 LED=GPIO25 GP26_A0=GPIO26 A0=GPIO26 GP27_A1=GPIO27 A1=GPIO27 "
        "GP28_A2=GPIO28 A2=GPIO28 A3=GPIO29 VOLTAGE_MONITOR=GPIO29 BLUE_LED=GPIO4 BUTTON_W=GPIO5 "
        "BUTTON_A=GPIO6 BUTTON_S=GPIO7 BUTTON_D=GPIO8 AUDIO_DIN=GPIO9 AUDIO_BCLK=GPIO10 AUDIO_LRCLK=GPIO11 "
        "BUTTON_I=GPIO12 BUTTON_J=GPIO13 BUTTON_K=GPIO14 BUTTON_L=GPIO15 SCK=GPIO18 MOSI=GPIO19 MISO=GPIO16 "
        "CARD_CS=GPIO21 WHITE_LED=GPIO28",
        taken="GPIO16 GPIO17 GPIO18 GPIO19 GPIO20 GPIO22 GPIO26",
        buttons="BUTTON_W BUTTON_S BUTTON_A BUTTON_D BUTTON_L BUTTON_K BUTTON_I BUTTON_J",
        speaker="AUDIO_BCLK AUDIO_LRCLK AUDIO_DIN",
        lights="WHITE_LED BLUE_LED",
        battery="VOLTAGE_MONITOR",
        divider=3,
        backlight="GPIO17",
    ),
}
