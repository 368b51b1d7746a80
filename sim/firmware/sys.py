"""The interpreter, as a board describes it. The machine's importer keeps `modules` and follows `path`."""

from collections import namedtuple as _namedtuple

from ._chip import chip as _chip

_Implementation = _namedtuple("_Implementation", ("name", "version"))

implementation = _Implementation("circuitpython", _chip.version + ("",))
platform = "MicroChip SAMD51" if _chip.samd else "RP2040"
byteorder = "little"
maxsize = 2**31 - 1
modules: "dict[str, object]" = {}
path = ["", "/", ".frozen", "/lib"]
