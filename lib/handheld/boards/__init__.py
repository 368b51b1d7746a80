"""One profile for each board, named by its `board.board_id`. docs/boards.md says how to write one.

Each part imports its own driver, so a missing module costs only that part.
"""
