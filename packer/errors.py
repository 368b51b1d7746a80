"""Failures that a person can mend. The simulator and the command raise them too."""


class Refusal(Exception):
    """Printed on standard error without a traceback. The message names the cause and the remedy."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
