"""Draws the words on Crazy's board: the row and its rule, the prompt, the sum and the verdict."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from gui.games.crazy.layout import CrazyLayout
from gui.games.crazy.view import CrazyView
from gui.kit.canvas import CENTRE, LEFT, Canvas, text_width
from gui.kit.i18n import tr
from gui.kit.theme import LARGE_TYPE, Palette, faded, font
from gui.table.drawing.tray import draw_notice

_ROUNDS_WITH_TIP = 2
_LEAST_PROMPT_WIDTH = 200
_SPACE_AFTER_NUMBER = r"(?<=\d) (?=[^\W\d])"
_SPACE_BEFORE_LAST_NUMBER = r" (?=−?\d+[.!]$)"


def draw_heading(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw the row's name and rule."""
    view = layout.view
    title = layout.beside_picture(layout.title)
    rule = layout.beside_picture(layout.rule).adjusted(0, 0, 0, -6)
    title_size = 54
    has_own_sign = _prompt_is_a_notice(layout) or view.applause is not None or view.revealed_claims
    if view.prompt and not (layout.large or has_own_sign):
        if title.width() - text_width(view.title, title_size, bold=True) < _LEAST_PROMPT_WIDTH + 24:
            title_size = 36
        beside = title.adjusted(text_width(view.title, title_size, bold=True) + 24, 4, 0, 4)
        canvas.text(beside, view.prompt, 23, _prompt_ink(view, palette), True, LEFT, wrap=True)
    canvas.text(title, view.title, title_size, palette.on_table, bold=True, align=LEFT)
    words = keep_numbers_with_words(view.rule)
    _draw_unshortened(canvas, rule, words, 27, palette.on_table_soft, bold=False, align=LEFT)


