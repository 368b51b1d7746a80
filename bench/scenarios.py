"""What the benchmark plays. Each scenario starts from power-on with a blank save, and with sound on."""

from collections.abc import Callable

from bench.recording import Recorder
from engine.play.adviser import EASY, HARD

DUNGEON = "Dungeon Flip"
TOWERS = "Flip Pick Towers"
DIRECTIONS = ("up", "down", "left", "right")
_TABLES = ("DungeonTable", "TowersTable")

SCENARIOS: dict[str, Callable[[Recorder], None]] = {}


def scenario(play: Callable[[Recorder], None]) -> Callable[[Recorder], None]:
    SCENARIOS[play.__name__] = play
    return play


def _seats(*sitters: str) -> dict[str, str]:
    names = [sitter if sitter == "Person" else f"{sitter} computer" for sitter in sitters]
    return {f"Seat {seat}": name for seat, name in enumerate(names, 1)}


def _from_pause(hands: Recorder, row: int) -> None:
    hands.press("start")
    hands.press("down " * ((row - hands.app.screen._menu.row) % 6) + "a")


def _hint(hands: Recorder) -> None:
    _from_pause(hands, 1)


def leave(hands: Recorder) -> None:
    """From a game or its ending to the first screen."""
    if hands.screen in ("Ending", "Finale"):
        hands.press("up a")
    else:
        hands.go_on()
        _from_pause(hands, 5)
    assert hands.screen == "Home", hands.screen


def _read_pause_menu(hands: Recorder) -> None:
    _from_pause(hands, 3)
    hands.idle(20)
    while hands.screen == "RulesPages":
        hands.press("a")
    hands.press("down a a up up up up")
    hands.idle(20)
    hands.press("b")


def _read_info(hands: Recorder) -> None:
    hands.press("select left right down down down down up")
    hands.idle(20)
    hands.press("b")


def _follow_advice(hands: Recorder, turns: int, level: int = HARD) -> None:
    for _ in range(turns):
        hands.go_on()
        if not hands.table.game.over:
            hands.make(hands.advice(level))
    hands.go_on()


def _finish_by_hints(hands: Recorder) -> None:
    hands.go_on()
    while not hands.table.game.over:
        hands.press("select" if hands.screen == "DungeonTable" else "select a")
        hands.press("a")
        while hands.screen in _TABLES and hands.table.session.advised() >= 0:
            hands.press("a")
        hands.go_on()


def _undo_all(hands: Recorder) -> None:
    for _ in range(2 * hands.table.game.played + 2):
        if hands.table.game.played:
            hands.press("b")
            hands.go_on()
    assert not hands.table.game.played
    hands.press("b")


def _play_at_random(hands: Recorder) -> None:
    """To the end, with the cursor wandering, moves taken back and animations cut short."""
    choose = hands.random
    while hands.screen not in ("Ending", "Finale"):
        if hands.screen in _TABLES:
            hands.press(" ".join(choose.choices(DIRECTIONS, k=choose.randrange(4))))
        if choose.random() < 0.2:
            hands.tap("a")
            hands.press(choose.choice(DIRECTIONS))
        else:
            hands.press("b" if choose.random() < 0.05 else "a")


@scenario
def classic(hands: Recorder) -> None:
    hands.start(DUNGEON, 7)
    hands.idle()
    hands.hold("right", 30)
    _follow_advice(hands, 8)
    _read_pause_menu(hands)
    _from_pause(hands, 2)
    _undo_all(hands)
    _hint(hands)
    _finish_by_hints(hands)
    hands.idle(20)
    hands.press("down down a")  # watch the coach
    hands.wait_for(lambda: not hands.app.watched)
    hands.settle()
    hands.press("a")  # a new deal
    hands.finish()
    hands.press("down a")  # retry
    leave(hands)


@scenario
def heroic(hands: Recorder) -> None:
    hands.start(DUNGEON, 21, {"Mode": "Heroic"})
    for _ in range(3):
        _finish_by_hints(hands)
        hands.frames(30)
        hands.press("a")
    leave(hands)


@scenario
def dungeon_losses(hands: Recorder) -> None:
    hands.start(DUNGEON, 3, {"Mode": "Heroic"})
    for _ in range(5):
        _play_at_random(hands)
        hands.frames(30)
        hands.press("b b")
        _play_at_random(hands)
        hands.press("a")
    leave(hands)


