"""Where released modules are now. The desktop, the simulator and the linker read this; no board does."""

#: A package takes its modules along.
MOVED = {
    "engine.adviser": "engine.play.adviser",
    "engine.canvas": "engine.ui.canvas",
    "engine.dungeon": "engine.games.dungeon",
    "engine.keep": "engine.save.keep",
    "engine.lesson": "engine.play.lesson",
    "engine.page": "engine.ui.page",
    "engine.pause": "engine.released.pause",
    "engine.prompt": "engine.ui.prompt",
    "engine.rules": "engine.play.rules",
    "engine.saver": "engine.save.saver",
    "engine.screen": "engine.ui.screen",
    "engine.session": "engine.play.session",
    "engine.sounds": "engine.ui.sounds",
    "engine.stats": "engine.save.stats",
    "engine.table": "engine.play.table",
    "engine.text": "engine.ui.text",
    "engine.towers": "engine.games.towers",
    "engine.towers.captions": "engine.released.towers.captions",
    "engine.towers.castle_view": "engine.released.towers.castle_view",
    "engine.towers.choices": "engine.released.towers.choices",
    "engine.towers.finale": "engine.released.towers.finale",
    "engine.towers.info": "engine.released.towers.info",
    "engine.towers.interludes": "engine.released.towers.interludes",
    "engine.towers.panel": "engine.released.towers.panel",
    "engine.towers.scene": "engine.released.towers.scene",
    "engine.towers.table": "engine.released.towers.table",
    "engine.towers.words": "engine.released.towers.words",
}


def current(name: str) -> str:
    """The name that a module has today."""
    for old in sorted(MOVED, key=len, reverse=True):
        if (name + ".").startswith(old + "."):
            return MOVED[old] + name[len(old) :]
    return name
