"""The two ways in which a record can be wrong."""

from flipkeep.errors import Refusal


class NoRecord(Refusal):
    """The file cannot be read, or does not have the shape of a record."""

    def __init__(self, message: str) -> None:
        super().__init__(message, 2)


class IllegalMove(Refusal):
    """The record's move `number`, counted from 1, breaks the rules."""

    def __init__(self, number: int, reason: str) -> None:
        super().__init__(f"move {number} is illegal: {reason}", 1)
        self.number = number
        self.reason = reason

    def result(self) -> dict[str, int | str]:
        return {"illegal_move": self.number, "reason": self.reason}
