"""The forms that names are shortened to. First come words that the firmware has anyway, which cost no heap.

A board that lacks one of these only pays for it, as for any other name.
"""

import itertools
import string

#: Built-ins, modules, functions of modules, and the names of arguments. No object of the firmware's that a
#: game meets has an attribute of these names, so a wrong object still raises AttributeError.
_IN_FIRMWARE = """
    abs all any bool builtins bytecode callable chr classmethod dict dir divmod end eval exec getattr globals
    hash id issubclass iter key list little locals map next object ord pow print repr round sep
    set sorted staticmethod str sum tuple zip bytearray bytes hasattr int isinstance len self setattr type
    bin oct max min filter float slice compile complex delattr enumerate frozenset help input memoryview
    property reversed big bound_method closure function generator iterator module dict_view
    acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite isinf isnan ldexp log
    modf pi radians sin sqrt tan trunc math
    a2b_base64 b2a_base64 crc32 hexlify unhexlify binascii calcsize pack_into unpack_from struct
    dump dumps load loads json separators choice getrandbits randint random randrange seed uniform
    chdir getcwd getenv ilistdir listdir mkdir mkfs rename rmdir stat statvfs sync umount unlink utime os
    argv byteorder exit implementation maxsize modules path platform stderr stdin stdout sys version
    collect disable enable isenabled mem_alloc mem_free threshold gc localtime mktime sleep time
    collections deque namedtuple errorcode io re traceback print_exception
    base buffer buffering default dest doc encoding file iterable keepends length newline offset signed source
    a b c g n r rb wb tb limit chain
    aesio analogio audiocore bitmaptools board busio digitalio displayio fontio fourwire keypad pulseio pwmio
    rotaryio storage supervisor terminalio usb_cdc usb_hid usb_midi vectorio zlib getmount remount urandom
    x1 x2 y1 y2 xs ys ox oy px py cs rx tx scl sda miso mosi cts rts angle blit rotozoom alphablend
    arrayblit draw_line draw_circle draw_polygon fill_region boundary_fill colstart rowstart row_pins
    column_pins pins interval latch clock command polarity phase parity bits factor_1 factor_2 mask
    Bitmap Circle ColorConverter Colorspace Group OnDiskBitmap Palette Polygon Rectangle TileGrid
    Keys KeyMatrix EventQueue I2C SPI UART Pin PWMOut AnalogIn DigitalInOut Direction DriveMode Pull
    i dx dy pid pin row vid data font loop mono size color delay event column in_end reload report sample
    address devices i2c_bus out_end product shift_x shift_y spi_bus busy_pin data_pin delay_us extended
    in_start run_mode algorithm bit_clock bit_depth blendmode clock_pin codepoint grayscale in_buffer
    out_start ram_width report_id rs485_dir busy_state colorspace dest_clip0 dest_clip1 filesystem
    idle_state main_clock max_events mount_path out_buffer oversample ram_height report_ids skip_index
    status_bar tile_index boot_device chip_select color_count color_depth dest_bitmap display_bus
    half_duplex scroll_area value_count word_select write_value default_tile element_size left_channel
    manufacturer refresh_time reverse_rows rs485_invert source_clip0 source_clip1 backlight_pin
    init_sequence palette_index right_channel single_buffer source_bitmap start_up_time stop_sequence
    Event Glyph Device Serial VfsFat PulseIn RunMode Runtime FourWire PulseOut Terminal WaveFile AnalogOut
    BlendMode ByteArray Processor RawSample RunReason BusDisplay BuiltinFont ResetReason
"""
#: Methods of the built-in types. They serve where the object is known to be one of ours.
_METHODS = """
    endswith extend find format from_bytes insert isalpha isdigit islower isspace isupper lower lstrip popitem
    replace reverse rfind rindex rsplit rstrip setdefault sort split startswith strip to_bytes update upper
    center decode difference discard encode fromkeys intersection isdisjoint issubset issuperset partition
    rpartition splitlines union
"""
_LETTERS = (
    "".join(each) for size in (1, 2, 3) for each in itertools.product(string.ascii_letters, repeat=size)
)

FREE = _IN_FIRMWARE.split()
FREE_ON_OUR_OBJECTS = _METHODS.split()
INVENTED = [form for form in itertools.islice(_LETTERS, 4000) if form not in FREE]
