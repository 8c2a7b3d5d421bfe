"""The finish: the winners on a podium, the race, and a kind word for everyone."""

import math
from dataclasses import replace

from PySide6.QtCore import QRectF

from gui.kit.badges import draw_badge
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.cast import Mood, draw_figure
from gui.kit.i18n import number
from gui.kit.theme import MEDALS, Palette, faded
from gui.table.drawing.confetti import draw_confetti
from gui.table.drawing.layout import Band, Drawing, Layout
from gui.table.drawing.race import draw_race, draw_track
from gui.table.motion import Clip, Effect
from gui.table.result import A_CLASS, AT_ONCE, Finisher, ResultView

_INK = "#1b1d22"
_JUMPS = 7


class PodiumLayout(Layout[ResultView]):
    top = Band(88, 88)
    stage = Band(556, 568)
    buttons = Band(86, 84)
    footer = Band(38, 28)

    @property
    def told(self) -> tuple[Finisher, ...]:
        page, players = self.view.page, self.view.players
        return players[:A_CLASS] if page is None else players[page * AT_ONCE :][:AT_ONCE]

    @property
    def grid(self) -> tuple[int, int]:
        """The columns and the rows of the kind words."""
        count = len(self.told) if self.view.page is None else AT_ONCE
        columns = 1 if count == 1 else 2 if count <= 10 else 3
        return columns, math.ceil(count / columns)

    @property
    def words(self) -> QRectF:
        stage = self.stage
        height = min(self.grid[1] * (100 if self.large else 88), stage.height() * 0.56)
        return stage.adjusted(0, stage.height() - height, 0, 0)

    @property
    def scene(self) -> QRectF:
        return self.stage.adjusted(0, 0, 0, -self.words.height() - 12)

    @property
    def race(self) -> QRectF:
        scene = self.scene
        return scene.adjusted(scene.width() * 0.5, max(4, scene.height() - 350), -4, 0)

    def stands(self) -> list[tuple[Finisher, QRectF, QRectF]]:
        """Who stands on the podium, each with the room for the figure and the step under it."""
        players, area = self.view.players, self.scene
        area.setRight(self.race.left() - 12)
        winners = [who for who in players if who.place == 1][:AT_ONCE]
        others = [who for who in players if who.place in (2, 3)]
        if len(winners + others) > 3:  # Of those who share a place, all stand there or none.
            others = [who for who in others if who.place == 2 and len(winners + others) < 5]
        row = [*others[:1], *winners, *others[1:]]
        shares = [1.45 if who.place == 1 else 1 for who in row]
        unit, stands = min(area.width() / sum(shares), area.height() * 0.46), []
        left = area.center().x() - unit * sum(shares) / 2
        for who, share in zip(row, shares, strict=True):
            tall = area.height() * (0.32 - 0.06 * (who.place or 1))
            step = QRectF(left + 2, area.bottom() - tall, unit * share - 4, tall)
            room = QRectF(left, area.top() + 14, unit * share, area.height() - tall - 12)
            stands.append((who, room.adjusted(-unit / 6, 0, unit / 6, 0), step))
            left += unit * share
        return stands


def draw_still(canvas: Canvas, layout: PodiumLayout, palette: Palette) -> None:
    view, words, (columns, rows) = layout.view, layout.words, layout.grid
    canvas.small_print(layout.top.adjusted(0, 8, 0, 0), view.title, 58, palette.on_table, True)
    if view.race:
        draw_track(canvas, layout.race, palette, view)
        for who, _, step in layout.stands():
            canvas.box(step, 10, MEDALS[who.place or 1], _INK, 1.5)
            place = str(who.place) if view.players[1:] else number(view.race[0][-1])
            canvas.small_print(step, place, step.height() * 0.7, _INK, True, wrap=False)
    width, height = min(words.width() / columns, 620), words.height() / rows
    for index, who in enumerate(layout.told):
        row, column = divmod(index, columns)
        left = words.center().x() + (column - columns / 2) * width
        _draw_word(canvas, QRectF(left, words.top() + row * height, width, height), palette, who)


def _draw_word(canvas: Canvas, cell: QRectF, palette: Palette, who: Finisher) -> None:
    gap = cell.height() * 0.05
    card = cell.adjusted(4, gap, -4, -gap)
    tall = card.height()
    canvas.box(card, tall * 0.22, faded(palette.on_table, 0.08))
    head = square(card.left() + tall * 0.52, card.center().y(), tall * 0.8)
    draw_badge(canvas, head, who.look, Mood.GLAD)
    name = card.adjusted(tall * 1.08, tall * 0.04, -8, -tall * 0.56)
    word = card.adjusted(tall * 1.08, tall * 0.42, -8, -tall * 0.04)
    canvas.small_print(name, who.name, max(13, tall * 0.32), palette.on_table, True, LEFT, False)
    canvas.small_print(word, who.word, max(13, tall * 0.3), palette.highlight, align=LEFT)


def _draw_under(
    canvas: Canvas, layout: PodiumLayout, palette: Palette, clip: Clip | None, t: float
) -> None:
    view, t = layout.view, t if clip and clip.effect is Effect.CONFETTI else 1
    if not view.race:
        _draw_everyone(canvas, layout, t)
        return
    draw_race(canvas, layout.race, palette, view, min(1, t / 0.8))
    for who, room, _ in sorted(layout.stands(), key=lambda stand: stand[0].place == 1):
        jump = abs(math.sin(t * _JUMPS * math.pi))
        cheer = replace(Mood.CHEERS.value, lift=26 * jump, right=122 - 30 * jump)
        wave = replace(Mood.WAVES.value, right=118 - 40 * jump)
        draw_figure(canvas, room, who.look, cheer if who.place == 1 else wave)


def _draw_everyone(canvas: Canvas, layout: PodiumLayout, t: float) -> None:
    """With the ranking hidden: a class photograph, in which nobody is first."""
    players, area = layout.view.players[:A_CLASS], layout.scene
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


DRAWING = Drawing(PodiumLayout, draw_still, _draw_under, _draw_over, _moving_area)
