"""Flip Pick Towers' tools. Run each as `python -m tools.towers.NAME`."""
