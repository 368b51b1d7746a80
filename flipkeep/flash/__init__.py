"""Puts a build onto a board's drive, and takes it off again, without losing anything of the owner's.

`discovery` finds the drive, `plan` compares its `contents` with the build and lists `steps`, `checks` refuses
what cannot succeed, and only then do the steps run. Nothing before that writes.
"""
