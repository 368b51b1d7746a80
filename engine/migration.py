"""Brings a save of an earlier format up to date."""

from engine.games import GAMES
from engine.save.layout import OLD_GAME_TAG
from handheld.store import DAMAGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver


def migrate(saver: "Saver", keep: "Keep") -> None:
    if saver.old_payload is not None:
        from engine.save.old_formats import read_old_save

        try:
            read_old_save(keep, saver.old_payload)
            saver.note()
        except ValueError:
            saver.trouble = DAMAGED
        saver.old_payload = None
    waiting = [game for game, tag, section in keep.sections.all() if tag == OLD_GAME_TAG and section.length]
    for game in range(len(GAMES)):
        for owner in (f"#{game}", GAMES[game].id):
            if owner in waiting:
                from engine.play.declaration import setup_of
                from engine.save.old_formats import read_old_game

                read_old_game(keep, game, owner, setup_of(game))
                saver.note()
