"""What every board has round its game: whose turn it is, the buttons, the pad and the footer."""

from typing import Any

from PySide6.QtCore import QRectF

from gui.kit.art import draw_icon
from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, RIGHT, Canvas, square, text_width
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.theme import Palette, faded
from gui.table.drawing.layout import Layout
from gui.table.view import ERASE, Action, Role, View


def draw_top(
    canvas: Canvas, layout: Layout[Any], palette: Palette, room: QRectF | None = None, aim: str = ""
) -> None:
    """Draws whose turn it is, and which round. The `aim` goes between them, or over the round."""
    view, band = layout.view, (room or layout.top).adjusted(0, 12, 0, -2)
    size = max(27, canvas.floor)
    spare = band.width() - text_width(view.headline, size, True) - band.height() - 48
    # Where the name leaves no room for large type, the round keeps its usual size.
    fits_large = text_width(view.progress, canvas.floor or 21) <= spare
    both = text_width(f"{aim} {view.progress}", canvas.floor or 21, True)
    crowded = bool(aim) and both > spare
    if crowded:
        fits_large, line = False, QRectF(band)
        line.setLeft(band.right() - max(spare, text_width(view.progress, 21)))
        line.setHeight(band.height() * 0.55)
        canvas.small_print(line, aim, 28, palette.highlight, True, RIGHT, wrap=False)
        line.translate(0, band.height() * 0.52)
        canvas.small_print(line, view.progress, 21, palette.on_table_soft, align=RIGHT)
    elif fits_large:
        canvas.text(band, view.progress, 21, palette.on_table_soft, align=RIGHT)
    else:
        canvas.small_print(band, view.progress, 21, palette.on_table_soft, align=RIGHT)
    most = (
        band.width() - text_width(view.progress, max(21, canvas.floor) if fits_large else 21) - 16
    )
    height = band.height()
    width = min(most, text_width(view.headline, size, True) + height + 32)
    pill = QRectF(band.left(), band.top(), width, height)
    canvas.box(pill, height / 2, palette.paper, palette.line, 1.5)
    draw_badge(canvas, square(pill.left() + height / 2, pill.center().y(), height - 12), view.look)
    words = pill.adjusted(height + 4, 0, -18, 0)
    canvas.text(words, view.headline, size, palette.ink, bold=True, align=LEFT)
    if not crowded:
        between = QRectF(pill.right() + 12, band.top(), most - width - 12, height)
        canvas.text(between, aim, 28, palette.highlight, bold=True)


def draw_footer(
    canvas: Canvas, layout: Layout[Any], palette: Palette, text: str, aside: str
) -> None:
    """Draws the small print for whoever is at the laptop. `aside` is for the teacher alone."""
    band = layout.footer
    if aside:
        width = min(text_width(aside, 20, True) + 32, band.width() * (0.65 if text else 1))
        note = QRectF(
            band.left() if text else band.center().x() - width / 2,
            band.top() + 7,
            width,
            band.height() - 10,
        )
        canvas.box(note, 10, palette.paper, palette.line, 1)
        canvas.small_print(note.adjusted(8, 0, -8, 0), aside, 20, palette.ink, bold=True)
        band.setLeft(note.right() + 10)
    canvas.small_print(band.adjusted(0, 5, 0, -1), text, 16, palette.on_table_soft)


def draw_hint(canvas: Canvas, rect: QRectF, palette: Palette, hint: str) -> None:
    canvas.box(rect, 14, palette.paper, palette.accent, 3)
    draw_icon(canvas, square(rect.left() + 26, rect.center().y(), 26), "hint", palette.ink)
    words = rect.adjusted(50, 3, -10, -3)
    canvas.small_print(words, hint, canvas.floor or 21, palette.ink, align=LEFT)


def draw_actions(canvas: Canvas, layout: Layout[Any], palette: Palette) -> None:
    for index, action in enumerate(layout.view.actions if layout.interactive else ()):
        note = _note_with_key(action) if layout.shows_keys and action.intent else action.note
        _draw_action(canvas, layout.action(index), palette, action, note)


