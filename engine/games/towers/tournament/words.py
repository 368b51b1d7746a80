"""What is said before and after a match."""

from micropython import const

from engine.phrases import phrase

# Each rival's speeches. The first two fill four lines of 19 letters, and the others two lines of 31.
GREETING = const(0)
WELCOME_BACK = const(1)  # once it has been beaten
GLOATING = const(2)
YIELDING = const(3)
ROUTED = const(4)  # by a three-star margin
TRIBUTE = const(5)  # to the champion
NAME = const(6)
_EACH = const(7)

_SPEECHES = (
    # The Gardener.
    phrase(b"Off to beat the\nRegent, dear? Start\nwith me, and mind\nthe seedlings."),
    phrase(b"There you are! I\nhave saved you the\nsunny corner, and\nthe best beans."),
    phrase(b"Beans first and towers after,\ndear. Do come back for tea."),
    phrase(b"Well grown! Now go and see the\nGlazier. Wipe your boots first."),
    phrase(b"Sixty years, and I never saw\nsuch a crop. Take my trowel."),
    phrase(b"I knew you when you were a\nseedling. Look at you now!"),
    phrase(b"Gardener"),
    # The Glazier.
    phrase(b"Any fool can stack\nstones. An artist\nputs his windows in\na perfect row."),
    phrase(b"You again. I have\npolished every pane\nsince last time.\nTouch nothing."),
    phrase(b"A charming cellar. Come back\nwhen you have heard of light."),
    phrase(b"It has a certain sparkle. Go\nand be eaten by the Tamer."),
    phrase(b"It is perfect. I cannot look.\nNo, wait. I cannot look away."),
    phrase(b"I shall put you in a window.\nA small one, but facing south."),
    phrase(b"Glazier"),
    # The Tamer.
    phrase(b"Don't you dare feed\nmy dragons! Build\nthem somewhere high\nto sit, and duck."),
    phrase(b"They missed you!\nCinder ate your hat\nbut she is sorry.\nAnother round?"),
    phrase(b"They like my towers best! Have\none tall before they come."),
    phrase(b"Ha! You beat me fair! Hop on,\nI'll fly you to the Engineer."),
    phrase(b"Now they all want to go home\nwith you. So do I, a bit."),
    phrase(b"The dragons did the fireworks.\nDon't stand under that one."),
    phrase(b"Tamer"),
    # The Engineer.
    phrase(b"The ground is for\namateurs. Bridge\nthe gap, then build\non thin air."),
    phrase(b"I have found the\nerror in my sums.\nYou cannot possibly\nwin twice."),
    phrase(b"As predicted. Raise two towers\nside by side, ready to bridge."),
    phrase(b"I have checked it twice: you\nwin. The Herald is that noise."),
    phrase(b"By my figures, that castle is\nimpossible. May I live in it?"),
    phrase(b"It will stand a thousand years.\nI rounded down, to be safe."),
    phrase(b"Engineer"),
    # The Herald.
    phrase(b"Hear ye! A tower is\nnot done until it\nhas a roof on and\nits colours out!"),
    phrase(b"Hear ye! By popular\ndemand, and mine,\nthe rematch of the\ncentury!"),
    phrase(b"The Herald wins! The stranger\nleft too much unfinished!"),
    phrase(b"The stranger wins! Now, softly:\nthe Regent has never lost."),
    phrase(b"Hear ye! Hear... no. For once\nin my life, I have no words."),
    phrase(b"Hear ye! The royals are home,\nand here stands their builder!"),
    phrase(b"Herald"),
    # The Regent.
    phrase(b"I rule until some\ncastle is fit for\nthe King. Somehow,\nnone ever is."),
    phrase(b"Retirement is dull.\nSit down, champion.\nI have had time to\npractise."),
    phrase(b"Not fit for a King. What a\npity. I shall have to stay on."),
    phrase(b"I have looked for a fault, and\nthere is none. It is... fit."),
    phrase(b"Twenty years I feared this\ncastle. It is finer than that."),
    phrase(b"Here are the keys. I hear the\nGardener needs help with weeds."),
    phrase(b"Regent"),
)

ROYAL_THANKS = (
    phrase(b"Twenty years in a tent! And now\nstairs! Real stairs!"),
    phrase(b"Kneel, builder. Rise, Champion\nand Architect to the Crown."),
    phrase(b"I have picked my room. Can we\nkeep one of the dragons?"),
)


def speech(house: int, kind: int) -> bytes:
    return _SPEECHES[_EACH * (house - 1) + kind]
