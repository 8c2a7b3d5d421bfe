"""Getting something out of the window: to a printer, or to a file that the user names."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.errors import Refusal
from engine.files import write_whole
from gui.kit.controls import Button
from gui.kit.i18n import explain, tr
from gui.kit.page import Shell
from gui.paper.pages import Paper


def save(shell: Shell, name: str, suffix: str, content: Callable[[], bytes]) -> None:
    """Ask where, suggesting `name`, and write there. Returns at once."""

    def write(path: Path) -> None:
        try:
            write_whole(path, content())
        except Refusal as refusal:
            failed = tr("“{file}” could not be saved.", file=path.name)
            shell.tell(f"{failed} {explain(refusal)}")
        else:
            shell.tell(tr("Saved as “{file}”.", file=path.name))

    def chosen(typed: str) -> None:
        path = Path(typed)
        whole = path if path.suffix.lower() == suffix else Path(typed + suffix)
        # The dialog has asked about replacing only the name that it saw.
        if whole != path and whole.exists():
            question = tr("“{file}” already exists. Replace it?", file=whole.name)
            shell.ask(question, tr("Replace"), lambda: write(whole))
        else:
            write(whole)

    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(shell.widget, tr("Save as"), folder, f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(re.sub(r'[\\/:*?"<>|]', "-", name.strip()) + suffix)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(chosen)
    dialog.open()


def print_paper(shell: Shell, paper: Paper) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setFullPage(True)
    printer.setDocName(paper.title)
    dialog = QPrintDialog(printer, shell.widget)
    dialog.setMinMax(1, paper.page_count)
    # The system's own print dialogs cannot be opened without waiting for them.
    if dialog.exec():
        wanted = printer.pageRanges()
        pages = [n for n in range(paper.page_count) if wanted.isEmpty() or wanted.contains(n + 1)]
        if not paper.print_on(printer, pages):
            shell.tell(tr("The printer did not start. Try saving as PDF instead."))
    dialog.deleteLater()


def paper_buttons(shell: Shell, paper: Callable[[], Paper], name: str) -> list[QWidget]:
    return [
        Button(tr("Print…"), lambda: print_paper(shell, paper()), "primary"),
        Button(tr("Save as PDF…"), lambda: save(shell, name, ".pdf", paper().pdf)),
    ]
