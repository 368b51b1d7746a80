"""Failures that a person can mend."""

from packer.errors import Refusal

__all__ = ["Refusal"]
