"""One thing at a time: the table, a page over it, or a dialog over both. It is a `Navigator`.

Nothing becomes visible but through `_settle`, which first closes whatever has lost its subject,
and whatever the class must not see.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.progress import Progress
from gui.app.tasks import Task, TaskQueue
from gui.kit.dialog import Answer, Dialog, Waiting
from gui.kit.i18n import tr
from gui.kit.page import Page
from gui.kit.steps import Steps
from gui.system.audience import Audience

T = TypeVar("T")


class Stack(QWidget):
    top_changed = Signal()

    def __init__(self, parent: QWidget, audience: Callable[[], Audience]) -> None:
        super().__init__(parent)
        self._audience = audience
        self._allowed: Page | None = None
        """The private page that the teacher has chosen to show the class."""
        self._shown: QWidget | None = None
        self.base: QWidget | None = None
        self.pages: list[Page] = []
        self.dialogs: list[Dialog] = []
        """The first is showing; the others wait their turn."""
        self.tasks = TaskQueue(self, self._queue, self.tell)

    @property
    def has_table(self) -> bool:
        return self.base is not None and not isinstance(self.base, Page)

    @property
    def table_in_view(self) -> bool:
        return self.has_table and not self.pages

    @property
    def screen_in_view(self) -> QWidget | None:
        return self.pages[-1] if self.pages else self.base

    def set_base(self, base: QWidget, keep_pages: bool = False) -> None:
        """Lay `base` at the bottom. A page that it replaces is done with."""
        gone = [self.base, *(() if keep_pages else self.pages)]
        self.base, self.pages = base, [each for each in self.pages if each not in gone]
        self._settle()
        for old in gone:
            if isinstance(old, Page):
                _discard(old)

    def open(self, page: Page) -> None:
        if self._is_secret(page):
            question = tr("The class can see this screen. Show it anyway?")
            self.ask(question, tr("Show"), partial(self._show_anyway, page), page.stands)
        else:
            self.pages.append(page)
            self._settle()

    def back(self, page: Page | None = None) -> None:
        self._close([each for each in self.pages if each is (page or self.pages[-1])])

    def close_private_pages(self) -> None:
        """Those that lie under others too."""
        self._close([each for each in self.pages if each.private])

    def follow_audience(self) -> None:
        """Leave to show a page holds only for as long as the class is looking."""
        if not self._audience().is_class:
            self._allowed = None
        self.recheck()

    def recheck(self) -> None:
        """After any change to a game or a class."""
        if self._doomed() or any(map(self._fallen, self.dialogs)):
            self._settle()

    def store_changed(self) -> None:
        top = self.screen_in_view
        self.recheck()
        if isinstance(top, Page) and top is self.screen_in_view:
            top.store_changed()

    def ask(
        self,
        question: str,
        yes: str,
        on_yes: Callable[[], object],
        stands: Callable[[], bool] = lambda: True,
        no: Answer | None = None,
    ) -> None:
        asker, answers = self.screen_in_view, filter(None, [(yes, on_yes), no])
        self._queue(
            Dialog(
                self, question, *answers, stands=lambda: self.screen_in_view is asker and stands()
            )
        )

    def tell(self, message: str) -> None:
        if all(dialog.text != message for dialog in self.dialogs):
            self._queue(Dialog(self, message))

    def work(
        self,
        caption: str,
        work: Callable[[Progress], T | Steps[T]],
        done: Callable[[T], object] = lambda _: None,
        *,
        failed: str = "",
        writes: bool = False,
        stopped: Callable[[], object] = lambda: None,
    ) -> None:
        self.tasks.add(Task(caption, work, done, failed, writes, stopped))

    def show_top(self) -> None:
        """Makes a page afresh, in the current language, theme and size."""
        self._settle(afresh=True)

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

    def _is_secret(self, page: Page) -> bool:
        return page.private and self._audience().is_class and page is not self._allowed

    def _show_anyway(self, page: Page) -> None:
        self._allowed = page
        self.open(page)

    def _doomed(self) -> list[Page]:
        return [each for each in self.pages if self._is_secret(each) or self._fallen(each)]

    def _fallen(self, shown: Page | Dialog) -> bool:
        """Not asked during work, which may hold the store for long. Its bar covers everything."""
        return not (self.tasks.busy or shown.stands())

    def _close(self, pages: list[Page]) -> None:
        self.pages = [each for each in self.pages if each not in pages]
        self._settle()
        for page in pages:
            _discard(page)

    def _queue(self, dialog: Dialog) -> None:
        dialog.closed.connect(partial(self._close_dialog, dialog))
        # No answer may be given to anything while work is under way.
        self.dialogs.insert(0 if isinstance(dialog, Waiting) else len(self.dialogs), dialog)
        self._settle()

    def _close_dialog(self, dialog: Dialog) -> None:
        self.dialogs = [each for each in self.dialogs if each is not dialog]
        self._settle()
        _discard(dialog)

    def _settle(self, afresh: bool = False) -> None:
        if doomed := self._doomed():
            self._close(doomed)
            return
        withdrawn = [each for each in self.dialogs if self._fallen(each)]
        self.dialogs = [each for each in self.dialogs if each not in withdrawn]
        covered, top = self._shown, self.screen_in_view
        self._shown = top
        if top and (afresh or top is not covered):
            if top.parentWidget() is not self:
                top.setParent(self)
            top.setGeometry(self.rect())
            top.show()
            if isinstance(top, Page):
                top.rebuild()
        for dialog in self.dialogs:
            dialog.setGeometry(self.rect())
            dialog.setVisible(dialog is self.dialogs[0])
            dialog.raise_()
        self.restore_focus()
        if covered and covered is not self.screen_in_view:
            covered.hide()
        for dialog in withdrawn:
            _discard(dialog)
        self.top_changed.emit()


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
