"""Brings a save of an earlier format up to date. Only start-up loads this, and only for such a save."""

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.layout import OLD_GAME_TAG
from engine.save.old_formats import read_old_game, read_old_save
from handheld.store import DAMAGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver


def migrate(saver: "Saver", keep: "Keep") -> None:
    if saver.old_payload is not None:
        try:
            read_old_save(keep, saver.old_payload)
            saver.note()
        except ValueError:
            saver.trouble = DAMAGED
        saver.old_payload = None
    for game in range(len(GAMES)):
        for owner in (f"#{game}", GAMES[game].id):
            if keep.sections.get(owner, OLD_GAME_TAG).length:
                read_old_game(keep, game, owner, setup_of(game))
                saver.note()
