"""What each figure may be at most. One that is missed is reported, never loosened."""

BUDGETS = {
    "play_bytes": 0,
    "growth_bytes": 0,
    "heap_bytes": 98_304,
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
