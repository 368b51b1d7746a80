"""What each thing that is counted costs an RP2040 and a SAMD51. `python -m bench.fitting` prints these."""

from sim.firmware._boards import RP2040, SAMD51

CHIPS = (RP2040, SAMD51)
MICROSECONDS = {
    # Once a refresh.
    "refreshes": (273, 0),
    "layers": (3.65, 1.38),  # each is asked for its dirty areas
    # Sending.
    "areas": (116, 45.5),
    "strips": (48.3, 100),
    "wire_us": (1.29, 0.436),
    # Looking for the layers that reach a strip.
    "group_checks": (2.31, 1.67),
    "hidden_checks": (1.75, 0.906),
    "visible_checks": (2.3, 1.32),
    # A tile grid that reaches a strip, its rows there, and its pixels. A masked pixel is already filled.
    "grid_entries": (3.15, 2.66),
    "grid_rows": (0.622, 0),
    "grid_masked": (0.453, 0.629),
    "grid_clear": (4.31, 2.6),
    "grid_opaque": (4.66, 3.12),
    # The same for a rectangle.
    "shape_entries": (1.43, 1.48),
    "shape_masked": (0.338, 0.398),
    "shape_filled": (2.24, 2.11),
    # `bitmaptools.readinto`, with a seek before it.
    "reads": (138, 66.9),
    "read_rows": (3.06, 3.14),
    "read_pixels": (1.28, 0.956),
    # `bitmaptools.blit`.
    "blit_pixels": (1.94, 1.78),
    # The same for `picogame`, which sends one strip while it draws the next.
    "native_refreshes": (0, 0),
    "native_items": (10.5, 0),
    "native_areas": (605, 230),
    "native_wire_us": (1.31, 1.41),
    "native_tile_pixels": (0.0297, 0.22),
    # Saving. The emulators assume the flash's timings.
    "nvm_writes": (964, 0),
    "nvm_erases": (63400, 66500),
    "drive_erases": (47900, 51200),
    # The Python, as bench/worker.mjs counts it. `calls` are of the interpreter's own C functions.
    "calls": (0.454, 0.343),
    "calls_in_menus": (0.569, 0.419),
    "calls_in_loads": (0.741, 0.507),
    "collections": (16800, 18700),  # besides the one after each import
    "calls_that_draw": (0.55, 0.37),
    "opens": (0, 0),
    "imports": (23300, 25800),
    "imported_bytes": (0, 0),
}
