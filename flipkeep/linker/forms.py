"""The forms that names are shortened to. First come words that the firmware has anyway, which cost no heap.

A board that lacks one of these only pays for it, as for any other name.
"""

import itertools
import string

#: Built-ins, modules, functions of modules, and the names of arguments. No object of the firmware's that a
#: game meets has an attribute of these names, so a wrong object still raises AttributeError.
_NUMBERED = """
    abs all any bool builtins bytecode callable chr classmethod dict dir divmod end eval exec getattr globals
    hash id issubclass iter key list little locals map next object ord pow print repr round sep set sorted
    staticmethod str sum tuple zip bytearray bytes hasattr int isinstance len self setattr type
"""
_IN_FIRMWARE = """
    Q a b c e i n r L8 cs dx dy gc io os ox oy pi px py rb re rx tb tx x1 x2 xs y1 y2 ys ABS BGR EIO I2C LFO
    MAX MID MIN ODD Pin RTC SPI SUM ack big bin bpp cos cts doc exp i2c log max min oct pid pin row rtc rts
    scl sda sin spi sub sys tan vid EVEN Edge FALL FONT Keys LERP MISO MOSI Math Note OPEN Pull READ RISE Task
    UART UUID acos argv asin atan base bend bits blit bond ceil coro ctrl data dump exit fabs file fmod font
    help json load loop math miso mkfs modf mono mosi path pins rssi scan seed size sqrt stat sync time uart
    usys uuid zlib Alarm DECAY EBADF EPERM EROFS Event Flash Glyph Group MOUSE Mixer NOTCH WRITE alarm angle
    atan2 board busio chain chdir clock color crc32 deque dumps event float floor frexp input ipoll isinf
    isnan latch ldexp limit loads mkdir mount phase pin_a pin_b ports probe pwmio rmdir sleep slice smbus
    stdin tempo trunc usage utime voice ATTACK BGR555 BGR565 Biquad Bitmap Circle Device EACCES EAGAIN EEXIST
    EINVAL EISDIR ENODEV ENOENT ENOMEM ENOSPC NOTIFY Normal POLLIN PUBLIC PWMOut Parity PortIn SDCard Serial
    VfsFat atexit buffer choice codeop column enable filter fontio getcwd getenv groups header in_end keypad
    length locale mktime modify module notify offset paired parity ph_key random reload remote rename report
    sample search signed source stderr stdout stream struct symbol tm_min tm_mon tm_sec umount unlink unlock
    uuid16 ADD_DIV ADD_SUB Adapter Address Counter DIV_ADD ENOBUFS ExtType MUL_DIV OneWire POLLERR POLLHUP
    POLLOUT PRODUCT Palette Polygon PortOut PulseIn RELEASE RunMode Runtime SUSTAIN Service TouchIn adapter
    address closure collect command compile complex countio default degrees delattr devices disable divisor
    getpass hexlify is_read listdir maxsize modules msgpack newline out_end panning product pulseio radians
    randint remount service shift_x shift_y spi_bus statvfs storage synthio tm_hour tm_mday tm_wday tm_yday
    tm_year touchio trailer uniform urandom usb_cdc usb_hid uuid128 version writeto AnalogIn Atkinson EALREADY
    ENOTCONN Envelope FourWire INDICATE KEYBOARD LOW_PASS PinAlarm PixelBuf PixelMap PulseOut Terminal
    TileGrid WaveFile analogio baudrate binascii busy_pin calcsize category colstart copysign cur_task
    data_pin datetime delay_us encoding envelope ext_hook extended factor_1 factor_2 fourwire function
    getmount ilistdir in_start indicate interval isfinite iterable iterator keepends mem_free pixelbuf
    platform polarity prefixes property read_bit register reversed rotaryio rotozoom row_pins rowstart
    run_mode sdcardio set_cccd spectra6 tm_isdst try_lock tx_power usb_midi use_list vectorio waveform
    AnalogOut Attribute BAND_PASS BROADCAST BlendMode ByteArray Direction DriveMode ETIMEDOUT HIGH_PASS
    I2CDevice I2CTarget KeyMatrix LOW_SHELF MidiTrack NO_ACCESS Processor RawSample Rectangle RunReason
    SPIDevice ScanEntry TaskQueue TimeAlarm addresses algorithm amplitude anonymous arrayblit audiocore
    bit_clock bit_depth bitbangio blendmode buffering byteorder clock_pin codepoint configure connected
    coroutine dict_view digitalio displayio draw_line enumerate errorcode from_file frozenset generator
    getlocale grayscale i2ctarget in_buffer isenabled localtime match_all mem_alloc monotonic note_info
    onewireio operation out_start pack_into rainbowio ram_width randrange raw_value read_perm report_id
    retrigger ring_bend rs485_dir secondary set_names stop_scan threshold traceback unhexlify write_bit
    BlockInput BusDisplay ColorSpace Colorspace Connection Descriptor EADDRINUSE ECONNRESET EOPNOTSUPP
    EventQueue FilterMode HIGH_SHELF MixerVoice PEAKING_EQ Status_Bar TouchAlarm a2b_base64 alphablend
    audiobusio audiomixer auto_write b2a_base64 busy_state colorspace colorwheel decay_time decompress
    dest_clip0 dest_clip1 disconnect epoch_time filesystem i2c_device idle_state in_waiting is_restart
    main_clock max_events max_length memoryview midi_to_hz mount_path namedtuple out_buffer oversample
    properties ram_height readblocks report_ids separators signedness skip_index spi_device start_scan
    status_bar stop_voice supervisor terminalio tile_index unregister usage_page voct_to_hz wake_alarm
    write_perm BuiltinFont ResetReason bitmaptools boot_device chip_select collections color_count color_depth
    column_pins dest_bitmap display_bus draw_circle fill_region getrandbits half_duplex scroll_area
    unpack_from value_count word_select write_value DigitalInOut OnDiskBitmap bound_method default_tile
    draw_polygon element_size left_channel manufacturer refresh_time reverse_rows rs485_invert source_clip0
    source_clip1 backlight_pin boundary_fill init_sequence palette_index right_channel single_buffer
    source_bitmap start_up_time stop_sequence ColorConverter implementation print_exception
"""
#: Attributes of the firmware's objects. They serve where the object is known to be one of ours.
_NUMBERED_ON_ITS_OBJECTS = """
    endswith extend find format from_bytes insert isalpha isdigit islower isspace isupper lower lstrip popitem
    replace reverse rfind rindex rsplit rstrip setdefault sort split startswith strip to_bytes update upper
    args
"""
_ON_ITS_OBJECTS = """
    UP UF2 bus cpu hex uid DOWN NONE USER cast feed imag pull real INPUT PDMIn RAISE RESET dirty errno flush
    shape uname union FileIO NORMAL OUTPUT RGB555 RGB565 RGB888 center decode dither encode flip_x flip_y
    getter maxlen paused radius resume BytesIO NO_HEAP STARTUP UNKNOWN console convert deleter discard fromhex
    indices machine playing popleft sysname timeout voltage BROWNOUT POWER_ON SOFTWARE StringIO WATCHDOG
    contains filename fill_row fromkeys getvalue issubset location nodename readonly strerror watchdog
    partition difference isdisjoint issuperset rpartition splitlines intersection
"""
_LETTERS = (
    "".join(each) for size in (1, 2, 3) for each in itertools.product(string.ascii_letters, repeat=size)
)

# A compiled file gives some names by number and spells out the rest, so those come first, and then the short.
FREE = (_NUMBERED + _IN_FIRMWARE).split()
FREE_ON_OUR_OBJECTS = (_NUMBERED_ON_ITS_OBJECTS + _NUMBERED).split()
FREE_ON_OUR_OBJECTS += sorted((_ON_ITS_OBJECTS + _IN_FIRMWARE).split(), key=len)
INVENTED = [form for form in itertools.islice(_LETTERS, 4000) if form not in FREE]
