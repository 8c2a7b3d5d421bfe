"""A scene for each stunt in Crazy's row table."""

from dataclasses import dataclass, replace

from engine.crazy.rows import Stunt
from engine.crazy.turn import CrazyTurn
from gui.table.flight import CHANTED, OVER_THE_SHOULDER, TUMBLE, Flight
from gui.table.scenes import beats
from gui.table.scenes.beats import Beat
from gui.table.turns.common import Moment
from gui.table.view import View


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

    def stage(self, view: View, moment: Moment, turn: CrazyTurn) -> View:
        if moment.staged:
            view = replace(view, stunt=turn.row.stunt)
        for beat in self.always + (self.staged if moment.staged else ()):
            view = beat(view, moment, turn)
        return view


_SCENES = {
    Stunt.NOSE: Scene((beats.countdown,), sound="honk"),
    Stunt.CHANT: Scene(flight=CHANTED),
    Stunt.CHIN: Scene((beats.countdown,), sound="honk"),
    Stunt.DODGE: Scene((beats.danger,)),
    Stunt.OWL: Scene((beats.gauge,), sound="hoot"),
    Stunt.YODEL: Scene((beats.gauge, beats.yodel), sound="yodel"),
    Stunt.FLIP: Scene((beats.flip,)),
    Stunt.TARGET: Scene((beats.gauge,)),
    Stunt.DARK: Scene((beats.darkness,), in_the_dark=True),
    Stunt.SHOULDER: Scene((beats.countdown,), flight=OVER_THE_SHOULDER),
    Stunt.NEIGHBOUR: Scene(always=(beats.neighbour,)),
    Stunt.BLINDFOLD: Scene((beats.blindfold,), always=(beats.unspoken,), reveal=True),
}


def scene_for(turn: CrazyTurn) -> Scene:
    return _SCENES.get(turn.row.stunt, Scene())
