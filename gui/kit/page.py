"""A screen other than the table, and what it may ask of the window round it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QWidget

from engine.errors import Refusal
from engine.progress import Progress
from gui.kit.canvas import Canvas
from gui.kit.controls import Button
from gui.kit.flow import Flow
from gui.kit.i18n import explain, tr
from gui.kit.style import style_sheet
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Part, column, label, own_viewport, row

T = TypeVar("T")


class Navigator(Protocol):
    """What a page may ask of the pages round it."""

    def window(self) -> QWidget:
        """The parent for a file or print dialog."""

    def open(self, page: "Page") -> None:
        """Lay `page` over the current screen."""

    def back(self, page: "Page | None" = None) -> None:
        """Close `page` if it is still open; by default, the top one."""

    def cover_again(self) -> None:
        """Cover the private page that is in view, if pupils may be looking."""

    def ask(
        self,
        question: str,
        yes: str,
        on_yes: Callable[[], object],
        still_valid: Callable[[], bool] = ...,
        no: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        """Ask, with the buttons `yes`, `no` and Cancel. Returns at once.

        The question is withdrawn when its screen leaves the view, or `still_valid()` is false."""

    def ask_to_delete(
        self, question: str, delete: Callable[[], object], still_valid: Callable[[], bool] = ...
    ) -> None:
        """As `ask`, for what cannot be undone. Cancel is marked as the way on."""

    def work(
        self,
        caption: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object] = ...,
        *,
        failed: str = "",
        writes: bool = False,
        stopped: Callable[[], object] = ...,
    ) -> None:
        """Run `work` on another thread, with a bar and Cancel unless it is over at once.

        `work` must touch no widget. `done` is given its result. If it raises a Refusal, the user
        is told why, after the words `failed`. A refusal or Cancel calls `stopped` instead of
        `done`. If the work `writes`, Cancel waits to learn whether it came in time."""

    def tell(self, message: str) -> None:
        """Show a message until it is dismissed. Returns at once."""


@contextmanager
def refusals_told(nav: Navigator) -> Iterator[None]:
    """Turns a Refusal into a message for the user."""
    try:
        yield
    except Refusal as refusal:
        nav.tell(explain(refusal))


class Page(QWidget):
    """A screen with a header, a column that scrolls, and a footer of buttons.

    Keep what the user has entered in attributes, not in widgets. `rebuild` makes the widgets afresh
    whenever the language, theme or size changes, and each time the page comes back into view.
    """

    widest = 1180
    """The greatest width of its column, in design units. Beyond it the margins grow."""
    public = False
    """Whether the class may see it. If not, it opens covered wherever pupils may be looking."""
    for_families = False
    """A private page that families use too. It is never covered until there is a class."""

    def __init__(self, nav: Navigator) -> None:
        super().__init__()
        self.nav = nav
        self.still_valid: Callable[[], bool] = lambda: True
        """Whether its game or class is still there. If not, the page closes after a change."""
        self._frame = column(gap=0)
        self._whole_page: QWidget | None = None
        self._scroll: QScrollArea | None = None
        self._margins: list[tuple[QBoxLayout, int, int]] = []
        self.setLayout(self._frame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def title(self) -> str:
        return ""

    def store_changed(self) -> None:
        """Called when games or classes have changed while the page is in view."""

    def build(self, body: QBoxLayout) -> None:
        """Fill the column that scrolls. End with `addStretch()` unless something should grow."""

    def header(self) -> Part:
        back = Button(tr("Back"), self.leave, "quiet", icon="back")
        return row(back, label(self.title(), 32, bold=True))

    def footer(self) -> list[QWidget]:
        """Buttons that stay in view under the column."""
        return []

    def cover_buttons(self) -> list[QWidget]:
        """Buttons for its cover: what can be done without showing the page."""
        return []

    def projected(self) -> QWidget | None:
        """A new, view-only widget for the projector, or None if the class is not to see this."""
        return None

    def first_focus(self) -> QWidget:
        """Where the keyboard is when the page opens."""
        return self

    def leave(self) -> None:
        """Close the page. Back and Escape call this."""
        self.nav.back(self)

    def rebuild(self) -> None:
        """Make the widgets afresh, keeping the scroll position and the focus."""
        focus = self.window().focusWidget()
        focused = _identity(focus) if focus and self.isAncestorOf(focus) else None
        scrolled = self._scroll.verticalScrollBar().value() if self._scroll else 0
        if self._whole_page:
            if focused:
                self.setFocus()
            # Not deleted at once: the click that led here may still be under way in it.
            self._frame.removeWidget(self._whole_page)
            self._whole_page.hide()
            self._whole_page.deleteLater()
        self.setAccessibleName(self.title())
        self._whole_page, self._scroll = self._make_widgets()
        self._frame.addWidget(self._whole_page)
        self._whole_page.show()
        self._frame.activate()
        self._scroll.verticalScrollBar().setValue(scrolled)
        if focused:
            controls = (
                each for each in self._whole_page.findChildren(QWidget) if _takes_focus(each)
            )
            next((each for each in controls if _identity(each) == focused), self).setFocus()

    def scroll_to_end(self) -> None:
        if self._scroll:
            bar = self._scroll.verticalScrollBar()
            # The bar learns its range only when the new widgets have been laid out.
            QTimer.singleShot(0, bar, lambda: bar.setValue(bar.maximum()))

    def _make_widgets(self) -> tuple[QWidget, QScrollArea]:
        body = column(gap=16)
        self._margins = [(body, 4, 12)]
        self.build(body)
        top = column(self.header())
        self._margins.append((top, 14, 10))
        scroll = QScrollArea(widgetResizable=True)
        own_viewport(scroll)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        content = QWidget()
        content.setObjectName("content")
        scroll.setWidget(content)
        # From the outside in: each change of parent makes Qt style all that is inside again.
        whole_page = QWidget(self)
        whole_page.setStyleSheet(style_sheet())
        whole_page.setLayout(bands := column(top, scroll, gap=0))
        content.setLayout(body)
        if buttons := self.footer():
            bottom = column(Flow(*buttons, centred=True, gap=6))
            self._margins.append((bottom, 8, 14))
            bands.addLayout(bottom)
        self._set_margins()
        return whole_page, scroll

    def _set_margins(self) -> None:
        side = max(px(24), (self.width() - text_px(self.widest)) // 2)
        for band, above, below in self._margins:
            band.setContentsMargins(side, px(above), side, px(below))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_margins()

    def focusNextPrevChild(self, next: bool) -> bool:
        moved = super().focusNextPrevChild(next)
        if self._scroll and (focus := self.focusWidget()):
            self._scroll.ensureWidgetVisible(focus)
        return moved

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self.first_focus().setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        lines = {key.Key_Up: -1, key.Key_Down: 1, key.Key_PageUp: -8, key.Key_PageDown: 8}
        if event.key() == key.Key_Escape and not event.isAutoRepeat():
            self.leave()
        elif self._scroll and event.key() in lines:
            bar = self._scroll.verticalScrollBar()
            bar.setValue(bar.value() + lines[key(event.key())] * px(60))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Canvas(self) as canvas:
            canvas.felt(QRectF(self.rect()), theme.palette)


def _takes_focus(widget: QWidget) -> bool:
    return widget.focusPolicy() != Qt.FocusPolicy.NoFocus and widget.isEnabled()


def _identity(widget: QWidget) -> tuple[str, ...]:
    """What finds a control after a rebuild. If its caption changes, give it an object name."""
    if widget.objectName():
        return (widget.objectName(),)
    return type(widget).__name__, widget.accessibleName(), widget.accessibleDescription()
