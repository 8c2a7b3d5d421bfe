"""The version and the licences."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QBoxLayout

from gui import __version__
from gui.kit.i18n import listing, tr
from gui.kit.logo import draw_logo
from gui.kit.page import Page
from gui.kit.widgets import Card, Picture, fill, heading, label

_LIBRARIES = [
    "chardet (0BSD)",
    "Jeepney (MIT)",
    "mammoth (BSD)",
    "NumPy (BSD)",
    "openpyxl (MIT)",
    "platformdirs (MIT)",
    "psutil (BSD)",
    "python-calamine (MIT)",
    "striprtf (BSD)",
    "wakepy (MIT)",
]


class AboutPage(Page):
    public = True
    widest = 860

    def title(self) -> str:
        return tr("About Omkast")

    def build(self, body: QBoxLayout) -> None:
        card = Card(
            heading(f"Omkast {__version__}"),
            label(tr("Omkast never uses the network. Your games stay on this computer.")),
            label(tr("Omkast is free software under the MIT licence.")),
            label(
                tr(
                    "It uses Qt {version} and Qt for Python, © The Qt Company Ltd and other "
                    "contributors, under the GNU Lesser General Public License, version 3. You "
                    "may replace those libraries with your own. The licence is at "
                    "gnu.org/licenses/lgpl-3.0 and the source code at download.qt.io.",
                    version=qVersion(),
                )
            ),
            label(tr("It also uses {libraries}.", libraries=listing(_LIBRARIES))),
        )
        fill(body, Picture(draw_logo, "Omkast", 110), card, None)
