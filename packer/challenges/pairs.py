"""Shortens ASCII words by about two fifths: each byte from 128 stands for a pair of lower bytes."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from engine.challenge_file import FIRST_PAIR

_LEAST_USES = 3  # fewer would not pay for the pair's own two bytes


def commonest(texts: Iterable[str]) -> bytes:
    """The table of pairs that suits these texts."""
    words = "\0".join(dict.fromkeys(texts)).encode("ascii")
    table = b""
    for code in range(FIRST_PAIR, 256):
        counts = Counter(pairwise(words)).most_common()
        pair = next((bytes(pair) for pair, uses in counts if all(pair) and uses >= _LEAST_USES), None)
        if not pair:
            break
        table += pair
        words = words.replace(pair, bytes((code,)))
    return table


def shortened(text: str, table: bytes) -> bytes:
    words = text.encode("ascii")
    for at in range(0, len(table), 2):
        words = words.replace(table[at : at + 2], bytes((FIRST_PAIR + at // 2,)))
    return words
