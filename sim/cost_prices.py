"""What each thing that is counted costs an RP2040 and a SAMD51. `python -m bench.fitting` prints these."""

from sim.firmware._boards import RP2040, SAMD51

CHIPS = (RP2040, SAMD51)
MICROSECONDS = {
    # Once a refresh.
    "refreshes": (318, 7.71),
    "layers": (3.01, 1.63),  # each is asked for its dirty areas
    # Sending.
    "areas": (117, 29.5),
    "strips": (46, 58.1),
    "wire_us": (1.3, 0.843),
    # Looking for the layers that reach a strip.
    "group_checks": (2.33, 1.63),
    "hidden_checks": (1.77, 0.881),
    "visible_checks": (2.33, 1.28),
    # A tile grid that reaches a strip, its rows there, and its pixels. A masked pixel is already filled.
    "grid_entries": (3.14, 2.75),
    "grid_rows": (0.684, 0),
    "grid_masked": (0.474, 0.59),
    "grid_clear": (4.23, 2.49),
    "grid_opaque": (4.63, 3.13),
    # The same for a rectangle.
    "shape_entries": (1.39, 1.58),
    "shape_masked": (0.332, 0.503),
    "shape_filled": (2.24, 2.06),
    # `bitmaptools.readinto`, with a seek before it.
    "reads": (139, 68.5),
    "read_rows": (3.04, 3.12),
    "read_pixels": (1.29, 0.956),
    # `bitmaptools.blit`.
    "blit_pixels": (1.82, 1.17),
    # The same for `picogame`, which sends one strip while it draws the next.
    "native_refreshes": (0, 111),
    "native_items": (5.78, 0),
    "native_areas": (347, 0),
    "native_wire_us": (0, 0.0839),
    "native_tile_pixels": (0.316, 0.813),
    # Saving. The emulators assume the flash's timings.
    "nvm_writes": (959, 0),
    "nvm_erases": (63400, 73000),
    "drive_erases": (48100, 51800),
    # The Python, as bench/worker.mjs counts it. `calls` are of the interpreter's own C functions.
    "calls": (0.471, 0.345),
    "calls_in_menus": (0.773, 0.492),  # and in loads
    "native_calls_in_loads": (0.773, 0.492),
    "calls_that_draw": (0.588, 0.388),
    "opens": (11300, 20200),
    "imports": (20700, 23200),
    "imported_bytes": (4.35, 3.12),
}
