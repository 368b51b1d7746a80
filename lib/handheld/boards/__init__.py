"""One profile for each board, named by its `board.board_id`. docs/boards.md says how to write one.

A profile has `NVM_APPENDS` and `buttons()`, and whichever of `speaker()`, `lights()` and `battery()`
the board can offer. Those three import their own drivers, so a missing module costs only that part.
"""
