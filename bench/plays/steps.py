"""What scenarios share: their register, and steps that work in either game."""

from collections.abc import Callable

from bench.recording import Recorder
from engine.play.adviser import HARD

DUNGEON = "Dungeon Flip"
TOWERS = "Flip Pick Towers"
DIRECTIONS = ("up", "down", "left", "right")
TABLES = ("DungeonTable", "TowersTable")

SCENARIOS: dict[str, Callable[[Recorder], None]] = {}


def scenario(play: Callable[[Recorder], None]) -> Callable[[Recorder], None]:
    SCENARIOS[play.__name__] = play
    return play


def from_pause(hands: Recorder, request: int) -> None:
    hands.press("start")
    pause = hands.app.screen
    hands.press("down " * pause.items.index(request, 0, pause.count) + "a")
    if hands.screen == "Question":
        hands.press("a")


def hint(hands: Recorder) -> None:
    from_pause(hands, 1)


def leave(hands: Recorder) -> None:
    """From a game or its ending to the first screen."""
    if hands.screen == "Ending":
        hands.press("up a")
    else:
        hands.go_on()
        from_pause(hands, 7)
    hands.take_trophies()
    assert hands.screen == "Home", hands.screen


def read_pause_menu(hands: Recorder) -> None:
    from_pause(hands, 3)
    hands.idle(20)
    while hands.screen == "RulesPages":
        hands.press("a")
    hands.go_on()
    hands.press("start")
    hands.choose("Sound on", "Sound off")
    hands.press("right left")
    hands.idle(20)
    hands.press("b")


def follow_advice(hands: Recorder, turns: int, level: int = HARD) -> None:
    for _ in range(turns):
        hands.go_on()
        if not hands.table.game.over:
            hands.make(hands.advice(level))
    hands.go_on()


def finish_by_hints(hands: Recorder) -> None:
    hands.go_on()
    while not hands.table.game.over:
        if hands.screen == "DungeonTable":
            hands.press("select")
        else:
            hint(hands)
        hands.go_on()
        hands.press("a")
        while hands.screen in TABLES and hands.table.session.advised() >= 0:
            hands.press("a")
        hands.go_on()


def undo_all(hands: Recorder) -> None:
    for _ in range(2 * hands.table.game.played + 2):
        if hands.table.game.played:
            hands.press("b")
            hands.go_on()
    assert not hands.table.game.played
    hands.press("b")


def play_at_random(hands: Recorder) -> None:
    """To the end, with the cursor wandering, moves taken back and animations cut short."""
    choose = hands.random
    while hands.screen != "Ending":
        if hands.screen in TABLES:
            hands.press(" ".join(choose.choices(DIRECTIONS, k=choose.randrange(4))))
        if choose.random() < 0.2:
            hands.tap("a")
            hands.press(choose.choice(DIRECTIONS))
        else:
            hands.press("b" if choose.random() < 0.05 else "a")
