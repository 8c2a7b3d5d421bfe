"""The style sheet that makes Qt's own widgets (fields, lists, menus) look like the rest."""

from gui.kit.theme import font, px, text_px, theme


def style_sheet() -> str:
    palette, family = theme.palette, font(1).family()
    return f"""
QLabel {{ color: {palette.on_table}; background: transparent; }}
QLabel[tone="soft"] {{ color: {palette.on_table_soft}; }}
QLabel[tone="highlight"], QLabel[tone="negative"] {{ color: {palette.highlight}; }}
Card QLabel {{ color: {palette.ink}; }}
Card QLabel[tone="soft"] {{ color: {palette.ink_soft}; }}
Card QLabel[tone="highlight"] {{ color: {palette.positive}; }}
Card QLabel[tone="negative"] {{ color: {palette.negative}; }}
QScrollArea, #content, QScrollArea > QWidget {{ background: transparent; border: none; }}
QLineEdit, QPlainTextEdit, QAbstractItemView {{
    color: {palette.ink}; background: {palette.paper}; placeholder-text-color: {palette.ink_soft};
    border: {px(2)}px solid {palette.line}; border-radius: {px(10)}px;
    padding: {px(6)}px {px(10)}px;
    selection-background-color: {palette.accent}; selection-color: {palette.on_accent}; }}
QLineEdit:focus, QPlainTextEdit:focus, QAbstractItemView:focus {{
    border-color: {palette.ink}; }}
QMenu {{ color: {palette.ink}; background: {palette.paper}; border: {px(2)}px solid {palette.line};
    padding: {px(6)}px; font-family: "{family}"; font-size: {text_px(17)}px; }}
QMenu::item {{ padding: {px(7)}px {px(26)}px {px(7)}px {px(14)}px; border-radius: {px(8)}px; }}
QMenu::item:selected {{ background: {palette.accent}; color: {palette.on_accent}; }}
QMenu::item:disabled {{ color: #8a8678; }}
QMenu::separator {{ height: {px(1)}px; background: {palette.line}; margin: {px(5)}px {px(8)}px; }}
QToolTip {{ color: {palette.ink}; background: {palette.paper}; border: 1px solid {palette.line};
    padding: {px(5)}px; font-family: "{family}"; font-size: {text_px(15)}px; }}
{scroll_bars(px(12))}"""


def scroll_bars(thickness: int) -> str:
    return f"""
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: {thickness}px; }}
QScrollBar:horizontal {{ height: {thickness}px; }}
QScrollBar::handle {{ background: #a39873; border-radius: {max(0, thickness // 2 - 2)}px;
    margin: 2px; min-width: {max(1, thickness - 4)}px; min-height: {max(1, thickness - 4)}px; }}
QScrollBar::handle:vertical {{ min-height: {3 * thickness}px; }}
QScrollBar::handle:horizontal {{ min-width: {3 * thickness}px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""
