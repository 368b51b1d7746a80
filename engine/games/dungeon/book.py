"""Dungeon Flip's rules pages. The pictures are tiles of assets/cards.txt."""

from engine.phrases import phrase

BOOK = (
    (
        phrase(b"The goal"),
        b"\0\4\x08\x0c",
        phrase(
            b"Sixteen doors hide 4 keys,\n"
            b"4 chests and 8 monsters.\n\n"
            b"Win with every key and chest\n"
            b"face up and every monster face\n"
            b"down. Fewer turns is better."
        ),
    ),
    (
        phrase(b"A turn"),
        b"\1\x10\x12\5",
        phrase(
            b"Flip two cards. A door turns\n"
            b"face up, and a face-up card\n"
            b"turns back into a door.\n\n"
            b"Each stays that way until you\n"
            b"flip it again."
        ),
    ),
    (
        phrase(b"Gold frames"),
        b"\7\x08",
        phrase(
            b"The two numbers now showing\n"
            b"name two places. A 4 and a 1\n"
            b"name column 4 row 1, and column\n"
            b"1 row 4. They get gold frames.\n\n"
            b"One of your next two flips must\n"
            b"be in a gold frame."
        ),
    ),
    (
        phrase(b"Monsters"),
        b"\x0c\x0d\x0e\x0f",
        phrase(
            b"For each monster you turn up,\n"
            b"swap two doors after the turn.\n"
            b"Swap a card you need into a\n"
            b"gold frame!\n\n"
            b"Four monsters face up at once\n"
            b"and you lose."
        ),
    ),
    (
        phrase(b"Doors"),
        b"\6\x0b\x0c\x0d",
        phrase(
            b"The four doors with a 3 always\n"
            b"hide these cards. Each number\n"
            b"has a key, a chest and two\n"
            b"monsters. Once both monsters\n"
            b"are found, the rest are safe."
        ),
    ),
    (
        phrase(b"Heroic mode"),
        b"\4\x08\5\x09",
        phrase(
            b"To win, each key must also lie\n"
            b"next to the chest of its own\n"
            b"number, edge to edge.\n\n"
            b"Only swaps move cards, so you\n"
            b"will need those monsters."
        ),
    ),
)
