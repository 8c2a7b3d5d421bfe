"""Lays blocks out on pages, and draws those on a printer, a PDF or the screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPagedPaintDevice, QPageSize, QPdfWriter

from engine.progress import Progress, unwatched
from gui.kit.canvas import CENTRE, LEFT, RIGHT, Canvas, square, text_width
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.theme import PALETTES, font
from gui.words.dates import written_date

COLOURS = PALETTES["felt"]
"""The colours of paper, which are the same whatever the screen's theme."""
A4 = QRectF(0, 0, 794, 1123)
"""What every page is laid out on, in units of 1/96 inch. `fit_page` puts it on other paper."""
BODY = QRectF(56, 150, 682, 905)
"""The part of the page between its header and its footer."""
_GAP = 18
_SMALLEST_FONT = 8
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE")


def page_size() -> QPageSize:
    """The paper of the system's region: Letter or A4."""
    letter = QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_COUNTRIES
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


def fit_page(canvas: Canvas, sheet: QSizeF) -> None:
    """Scale and move the canvas, so that `A4` lies whole in the middle of `sheet`."""
    unit = min(sheet.width() / A4.width(), sheet.height() / A4.height())
    canvas.translate((sheet.width() - A4.width() * unit) / 2, 0)
    canvas.scale(unit, unit)


@dataclass(frozen=True)
class Block:
    """A strip across the page, never split.

    Printing calls `draw` on another thread, so it must use no widget and no SVG artwork.
    """

    height: float
    draw: Callable[[Canvas, QRectF], object]


@dataclass(frozen=True)
class Passage:
    """Blocks that are kept on one page if they fit. `head` is drawn above them on each page."""

    blocks: Sequence[Block]
    head: Block | None = None
    new_page: bool = False


class _PrintCanvas(Canvas):
    def setFont(self, face: QFont | str | Sequence[str], /) -> None:
        """Set the font without ligatures, so that a search of the PDF finds Sofie."""
        plain = QFont(face)
        plain.setFeature(QFont.Tag("liga"), 0)
        super().setFont(plain)


class Paper:
    """A document: `passages` laid out on as many pages as they need, each under the title."""

    def __init__(
        self, title: str, subtitle: str, passages: Iterable[Passage], corner: str = ""
    ) -> None:
        self.title, self._subtitle, self._corner = title, subtitle, corner
        self._pages: list[list[tuple[float, Block]]] = [[]]
        self._used_height = 0.0
        for passage in passages:
            self._lay_out(passage)

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def _lay_out(self, passage: Passage) -> None:
        """Add a passage to the pages, starting new ones as needed."""
        heads = [passage.head] if passage.head else []
        whole = sum(block.height for block in (*heads, *passage.blocks))
        # A passage that is longer than a page may begin wherever its first few blocks fit.
        opening = sum(block.height for block in (*heads, *passage.blocks[:4]))
        needed = whole if whole <= BODY.height() else opening
        if passage.new_page or self._used_height + needed > BODY.height():
            self._new_page()
        pending_heads = heads
        for block in passage.blocks:
            if (
                self._used_height + sum(each.height for each in (*pending_heads, block))
                > BODY.height()
            ):
                self._new_page()
                pending_heads = heads
            for each in (*pending_heads, block):
                self._pages[-1].append((self._used_height, each))
                self._used_height += each.height
            pending_heads = []
        self._used_height += _GAP

    def _new_page(self) -> None:
        """Start a new page, unless the current one is still empty."""
        if self._pages[-1]:
            self._pages.append([])
        self._used_height = 0

    def draw_page(self, canvas: Canvas, page: int) -> None:
        """Draw one page, counted from 0, in the units of `A4`."""
        self._draw_page_header(canvas)
        for top, block in self._pages[page]:
            block.draw(canvas, QRectF(BODY.left(), BODY.top() + top, BODY.width(), block.height))
        foot = QRectF(BODY.left(), BODY.bottom() + 12, BODY.width(), 18)
        printed = tr("Printed {date}", date=written_date(date.today()))
        canvas.text(foot, f"Omkast · {printed}", 11, COLOURS.ink_soft, align=LEFT)
        page_number = tr("Page {page} of {pages}", page=page + 1, pages=self.page_count)
        canvas.text(foot, page_number, 11, COLOURS.ink_soft, align=RIGHT)

    def _draw_page_header(self, canvas: Canvas) -> None:
        for face, x, y, angle in ((5, 76, 70, -12), (3, 112, 76, 10)):
            canvas.save()
            canvas.translate(x, y)
            canvas.rotate(angle)
            draw_flat_die(canvas, square(0, 0, 34), face)
            canvas.restore()
        canvas.text(QRectF(146, 46, 390, 50), self.title, 34, COLOURS.table, bold=True, align=LEFT)
        canvas.text(QRectF(546, 52, 192, 46), self._corner, 16, COLOURS.ink, align=RIGHT)
        canvas.line(COLOURS.table, 2, (BODY.left(), 104), (BODY.right(), 104))
        under = QRectF(BODY.left(), 108, BODY.width(), 36)
        canvas.text(under, self._subtitle, 13, COLOURS.ink_soft, align=LEFT, wrap=True)

    def draw_on(self, device: QPagedPaintDevice, pages: Sequence[int], progress: Progress) -> bool:
        """Draw these pages on a printer or a PDF. Returns False if the device would not start."""
        with _PrintCanvas(device) as canvas:
            if not canvas.isActive():
                return False
            fit_page(canvas, QSizeF(device.width(), device.height()))
            for drawn, page in enumerate(pages):
                progress(drawn / len(pages))
                if drawn > 0:
                    device.newPage()
                self.draw_page(canvas, page)
        return True

    def pdf(self, progress: Progress = unwatched) -> bytes:
        """Return the whole document as the bytes of a PDF."""
        # Written to memory, because on a full disk QPdfWriter silently cuts a file short.
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageSize(page_size())
        writer.setPageMargins(QMarginsF())
        writer.setTitle(self.title)
        writer.setCreator("Omkast")
        self.draw_on(writer, range(self.page_count), progress)
        return bytes(buffer.data().data())


