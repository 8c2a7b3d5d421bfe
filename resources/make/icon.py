"""Draw the icon, and the Windows installer's picture: python -m resources.make.icon"""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage

import resources
from gui.kit.canvas import Canvas
from gui.kit.cube import draw_cube
from gui.kit.logo import TOSSED

FELT = "#12523e"


def main() -> None:
    app = QGuiApplication(["icon", "-platform", "offscreen"])
    image = QImage(256, 256, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Canvas(image) as canvas:
        canvas.box(QRectF(8, 8, 240, 240), 54, FELT)
        canvas.curve("#ffd35c", 13, (34, 138), (40, 222), (126, 224))
        canvas.polygon("#ffd35c", (14, 144), (54, 142), (32, 108))
        draw_cube(canvas, 140, 118, 124, TOSSED)
    image.save(str(resources.FOLDER / "omkast.png"))
    app.shutdown()
    for_windows(Image.open(resources.FOLDER / "omkast.png"))


def for_windows(icon: Image.Image) -> None:
    here = Path(__file__).parent
    icon.save(here / "omkast.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    # Twice NSIS's size, for displays that are scaled.
    panel = Image.new("RGB", (328, 628), FELT)
    panel.paste(icon, (36, 150), icon)
    panel.quantize().save(here / "installer.bmp")


if __name__ == "__main__":
    main()
