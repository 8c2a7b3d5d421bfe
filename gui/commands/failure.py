"""Saying why Omkast could not start, in a box and in the user's language."""

import argparse
import contextlib
import sys
import traceback

from gui.commands.arguments import BadInput, data_folder
from gui.kit.i18n import explain, set_language, tr
from gui.kit.languages import LANGUAGES
from gui.system import alert, error_log
from gui.system.settings import load_settings


def show(error: Exception, args: argparse.Namespace) -> None:
    """Shows the error in a box. `args` holds as much of the command line as could be read."""
    folder = data_folder(args)
    language = args.lang or load_settings(folder).language
    set_language(language if language in LANGUAGES else None, qt_too=False)
    if not isinstance(error, BadInput):
        lines = [f"{type(error).__name__}: {error}"[:500]]
        if log := error_log.append(folder, "".join(traceback.format_exception(error))):
            lines.append(tr("The details are in {file}.", file=log))
    elif error.refusal:
        lines = [str(error.subject or ""), explain(error.refusal)]
    else:
        lines = [str(error)]
    with contextlib.suppress(ImportError):
        if sys.platform != "win32":
            from gui.app.application import application

            application()
        alert.show("\n\n".join(filter(None, [tr("Omkast could not start."), *lines])))
