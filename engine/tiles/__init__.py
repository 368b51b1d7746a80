"""The packer adds a module here for each sheet, which names its tiles (assets/README.md)."""
