"""Marks the words that screens say, so that the build can leave them on the drive."""


def phrase(words: bytes) -> bytes:
    """`words` must be a literal. On a board the result is a number that only `Text` can read.

    So it may be shown, stored, tested for truth and compared with another phrase, and nothing else.
    """
    return words
