"""Flip Pick Towers' rules pages. The pictures are tiles of assets/figures.txt."""

from engine.phrases import phrase

BOOK = (
    (
        phrase(b"A turn"),
        b"\x0c\x12\x11",
        phrase(
            b"Take one of three cards. Put\n"
            b"it in your castle, then cross\n"
            b"off its resource on your pad.\n\n"
            b"After 18 turns the castle is\n"
            b"scored. After 18 more it all\n"
            b"scores again. Most points win."
        ),
    ),
    (
        phrase(b"Floors and bridges"),
        b"\x0f\x0c\x08\x10",
        phrase(
            b"A floor's number must be\n"
            b"smaller than the one under it.\n\n"
            b"A bridge joins two floors on\n"
            b"one level. It starts a new\n"
            b"tower, and counts as a 6."
        ),
    ),
    (
        phrase(b"Royals and roofs"),
        b"\x12\x13\x14\5",
        phrase(
            b"A royal moves into an empty\n"
            b"floor, and scores its wish.\n\n"
            b"A roof ends a tower. Your first\n"
            b"gets up to 3 flags. Alone, one\n"
            b"less every 6 turns; in company,\n"
            b"one less for each who beat you."
        ),
    ),
    (
        phrase(b"The pad"),
        b"",
        phrase(
            b"Fill a row of boxes, and place\n"
            b"what it earns:\n\n"
            b"Gold    a bag in an empty floor\n"
            b"Glass   a window, likewise\n"
            b"Fabric  a banner on a tower\n"
            b"Beans   a beanstalk, 2 to 7\n"
            b"        high, by a foundation"
        ),
    ),
    (
        phrase(b"Points, in each round"),
        b"",
        phrase(
            b"Tower    its highest level\n"
            b"Beans    each stalk's height\n"
            b"Gold     2 a bag\n"
            b"Banner   1 a floor in its tower\n"
            b"Royals   their wishes\n"
            b"Flags    2 each\n"
            b"Window   2 at most: read on"
        ),
    ),
    (
        phrase(b"Windows"),
        b"",
        phrase(
            b"They score 2 points in all.\n\n"
            b"Alone, you need one window in\n"
            b"round 1, and three in round 2.\n\n"
            b"In company, you need the most\n"
            b"or the second most.\n\n"
            b"More only fill floors, unless\n"
            b"a wish wants them: choose Skip."
        ),
    ),
    (
        phrase(b"Creatures help once"),
        b"\x15\x16\x17\x18",
        phrase(
            b"Troll    a floor on any number\n"
            b"Wizard   renumber a floor\n"
            b"Pixie    two more pad boxes\n"
            b"Griffin  chase off a dragon\n\n"
            b"From the next turn on: press ^_\n"
            b"as you place a floor. A pixie\n"
            b"is offered beside Done."
        ),
    ),
    (
        phrase(b"Dragons and strikes"),
        b"\6",
        phrase(
            b"Feed a dragon a bag of gold, or\n"
            b"let it perch: nothing more goes\n"
            b"in or on that tower.\n\n"
            b"When none of the cards fit, you\n"
            b"take a strike. Anyone's third\n"
            b"strike ends the game."
        ),
    ),
)
