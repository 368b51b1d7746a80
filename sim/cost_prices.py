"""What each thing that is counted costs an RP2040 and a SAMD51. `python -m bench.fitting` prints these."""

from sim.firmware._boards import RP2040, SAMD51

CHIPS = (RP2040, SAMD51)
MICROSECONDS = {
    # Once a refresh.
    "refreshes": (321, 9.89),
    "layers": (3.21, 2.37),  # each is asked for its dirty areas
    # Sending.
    "areas": (118, 11.2),
    "strips": (46.2, 37),
    "wire_us": (1.3, 1.03),
    # Looking for the layers that reach a strip.
    "group_checks": (2.34, 1.66),
    "hidden_checks": (1.77, 0.905),
    "visible_checks": (2.32, 1.32),
    # A tile grid that reaches a strip, its rows there, and its pixels. A masked pixel is already filled.
    "grid_entries": (3.16, 2.32),
    "grid_rows": (0.687, 0.356),
    "grid_masked": (0.477, 0.588),
    "grid_clear": (4.28, 2.65),
    "grid_opaque": (4.61, 3.1),
    # The same for a rectangle.
    "shape_entries": (1.44, 1.45),
    "shape_masked": (0.289, 0.332),
    "shape_filled": (2.25, 2.14),
    # `bitmaptools.readinto`, with a seek before it.
    "reads": (135, 63.7),
    "read_rows": (3.05, 3.16),
    "read_pixels": (1.29, 0.956),
    # `bitmaptools.blit`. It was timed by itself, and is not part of the fit.
    "blit_pixels": (1.27, 1.27),
    # The same for `picogame`, whose stand-in says what these count.
    "native_refreshes": (100, 100),
    "native_items": (2, 2),
    "native_areas": (100, 100),
    "native_wire_us": (1.2, 1.2),
    "native_strips": (10, 10),
    "native_item_checks": (0.5, 0.5),
    "native_tiles": (1, 1),
    "native_tile_pixels": (0.05, 0.05),
    # Saving. The emulators assume the timings of the flash.
    "nvm_writes": (1000, 1000),
    "nvm_erases": (54000, 54000),
    "drive_erases": (65000, 65000),
    # The Python, as bench/worker.mjs counts it. `calls` are of the interpreter's own C functions.
    "frames": (221, 221),
    "calls": (0.664, 0.5),
    "opens": (5820, 5000),
    "imports": (10600, 8000),
    "imported_bytes": (1.13, 1),
    "collections": (0, 0),
}
