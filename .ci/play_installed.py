"""Play a whole game by keys in an installed Omkast: python -I play_installed.py GAME DATA-DIR

It starts as a Windows shortcut does: through `omkast-gui`, with no standard output or error.
"""

import contextlib
import itertools
import os
import sys
import traceback
import wave
from importlib.metadata import entry_points
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import resources
from gui.app.application import application
from gui.app.window import Window
from gui.kit.i18n import set_language, tr

KEYS = {
    "crazy": "Space Return",
    "pluss-og-minus": "Space 1 2 Space Space 3 Space Space 4 Space Space Return",
}
MOST_PRESSES = 1000


def play(game: str) -> None:
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
    assert QTest.qWaitForWindowActive(window)
    for key in itertools.islice(itertools.cycle(KEYS[game].split()), MOST_PRESSES):
        if window.session.state.finished:
            break
        QTest.keyClick(window.focusWidget(), Qt.Key[f"Key_{key}"])
        QApplication.processEvents()
    assert window.session.state.finished, "the game does not end"
    assert not window.windowIcon().pixmap(64).isNull(), "no icon"
    assert tr("New game") == "Nytt spel", "no Swedish"
    window.close()


def play_or_exit(game: str) -> None:
    """Omkast itself would log a failed check and play on."""
    try:
        play(game)
    except Exception:
        traceback.print_exc(file=sys.__stderr__)
        os._exit(1)


def check_resources() -> None:
    assert resources.FOLDER.is_relative_to(sys.prefix), "this is not the installed Omkast"
    set_language("nb")
    assert tr("New game") == "Nytt spill", "no Norwegian"
    assert QApplication.translate("QPlatformTheme", "Cancel") == "Avbryt", "no Norwegian in Qt"
    for source in Path(__file__).parents[1].glob("resources/sounds/*.wav"):
        with wave.open(str(resources.FOLDER / "sounds" / source.name)) as sound:
            assert sound.getnframes(), f"{source.name} is empty"
    for name in ("omkast.desktop", "omkast-mime.xml"):
        assert (resources.FOLDER / name).exists(), f"no {name}"


def main(game: str, folder: str) -> None:
    QTimer.singleShot(0, application(), lambda: play_or_exit(game))
    omkast_gui = entry_points(group="gui_scripts")["omkast-gui"].load()
    words = ["--game", game, "--players", "Åsa,Bjørn", "--lang", "sv", "--seed", "1"]
    with contextlib.redirect_stdout(None), contextlib.redirect_stderr(None):
        status = omkast_gui([*words, "--no-animation", "--data-dir", folder])
    assert status == 0
    assert not Path(folder, "errors.log").exists(), Path(folder, "errors.log").read_text("utf-8")
    check_resources()


if __name__ == "__main__":
    main(*sys.argv[1:])
