"""What each thing that is counted costs an RP2040 and a SAMD51. `python -m bench.fitting` prints these."""

from sim.firmware._boards import RP2040, SAMD51

CHIPS = (RP2040, SAMD51)
MICROSECONDS = {
    # Once a refresh.
    "refreshes": (317, 0),
    "layers": (2.92, 1.48),  # each is asked for its dirty areas
    # Sending.
    "areas": (105, 19.7),
    "strips": (48.5, 26.8),
    "wire_us": (1.29, 1.13),
    # Looking for the layers that reach a strip.
    "group_checks": (2.3, 1.66),
    "hidden_checks": (1.76, 0.905),
    "visible_checks": (2.25, 1.34),
    # A tile grid that reaches a strip, its rows there, and its pixels. A masked pixel is already filled.
    "grid_entries": (3.3, 2.83),
    "grid_rows": (0.523, 0),
    "grid_masked": (0.433, 0.558),
    "grid_clear": (4.35, 2.54),
    "grid_opaque": (4.7, 3.12),
    # The same for a rectangle.
    "shape_entries": (1.5, 1.49),
    "shape_masked": (0.445, 0.506),
    "shape_filled": (2.22, 2.07),
    # `bitmaptools.readinto`, with a seek before it.
    "reads": (137, 70.2),
    "read_rows": (3.03, 3.1),
    "read_pixels": (1.3, 0.954),
    # `bitmaptools.blit`.
    "blit_pixels": (1.7, 1.59),
    # The same for `picogame`, which sends one strip while it draws the next.
    "native_refreshes": (0, 0),
    "native_items": (11.3, 0),
    "native_areas": (717, 230),
    "native_wire_us": (1.27, 1.41),
    "native_tile_pixels": (0, 0.22),
    # Saving. The emulators assume the flash's timings.
    "nvm_writes": (960, 0),
    "nvm_erases": (63400, 94700),
    "drive_erases": (47300, 51700),
    # The Python, as bench/worker.mjs counts it. `calls` are of the interpreter's own C functions.
    "calls": (0.464, 0.343),
    "calls_in_menus": (0.701, 0.489),  # and in loads
    "native_calls_in_loads": (0.876, 0.544),
    "calls_that_draw": (0.552, 0.377),
    "opens": (18400, 8330),
    "imports": (24400, 24300),
    "imported_bytes": (1.53, 3.18),
}