def _note_with_key(action: Action) -> str:
    key = action.key or {Role.STEP: tr("Space"), Role.WRITE: tr("Enter")}.get(action.role)
    return " · ".join(filter(None, (key, action.note)))


def _draw_action(canvas: Canvas, rect: QRectF, palette: Palette, action: Action, note: str) -> None:
    possible = action.intent is not None
    ink = palette.on_table if possible else palette.on_table_soft
    if action.primary and possible:
        ink = palette.on_accent
        canvas.box(rect.translated(0, 4), 18, faded("#000000", 0.28))
        canvas.box(rect, 18, palette.accent)
    else:
        canvas.box(rect, 18, None, faded(ink, 0.85 if possible else 0.3), 2)
    rerolls_left, rerolls = action.rerolls
    size = 32 if canvas.floor else 28
    words = rect.adjusted(14, 4, -14 - 24 * rerolls, -rect.height() * 0.32 if note else -4)
    canvas.small_print(
        words, action.label, size, ink if possible else faded(ink, 0.6), bold=True, wrap=False
    )
    after = words.center().x() + min(words.width(), text_width(action.label, size, True)) / 2
    for pip in range(rerolls):
        canvas.disc(
            after + 20 + 22 * pip,
            words.center().y() + 1,
            7,
            ink if pip < rerolls_left else None,
            ink,
        )
    under = rect.adjusted(10, rect.height() * 0.62, -10, -5)
    canvas.small_print(under, note, 19 if canvas.floor else 16, ink)


def draw_pad(canvas: Canvas, layout: Layout[Any], palette: Palette) -> None:
    for index, key in enumerate(layout.view.pad if layout.shows_pad else ()):
        rect = layout.pad_key(index)
        if key.face:
            side = min(rect.width(), rect.height())
            draw_flat_die(canvas, square(rect.center().x(), rect.center().y(), side), key.face)
            continue
        ink = palette.on_accent if key.chosen else palette.ink
        canvas.box(rect, 12, palette.accent if key.chosen else palette.paper, palette.line, 1.5)
        if key.chosen:
            canvas.box(rect.adjusted(4, 4, -4, -4), 9, None, ink, 2.5)
        if key.label == ERASE:
            draw_icon(canvas, square(rect.center().x(), rect.center().y(), 34), "erase", ink)
            continue
        lower = rect.height() * 0.3 if key.note else 0
        canvas.text(rect.adjusted(0, 0, 0, -lower), key.label, 32, ink, bold=True)
        canvas.small_print(rect.adjusted(0, rect.height() * 0.6, 0, -6), key.note, 16, ink)


def draw_mark(canvas: Canvas, layout: Layout[Any], palette: Palette) -> None:
    """Rings the choice that the clicker has marked, or names it if it is not on the board."""
    if not layout.view.marked:
        return
    kind, index = layout.view.marked
    if words := _name_of_unseen(layout, kind, index):
        width = text_width(words, 24, True) + 40
        label = QRectF(layout.footer.right() - width, layout.height - 34, width, 31)
        canvas.box(label, 12, palette.accent, palette.on_accent, 2)
        canvas.small_print(label, words, 24, palette.on_accent, bold=True)
        return
    ring = layout.box(kind, index).adjusted(-5, -5, 5, 5)
    canvas.box(ring, 20, None, "#000000", 7)
    canvas.box(ring, 20, None, "#ffffff", 4, dashed=True)


def _name_of_unseen(layout: Layout[Any], kind: str, index: int) -> str:
    """The words for a marked choice that this board does not show. Empty if it does."""
    view: View = layout.view
    if kind == "undo":
        return tr("Undo")
    if kind == "die" or layout.interactive:
        return ""
    if kind == "action":
        return view.actions[index].label
    pad = view.pad
    # A projector hides the keys for real dice, but shows any row of numbers.
    return pad[index].name or pad[index].label if pad[0].face else ""
