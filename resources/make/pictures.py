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
from engine.moves import Move, Reveal
from engine.players import Player, Skill
from engine.record import Record
from engine.solver.computer import choose
from gui.app.application import application
from gui.app.window import Flags, Window
from gui.kit.controls import Button
from gui.table.director import Director

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "docs" / "pictures"
SEED = 11
FAMILY = tuple(map(Player, ("Astrid", "Björn", "Cleo", "Farmor")))
CLASS = """Aksel Alma Amina Bjørn Ella Emil Filip Frida Hedda Isak Jakob Kasper Leah Liam Maja
Märta Noah Nora Olivia Oskar Sofie Tuva Vetle Yusuf Zoë Åsa"""
FRAME_MS = 50
Key = Qt.Key


def played(game: str, players: tuple[Player, ...], turns: int) -> Record:
    record = Record(GAMES[game](), players)
    state = record.start()
    moves: list[Move] = []
    while sum(len(seat.turns) for seat in state.seats) < turns:
        moves.append(choose(state, Skill.EASY, SEED))
        state = referee.apply(state, moves[-1])
    return Record(record.rules, players, tuple(moves))


class Studio:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        self.window = Window(self.folder, Flags("en", SEED))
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

    def next_step(self) -> None:
        self.window.stack.tasks.wait(None)
        QTest.qWait(500)
        buttons = self.window.findChildren(Button, "next step")
        next(each for each in buttons if each.isVisible()).click()
        self.window.stack.tasks.wait(None)
        QTest.qWait(500)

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
    """A class list is read, and Everyone plays gets as far as a sum that crosses ten."""
    window = studio.window
    window.go_home()
    class_list = studio.folder / "3B.txt"
    class_list.write_text("\n".join(CLASS.split()), "utf-8")
    window.pages.open_file(class_list)
    studio.next_step()
    studio.save("classroom")
    window.session.next_seed = SEED
    studio.next_step()
    while True:
        state = window.session.state
        asked = state.question
        window.session.play(Reveal() if asked else choose(state, Skill.NORMAL, SEED))
        last_addition = asked and len(state.turn.throws if state.turn else ()) == 3
        if asked and last_addition and state.round and asked.terms[0] < 10 < asked.answer:
            break
    studio.director.motion.finish()
    assert window.table
    wall = window.table.projected()
    wall.resize(1366, 768)
    studio.save("projector", wall)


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
        studio.window.stack.tasks.wait(None)
        studio.save("review")
        lesson(studio)
        studio.window.close()


if __name__ == "__main__":
    main()
