"""What a rival says during its match. The position alone decides, so no load makes it repeat itself."""

from micropython import const

from engine.games.towers.rules.game import LAST_STRIKE
from engine.games.towers.rules.scoring import score
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.games.towers.rules.houses import House

# What it remarks on.
_GAIN = const(0)  # by the house rule; + the seat
_STRIKE = const(2)  # + the seat
_IT_LEADS = const(4)
_IT_TRAILS = const(5)
_OPENING = const(6)  # of a round
_AGAIN = const(7)  # + any of those

_LARGE_GAIN = const(16)  # points a round
_STOCKTAKING = const(11)  # turns into a round

_REMARKS = (  # by rival: seven for the first time, and seven for the second
    # The Gardener.
    phrase(b"Oh, you have green fingers!"),
    phrase(b"Up you come, my lovely."),
    phrase(b"Never mind, dear. It happens."),
    phrase(b"Oh, bother. I was weeding."),
    phrase(b"Slow and steady, dear."),
    phrase(b"My, how you have grown!"),
    phrase(b"Beans first, dear. Always."),
    phrase(b"That one would win a prize."),
    phrase(b"I talk to them, you know."),
    phrase(b"Strike 3 would cost 50, dear."),
    phrase(b"Now where are my glasses?"),
    phrase(b"It is all in the compost."),
    phrase(b"I shall put the kettle on."),
    phrase(b"The tall beans take longest."),
    # The Glazier.
    phrase(b"Hm. That is nearly level."),
    phrase(b"See how the light falls!"),
    phrase(b"I heard something crack."),
    phrase(b"The sun was in my eyes."),
    phrase(b"I can see right through you."),
    phrase(b"You are blocking my light."),
    phrase(b"Pick a level. Keep it clear."),
    phrase(b"Who taught you that? Did I?"),
    phrase(b"Exquisite, if I say so."),
    phrase(b"One more strike costs you 50."),
    phrase(b"That was a bold design."),
    phrase(b"Mine is clearly finer."),
    phrase(b"This is a shattering day."),
    phrase(b"A bridge makes a row longer."),
    # The Tamer.
    phrase(b"Hey! She likes you!"),
    phrase(b"Good girl, Cinder! Sit!"),
    phrase(b"Ha! Singed your eyebrows?"),
    phrase(b"Ow! Who left a tail there?"),
    phrase(b"Keep up, or be lunch!"),
    phrase(b"Grr. You are not bad at all."),
    phrase(b"Build high. I hear wings."),
    phrase(b"Traitor! Who feeds you?"),
    phrase(b"Up, Smudge! Right to the top!"),
    phrase(b"Strike 3 burns 50 points!"),
    phrase(b"Bad dragon! Drop it!"),
    phrase(b"Is it too hot for you?"),
    phrase(b"You are a wild one, you are."),
    phrase(b"Two more are on their way!"),
    # The Engineer.
    phrase(b"It should not hold. It does."),
    phrase(b"Just as I calculated."),
    phrase(b"You forgot to carry the one."),
    phrase(b"That is a rounding error."),
    phrase(b"I am ahead of schedule."),
    phrase(b"I must check my figures."),
    phrase(b"A bridge needs two towers."),
    phrase(b"May I see your drawings?"),
    phrase(b"Who needs the ground?"),
    phrase(b"Three strikes equal minus 50."),
    phrase(b"This was not in the plans."),
    phrase(b"The numbers do not lie."),
    phrase(b"The numbers must be lying."),
    phrase(b"Two more bridges are due."),
    # The Herald.
    phrase(b"A fine show by the stranger!"),
    phrase(b"Hear ye! Look at my tower!"),
    phrase(b"The stranger stumbles!"),
    phrase(b"Nobody saw that! Play on!"),
    phrase(b"The Herald leads! Hurrah!"),
    phrase(b"Ahem. There is no news."),
    phrase(b"Let the building begin!"),
    phrase(b"Oh, stop cheering, you lot!"),
    phrase(b"Sound the trumpets! Louder!"),
    phrase(b"The fine for strike 3 is 50!"),
    phrase(b"Do not write that down!"),
    phrase(b"I have my speech ready!"),
    phrase(b"I seem to have lost my voice."),
    phrase(b"Round two! Mind your roofs!"),
    # The Regent.
    phrase(b"So you know your betters."),
    phrase(b"Each in the proper place."),
    phrase(b"Was that the best you had?"),
    phrase(b"That card will be banished."),
    phrase(b"You may kneel when ready."),
    phrase(b"Enjoy it. It will not last."),
    phrase(b"A Princess lives downstairs."),
    phrase(b"Do not unpack, Your Majesty."),
    phrase(b"They stay where I put them."),
    phrase(b"I tax a third strike at 50."),
    phrase(b"Who shuffled these? Guards!"),
    phrase(b"The throne suits me, I think."),
    phrase(b"No. This cannot be allowed."),
    phrase(b"Now I shall begin to try."),
)


def remark(game: "Towers", house: "House", seen: "list[int]") -> bytes:
    """Once the rival has moved. `seen` has each seat's strikes and house points before this turn."""
    first = 2 * _AGAIN * (house.number - 1)
    for seat in range(2):
        strikes = seen[2 * seat]
        if strikes < game.castles[seat].strikes < LAST_STRIKE:
            return _REMARKS[first + _STRIKE + seat + _AGAIN * strikes]
        had = seen[2 * seat + 1]
        has = house.points(game.castles[seat])
        if has and not had or had < _LARGE_GAIN <= has:
            return _REMARKS[first + _GAIN + seat + _AGAIN * (has >= _LARGE_GAIN)]
    if game.dragon_due or game.turns_done % _STOCKTAKING:
        return b""
    lead = game.banked(1) + score(game, 1, game.castles[1]) - game.banked(0) - score(game, 0, game.castles[0])
    event = _OPENING if not game.turns_done else _IT_LEADS if lead > 0 else _IT_TRAILS
    return _REMARKS[first + event + _AGAIN * game.round]
