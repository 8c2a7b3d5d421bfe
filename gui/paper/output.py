"""Getting something out of the window: to a printer, or to a file that the user names."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from engine.files import write_whole
from gui.kit.controls import Button
from gui.kit.file_dialog import file_dialog
from gui.kit.i18n import tr, without_isolates
from gui.kit.page import Navigator
from gui.kit.steps import Steps
from gui.paper.pages import Paper


def save(
    nav: Navigator, name: str, suffix: str, content: Callable[[], bytes | Steps[bytes]]
) -> None:
    """Ask where, suggesting `name`, and write there. `content` is called on another thread."""

    def write(path: Path) -> None:
        failed = tr("“{file}” could not be saved.", file=path.name)
        saved = tr("Saved as “{file}”.", file=path.name)

        def made(data: bytes) -> None:
            nav.work(
                tr("Saving…"),
                lambda _: write_whole(path, data),
                lambda _: nav.tell(saved),
                failed=failed,
                writes=True,
            )

        nav.work(tr("Saving…"), lambda _: content(), made, failed=failed)

    def chosen(path: Path) -> None:
        whole = path if path.suffix.lower() == suffix else Path(f"{path}{suffix}")
        # The dialog has asked about replacing only the name that it saw.
        if whole != path and whole.exists():
            question = tr("“{file}” already exists. Replace it?", file=whole.name)
            nav.ask(question, tr("Replace"), lambda: write(whole))
        else:
            write(whole)

    suggested = re.sub(r'[\\/:*?"<>|]', "-", without_isolates(name).strip()) + suffix
    file_dialog(nav.window(), tr("Save as"), f"*{suffix}", chosen, suggested)


def print_paper(nav: Navigator, paper: Paper) -> None:
    def done(started: bool) -> None:
        if not started:
            nav.tell(tr("The printer did not start. Try saving as PDF instead."))

    if not QPrinterInfo.availablePrinterNames():  # Windows and macOS would open no dialog.
        question = tr("There is no printer on this computer. Save a PDF to print somewhere else?")
        nav.ask(
            question, tr("Save as PDF…"), lambda: save(nav, paper.title, ".pdf", paper.drawing_pdf)
        )
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setFullPage(True)
    printer.setDocName(paper.title)
    dialog = QPrintDialog(printer, nav.window())
    dialog.setMinMax(1, paper.page_count)
    # The system's own print dialogs cannot be opened without waiting for them.
    if dialog.exec():
        wanted = printer.pageRanges()
        pages = [n for n in range(paper.page_count) if wanted.isEmpty() or wanted.contains(n + 1)]
        nav.work(
            tr("Printing…"), lambda _: paper.drawing_on(printer, pages), done, stopped=printer.abort
        )
    dialog.deleteLater()


def paper_buttons(
    nav: Navigator, paper: Callable[[], Paper], name: str, kind: str = "primary"
) -> list[QWidget]:
    return [
        Button(tr("Print…"), lambda: print_paper(nav, paper()), kind),
        Button(tr("Save as PDF…"), lambda: save(nav, name, ".pdf", paper().drawing_pdf)),
    ]
