"""What the window shows: the table, a page over it, or a dialog over both.

`Stack` is the pages' `Navigator`. Before it shows anything, it closes whatever has lost its game or
class, and covers a page that pupils must not see.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.progress import Progress
from gui.app.tasks import Task, TaskQueue
from gui.kit.dialog import Answer, Dialog, Waiting
from gui.kit.i18n import tr
from gui.kit.page import Page

if TYPE_CHECKING:
    from gui.app.cover import Cover

T = TypeVar("T")


class Stack(QWidget):
    """`cover_for` is asked before a private page is shown, and gives its cover if it needs one."""

    top_changed = Signal()

    def __init__(self, parent: QWidget, cover_for: Callable[[Page], "Cover | None"]) -> None:
        super().__init__(parent)
        self._cover_for = cover_for
        self.cover: Cover | None = None
        """What is shown instead of the top page."""
        self._uncovered = False
        """A cover has been drawn aside, so the next private page needs none."""
        self._needed_no_cover: Page | None = None
        """The private page in view, if it was shown without a cover. That is no pass for others."""
        self._shown: QWidget | None = None
        self.base: QWidget | None = None
        """The table, or the start page."""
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
    def top(self) -> QWidget | None:
        """The uppermost page, covered or not; or else the base."""
        return self.pages[-1] if self.pages else self.base

    @property
    def screen_in_view(self) -> QWidget | None:
        return self.cover or self.top

    def set_base(self, base: QWidget, keep_pages: bool = False) -> None:
        """Lay `base` at the bottom, and close the pages over it unless they are to be kept."""
        replaced = [self.base] if keep_pages else [self.base, *self.pages]
        self.base = base
        self.pages = [page for page in self.pages if page not in replaced]
        self._update_view()
        for old in replaced:
            if isinstance(old, Page):
                _discard(old)

    def open(self, page: Page) -> None:
        page.setParent(self)
        page.hide()  # Or it would appear with the window, even if it is covered.
        self.pages.append(page)
        self._update_view()

    def back(self, page: Page | None = None) -> None:
        closing = page or self.top
        self._close([each for each in self.pages if each is closing])

    def close_private_pages(self) -> None:
        """Close every private page, also those that lie under others."""
        self._close([page for page in self.pages if not page.public])

    def uncover(self) -> None:
        """Show the covered page. Private pages then stay uncovered until a public one is shown."""
        self._uncovered = True
        self._update_view()

    def cover_again(self) -> None:
        """Cover a private page that is in view, if new screens or new classes call for it."""
        if self._uncovered or self._needed_no_cover:
            self._uncovered, self._needed_no_cover = False, None
            self._update_view()

    def close_outdated(self) -> None:
        """Close the pages and questions whose game or class has changed or gone."""
        if any(map(self._is_outdated, self.pages)) or any(map(self._is_outdated, self.dialogs)):
            self._update_view()

    def store_changed(self) -> None:
        top = self.screen_in_view
        self.close_outdated()
        if isinstance(top, Page) and top is self.screen_in_view:
            top.store_changed()

    def ask(
        self,
        question: str,
        yes: str,
        on_yes: Callable[[], object],
        still_valid: Callable[[], bool] = lambda: True,
        no: Answer | None = None,
    ) -> None:
        answers = [(yes, on_yes), no] if no else [(yes, on_yes)]
        self._queue(Dialog(self, question, *answers, still_valid=self._while_in_view(still_valid)))

    def ask_to_delete(
        self,
        question: str,
        delete: Callable[[], object],
        still_valid: Callable[[], bool] = lambda: True,
    ) -> None:
        answer, still_valid = (tr("Delete"), delete), self._while_in_view(still_valid)
        self._queue(Dialog(self, question, answer, still_valid=still_valid, harmful=True))

    def _while_in_view(self, still_valid: Callable[[], bool]) -> Callable[[], bool]:
        asker = self.screen_in_view
        return lambda: self.screen_in_view is asker and still_valid()

    def tell(self, message: str) -> None:
        if all(dialog.text != message for dialog in self.dialogs):
            self._queue(Dialog(self, message))

    def work(
        self,
        caption: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object] = lambda _: None,
        *,
        failed: str = "",
        writes: bool = False,
        stopped: Callable[[], object] = lambda: None,
    ) -> None:
        self.tasks.add(Task(caption, work, done, failed, writes, stopped))

    def rebuild_top(self) -> None:
        """Make the page in view afresh, in the current language, theme and size."""
        self._update_view(rebuild=True)

    def restore_focus(self) -> None:
        """Give the keyboard to the dialog or the screen in view."""
        top, focus = self.screen_in_view, self.window().focusWidget()
        if self.dialogs:
            self.dialogs[0].take_focus()
        elif isinstance(top, Page):
            is_on_a_control = focus and focus is not top and top.isAncestorOf(focus)
            if not (is_on_a_control and focus.isVisible()):
                top.first_focus().setFocus()
        elif top:
            top.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for child in (self.screen_in_view, *self.dialogs):
            if child:
                child.setGeometry(self.rect())

    def _is_outdated(self, shown: Page | Dialog) -> bool:
        # Not asked during work, which may hold the store for long. Its bar covers everything.
        return not self.tasks.busy and not shown.still_valid()

    def _close(self, pages: list[Page]) -> None:
        self.pages = [each for each in self.pages if each not in pages]
        self._update_view()
        for page in pages:
            _discard(page)

    def _queue(self, dialog: Dialog) -> None:
        dialog.closed.connect(partial(self._close_dialog, dialog))
        # No answer may be given to anything while work is under way.
        self.dialogs.insert(0 if isinstance(dialog, Waiting) else len(self.dialogs), dialog)
        self._update_view()

    def _close_dialog(self, dialog: Dialog) -> None:
        self.dialogs = [each for each in self.dialogs if each is not dialog]
        self._update_view()
        _discard(dialog)

    def _update_view(self, rebuild: bool = False) -> None:
        """Show the top screen or its cover, and the first dialog. Nothing else shows them."""
        if outdated := [page for page in self.pages if self._is_outdated(page)]:
            self._close(outdated)
            return
        old_cover, old_screen = self.cover, self._shown
        self._update_cover()
        withdrawn = [dialog for dialog in self.dialogs if self._is_outdated(dialog)]
        self.dialogs = [dialog for dialog in self.dialogs if dialog not in withdrawn]
        screen = self._shown = self.screen_in_view
        if screen and (rebuild or screen is not old_screen):
            self._show_screen(screen)
        for dialog in self.dialogs:
            dialog.setGeometry(self.rect())
            dialog.setVisible(dialog is self.dialogs[0])
            dialog.raise_()
        self.restore_focus()
        if old_screen and old_screen is not self.screen_in_view:
            old_screen.hide()
        if old_cover and old_cover is not self.cover:
            _discard(old_cover)
        for dialog in withdrawn:
            _discard(dialog)
        self.top_changed.emit()

    def _update_cover(self) -> None:
        page = self.top
        if not isinstance(page, Page) or page.public:
            self.cover, self._uncovered, self._needed_no_cover = None, False, None
        elif self._uncovered or page is self._needed_no_cover:
            self.cover = None
        elif self.cover is None or self.cover.page is not page:
            self.cover = self._cover_for(page)
            self._needed_no_cover = None if self.cover else page

    def _show_screen(self, screen: QWidget) -> None:
        if screen.parentWidget() is not self:
            screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.show()
        if isinstance(screen, Page):
            screen.rebuild()


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
