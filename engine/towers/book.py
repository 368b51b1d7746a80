"""Flip Pick Towers' rules pages. The pictures are tiles of assets/figures.txt."""

BOOK = (
    (
        b"A turn",
        b"\x0c\x12\x11",
        b"Take one of three cards. Draw\n"
        b"it in your castle, then cross\n"
        b"off its resource on your pad.\n\n"
        b"After 18 turns the castle is\n"
        b"scored. After 18 more it all\n"
        b"scores again. Most points win.",
    ),
    (
        b"Floors and bridges",
        b"\x0f\x0c\x08\x10",
        b"A floor must be lower than the\n"
        b"number under it, so start high.\n\n"
        b"A bridge joins two floors over\n"
        b"a gap, and starts a new tower\n"
        b"with the number 6.",
    ),
    (
        b"Royals and roofs",
        b"\x12\x13\x14\5",
        b"A royal moves into an empty\n"
        b"floor, and scores its wish.\n\n"
        b"A roof ends a tower. Your first\n"
        b"gets up to 3 flags: the sooner,\n"
        b"the more.",
    ),
    (
        b"The pad",
        b"",
        b"Fill a row of boxes, and draw\n"
        b"what it earns:\n\n"
        b"Gold    a bag in an empty floor\n"
        b"Glass   a window, likewise\n"
        b"Fabric  a banner on a tower\n"
        b"Beans   a beanstalk, 2 to 7\n"
        b"        high, by a foundation",
    ),
    (
        b"Points, in each round",
        b"",
        b"Tower    its highest level\n"
        b"Beans    each stalk's height\n"
        b"Gold     2 a bag\n"
        b"Banner   1 a floor in its tower\n"
        b"Royals   their wishes\n"
        b"Flags    2 each\n"
        b"Window   2 for the most or the\n"
        b"         second most. Alone, 2\n"
        b"         for one in round 1 or\n"
        b"         three in round 2",
    ),
    (
        b"Creatures help once",
        b"\x15\x16\x17\x18",
        b"Troll    a floor on any number\n"
        b"Wizard   renumber a floor\n"
        b"Pixie    two more pad boxes\n"
        b"Griffin  chase off a dragon\n\n"
        b"Up and down pick a power while\n"
        b"you place a floor.",
    ),
    (
        b"Dragons and strikes",
        b"\6",
        b"Feed a dragon a bag of gold, or\n"
        b"let it perch: that tower then\n"
        b"gets nothing more.\n\n"
        b"When no card can be drawn, you\n"
        b"take a strike. Anyone's third\n"
        b"strike ends the game.",
    ),
)
