"""The finish: the winners on a podium, the chart of their totals, and the cards of praise."""

import math
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QRectF

from gui.kit.badges import colour_of, draw_badge
from gui.kit.canvas import LEFT, Canvas, square, text_width
from gui.kit.cast import Mood, draw_figure
from gui.kit.i18n import number
from gui.kit.medals import draw_medal
from gui.kit.theme import MEDALS, Palette, faded
from gui.table.drawing import ceremony
from gui.table.drawing.confetti import draw_confetti
from gui.table.drawing.layout import Band, Drawing, Layout
from gui.table.drawing.totals_chart import TotalsChart
from gui.table.motion import Clip, Effect
from gui.table.result import MOST_PLAYERS_SHOWN, READABLE_PLAYERS, Finisher, ResultView

_INK = "#1b1d22"
_JUMPS = 7
_MOST_STANDS = 4
_MOST_MEDALS_ON_A_CARD = 3


class Stand(NamedTuple):
    """One player's place on the podium."""

    player: Finisher
    figure: QRectF
    step: QRectF


class PodiumLayout(Layout[ResultView]):
    top = Band(88, 88)
    stage = Band(572, 572)

    @property
    def praised(self) -> list[Finisher]:
        """The players whose cards are in view."""
        page, praised = self.view.page, self.view.praised
        if self.view.handed_over:
            return []
        if page is None:
            return praised
        return praised[page * READABLE_PLAYERS : (page + 1) * READABLE_PLAYERS]

    @cached_property
    def grid(self) -> tuple[int, int]:
        """The columns and the rows of the cards."""
        count = len(self.praised) if self.view.page is None else READABLE_PLAYERS
        if count <= 1:
            return 1, count
        is_narrow = self.width < 1000
        columns = 2 if count in (2, 4) or (is_narrow and count <= 14) else 3
        if is_narrow and count <= 3 and self.lines_of_praise > 1:
            columns = 1
        return columns, math.ceil(count / columns)

    @property
    def lines_of_praise(self) -> int:
        return max((len(player.praise.splitlines()) for player in self.praised), default=1)

    @cached_property
    def cards(self) -> QRectF:
        """The room for the cards, at the foot of the stage."""
        stage, (_, rows) = self.stage, self.grid
        height = min(rows * (72 + 18 * self.lines_of_praise), stage.height() * 0.52)
        return stage.adjusted(0, stage.height() - height, 0, 0)

    @property
    def scene(self) -> QRectF:
        """The room above the cards, which the podium and the chart share."""
        return self.stage.adjusted(0, 4, 0, -self.cards.height() - 10)

    @property
    def _is_tall(self) -> bool:
        """The podium then stands above the chart, and not beside it."""
        return self.scene.height() > self.scene.width() * 0.72

    @cached_property
    def chart(self) -> TotalsChart:
        card = self.scene
        if self._is_tall:
            card.setTop(card.top() + card.height() * 0.48)
        else:
            card.setLeft(card.left() + card.width() * 0.46)
        return TotalsChart(card, self.view)

    @property
    def speech_room(self) -> QRectF:
        """A troll has the chart's place while it speaks."""
        return QRectF(self.chart.card)

    @cached_property
    def stands(self) -> list[Stand]:
        """The podium from left to right, with the winners in the middle."""
        area = self.scene
        if self._is_tall:
            area.setBottom(self.chart.card.top() - 10)
        else:
            area.setRight(self.chart.card.left() - 14)
        players = _on_the_podium(self.view.players)
        shares = [1.3 if player.place == 1 else 1 for player in players]
        unit = min(area.width() / sum(shares), area.height() * 0.5)
        height = min(area.height(), unit * 3)
        left, stands = area.center().x() - unit * sum(shares) / 2, []
        for player, share in zip(players, shares, strict=True):
            tall = height * (0.3 - 0.05 * (player.place or 1))
            step = QRectF(left + 2, area.bottom() - tall, unit * share - 4, tall)
            figure = QRectF(left, area.bottom() - height + 10, unit * share, height - tall - 8)
            stands.append(Stand(player, figure.adjusted(-unit / 6, 0, unit / 6, 0), step))
            left += unit * share
        return stands


def _on_the_podium(players: tuple[Finisher, ...]) -> list[Finisher]:
    """The winners, between those of the next places that there is room for."""
    winners = [player for player in players if player.place == 1][:READABLE_PLAYERS]
    others: list[Finisher] = []
    for place in (2, 3):
        sharing = [player for player in players if player.place == place]
        if len(winners + others + sharing) > _MOST_STANDS:
            break  # Of those who share a place, all stand there or none.
        others += sharing
    return [*others[:1], *winners, *others[1:]]