class Bundle(Paper):
    """Several papers as one document."""

    def __init__(self, title: str, papers: Iterable[Paper]) -> None:
        super().__init__(title, "", ())
        self._leaves = [(paper, page) for paper in papers for page in range(paper.page_count)]

    @property
    def page_count(self) -> int:
        return len(self._leaves)

    def draw_page(self, canvas: Canvas, page: int) -> None:
        paper, its_page = self._leaves[page]
        paper.draw_page(canvas, its_page)


def draw_name(
    canvas: Canvas, rect: QRectF, name: str, size: float, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Draw a name whole, however long. On paper nobody can point at it to see the rest."""
    flags = Qt.TextFlag.TextWordWrap.value
    box = QFontMetricsF(font(_SMALLEST_FONT, True)).boundingRect(rect, flags, name)
    if box.width() <= rect.width() and box.height() <= rect.height():
        canvas.text(rect, name, size, COLOURS.ink, True, align, wrap=True, least=_SMALLEST_FONT)
        return
    # Too long for wrapping between words: break anywhere, at a size that fills half the area.
    area = rect.width() * rect.height()
    fitting = (area / (2 * text_width(name, 100, True) / 100)) ** 0.5
    canvas.setFont(font(min(_SMALLEST_FONT + 2, int(fitting)), True))
    canvas.setPen(COLOURS.ink)
    middle = Qt.AlignmentFlag.AlignVCenter.value
    canvas.drawText(rect, align.value | middle | Qt.TextFlag.TextWrapAnywhere.value, name)


def heading(text: str) -> Block:
    """Make a block with a heading in it."""
    return Block(34, lambda canvas, rect: canvas.text(rect, text, 19, COLOURS.table, True, LEFT))


def named_list(
    name: str, items: Sequence[str], separator: str = ", ", margin: float = 150
) -> list[Block]:
    """Make the blocks for a name in the margin, with its items wrapped beside it."""
    size = 13
    lines = [""]
    for item in items:
        if lines[-1] and text_width(lines[-1] + item, size) > BODY.width() - margin - 20:
            lines.append("")
        lines[-1] += item + separator
    lines[-1] = lines[-1].removesuffix(separator)

    def line(number: int) -> Block:
        def draw(canvas: Canvas, rect: QRectF) -> None:
            if number == 0:
                canvas.line(
                    COLOURS.line, 0.7, (rect.left(), rect.top()), (rect.right(), rect.top())
                )
                draw_name(canvas, QRectF(rect.left(), rect.top(), margin - 8, 26), name, size, LEFT)
            words = rect.adjusted(margin, 0, 0, 0)
            canvas.text(words, lines[number].strip(), size, COLOURS.ink, align=LEFT)

        return Block(26, draw)

    return [line(number) for number in range(len(lines))]
