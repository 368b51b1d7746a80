"""The royals move into the champion's castle, and the rivals gather under it to watch the fireworks."""

from micropython import const

from engine.games.towers.ai.levels import GARDENER
from engine.games.towers.rules.pieces import KING
from engine.games.towers.tournament.progress import RIVALS, stars_won
from engine.games.towers.tournament.words import NAME, ROYAL_THANKS, TRIBUTE, speech
from engine.games.towers.views.result import set_sky
from engine.games.towers.views.view import PANEL_X
from engine.games.towers.views.words import PIECE_NAMES
from engine.phrases import phrase
from engine.tiles.figures import KING_TILE
from engine.tiles.towers_modes import BEST_TILE
from engine.tunes import CHAMPION, FIREWORK
from engine.ui.canvas import NIGHT, reveal
from engine.ui.screen import Screen
from handheld.keys import A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.tournament.verdict import Ending

# The speakers: three royals, six rivals, and last the champion.
_ROYALS = const(3)
_CHAMPION = const(_ROYALS + RIVALS)


class Finale(Screen):
    def __init__(self, ending: "Ending") -> None:
        super().__init__(ending.app, ending.layer)
        self._ending = ending
        canvas = self.app.canvas
        self._royal = canvas.sprite(ending.frame, canvas.reel("figures"), 0, 0, KING_TILE)
        portraits = canvas.reel("portraits")
        self._crowd = [
            canvas.sprite(ending.front, portraits, 1 + 17 * rival, canvas.height - 40, GARDENER + rival)
            for rival in range(RIVALS)
        ]
        self._place = canvas.sprite(ending.front, canvas.reel("landmarks"), PANEL_X + 17, 60)
        self._cup = canvas.sprite(ending.front, canvas.reel("towers_modes"), PANEL_X + 13, 66, BEST_TILE)
        for sprite in self._crowd + [self._royal, self._place, self._cup]:
            sprite.hidden = True
        self._stars = sum(stars_won(self.app.keep.sections))
        self._speaker = 0

    def enter(self) -> None:
        ending = self._ending
        speaker = self._speaker
        rival = speaker - _ROYALS
        ending.show_castle()
        reveal(ending.prize, False)
        reveal(self._royal, rival < 0)
        reveal(ending.face, rival >= 0)
        reveal(self._place, speaker < _CHAMPION)
        reveal(self._cup, speaker == _CHAMPION)
        self._place.show(rival if 0 <= rival < RIVALS else RIVALS - 1)
        set_sky(ending.view, NIGHT)
        ending.notes.show(b"")
        ending.fireworks.light(speaker + 1)
        self.app.offer(phrase(b"Go on"))
        if rival < 0:
            self._royal.show(KING_TILE + speaker)
            ending.name.centre(PIECE_NAMES[KING + speaker])
            ending.view.say(0, ROYAL_THANKS[speaker])
        elif speaker < _CHAMPION:
            reveal(self._crowd[rival], True)
            ending.face.show(GARDENER + rival)
            ending.name.centre(speech(rival + 1, NAME))
            ending.view.say(0, speech(rival + 1, TRIBUTE))
        else:
            ending.face.show(0)
            ending.name.centre(phrase(b"Champion"))
            ending.notes.show(phrase(b"You have\n% of % *"), self._stars, 3 * RIVALS)
            ending.view.say(0, phrase(b"And the castle stands there to\nthis day. The end."))
        self.app.music(CHAMPION if speaker == _CHAMPION else FIREWORK)

    def tick(self) -> None:
        self._ending.fireworks.tick()

    def press(self, key: int) -> None:
        if key == A and self._speaker == _CHAMPION:
            self._ending.go_to_ladder()
        elif key == A:
            self._speaker += 1
            self.enter()
