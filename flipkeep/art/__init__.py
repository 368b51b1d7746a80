"""The released path of `packer.art`."""

import sys

from packer.art import SHEETS, ArtError, pack_folder, packed_files, paint, pixels, source, tile_names

__all__ = ["SHEETS", "ArtError", "pack_folder", "packed_files", "paint", "pixels", "source", "tile_names"]

sys.modules.update({f"{__name__}.paint": paint, f"{__name__}.pixels": pixels, f"{__name__}.source": source})