def draw_commentary(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw what to do now, and what the dice are worth."""
    view = layout.view
    if view.dark:  # The button that lays the dice up is in the way further down.
        _draw_unshortened(canvas, layout.tray.shelf, view.verdict, 28, palette.highlight)
    elif layout.bidding:
        _draw_bid(canvas, layout, palette)
    elif view.applause is not None:
        _draw_by_the_mountain(canvas, layout, palette)
    elif _prompt_is_a_notice(layout):
        _draw_notice(canvas, layout, palette)
    elif not layout.large:
        _draw_under_tray(canvas, layout, palette)
    elif not (view.tumbling or view.held or view.speech):
        _draw_on_cloth(canvas, layout, palette)


def _prompt_is_a_notice(layout: CrazyLayout) -> bool:
    """Whether the cloth is free of dice, so that the prompt can lie there on a card."""
    view = layout.view
    return (layout.dice_wait or view.must_let_go) and not (view.tally or view.held)


def _prompt_ink(view: CrazyView, palette: Palette) -> str:
    return palette.plus if view.answered_right else palette.highlight


def _draw_notice(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw the prompt on a card on the cloth, and early in a game the tip about flicking."""
    view = layout.view
    if layout.large:
        sentences = " ".join(filter(None, (view.prompt, view.verdict if layout.dice_wait else "")))
        draw_notice(canvas, layout.notice, palette, sentences, 40)
    else:
        draw_notice(canvas, layout.notice, palette, view.prompt, 40)
        _draw_under_tray(canvas, layout, palette)
    is_early_in_game = layout.interactive and view.state.round < _ROUNDS_WITH_TIP
    if is_early_in_game and view.throwing and not view.verdict:
        tip = tr("You can also pick the dice up, shake them and flick them.")
        if view.floor:
            tip = tr("Grab the dice and flick them. You choose which edge it goes over!")
        canvas.small_print(layout.caption, tip, 24 if layout.large else 20, palette.on_table)


def _draw_by_the_mountain(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw the prompt on the empty shelf, since the mountain has the cloth."""
    view, sign = layout.view, layout.tray.shelf.adjusted(0, 10, 0, -8)
    words = view.prompt or view.verdict
    if view.prompt and layout.large:
        words = f"{view.prompt} {view.verdict}"
    elif view.prompt:
        _draw_under_tray(canvas, layout, palette)
    canvas.box(sign, 16, palette.paper, palette.line)
    _draw_unshortened(canvas, sign.adjusted(10, 2, -10, -2), words, 36, palette.ink)


def _draw_bid(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw the question and then the bid. In large type they take the empty shelf."""
    line = layout.tray.shelf.adjusted(0, 12, 0, -10) if layout.large else layout.caption
    if layout.large:
        canvas.box(line, 14, palette.table_edge)
    question = line.adjusted(10, 0, -line.width() * 0.2, 0)
    bid = line.adjusted(question.width(), 0, 0, 0)
    canvas.sentence(question, layout.view.verdict, 28, palette.highlight, bold=True)
    canvas.text(bid, layout.view.equation, 46, palette.on_table, bold=True)


def _draw_under_tray(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw the equation and the verdict side by side."""
    view, left, right = layout.view, layout.caption, layout.caption
    if view.equation and view.verdict:
        left.setWidth(left.width() * 0.55)
        right.setLeft(left.right() + 20)
        # A line keeps the last number of the one from running into the first of the other.
        x, ink = left.right() + 10, faded(palette.on_table, 0.5)
        canvas.line(ink, 2, (x, left.top() + 8), (x, left.bottom() - 6))
    _draw_equation(canvas, left, palette, view.equation)
    _draw_unshortened(canvas, right, keep_numbers_with_words(view.verdict), 28, palette.highlight)


def _draw_on_cloth(canvas: Canvas, layout: CrazyLayout, palette: Palette) -> None:
    """Draw the prompt, the equation and the verdict under each other, on a dark plate."""
    view, room = layout.view, layout.words_on_cloth
    width = room.width() - 16
    prompt, verdict = view.prompt, keep_numbers_with_words(view.verdict)
    heights = [
        _height_of(prompt, LARGE_TYPE, view.answered_right, width),
        54 if view.equation else 0,
        _height_of(verdict, LARGE_TYPE, True, width),
    ]
    if not any(heights):
        return
    plate = QRectF(0, 0, room.width(), min(room.height(), sum(heights) + 12))
    plate.moveCenter(room.center())
    canvas.box(plate, 16, palette.table_edge)
    rects, top = [], plate.top()
    for height in heights:
        rects.append(QRectF(plate.left() + 8, top, width, height * plate.height() / sum(heights)))
        top = rects[-1].bottom()
    _draw_unshortened(canvas, rects[0], prompt, 28, _prompt_ink(view, palette), view.answered_right)
    _draw_equation(canvas, rects[1], palette, view.equation)
    _draw_unshortened(canvas, rects[2], verdict, 28, palette.highlight)


def _draw_equation(canvas: Canvas, rect: QRectF, palette: Palette, equation: str) -> None:
    has_words = any(letter.isalpha() for letter in equation)
    canvas.sentence(rect, equation, 30 if has_words else 46, palette.on_table, bold=True)


def _draw_unshortened(
    canvas: Canvas,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    bold: bool = True,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Draw wrapped text. Where large type does not fit, it shrinks sooner than lose a word."""
    size = max(size, round(canvas.floor))
    if _height_of(text, size, bold, rect.width()) <= rect.height() + size * 0.3:
        canvas.text(rect, text, size, colour, bold, align, wrap=True)
    else:
        canvas.small_print(rect, text, size, colour, bold, align)


def keep_numbers_with_words(text: str) -> str:
    """Use no-break spaces, so that no line ends inside “8 points” or before a last number."""
    return re.sub(f"{_SPACE_AFTER_NUMBER}|{_SPACE_BEFORE_LAST_NUMBER}", "\N{NO-BREAK SPACE}", text)


def _height_of(text: str, size: int, bold: bool, width: float) -> float:
    """The height of `text` when it is wrapped to `width`."""
    if not text:
        return 0
    metrics, column = QFontMetricsF(font(size, bold)), QRectF(0, 0, width, 9999)
    return metrics.boundingRect(column, Qt.TextFlag.TextWordWrap.value, text).height()
