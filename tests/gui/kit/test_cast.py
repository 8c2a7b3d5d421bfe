from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from engine import referee
from engine.crazy.rules import CrazyRules
from engine.players import Player, Skill, troll_look
from gui.classroom.words import team_names
from gui.kit.badges import draw_badge
from gui.kit.canvas import Canvas
from gui.kit.cast import ANIMALS, LOOKS, Mood, character, draw_figure

TROLLS = [troll_look(skill, twin) for skill in Skill for twin in (0, 1)]


def drawn(draw, side, *what):
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with Canvas(image) as canvas:
        draw(canvas, QRectF(0, 0, side, side), *what)
    return bytes(image.constBits())


def test_each_team_is_the_animal_that_it_is_named_after():
    for look, (name, animal) in enumerate(zip(team_names(), ANIMALS, strict=True)):
        assert name.lower().startswith(f"the {animal[:3]}")
        assert character(look).file == animal


def test_no_two_looks_differ_by_colour_alone(qapp):
    everyone = [*range(LOOKS), *TROLLS]
    assert len({(each.file, each.hat) for each in map(character, everyone)}) == len(everyone)
    assert len({drawn(draw_badge, 24, look) for look in everyone}) == len(everyone)


def test_every_head_takes_every_mood(qapp):
    poses = [*(mood.value for mood in Mood), replace(Mood.WAITS.value, turned=True)]
    cast = [*range(len(ANIMALS)), *TROLLS]
    pictures = {drawn(draw_figure, 48, look, pose) for look in cast for pose in poses}
    assert len(pictures) == len(cast) * len(poses)


def test_a_computer_is_the_troll_of_its_level_and_a_person_never_is():
    people = [Player("A", look=-1), Player("B", look=10**30), Player("C", look=63)]
    computers = [Player("D", look=1, computer=skill) for skill in (*Skill, Skill.EASY)]
    state = referee.start(CrazyRules(), [*people, *computers])
    cast = [character(state.look(seat)) for seat in state.order]
    assert all(each.file in ANIMALS for each in cast[:3])
    assert [(each.file, each.hat) for each in cast[3:]] == [
        ("troll-easy", 0), ("troll-normal", 0), ("troll-perfect", 0), ("troll-easy", 1),
    ]  # fmt: skip
