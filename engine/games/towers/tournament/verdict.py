"""The end of a match: the rival's last word, and the stars. After the Regent's comes the finale."""

from micropython import const

from engine.games.towers.rules.game import LAST_STRIKE
from engine.games.towers.screens.look import Look
from engine.games.towers.tournament.booth import Booth
from engine.games.towers.tournament.finale import Finale
from engine.games.towers.tournament.judging import STRIKE_OUT_COST, earned, final_total, lead, margin_for
from engine.games.towers.tournament.progress import RIVALS
from engine.games.towers.tournament.words import GLOATING, ROUTED, YIELDING, speech
from engine.games.towers.views.ledger import Ledger
from engine.games.towers.views.result import Fireworks, set_sky
from engine.games.towers.views.view import PANEL_COLUMNS, PANEL_X
from engine.phrases import phrase
from engine.save.shelf import ASSISTED
from engine.tunes import BACK, CHOOSE, DEFEAT, TREASURE, TRIUMPH, VICTORY
from engine.ui.canvas import BLUE, GOLD, NIGHT, PALE, SLATE, STONE, reveal
from handheld.keys import SELECT, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.rules.game import Towers
    from engine.play.session import Session

_LADDER = "engine.games.towers.tournament.ladder"
_STAR_FRAMES = const(9)
_VICTORY_LIGHT = const(0xFFC000)


class Ending(Booth):
    def __init__(self, app: "App", session: "Session", game: "Towers") -> None:
        super().__init__(app, session.shelf, game)
        self.session = session
        house = self.house
        assisted = self.shelf.flags & ASSISTED
        margin = lead(game)
        self._earned = count = earned(house, margin, assisted)
        self._lit = 0
        self._look = Look(Ledger(self.view), session)
        self.deaf = _STAR_FRAMES * (count + 1)
        set_sky(self.view, (STONE, BLUE, BLUE, NIGHT)[count])
        self.fireworks = Fireworks(self.view, 9 if house == RIVALS else 2 * count)
        self.name.centre(
            phrase(b"You win!") if margin > 0 else phrase(b"You lose.") if margin else phrase(b"It's a tie!")
        )
        self.notes.show(phrase(b"You    &\n       &"), final_total(game, 0), final_total(game, 1))
        self.notes.write(PANEL_COLUMNS, self.view.labels[1])

        canvas = app.canvas
        self.prize = prize = canvas.layer(self.front)
        self._stars = []
        for star in range(3):
            large = canvas.layer(prize)
            large.scale = 2
            canvas.move(large, PANEL_X + 9 + 15 * star, 67)
            self._stars.append(canvas.text(large, 0, 0, 1, SLATE))
            self._stars[star].show(b"*")
        points = margin_for(house, count + 1)
        if max(castle.strikes for castle in game.castles) == LAST_STRIKE:
            more = phrase(b"Strike 3\ncost %.")
            points = STRIKE_OUT_COST
        elif count == 3:
            more = phrase(b"Every star\nis yours!")
        elif count == 2 and assisted:
            more = phrase(b"Help costs\none star.")
        elif count:
            more = phrase(b"Win by %\nto get %.")
        else:
            more = phrase(b"Any win\nearns a *.")
        canvas.text(prize, PANEL_X + 2, 85, PANEL_COLUMNS, PALE, 2, NIGHT).show(
            more, points, b"*" * (count + 1)
        )
        self._finale = Finale(self) if count and house == RIVALS else None

    def enter(self) -> None:
        self._look.ledger.open(0, self.game.castles[0])
        reveal(self.front, True)
        said = ROUTED if self._earned == 3 else YIELDING if self._earned else GLOATING
        self.view.say(0, speech(self.house, said))
        self._offer()

    def _offer(self) -> None:
        if self.deaf:
            self.app.offer()
        elif self._earned:
            self.app.offer(phrase(b"Go on"), b"", phrase(b"Look"))
        else:
            self.app.offer(phrase(b"Again"), phrase(b"Leave"), phrase(b"Look"))

    def tick(self) -> None:
        self.fireworks.tick()
        if not self.deaf:
            return
        app = self.app
        self.deaf -= 1
        if not self.deaf:
            app.music(TRIUMPH if self._earned == 3 else VICTORY if self._earned else DEFEAT)
            self._offer()
        elif not self.deaf % _STAR_FRAMES:
            app.canvas.colour(self._stars[self._lit], GOLD)
            self._lit += 1
            self.fireworks.light(2 * self._lit)
            app.light(_VICTORY_LIGHT, 2 * self._lit - 1)
            app.sound(TREASURE)

    def press(self, key: int) -> None:
        app = self.app
        if self.deaf:
            self.tick()
        elif key == SELECT:
            reveal(self.front, False)
            self._look.open()
        elif key == A and not self._earned:
            app.sound(CHOOSE)
            self.session.new_deal(app.new_deal())
            app.open_game(self.shelf.game, self.shelf)
        elif self._finale and key == A:
            app.show(self._finale)
        elif key == A or key == B and not self._earned:
            app.sound(CHOOSE if key == A else BACK)
            self.go_to_ladder()

    def go_to_ladder(self) -> None:
        """It opens on the next rival. A match that the first screen continued did not come from it."""
        if self.app.loader.trail[-1].module == _LADDER:
            if self._earned:
                self.app.loader.trail[-1].cursor = 0
            self.app.open_title()
        else:
            self.app.open_page(_LADDER, self.shelf.game)
