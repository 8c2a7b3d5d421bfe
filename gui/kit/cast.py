"""Who is who: an animal for each look, a troll for each computer, and their poses."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from engine.medals import Hat, hat_of
from engine.players import Skill, troll_of
from gui.kit.art import Part, place
from gui.kit.canvas import Canvas

ANIMALS = {
    "wolf": "#d8404a", "fox": "#2f80c3", "owl": "#f0b429", "moose": "#23a06f",
    "seal": "#4b4fb5", "bear": "#f08bb4", "hare": "#19aab8", "eagle": "#f07f2a",
    "otter": "#8fd0f5", "beaver": "#9466d1", "whale": "#f7dd72", "squirrel": "#9ccb4a",
}  # fmt: skip
"""In the order of the teams' names, each with the colour of its sweater."""
_TROLLS = {Skill.EASY: "#b98a55", Skill.NORMAL: "#7a5c48", Skill.PERFECT: "#6a3d73"}
HATS = 6
"""When the animals run out they come round again in a hat. The first is no hat."""
LOOKS = len(ANIMALS) * HATS
FIGURE = QRectF(-135, -120, 270, 292)
"""The room that a standing figure takes. Its origin is between its eyes."""
_BLENDED_FIELDS = "left", "right", "tilt", "lift", "lean"
_NECK, _SHOULDER, _ARM = 50, (38, 80), 58


class Character(NamedTuple):
    """What a look is drawn from: its SVG file, its sweater's colour and pattern, and its hat."""

    file: str
    colour: str
    knit: str
    hat: int
    prize: Hat = Hat.NONE
    """The hat from a medal, which is worn instead."""


@cache
def character(look: int) -> Character:
    if troll := troll_of(look):
        skill, twin = troll
        stars = list(Skill).index(skill) + 1
        return Character(f"troll-{skill}", _TROLLS[skill], f"stars-{stars}", twin % HATS)
    lap, animal = divmod(look % LOOKS, len(ANIMALS))
    colours = list(ANIMALS.values())
    colour = colours[(animal + 5 * lap) % len(colours)]
    return Character(list(ANIMALS)[animal], colour, "knit", lap, hat_of(look))


@dataclass(frozen=True)
class Pose:
    eyes: str = "open"
    mouth: str = "smile"
    left: float = 18
    right: float = 18
    """How far the arm on that side of the picture is raised outwards, in degrees."""
    tilt: float = 0
    lift: float = 0
    lean: float = 0
    turned: bool = False
    """Seen from behind."""
    hat: str = ""
    """A prop, worn instead of its own."""

    def towards(self, other: "Pose", share: float) -> "Pose":
        """Part of the way to another pose. The face changes half-way."""
        here, there = vars(self), vars(other)
        between = {key: here[key] + (there[key] - here[key]) * share for key in _BLENDED_FIELDS}
        return replace(other if share > 0.5 else self, **between)


class Mood(Enum):
    WAITS = Pose()
    WAVES = Pose(mouth="laugh", right=118, tilt=-5)
    CHEERS = Pose("happy", "laugh", 122, 122, tilt=-5)
    GLAD = Pose("happy", left=30, right=30, tilt=5)
    OOPS = Pose("worried", "wobbly", -160, -160, tilt=6)
    AMAZED = Pose("wide", "round", 70, 70)
    SLY = Pose("winking", "grin", 18, 105, tilt=7)


def head_parts(look: int, pose: Pose) -> tuple[Part, ...]:
    who = character(look)
    head, hat = Part(who.file, "head"), [Part("hats", f"hat-{who.hat}")] if who.hat else []
    hat = [Part("prize-hats", who.prize.name.lower())] if who.prize else hat
    hat = [Part("props", pose.hat)] if pose.hat else hat
    if pose.turned:
        return head, *(hat if who.hat != 2 else ())  # The second hat is a pair of glasses.
    face = Part("faces", f"mouth-{pose.mouth}"), Part("faces", f"eyes-{pose.eyes}")
    return head, Part(who.file, "front"), *face, Part(who.file, "nose"), *hat


def draw_figure(canvas: Canvas, rect: QRectF, look: int, pose: Pose | Mood = Mood.WAITS) -> None:
    """The whole figure, standing on the middle of the bottom of `rect`."""
    scale = min(rect.width() / FIGURE.width(), rect.height() / FIGURE.height())
    canvas.save()
    canvas.translate(rect.center().x(), rect.bottom())
    canvas.scale(scale, scale)
    canvas.translate(0, -FIGURE.bottom())
    pose = pose.value if isinstance(pose, Mood) else pose
    draw_body(canvas, look, pose)
    draw_head_and_arms(canvas, look, pose)
    canvas.restore()


def draw_body(canvas: Canvas, look: int, pose: Pose) -> None:
    """Draw the body, in the figure's own units. A table may come between it and the head."""
    who = character(look)
    _lift_and_lean(canvas, pose)
    if not pose.turned:
        place(canvas, Part(who.file, "tail"))
    for side in (-1, 1):
        canvas.save()
        canvas.translate(side * 23, 160)
        canvas.scale(side, 1)
        place(canvas, Part(who.file, "foot"))
        canvas.restore()
    place(canvas, Part("sweater", "body", who.colour), Part("sweater", who.knit))
    if pose.turned:
        canvas.translate(-40, 4)
        place(canvas, Part(who.file, "tail"))
    canvas.restore()


def draw_head_and_arms(canvas: Canvas, look: int, pose: Pose) -> None:
    who, arms = character(look), ((-1, pose.left), (1, pose.right))
    _lift_and_lean(canvas, pose)
    for side, angle in arms:
        if angle > -90:
            _draw_arm(canvas, who, side, angle)
    canvas.save()
    canvas.translate(0, _NECK)
    canvas.rotate(pose.tilt)
    canvas.translate(0, -_NECK)
    place(canvas, *head_parts(look, pose))
    canvas.restore()
    for side, angle in arms:
        if angle <= -90:  # A paw that is held to the face.
            _draw_arm(canvas, who, side, angle)
    canvas.restore()


def _lift_and_lean(canvas: Canvas, pose: Pose) -> None:
    canvas.save()
    canvas.translate(0, FIGURE.bottom() - pose.lift)
    canvas.rotate(pose.lean)
    canvas.translate(0, -FIGURE.bottom())


def _draw_arm(canvas: Canvas, who: Character, side: int, angle: float) -> None:
    canvas.save()
    canvas.scale(side, 1)
    canvas.translate(*_SHOULDER)
    canvas.rotate(-angle)
    if angle <= -90:
        canvas.translate(-14, -28)
    place(canvas, Part("sweater", "arm", who.colour))
    canvas.translate(0, _ARM)
    place(canvas, Part(who.file, "paw"))
    canvas.restore()
