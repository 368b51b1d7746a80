"""The forms that names are shortened to. First come words that the firmware has anyway, which cost no heap.

A board that lacks one of these only pays for it, as for any other name.
"""

import itertools
import string

#: Built-ins, modules, functions of modules, and the names of arguments. No object of the firmware's that a
#: game meets has an attribute of these names, so a wrong object still raises AttributeError.
_IN_FIRMWARE = """
    abs all any bool builtins bytecode callable chr classmethod dict dir divmod end eval exec getattr globals
    hash id issubclass iter key list little locals map next object ord pow print repr round sep set sorted
    staticmethod str sum tuple zip bytearray bytes hasattr int isinstance len self setattr type bin oct max
    min filter float slice compile complex delattr enumerate frozenset help input memoryview property reversed
    big bound_method closure function generator iterator module dict_view acos asin atan atan2 ceil copysign
    cos degrees e exp fabs floor fmod frexp isfinite isinf isnan ldexp log modf pi radians sin sqrt tan trunc
    math a2b_base64 b2a_base64 crc32 hexlify unhexlify binascii calcsize pack_into unpack_from struct dump
    dumps load loads json separators choice getrandbits randint random randrange seed uniform chdir getcwd
    getenv ilistdir listdir mkdir mkfs rename rmdir stat statvfs sync umount unlink utime os argv byteorder
    exit implementation maxsize modules path platform stderr stdin stdout sys version collect disable enable
    isenabled mem_alloc mem_free threshold gc localtime mktime sleep time collections deque namedtuple
    errorcode io re traceback print_exception base buffer buffering default doc encoding file iterable
    keepends length newline offset signed source a b c n r rb tb limit chain analogio audiocore bitmaptools
    board busio digitalio displayio fontio fourwire keypad pulseio pwmio rotaryio storage supervisor
    terminalio usb_cdc usb_hid usb_midi vectorio zlib getmount remount urandom x1 x2 y1 y2 xs ys ox oy px py
    cs rx tx scl sda miso mosi cts rts angle blit rotozoom alphablend arrayblit draw_line draw_circle
    draw_polygon fill_region boundary_fill colstart rowstart row_pins column_pins pins interval latch clock
    command polarity phase parity bits factor_1 factor_2 Bitmap Circle ColorConverter Colorspace Group
    OnDiskBitmap Palette Polygon Rectangle TileGrid Keys KeyMatrix EventQueue I2C SPI UART Pin PWMOut AnalogIn
    DigitalInOut Direction DriveMode Pull i dx dy pid pin row vid data font loop mono size color event column
    in_end reload report sample address devices out_end product shift_x shift_y spi_bus busy_pin data_pin
    delay_us extended in_start run_mode algorithm bit_clock bit_depth blendmode clock_pin codepoint grayscale
    in_buffer out_start ram_width report_id rs485_dir busy_state colorspace dest_clip0 dest_clip1 filesystem
    idle_state main_clock max_events mount_path out_buffer oversample ram_height report_ids skip_index
    status_bar tile_index boot_device chip_select color_count color_depth dest_bitmap display_bus half_duplex
    scroll_area value_count word_select write_value default_tile element_size left_channel manufacturer
    refresh_time reverse_rows rs485_invert source_clip0 source_clip1 backlight_pin init_sequence palette_index
    right_channel single_buffer source_bitmap start_up_time stop_sequence Event Glyph Device Serial VfsFat
    PulseIn RunMode Runtime FourWire PulseOut Terminal WaveFile AnalogOut BlendMode ByteArray Processor
    RawSample RunReason BusDisplay BuiltinFont ResetReason Q L8 ABS BGR EIO LFO MAX MID MIN ODD RTC SUM ack
    bpp i2c rtc spi sub EVEN Edge FALL FONT LERP MISO MOSI Math Note OPEN READ RISE Task UUID bend bond coro
    ctrl rssi scan uart usys uuid Alarm DECAY EBADF EPERM EROFS Flash MOUSE Mixer NOTCH WRITE alarm ipoll
    mount pin_a pin_b ports probe smbus tempo usage voice ATTACK BGR555 BGR565 Biquad EACCES EAGAIN EEXIST
    EINVAL EISDIR ENODEV ENOENT ENOMEM ENOSPC NOTIFY Normal POLLIN PUBLIC Parity PortIn SDCard atexit codeop
    groups header locale modify notify paired ph_key remote search stream symbol tm_min tm_mon tm_sec unlock
    uuid16 ADD_DIV ADD_SUB Adapter Address Counter DIV_ADD ENOBUFS ExtType MUL_DIV OneWire POLLERR POLLHUP
    POLLOUT PRODUCT PortOut RELEASE SUSTAIN Service TouchIn adapter countio divisor getpass is_read msgpack
    panning service synthio tm_hour tm_mday tm_wday tm_yday tm_year touchio trailer uuid128 writeto Atkinson
    EALREADY ENOTCONN Envelope INDICATE KEYBOARD LOW_PASS PinAlarm PixelBuf PixelMap baudrate category
    cur_task datetime envelope ext_hook indicate pixelbuf prefixes read_bit register sdcardio set_cccd
    spectra6 tm_isdst try_lock tx_power use_list waveform Attribute BAND_PASS BROADCAST ETIMEDOUT HIGH_PASS
    I2CDevice I2CTarget LOW_SHELF MidiTrack NO_ACCESS SPIDevice ScanEntry TaskQueue TimeAlarm addresses
    amplitude anonymous bitbangio configure connected coroutine from_file getlocale i2ctarget match_all
    monotonic note_info onewireio operation rainbowio raw_value read_perm retrigger ring_bend secondary
    set_names stop_scan write_bit BlockInput ColorSpace Connection Descriptor EADDRINUSE ECONNRESET EOPNOTSUPP
    FilterMode HIGH_SHELF MixerVoice PEAKING_EQ Status_Bar TouchAlarm audiobusio audiomixer auto_write
    colorwheel decay_time decompress disconnect epoch_time i2c_device in_waiting is_restart max_length
    midi_to_hz properties readblocks signedness spi_device start_scan stop_voice unregister usage_page
    voct_to_hz wake_alarm write_perm
"""
#: Attributes of the firmware's objects. They serve where the object is known to be one of ours.
_ON_ITS_OBJECTS = """
    endswith extend find format from_bytes insert isalpha isdigit islower isspace isupper lower lstrip popitem
    replace reverse rfind rindex rsplit rstrip setdefault sort split startswith strip to_bytes update upper
    center decode difference discard encode fromkeys intersection isdisjoint issubset issuperset partition
    rpartition splitlines union UP UF2 bus cpu hex uid DOWN NONE USER args cast feed imag pull real INPUT
    PDMIn RAISE RESET dirty errno flush shape uname FileIO NORMAL OUTPUT RGB555 RGB565 RGB888 dither flip_x
    flip_y getter maxlen paused radius resume BytesIO NO_HEAP STARTUP UNKNOWN console convert deleter fromhex
    indices machine playing popleft sysname timeout voltage BROWNOUT POWER_ON SOFTWARE StringIO WATCHDOG
    contains filename fill_row getvalue location nodename readonly strerror watchdog
"""
_LETTERS = (
    "".join(each) for size in (1, 2, 3) for each in itertools.product(string.ascii_letters, repeat=size)
)

FREE = _IN_FIRMWARE.split()
FREE_ON_OUR_OBJECTS = _ON_ITS_OBJECTS.split()
INVENTED = [form for form in itertools.islice(_LETTERS, 4000) if form not in FREE]