@scenario
def solo(hands: Recorder) -> None:
    hands.start(TOWERS, 11)
    hands.go_on()
    hands.idle()
    _follow_advice(hands, 9)
    _read_pause_menu(hands)
    _undo_all(hands)
    _finish_by_hints(hands)
    hands.idle(20)
    hands.press("b")
    hands.go_on()
    hands.press("a")  # a new deal
    leave(hands)


@scenario
def solo_at_random(hands: Recorder) -> None:
    hands.start(TOWERS, 5)
    for _ in range(2):
        _play_at_random(hands)
        hands.press("a")
    leave(hands)


@scenario
def hard_rivals(hands: Recorder) -> None:
    hands.start(TOWERS, 42, _seats("Person", "Hard", "Hard", "Hard"))
    _follow_advice(hands, 5)
    hands.idle()
    _hint(hands)
    while not hands.table.game.over:
        _read_info(hands)
        _follow_advice(hands, 6)
    hands.press("right right right right")
    leave(hands)


@scenario
def pass_and_play(hands: Recorder) -> None:
    hands.start(TOWERS, 99, _seats("Person", "Person", "Person", "Person"))
    hands.press("a")
    hands.idle(20)
    _follow_advice(hands, 12, EASY)
    _play_at_random(hands)
    leave(hands)


@scenario
def four_computers(hands: Recorder) -> None:
    hands.start(TOWERS, 1234, _seats("Easy", "Normal", "Hard", "Hard"))
    while hands.screen != "Finale":
        hands.frames(50 if hands.screen == "ScoreSheet" else 3)
        hands.press("a")
    leave(hands)


@scenario
def lessons(hands: Recorder) -> None:
    for game in (DUNGEON, TOWERS):
        hands.choose(game, "Lesson")
        hands.idle(20)
        hands.press("a a right a")  # perhaps not the move that it wants
        while hands.table.session.in_lesson():
            advised = hands.table.session.advised()
            if hands.screen in _TABLES and advised >= 0:
                hands.make([advised])
            else:
                hands.press("a")
        _follow_advice(hands, 2)
        leave(hands)


@scenario
def demos(hands: Recorder) -> None:
    for _ in range(2):
        hands.wait_for(lambda: hands.app.watched)
        hands.wait_for(lambda: hands.screen == "Home")


@scenario
def left_alone(hands: Recorder) -> None:
    """The screen dims, the game saves itself, and the battery runs low."""
    hands.start(DUNGEON, 8)
    _follow_advice(hands, 2)
    hands.wait_for(lambda: hands.machine.display.brightness < 0.1)
    hands.press("a")
    _follow_advice(hands, 1)
    writes = hands.machine.nvm_writes
    hands.drain_battery()
    hands.wait_for(lambda: hands.machine.nvm_writes > writes)
    hands.press("a left right")
    leave(hands)


@scenario
def tour(hands: Recorder) -> None:
    """Both games, then every title screen at its fullest, then each game again with all names interned."""
    for game, options in ((DUNGEON, {}), (TOWERS, _seats("Person", "Hard", "Normal", "Normal"))):
        hands.choose(game, "New game", "Teach me")
        hands.press("start")
        leave(hands)
        hands.start(game, 99999, options)
        _follow_advice(hands, 3)
        leave(hands)
    hands.choose("Statistics")
    hands.press("a a a a select down a b")
    hands.choose("Settings", "Sound", "Sound", "Lights", "Lights", "Brightness", "Diagnostics")
    hands.press("up a b b")
    hands.choose("Credits")
    hands.press("b b")
    for game in (DUNGEON, TOWERS):
        hands.choose(game, "New game", "Keep it", "Continue")
        leave(hands)
        hands.choose(game, "Lesson", "Give it up")
        hands.press("start")
        leave(hands)
    for game in (DUNGEON, TOWERS):  # the largest save, in the fullest heap
        hands.start(game, 5)
        hands.finish()
        leave(hands)


def switch_games(hands: Recorder, games: int = 200) -> None:
    """Whole games of each title in turn. It is too long to be one of the timed scenarios."""
    for number in range(games):
        hands.choose((DUNGEON, TOWERS)[number % 2], "New game")
        if hands.screen == "Menu":
            hands.choose("Just play")
        while hands.screen not in ("Ending", "Finale"):
            hands.press(hands.random.choice(DIRECTIONS) + " a")
        leave(hands)
