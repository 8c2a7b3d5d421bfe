"""Prints a paper, or saves anything to a file that the user names."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from engine.files import write_whole
from engine.progress import Progress
from gui.kit.controls import Button
from gui.kit.file_dialog import file_dialog
from gui.kit.i18n import tr, without_isolates
from gui.kit.page import Navigator
from gui.paper.pages import Paper


def save(nav: Navigator, name: str, suffix: str, content: Callable[[Progress], bytes]) -> None:
    """Ask where to save, suggesting `name`. `content` makes the file, on another thread."""

    def write(path: Path) -> None:
        def work(progress: Progress) -> None:
            data = content(progress)
            progress(1)  # The last chance to cancel.
            write_whole(path, data)

        failed = tr("“{file}” could not be saved.", file=path.name)
        saved = tr("Saved as “{file}”.", file=path.name)
        nav.work(tr("Saving…"), work, lambda _: nav.tell(saved), failed=failed, writes=True)

    def chosen(path: Path) -> None:
        with_suffix = path if path.suffix.lower() == suffix else Path(f"{path}{suffix}")
        # The dialog has asked about replacing only the name that it saw.
        if with_suffix != path and with_suffix.exists():
            question = tr("“{file}” already exists. Replace it?", file=with_suffix.name)
            nav.ask(question, tr("Replace"), lambda: write(with_suffix))
        else:
            write(with_suffix)

    suggested = re.sub(r'[\\/:*?"<>|]', "-", without_isolates(name).strip()) + suffix
    file_dialog(nav.window(), tr("Save as"), f"*{suffix}", chosen, suggested)


def print_paper(nav: Navigator, paper: Paper) -> None:
    """Show the system's print dialog, and print. With no printer, offer a PDF instead."""
    if not QPrinterInfo.availablePrinterNames():  # Windows and macOS would open no dialog.
        question = tr("There is no printer on this computer. Save a PDF to print somewhere else?")
        nav.ask(question, tr("Save as PDF…"), lambda: save(nav, paper.title, ".pdf", paper.pdf))
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)  # It starts with its own paper size.
    printer.setFullPage(True)
    printer.setDocName(paper.title)
    dialog = QPrintDialog(printer, nav.window())
    dialog.setMinMax(1, paper.page_count)

    def done(started: bool) -> None:
        if not started:
            nav.tell(tr("The printer did not start. Try saving as PDF instead."))

    # The system's own print dialogs cannot be opened without waiting for them.
    if dialog.exec():
        nav.work(tr("Printing…"), partial(_print, paper, printer), done, writes=True)
    dialog.deleteLater()


def _print(paper: Paper, printer: QPrinter, progress: Progress) -> bool:
    """Print the pages that were asked for. Returns False if the printer did not start."""

    def report_or_abort(share: float) -> None:
        try:
            progress(share)
        except Exception:
            printer.abort()  # Cancelled. Otherwise the pages drawn so far would be printed.
            raise

    wanted = printer.pageRanges()
    pages = [n for n in range(paper.page_count) if wanted.isEmpty() or wanted.contains(n + 1)]
    return paper.draw_on(printer, pages, report_or_abort)


def paper_buttons(
    nav: Navigator, paper: Callable[[], Paper], name: str, kind: str = "primary"
) -> list[QWidget]:
    """Make the Print and Save as PDF buttons. `name` is the file name to suggest."""
    return [
        Button(tr("Print…"), lambda: print_paper(nav, paper()), kind),
        Button(tr("Save as PDF…"), lambda: save(nav, name, ".pdf", paper().pdf)),
    ]
