"""The challenges' map, briefings and scenes."""
