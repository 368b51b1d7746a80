"""What each figure may be at most. One that is missed is reported, never loosened."""

BUDGETS = {
    "screen_change_ms": 400,
    "late_percent": 10,
    "cursor_step_ms": 33,
    "load_ms": 1_000,
    "hint_ms": 600,
    "held_note_ms": 67,
    "play_bytes": 0,
    "growth_bytes": 0,
    "heap_bytes": 102_400,
    "largest_block_bytes": 4_608,
    "drive_bytes": 400 * 1024,
    "stack_bytes": 1_536,
    "idle_frame_tiles": 0,
    "idle_frame_passes": 50,
    "worst_frame_passes": 1_500,
    "screen_change_passes": 10_000,
    "think_passes": 100_000,
    "cursor_step_percent": 15,
}
#: What these must be at least.
FLOORS = {
    "times_faster_than_usual": 5,
    "times_faster_than_blinka": 10,
    "window_fps": 30,
}


def allowance(board: str) -> float:
    """A PicoPad has a third more pixels than a PicoSystem, and gets a third more time."""
    return 4 / 3 if board == "pajenicko_picopad" else 1


def budget(key: str, board: str) -> float:
    return BUDGETS[key] * (allowance(board) if key.endswith("_ms") else 1)
