"""Draws an animal acting each stunt, which shows it to the child who cannot read.

It sits behind a table whose edge is the bottom of the picture, with props from props.svg.
"""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QRectF

from engine.crazy.rows import Stunt
from engine.players import Skill, troll_look
from gui.kit.art import Part, place
from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS, Mood, Pose, character, draw_body, draw_head_and_arms

TROLL = troll_look(Skill.NORMAL)
"""Who looks for a blindfolded player when nobody else is there."""
_FOX, _OWL = map(list(ANIMALS).index, ("fox", "owl"))
_WIDTH, _HEIGHT = 344, 258
_EYES = -128
"""How high above the table an animal that sits up has its eyes."""
_NOSE_DOWN, _CHIN_DOWN = -102, -66
"""The `lift` of a head whose nose or chin is on the table."""
_INK = "#33221c"
_STUCK_KEYS = (
    (-20, -168, -12), (-128, -88, 14), (84, -104, -18),
    (-108, -190, -22), (66, -198, 16), (142, -168, 8),
)  # fmt: skip
"""Where each lies, and how many degrees it is turned."""


@dataclass(frozen=True)
class Act:
    """How an animal acts one stunt."""

    pose: Pose
    swing: Pose
    """While the dice fly, it goes to and fro between the two."""
    prop: str = ""
    at: tuple[float, float] = (104, -140)
    """Where the prop is."""
    words: str = ""
    """What is written on the prop."""
    backdrop: str = ""
    size: float = 1
    guest: int | None = None
    """The look of a second animal, who stands beside the player."""
    guest_pose: Pose = Mood.WAVES.value


def _act(pose: Pose, prop: str, **swing: Any) -> Act:
    """An act whose second pose is `pose` with the fields in `swing` changed."""
    return Act(pose, replace(pose, **swing), prop)


_THROW = _act(Pose(right=112, tilt=-4), "dice", right=60, tilt=6, mouth="laugh")
_FLOOR = _act(Pose("aside", "round", right=80, lean=7, tilt=8), "falling", lean=12, right=55)
_NOSE = _act(Pose("wide", lift=_NOSE_DOWN), "down", lift=_NOSE_DOWN - 7, eyes="happy")
_CHIN = _act(Pose("aside", lift=_CHIN_DOWN), "down", tilt=7, mouth="laugh")
_CHANT = _act(Pose("shut", "round", 60, 60), "bubble", left=120, right=120, lift=8, mouth="laugh")
_OWLISH = _act(Pose("wide", "round", 55, 55), "low", left=105, right=105, tilt=-8)
_YODEL = _act(Pose("happy", "round", 70, 100, -10, hat="alpine-hat"), "notes", tilt=9, lean=4)
_BLINDFOLDED = _act(
    Pose("blindfolded", "tongue", 62, 104, 6), "question", left=108, right=58, lean=7
)
_ACTS = {
    Stunt.FLOOR: _FLOOR,
    Stunt.NOSE: replace(_NOSE, at=(136, -96), size=1.3),
    Stunt.CHANT: replace(_CHANT, at=(102, -180), words="Whomp!"),
    Stunt.CHIN: replace(_CHIN, at=(136, -96), size=1.3),
    Stunt.DODGE: _act(Pose("aside", "wobbly", 30, 100, -8, lean=-6), "no-five", lean=-12),
    Stunt.OWL: replace(_OWLISH, at=(112, -204), guest=_OWL, guest_pose=_OWLISH.swing),
    Stunt.YODEL: replace(_YODEL, at=(94, -166), backdrop="mountains"),
    Stunt.FLIP: _act(Pose("aside", "smile", right=70, tilt=16), "flip", tilt=32, mouth="round"),
    Stunt.TARGET: _act(Pose("winking", "tongue", right=96), "target", right=70, lean=5),
    Stunt.DARK: _act(Pose("shut", "tongue", -8, -8), "shake", lean=4, tilt=-6),
    Stunt.SHOULDER: _act(Pose(right=128, turned=True), "over", right=80, tilt=-8),
    Stunt.ONE_THROW: replace(_THROW, prop="coin", at=(112, -170), words="1×"),
    Stunt.NEIGHBOUR: replace(
        _act(Pose("aside"), "dice", mouth="laugh", left=60), at=(112, -200), guest=TROLL
    ),
    Stunt.BLINDFOLD: replace(_BLINDFOLDED, at=(120, -204)),
}


