"""Opens the window, and runs it until it closes."""

import argparse
import gc
import signal
from pathlib import Path

from PySide6.QtCore import QTimer

from engine.game import Game
from engine.record import Record
from gui.app.application import Application, application
from gui.app.window import Flags, Window
from gui.system import crash, placement, single_instance
from gui.system.single_instance import Request

CHECK_AFTER_MS = 1000
"""The first frame comes before the check of the saved games."""


def run_window(
    args: argparse.Namespace, folder: Path, new_game: Record | None, opened: Game | None
) -> None:
    app = application()
    request = Request(args.file, new_game, args.seed, args.projector)
    instance = single_instance.claim(folder, request.message())
    if instance is None:
        print("Omkast is already open, and has been brought forward.")
        return
    window = Window(folder, Flags(args.lang, args.seed, args.no_animation))
    placement.restore_geometry(window, window.preferences.settings.window)
    window.apply_settings()
    if new_game:
        window.session.start(new_game)
    elif opened:
        window.session.adopt(opened)
    if not window.stack.base:
        window.go_home()
    crash.install(folder, window.stack.tell)
    instance.started_again.connect(lambda message: window.handle_request(Request.read(message)))
    # Every move is saved already, so Ctrl+C in the terminal may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if args.projector:
        window.projector.switch(True)
    window.activateWindow()
    if isinstance(app, Application):
        app.open_files_with(lambda file: window.handle_request(Request(file)))
    QTimer.singleShot(CHECK_AFTER_MS, window, window.check_store)
    gc.freeze()  # What start-up has made stays, so no collection need look through it.
    app.exec()
    window.preferences.remember(window=placement.saved_geometry(window))
    window.store.close()
    instance.close()