def _draw_still(canvas: Canvas, layout: PodiumLayout, palette: Palette) -> None:
    view = layout.view
    heading = layout.top.adjusted(0, 8, 0, 0)
    if view.rule:
        rule = heading.adjusted(0, heading.height() - 26, 0, 0)
        canvas.small_print(rule, view.rule, 24, palette.highlight, bold=True)
        heading.setBottom(rule.top())
    canvas.small_print(heading, view.title, min(58, heading.height() * 0.9), palette.on_table, True)
    if view.handed_over:
        ceremony.draw_still(canvas, layout.stage, palette, view.handed_over)
        return
    if view.running_totals:
        if not view.speech:
            layout.chart.draw_axes(canvas, palette)
        is_alone = len(view.players) == 1
        for player, _, step in layout.stands:
            canvas.box(step, 10, MEDALS[player.place or 1], _INK, 1.5)
            label = number(view.running_totals[0][-1]) if is_alone else str(player.place)
            canvas.small_print(step, label, step.height() * 0.7, _INK, True, wrap=False)
    if layout.praised:
        _draw_cards(canvas, layout, palette)


def _draw_cards(canvas: Canvas, layout: PodiumLayout, palette: Palette) -> None:
    """Draws a card for each praised player, all with the same size of type."""
    area, (columns, rows), praised = layout.cards, layout.grid, layout.praised
    width, height = min(area.width() / columns, 520) - 8, area.height() / rows * 0.9
    words_width = width - height * 1.08 - 8
    told = [player.praise.splitlines() for player in praised]
    longest = max(text_width(line, 100) for lines in told for line in lines) / 100
    size = max(13, height * 0.22, min(height * 0.3, int(words_width / longest)))
    if layout.lines_of_praise > 1:
        size = max(13, min(height * 0.22, int(words_width / longest)))
    for index, player in enumerate(praised):
        row, column = divmod(index, columns)
        in_row = min(columns, len(praised) - row * columns)
        left = area.center().x() + (column - in_row / 2) * (width + 8) + 4
        card = QRectF(left, area.top() + (row + 0.05) * area.height() / rows, width, height)
        canvas.box(card, height * 0.22, faded(palette.on_table, 0.08))
        badge = square(card.left() + height * 0.52, card.center().y(), height * 0.8)
        draw_badge(canvas, badge, player.look, Mood.GLAD)
        for medal in player.medals[::-1][:_MOST_MEDALS_ON_A_CARD]:
            card.setRight(card.right() - height * 0.36)
            spot = QRectF(card.right() - height * 0.08, card.top(), height * 0.36, height * 0.44)
            draw_medal(canvas, spot, medal, colour_of(player.look))
        name = card.adjusted(height * 1.08, height * 0.04, -8, -height * 0.56)
        name_size = max(13, height * 0.32)
        canvas.small_print(name, player.name, name_size, palette.on_table, True, LEFT, False)
        card.setWidth(width)
        praise = card.adjusted(height * 1.08, height * 0.42, -8, -height * 0.04)
        canvas.small_print(praise, player.praise, size, palette.highlight, align=LEFT)


def _draw_under(
    canvas: Canvas, layout: PodiumLayout, palette: Palette, clip: Clip | None, t: float
) -> None:
    view, t = layout.view, t if clip and clip.effect is Effect.CONFETTI else 1
    if view.handed_over:
        ceremony.draw_moving(canvas, layout.stage, view.handed_over, t)
        return
    if not view.running_totals:
        _draw_class_photo(canvas, layout, t)
        return
    if not view.speech:
        layout.chart.draw_lines(canvas, palette, min(1, t / 0.8))
    for who, room, _ in sorted(layout.stands, key=lambda stand: stand.player.place == 1):
        if view.speech and view.speech.look == who.look:  # It has stepped down to speak.
            continue
        jump = abs(math.sin(t * _JUMPS * math.pi))
        cheer = replace(Mood.CHEERS.value, lift=26 * jump, right=122 - 30 * jump)
        wave = replace(Mood.WAVES.value, right=118 - 40 * jump)
        draw_figure(canvas, room, who.look, cheer if who.place == 1 else wave)


def _draw_class_photo(canvas: Canvas, layout: PodiumLayout, t: float) -> None:
    """Draws everyone side by side, for a hidden ranking, so that nobody is first."""
    players, area = layout.view.players[:MOST_PLAYERS_SHOWN], layout.scene
    columns = math.ceil(len(players) / math.ceil(len(players) / 12))
    rows = math.ceil(len(players) / columns)
    tall = area.height() / (0.45 + 0.55 * rows)
    width = min(area.width() / columns, tall * 0.9)
    for index, who in enumerate(players):
        row, column = divmod(index, columns)
        beside = min(columns, len(players) - row * columns)
        x = area.center().x() + (column - (beside - 1) / 2) * width
        room = QRectF(
            x - width * 0.62, area.top() + row * tall * 0.55 + 14, width * 1.24, tall - 14
        )
        jump = abs(math.sin(t * (_JUMPS + index % 3) * math.pi))
        mood = Mood.WAVES if index % 2 else Mood.CHEERS
        draw_figure(canvas, room, who.look, replace(mood.value, lift=22 * jump))


def _draw_over(canvas: Canvas, layout: PodiumLayout, _: Palette, clip: Clip, t: float) -> None:
    if clip.effect is Effect.CONFETTI:
        draw_confetti(canvas, layout.whole, t, 90)


def _moving_area(layout: PodiumLayout, clip: Clip, since: float, t: float) -> QRectF:
    return layout.whole if clip.effect is Effect.CONFETTI else QRectF()


DRAWING = Drawing(PodiumLayout, _draw_still, _draw_under, _draw_over, _moving_area)
