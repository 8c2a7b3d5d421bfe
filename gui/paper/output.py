"""Getting something out of the window: to a printer, or to a file that the user names."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from engine.errors import Refusal
from engine.files import write_whole
from gui.kit.controls import Button
from gui.kit.file_dialog import file_dialog
from gui.kit.i18n import explain, tr
from gui.kit.page import Navigator
from gui.paper.pages import Paper


def save(nav: Navigator, name: str, suffix: str, content: Callable[[], bytes]) -> None:
    """Ask where, suggesting `name`, and write there. Returns at once."""

    def write(path: Path) -> None:
        try:
            write_whole(path, content())
        except Refusal as refusal:
            failed = tr("“{file}” could not be saved.", file=path.name)
            nav.tell(f"{failed} {explain(refusal)}")
        else:
            nav.tell(tr("Saved as “{file}”.", file=path.name))

    def chosen(path: Path) -> None:
        whole = path if path.suffix.lower() == suffix else Path(f"{path}{suffix}")
        # The dialog has asked about replacing only the name that it saw.
        if whole != path and whole.exists():
            question = tr("“{file}” already exists. Replace it?", file=whole.name)
            nav.ask(question, tr("Replace"), lambda: write(whole))
        else:
            write(whole)

    suggested = re.sub(r'[\\/:*?"<>|]', "-", name.strip()) + suffix
    file_dialog(nav.window(), tr("Save as"), f"*{suffix}", chosen, suggested)


def print_paper(nav: Navigator, paper: Paper) -> None:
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
        if not paper.print_on(printer, pages):
            nav.tell(tr("The printer did not start. Try saving as PDF instead."))
    dialog.deleteLater()


def paper_buttons(nav: Navigator, paper: Callable[[], Paper], name: str) -> list[QWidget]:
    return [
        Button(tr("Print…"), lambda: print_paper(nav, paper()), "primary"),
        Button(tr("Save as PDF…"), lambda: save(nav, name, ".pdf", paper().pdf)),
    ]
