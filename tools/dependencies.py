"""Gives the package builder Flipkeep's dependencies, with the compiler only where there is one to install.

`mpy-cross` comes only as wheels, and no environment marker can tell Alpine's Linux from Debian's. So
an install from source asks this Python which wheels it takes.
"""

from collections.abc import Iterable
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.tags import sys_tags


def dependencies(config: dict[str, Any], platforms: Iterable[str]) -> list[str]:
    has_compiler = not set(config["compiler-platforms"]).isdisjoint(platforms)
    return [*config["always"], *([config["compiler"]] if has_compiler else [])]


class Dependencies(MetadataHookInterface):  # type: ignore[misc, unused-ignore]
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["dependencies"] = dependencies(self.config, (tag.platform for tag in sys_tags()))
