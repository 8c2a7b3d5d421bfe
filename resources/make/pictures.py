"""Remake every picture in docs/pictures from real play: python -m resources.make.pictures"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from engine import referee
from engine.games import GAMES
from engine.moves import Answer, Move
from engine.players import Level, Player, Pupil, Skill
from engine.record import Lesson, Record
from engine.solver.computer import choose
from gui.app.application import application
from gui.app.window import Flags, Window
from gui.kit.controls import Button
from gui.table.director import Director

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "docs" / "pictures"
SEED = 11
FAMILY = tuple(map(Player, ("Astrid", "Björn", "Cleo", "Farmor")))
TEAMS = tuple(
    Player(team, level=Level.PAPER, members=(Pupil(member),))
    for team, member in (
        ("Ulvene", "Åsa"),
        ("Elgene", "Noah"),
        ("Revene", "Emma"),
        ("Uglene", "Zoë"),
    )
)
FRAME_MS = 50
Key = Qt.Key


def played(game: str, players: tuple[Player, ...], turns: int) -> Record:
    record = Record(GAMES[game](), players)
    state = record.start()
    moves: list[Move] = []
    while sum(len(seat.turns) for seat in state.seats) < turns:
        question = state.question
        moves.append(Answer(question.answer) if question else choose(state, Skill.NORMAL, SEED))
        state = referee.apply(state, moves[-1])
    return Record(
        record.rules, players, tuple(moves), lesson=Lesson() if players is TEAMS else None
    )


class Studio:
    def __init__(self, folder: str) -> None:
        self.window = Window(Path(folder), Flags("en", SEED))
        self.window.preferences.change(muted=True, theme="felt")
        self.window.resize(1366, 768)
        self.window.go_home()
        self.window.show()

    @property
    def director(self) -> Director:
        assert self.window.table
        return self.window.table.director

    def press(self, *keys: Key, each_frame: Callable[[], object] = lambda: None) -> None:
        for key in keys:
            QTest.qWait(320)
            QTest.keyClick(self.window.table or self.window, key)
            while self.director.motion.clip:
                each_frame()
                self.director.motion.advance(FRAME_MS)

    def save(self, name: str, widget: QWidget | None = None) -> None:
        QTest.qWait(50)
        picture = _pillow((widget or self.window).grab())
        picture.quantize(256, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


def _pillow(pixmap: QPixmap) -> Image.Image:
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    size = image.width(), image.height()
    return Image.frombytes("RGBA", size, bytes(image.constBits())).convert("RGB")


def film(studio: Studio) -> None:
    """Björn yodels, throws, keeps the high dice, rerolls and writes his score."""
    frames: list[tuple[Image.Image, int]] = []

    def shoot(milliseconds: int = FRAME_MS) -> None:
        picture = _pillow(studio.window.grab()).resize((854, 480), Image.Resampling.LANCZOS)
        frames.append((picture, milliseconds))

    def beat(key: Key, pause: int) -> None:
        studio.press(key, each_frame=shoot)
        shoot(pause)

    studio.window.session.start(played("crazy", FAMILY, 29))
    shoot(1500)
    beat(Key.Key_Space, 500)
    beat(Key.Key_Space, 1000)
    for place, die in enumerate(studio.director.view.dice):
        if die.face >= 4:
            beat(Key(Key.Key_1 + place), 250)
    beat(Key.Key_Space, 1800)
    studio.save("crazy")
    beat(Key.Key_Return, 600)
    palette = frames[len(frames) // 2][0].quantize(255, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each, _ in frames)
    pauses = [pause for _, pause in frames]
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


def lesson(studio: Studio) -> None:
    window = studio.window
    window.preferences.change(language="nb")
    window.session.next_seed = SEED
    window.session.start(played("pluss-og-minus", TEAMS, 10))
    for _ in range(7):
        state = window.session.state
        question = state.question
        window.session.play(
            Answer(question.answer) if question else choose(state, Skill.EASY, SEED)
        )
    studio.director.motion.finish()
    assert window.table
    wall = window.table.projected()
    wall.resize(1366, 768)
    studio.save("projector", wall)
    window.preferences.change(language="en")
    window.pages.open_file(ROOT / "tests" / "data" / "class-lists" / "excel-sv-title.csv")
    QTest.qWait(2000)  # The list is read, and then kept, on another thread.
    next(each for each in window.findChildren(Button, "next step") if each.isVisible()).click()
    QTest.qWait(1000)
    studio.save("classroom")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application()
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(folder)
        studio.save("start")
        film(studio)
        studio.window.session.start(played("crazy", FAMILY, 60))
        studio.window.pages.review()
        studio.window.stack.errands.wait(None)
        studio.save("review")
        lesson(studio)
        studio.window.close()


if __name__ == "__main__":
    main()
