"""Flip Pick Towers' rules pages: a heading, pictures from assets/figures.txt, and words."""

from engine.phrases import phrase
from engine.tiles.figures import (
    BRIDGE_TILE,
    DRAGON_TILE,
    FLOOR2_TILE,
    FLOOR6_TILE,
    FLOOR9_TILE,
    GRIFFIN_TILE,
    KING_TILE,
    PIXIE_TILE,
    PRINCESS_TILE,
    QUEEN_TILE,
    ROOF3_TILE,
    ROOF_TILE,
    TROLL_TILE,
    WIZARD_TILE,
)

BOOK = (
    (
        phrase(b"A turn"),
        bytes((FLOOR6_TILE, KING_TILE, ROOF_TILE)),
        phrase(
            b"Take one of three cards and put\n"
            b"it in your castle. Its resource\n"
            b"then fills a box on your pad.\n\n"
            b"The castle is scored after 18\n"
            b"turns, and again after 18 more,\n"
            b"so early work scores twice."
        ),
    ),
    (
        phrase(b"Floors and bridges"),
        bytes((FLOOR9_TILE, FLOOR6_TILE, FLOOR2_TILE, BRIDGE_TILE)),
        phrase(
            b"A floor goes on a bigger number\n"
            b"than its own. Your top floor\n"
            b"scores its height above ground.\n\n"
            b"A bridge joins two floors on\n"
            b"one level. It counts as a 6,\n"
            b"and starts a new tower."
        ),
    ),
    (
        phrase(b"Royals"),
        bytes((KING_TILE, QUEEN_TILE, PRINCESS_TILE)),
        phrase(
            b"A royal moves into an empty\n"
            b"floor, and scores when his or\n"
            b"her wish comes true.\n\n"
            b"The wishes are up in the sky.\n"
            b"Choose Look to read them in\n"
            b"full, and see what they score."
        ),
    ),
    (
        phrase(b"Roofs and flags"),
        bytes((ROOF3_TILE,)),
        phrase(
            b"A roof closes a tower. Your\n"
            b"first flies up to 3 flags, and\n"
            b"each flag scores 2.\n\n"
            b"Alone, you get one less after\n"
            b"every 6 turns. In company, you\n"
            b"get one less for each rival who\n"
            b"built a roof before you."
        ),
    ),
    (
        phrase(b"The pad"),
        b"",
        phrase(
            b"A full row of boxes earns the\n"
            b"item at its end.\n\n"
            b"A gold bag takes an empty floor\n"
            b"and scores 2.\n\n"
            b"A banner scores 1 for each\n"
            b"floor of its tower.\n\n"
            b"A beanstalk scores its height."
        ),
    ),
    (
        phrase(b"Windows"),
        b"",
        phrase(
            b"A window takes an empty floor.\n"
            b"You score 2 if you have enough.\n\n"
            b"Alone, you need one in round 1\n"
            b"and three in round 2.\n\n"
            b"In company, you need the most\n"
            b"or the second most.\n\n"
            b"More windows score no more."
        ),
    ),
    (
        phrase(b"Each creature helps once"),
        bytes((TROLL_TILE, WIZARD_TILE, PIXIE_TILE, GRIFFIN_TILE)),
        phrase(
            b"A troll fits a floor on any\n"
            b"number, and a wizard renumbers\n"
            b"one. Try <>^_ as you build it.\n\n"
            b"A pixie fills two extra boxes\n"
            b"at the end of a turn.\n\n"
            b"A griffin chases off a dragon."
        ),
    ),
    (
        phrase(b"Dragons and strikes"),
        bytes((DRAGON_TILE,)),
        phrase(
            b"Feed a dragon a gold bag, or\n"
            b"let it perch. Nothing more goes\n"
            b"in or on a dragon's tower.\n\n"
            b"When no card fits, you take a\n"
            b"strike. Anyone's third strike\n"
            b"ends the game."
        ),
    ),
    (
        phrase(b"Winning"),
        b"",
        phrase(
            b"In company, the most points win\n"
            b"after both rounds are added up.\n\n"
            b"Alone, you win with 100 points,\n"
            b"which make you a Stonemason.\n\n"
            b"A Master Builder needs 115, and\n"
            b"a Royal Architect needs 130."
        ),
    ),
)