def draw_act(
    canvas: Canvas, rect: QRectF, stunt: Stunt, look: int, sway: float = 0, guest: int | None = None
) -> None:
    """Draw the animal `look` acting a stunt.

    `sway` runs from 0 to 1, between the act's two poses. A `guest` replaces the stunt's own.
    """
    act = _ACTS.get(stunt, _THROW)
    _begin_picture(canvas, rect)
    if act.backdrop:
        _draw_prop(canvas, act.backdrop, 70, 0)
    guest = act.guest if guest is None else guest
    if guest is not None:
        pose = Mood.SLY.value if stunt is Stunt.BLINDFOLD else act.guest_pose
        _draw_animal(
            canvas, 104, guest, pose.towards(replace(pose, right=50, lift=10), sway), -0.64
        )
    pose = act.pose.towards(act.swing, sway)
    x = -46 if act.size == 1 else -20
    _draw_animal(canvas, x if guest is None else -62, look, pose, act.size)
    _draw_prop(canvas, act.prop, act.at[0], act.at[1] + 8 * sway, 7 * sway, act.words)
    canvas.restore()


def draw_reaction(canvas: Canvas, rect: QRectF, look: int, pose: Pose) -> None:
    """Draw the animal cheering or groaning, without the stunt's props."""
    _begin_picture(canvas, rect)
    if pose.eyes == Mood.CHEERS.value.eyes:
        _draw_prop(canvas, "sparkles", -16, _EYES - 20, pose.lift / 2)
    _draw_animal(canvas, -16, look, replace(pose, lift=pose.lift - 4))
    canvas.restore()


def draw_snow_heap(canvas: Canvas, rect: QRectF, share: float) -> None:
    """Draw snow that has risen this share of the way to the animal's eyes."""
    _begin_picture(canvas, rect)
    _draw_prop(canvas, "snow-heap", -40, 130 * (1 - share))
    canvas.restore()


def draw_stuck_keys(canvas: Canvas, rect: QRectF, letters: str) -> None:
    """Draw keys that have come off the keyboard, in a ring round the animal's head."""
    _begin_picture(canvas, rect)
    for letter, (x, y, turn) in zip(letters, _STUCK_KEYS, strict=False):
        _draw_prop(canvas, "key", x, y, turn, letter)
    canvas.restore()


def with_overhang(rect: QRectF) -> QRectF:
    """A picture's rectangle, with room for a paw or an ear that reaches outside it."""
    return rect.adjusted(-rect.width() / 10, -8, rect.width() / 10, 0)


def _begin_picture(canvas: Canvas, rect: QRectF) -> None:
    """Save the canvas, and move its origin to the middle of the table's edge."""
    canvas.save()
    canvas.setClipRect(with_overhang(rect))
    canvas.translate(rect.center().x(), rect.bottom())
    canvas.scale(rect.height() / _HEIGHT, rect.height() / _HEIGHT)


def _draw_animal(canvas: Canvas, x: float, look: int, pose: Pose, size: float = 1) -> None:
    """Draw an animal that sits at the table. A `size` below zero mirrors it."""
    canvas.save()
    canvas.translate(x, _EYES * abs(size))
    canvas.scale(size, abs(size))
    draw_body(canvas, look, pose)
    draw_head_and_arms(canvas, look, pose)
    for paw in (-88, 88) if pose.lift <= _CHIN_DOWN else ():  # It holds on to the edge.
        canvas.save()
        canvas.translate(paw, -_EYES - 17)
        canvas.scale(1.25, 1.25)
        place(canvas, Part(character(look).file, "paw"))
        canvas.restore()
    canvas.restore()


def _draw_prop(
    canvas: Canvas, name: str, x: float, y: float, turn: float = 0, words: str = ""
) -> None:
    """Draw a prop from props.svg, turned by `turn` degrees, with `words` written on it."""
    canvas.save()
    canvas.translate(x, y)
    canvas.rotate(turn)
    place(canvas, Part("props", name))
    box = QRectF(-58, -46, 116, 62) if name == "bubble" else QRectF(-34, -30, 68, 56)
    canvas.small_print(box, words, 44, _INK, bold=True, wrap=False)
    canvas.restore()


def draw_picture(canvas: Canvas, rect: QRectF, stunt: Stunt, look: int) -> None:
    """Draw a stunt on a card of its own, for use away from the table."""
    unit = rect.width() / _WIDTH
    canvas.box(rect, 26 * unit, "#ffedc2")
    scene = rect.adjusted(14 * unit, 4 * unit, -14 * unit, -26 * unit)
    draw_act(canvas, scene, stunt, look)
    canvas.save()
    canvas.translate(scene.center().x(), scene.bottom())
    canvas.scale(unit, unit)
    place(canvas, Part("props", "plank"))
    canvas.restore()


def draw_shut_eyes(canvas: Canvas, area: QRectF) -> None:
    """Draw a pair of shut eyes, for the dark table in Shooka."""
    _draw_prop(canvas, "shut-eyes", area.center().x(), area.center().y() - 20)


def draw_cover(canvas: Canvas, rect: QRectF) -> None:
    """Draw the game's picture for the start screen."""
    draw_picture(canvas, rect, Stunt.YODEL, _FOX)
