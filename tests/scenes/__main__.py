"""Draws every screen and paper into contact sheets, to be looked at, and prints their flaws.

python -m tests.scenes sheets
python -m tests.scenes sheets --scene StartPage --language nb --width 1024 --text large
"""

import argparse
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage

from gui.app.application import application
from gui.kit.canvas import LEFT, Canvas
from gui.kit.languages import LANGUAGES
from tests import headless  # noqa: F401
from tests.scenes.flaws import Inspection
from tests.scenes.scenes import SCENES
from tests.scenes.shots import shots
from tests.scenes.stage import LOOKS, SIZES

SHEET_WIDTH, SHEET_HEIGHT = 2100, 1700
GAP, CAPTION = 10, 24


class ContactSheets:
    """Lays pictures out in rows, and saves each sheet when it is full."""

    def __init__(self, folder, picture_height):
        self._folder, self._height = folder, picture_height
        self._sheet, self._saved = None, 0
        self._x = self._y = self._bottom = GAP

    def add(self, picture, caption):
        small = picture.scaledToHeight(self._height, Qt.TransformationMode.SmoothTransformation)
        row_height = CAPTION + self._height + GAP
        if self._x + small.width() > SHEET_WIDTH:
            self._x, self._y = GAP, self._y + row_height
        if self._y + row_height > SHEET_HEIGHT:
            self.save()
        if self._sheet is None:
            self._sheet = QImage(SHEET_WIDTH, SHEET_HEIGHT, QImage.Format.Format_RGB32)
            self._sheet.fill(QColor("#d8d8d8"))
        with Canvas(self._sheet) as canvas:
            line = QRectF(self._x, self._y, small.width(), CAPTION)
            canvas.text(line, caption, 16, "#000000", align=LEFT)
            canvas.drawPixmap(self._x, self._y + CAPTION, small)
        self._x += small.width() + GAP
        self._bottom = self._y + row_height

    def save(self):
        if self._sheet is not None:
            self._saved += 1
            path = self._folder / f"sheet-{self._saved:02}.png"
            self._sheet.copy(0, 0, SHEET_WIDTH, self._bottom).save(str(path))
            print(path)
        self._sheet, self._x, self._y = None, GAP, GAP


def arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="where the sheets are saved")
    parser.add_argument("--scene", action="append", help="a part of its name; may be repeated")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.add_argument("--width", type=int, choices=[width for width, _ in SIZES])
    parser.add_argument("--text", choices=["usual", "large"])
    parser.add_argument("--height", type=int, default=330, help="of each picture, in pixels")
    args = parser.parse_args()
    args.scenes = [name for name in SCENES if any(part in name for part in args.scene or [""])]
    if not args.scenes:
        parser.error(f"no scene has such a name. They are: {', '.join(SCENES)}")
    return args


def main():
    args = arguments()
    looks = [
        look
        for look in LOOKS
        if args.language in (None, look.language)
        and args.width in (None, look.size[0])
        and args.text in (None, "large" if look.large_text else "usual")
    ]
    application()
    args.folder.mkdir(parents=True, exist_ok=True)
    sheets = ContactSheets(args.folder, args.height)
    for name in args.scenes:
        inspection = Inspection()
        for shot in shots(SCENES[name], looks):
            inspection.inspect(shot)
            for picture in shot.pictures:
                sheets.add(picture, f"{name} · {shot.look if shot.widget else shot.look.language}")
        for flaw in inspection.flaws():
            print(f"{name}: {flaw}")
    sheets.save()


if __name__ == "__main__":
    main()
