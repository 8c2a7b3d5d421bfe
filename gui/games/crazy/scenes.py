"""A scene for each stunt in Crazy's row table."""

from dataclasses import dataclass, replace

from engine.crazy.rows import Stunt
from engine.crazy.turn import CrazyTurn
from gui.games.crazy import stunts
from gui.games.crazy.stunts import Beat
from gui.games.crazy.view import CrazyMoment, CrazyView
from gui.table.flight import TUMBLE, Flight

CHANTED = Flight(1400, beats=(420, 840, 1260), sound="whomp")
OVER_THE_SHOULDER = Flight(520, zoom=2)


@dataclass(frozen=True)
class Scene:
    staged: tuple[Beat, ...] = ()
    always: tuple[Beat, ...] = ()
    """Beats that the row needs even with staging off."""
    flight: Flight = TUMBLE
    sound: str = ""
    """Heard as the scene opens."""
    in_the_dark: bool = False
    reveal: bool = False
    """The score is followed by a look at what the dice really were."""

    def stage(self, view: CrazyView, moment: CrazyMoment, turn: CrazyTurn) -> CrazyView:
        if moment.staged:
            view = replace(view, stunt=turn.row.stunt)
        for beat in self.always + (self.staged if moment.staged else ()):
            view = beat(view, moment, turn)
        return view


_SCENES = {
    Stunt.NOSE: Scene((stunts.countdown,), sound="honk"),
    Stunt.CHANT: Scene(flight=CHANTED),
    Stunt.CHIN: Scene((stunts.countdown,), sound="honk"),
    Stunt.DODGE: Scene((stunts.danger,)),
    Stunt.OWL: Scene((stunts.gauge,), sound="hoot"),
    Stunt.YODEL: Scene((stunts.gauge, stunts.yodel), sound="yodel"),
    Stunt.FLIP: Scene(always=(stunts.turning_over,)),
    Stunt.TARGET: Scene((stunts.gauge,)),
    Stunt.DARK: Scene((stunts.darkness,), in_the_dark=True),
    Stunt.SHOULDER: Scene((stunts.countdown,), flight=OVER_THE_SHOULDER),
    Stunt.NEIGHBOUR: Scene(always=(stunts.neighbour,)),
    Stunt.BLINDFOLD: Scene((stunts.blindfold,), always=(stunts.unspoken,), reveal=True),
}


def scene_for(stunt: Stunt) -> Scene:
    return _SCENES.get(stunt, Scene())
