"""Remake every picture in docs/pictures from real play: python -m resources.make.pictures"""

import os
import tempfile
from collections.abc import Callable
from operator import attrgetter
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from engine import referee
from engine.games import GAMES
from engine.moves import Move, Reveal, Score
from engine.players import Player, Skill
from engine.record import Record
from engine.solver.computer import choose
from engine.state import State
from gui.app.application import application
from gui.app.window import Flags, Window
from gui.kit.controls import Button
from gui.table.director import Director

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "docs" / "pictures"
SEED = 11
FAMILY = (*map(Player, ("Astrid", "Björn", "Farmor")), Player("Troll", computer=Skill.EASY))
APPLAUSE = "ASDFJKLQWERUIOPZXCVNM" * 2
EVERY_WAY = 5
"""The stop whose puzzle is shown."""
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

    def settle(self) -> None:
        """Wait for slow work, and for whatever moves when a page opens."""
        self.window.stack.tasks.wait(None)
        QTest.qWait(3000)

    def next_step(self) -> None:
        buttons = self.window.findChildren(Button, "next step")
        next(each for each in buttons if each.isVisible()).click()
        self.settle()

    def save(self, name: str, widget: QWidget | None = None) -> None:
        QTest.qWait(50)
        picture = _pillow((widget or self.window).grab())
        picture.quantize(256, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


def _pillow(pixmap: QPixmap) -> Image.Image:
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    size = image.width(), image.height()
    return Image.frombytes("RGBA", size, bytes(image.constBits())).convert("RGB")


def film(studio: Studio) -> None:
    """Björn yodels, the others clap until the snow falls, and he throws, rerolls and scores."""
    frames: list[tuple[Image.Image, int]] = []

    def shoot(milliseconds: int = FRAME_MS) -> None:
        picture = _pillow(studio.window.grab()).resize((854, 480), Image.Resampling.LANCZOS)
        frames.append((picture, milliseconds))

    def beat(key: Key, pause: int) -> None:
        studio.press(key, each_frame=shoot)
        shoot(pause)

    studio.window.session.start(played("crazy", FAMILY, 29))
    shoot(1500)
    for letter in APPLAUSE:
        QTest.qWait(60)
        QTest.keyClick(studio.window.table or studio.window, Key(ord(letter)))
        shoot()
    beat(Key.Key_Space, 500)
    beat(Key.Key_Space, 1000)
    for place, die in enumerate(studio.director.view.dice):
        if die.face >= 4:
            beat(Key(Key.Key_1 + place), 250)
    beat(Key.Key_Space, 1800)
    studio.save("crazy")
    beat(Key.Key_Return, 600)
    palette = frames[len(APPLAUSE)][0].quantize(255, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each, _ in frames)
    pauses = [pause for _, pause in frames]
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


def play_until(studio: Studio, is_there: Callable[[State], bool]) -> None:
    session = studio.window.session
    while not is_there(session.state):
        state = session.state
        session.play(Reveal() if state.question else choose(state, Skill.NORMAL, SEED))
    studio.director.motion.finish()


def second_round_is_over(state: State) -> bool:
    return state.round == 1 and referee.is_legal(state, Score())


def lessons(studio: Studio) -> None:
    """A class climbs four stops, and looks for every way at the fifth."""
    window = studio.window
    for stop in range(1, EVERY_WAY + 1):
        window.go_home()
        window.pages.classroom()
        studio.settle()
        if stop == EVERY_WAY:
            studio.save("classroom")
        window.session.next_seed = SEED
        studio.next_step()
        play_until(studio, second_round_is_over if stop == EVERY_WAY else attrgetter("finished"))
    studio.press(Key.Key_Space, Key.Key_Space, Key.Key_1, Key.Key_2)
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
        studio.window.session.start(played("pluss-og-minus", FAMILY, 20))
        studio.window.session.start(played("crazy", FAMILY, 60))
        studio.window.pages.review()
        studio.settle()
        studio.save("review")
        studio.window.go_home()
        studio.settle()
        studio.save("start")
        film(studio)
        lessons(studio)
        studio.window.close()


if __name__ == "__main__":
    main()
