"""Packs some of the puzzles in another order, as a later release might."""

from packer import challenges


def puzzles_numbered(numbers):
    book = challenges.Book("dungeon")
    puzzles = book.challenges
    del book.chapters[1:]
    book.chapters[0].challenges = [puzzles[number - 1] for number in numbers]
    return book.files()
