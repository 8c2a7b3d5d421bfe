"""One thing at a time: the table, a page over it, or a dialog over both. It is a `Navigator`."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.kit.dialog import Dialog
from gui.kit.i18n import tr
from gui.kit.page import Page
from gui.system.audience import Audience


class Stack(QWidget):
    top_changed = Signal()

    def __init__(self, parent: QWidget, audience: Callable[[], Audience]) -> None:
        super().__init__(parent)
        self._audience = audience
        self._allowed: Page | None = None
        """The private page that the teacher has chosen to show the class."""
        self.base: QWidget | None = None
        self.pages: list[Page] = []
        self.dialogs: list[Dialog] = []
        """The first is showing; the others wait their turn."""

    @property
    def has_table(self) -> bool:
        return self.base is not None and not isinstance(self.base, Page)

    @property
    def table_in_view(self) -> bool:
        return self.has_table and not self.pages

    @property
    def screen_in_view(self) -> QWidget | None:
        return self.pages[-1] if self.pages else self.base

    def set_base(self, base: QWidget) -> None:
        """Show `base`, with no page over it. A page that is replaced is done with."""
        for old in (self.base, *self.pages):
            if old and old is not base:
                old.hide()
                if isinstance(old, Page):
                    old.deleteLater()
        self.base, self.pages = base, []
        self.show_top()

    def open(self, page: Page) -> None:
        if self._is_secret(page):
            question = tr("The class can see this screen. Show it anyway?")
            self.ask(question, tr("Show"), partial(self._show_anyway, page))
            return
        covered = self.screen_in_view
        self.pages.append(page)
        self.show_top()
        if covered:
            covered.hide()

    def back(self) -> None:
        if self.pages:
            closed = self.pages.pop()
            self.show_top()
            _discard(closed)

    def close_private_pages(self) -> None:
        while self.pages and self.pages[-1].private:
            self.back()

    def follow_audience(self) -> None:
        if self.pages and self._is_secret(self.pages[-1]):
            self.show_top()

    def _is_secret(self, page: Page) -> bool:
        return page.private and self._audience().is_class and page is not self._allowed

    def _show_anyway(self, page: Page) -> None:
        self._allowed = page
        self.open(page)

    def ask(self, question: str, yes: str, on_yes: Callable[[], object]) -> None:
        self._queue(Dialog(self, question, yes, on_yes))

    def tell(self, message: str) -> None:
        if all(dialog.text != message for dialog in self.dialogs):
            self._queue(Dialog(self, message))

    def show_top(self) -> None:
        """Also makes a page afresh, in the current language, theme and size."""
        while self.pages and self._is_secret(self.pages[-1]):
            _discard(self.pages.pop())
        top = self.screen_in_view
        if not top:
            return
        if top.parentWidget() is not self:
            top.setParent(self)
        top.setGeometry(self.rect())
        top.show()
        if isinstance(top, Page):
            top.rebuild()
        self._settle()

    def restore_focus(self) -> None:
        top, focus = self.screen_in_view, self.window().focusWidget()
        if self.dialogs:
            self.dialogs[0].take_focus()
        elif isinstance(top, Page):
            if not (focus and focus is not top and top.isAncestorOf(focus) and focus.isVisible()):
                top.first_focus().setFocus()
        elif top:
            top.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for child in (self.screen_in_view, *self.dialogs):
            if child:
                child.setGeometry(self.rect())

    def _queue(self, dialog: Dialog) -> None:
        dialog.closed.connect(self._close_dialog)
        self.dialogs.append(dialog)
        self._settle()

    def _close_dialog(self) -> None:
        closed = self.dialogs.pop(0)
        self._settle()
        _discard(closed)

    def _settle(self) -> None:
        for dialog in self.dialogs[:1]:
            dialog.setGeometry(self.rect())
            dialog.show()
            dialog.raise_()
        self.restore_focus()
        self.top_changed.emit()


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
