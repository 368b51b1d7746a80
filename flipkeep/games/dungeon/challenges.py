"""What `flipkeep challenges` says of a puzzle."""

from engine.games.dungeon.assets.challenges import opened
from flipkeep.records.shape import Object
from packer.challenges import Challenge

__all__ = ["HEADING", "goal", "opened", "remark"]

HEADING = "Dungeon Flip: puzzles"


def remark(puzzle: Challenge) -> str:
    return " Heroic." if puzzle.options[0] else ""


def goal(puzzle: Challenge) -> Object:
    return {"par": puzzle.goal[0]}
