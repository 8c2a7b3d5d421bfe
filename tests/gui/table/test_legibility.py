"""The back row can read it: measured on the glyphs, and on the pixels behind them."""

from dataclasses import dataclass

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPixmap

from engine.crazy.rules import CrazyRules
from engine.crazy.turn import CrazyTurn
from engine.players import Level, Player
from engine.pluss.rules import PlussRules
from engine.pluss.trail import STOPS
from engine.record import Lesson
from gui.games.pluss.ending import Phase
from gui.games.registry import ui_of
from gui.kit.canvas import Canvas
from gui.kit.theme import LARGE_TYPE, PALETTES
from gui.table.view import Role

SCREENS = [(1024, 768), (1280, 800), (1280, 1024), (1920, 1080), (3840, 2160)]
NARROWEST_AND_WIDEST = [(1280, 1024), (1920, 1080)]
"""For Crazy, whose game is long."""
PLAYERS = [Player("Alexander", level=Level.PAPER), Player("Emma Be.")]


def luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@dataclass
class Drawn:
    text: str
    height: float
    contrast: float


@pytest.fixture
def drawn(monkeypatch):
    """Every text meant for the class, as it is drawn."""
    found, draw = [], Canvas.drawText

    def spy(canvas, rect, flags, text):
        device, scale = canvas.device(), canvas.deviceTransform()
        glyphs = [letter for letter in text if letter.isdigit() or letter.isupper()]
        if canvas.floor and glyphs:
            heights = []
            for letter in set(glyphs):
                path = QPainterPath()
                path.addText(0, 0, canvas.font(), letter)
                heights.append(path.boundingRect().height() * scale.m22())
            ratio = 21
            if hasattr(device, "toImage"):
                x, y = scale.map(canvas.boundingRect(rect, flags, text).center()).toTuple()
                ground = device.copy(QRect(round(x), round(y), 1, 1)).toImage().pixelColor(0, 0)
                ratio = contrast(canvas.pen().color(), ground)
            found.append(Drawn(text, min(heights), ratio))
        draw(canvas, rect, flags, text)

    monkeypatch.setattr(Canvas, "drawText", spy)
    return found


@pytest.mark.parametrize(
    ("game", "size"),
    [("crazy", size) for size in NARROWEST_AND_WIDEST]
    + [("pluss-og-minus", size) for size in SCREENS],
)
def test_digits_and_names_are_large_and_clear_on_the_wall(omkast, drawn, game, size):
    rules = {} if game == "crazy" else {"rounds": 1}
    app = omkast(animation=True, lang="sv", size=(640, 480))
    app.start(game, PLAYERS[: 1 if game == "crazy" else 2], rules=rules)
    wall = app.window.table.projected()
    wall.resize(*size)
    app.play_out(each=wall.grab, paint=False)
    assert len({each.text for each in drawn}) > 20
    assert {each.text for each in drawn if each.height < 0.033 * size[1]} == set()
    assert {each.text for each in drawn if each.contrast < 7} == set()
    assert {each.text for each in drawn if "…" in each.text} == set()


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.number)
def test_a_clicker_alone_runs_each_lesson_large_and_clear(omkast, drawn, stop):
    size = (1920, 1080) if stop.number == 9 else (1024, 768)
    app = omkast(lang="sv" if stop.number % 2 else "nb", size=(640, 480))
    the_class = [Player("3B", level=Level.TOGETHER)]
    rules = stop.rules.changed | {"rounds": max(1, len(stop.puzzles))}
    app.start(stop.rules.game, the_class, (), rules, lesson=Lesson(everyone=True, stop=stop.number))
    app.window.table.board.setUpdatesEnabled(False)
    drawn.clear()  # Of what the small laptop has drawn.
    wall = app.window.table.projected()
    wall.resize(*size)
    for _ in range(120):
        if not app.state.turn or app.state.turn.may_score or stop.number == 9:
            wall.grab()
        if app.state.finished and not app.view.action(Role.STEP):
            break
        app.press("PgDown")
    assert app.view.phase is Phase.CLIMB
    assert len({each.text for each in drawn}) > 20
    assert {each.text for each in drawn if each.height < 0.033 * size[1]} == set()
    assert {each.text for each in drawn if each.contrast < 7 or "…" in each.text} == set()


@pytest.mark.parametrize("theme", PALETTES)
def test_every_theme_has_a_contrast_of_seven(theme):
    c = PALETTES[theme]
    on_table = (c.on_table, c.on_table_soft, c.highlight, c.plus, c.minus)
    pairs = [(ink, ground) for ink in on_table for ground in (c.table, c.table_edge)]
    inks = (c.ink, c.ink_soft, c.negative, c.positive)
    pairs += [(ink, ground) for ink in inks for ground in (c.paper, c.band, c.active)]
    assert [pair for pair in [*pairs, (c.on_accent, c.accent)] if contrast(*pair) < 7] == []


@pytest.mark.parametrize("lang", ["en", "sv", "nb"])
def test_the_rules_are_large_clear_and_whole_on_the_wall(omkast, drawn, lang):
    omkast(lang=lang)
    crazy, pluss = CrazyRules(), PlussRules()
    subjects = [(pluss, None), (crazy, None), *((crazy, CrazyTurn(row)) for row in crazy.rows)]
    picture = QPixmap(1024, 768)
    for rules, turn in subjects:
        picture.fill(PALETTES["felt"].table)
        with Canvas(picture, 1, LARGE_TYPE) as canvas:
            # The least room that it gets: in the page, on one screen.
            ui_of(rules).draw_poster(canvas, QRectF(0, 0, 960, 660), rules, turn, 0)
    texts = {each.text for each in drawn}
    assert {"6 + 5 = 11", "11 − 2 = 9", "9 + 6 = 15", "15 − 3 = 12"} < texts
    assert {each.text for each in drawn if each.height < 0.033 * 768 or each.contrast < 7} == set()
    assert {text for text in texts if "…" in text} == set()


def test_the_rules_on_the_wall_follow_the_laptop_and_show_on_one_screen(omkast, drawn):
    app = omkast().start()
    app.press("F1")
    poster = app.page.projected()
    poster.resize(1024, 768)
    for choice, text in (("Crazy", "One die goes on the floor!"), ("Pluss", "6 + 5 = 11")):
        app.click(choice)
        drawn.clear()
        poster.grab()
        assert text in [each.text for each in drawn]
    for shared in (True, False):
        app.press("F8")
        drawn.clear()
        app.window.grab()
        assert ("6 + 5 = 11" in [each.text for each in drawn]) is shared
