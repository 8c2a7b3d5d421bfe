"""Draw the icon: python -m resources.make.icon"""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage

import resources
from gui.kit.canvas import Canvas
from gui.kit.cube import draw_cube
from gui.kit.logo import TOSSED


def main() -> None:
    app = QGuiApplication(["icon", "-platform", "offscreen"])
    image = QImage(256, 256, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Canvas(image) as canvas:
        canvas.box(QRectF(8, 8, 240, 240), 54, "#12523e")
        canvas.curve("#ffd35c", 13, (34, 138), (40, 222), (126, 224))
        canvas.polygon("#ffd35c", (14, 144), (54, 142), (32, 108))
        draw_cube(canvas, 140, 118, 124, TOSSED)
    image.save(str(resources.FOLDER / "omkast.png"))
    app.shutdown()


if __name__ == "__main__":
    main()
