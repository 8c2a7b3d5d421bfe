"""The review of a game: what went well, and tips. Win chances and luck are a click away."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.record import Record
from engine.sheet import Scoresheet
from engine.standings import standings
from gui.coach.luck_and_skill import LuckAndSkillLine, heading_line
from gui.coach.remarks import praise, round_name, tips
from gui.coach.win_chart import WinChart
from gui.kit.controls import Choice, Switch
from gui.kit.i18n import percent, tr
from gui.kit.page import Navigator, Page
from gui.kit.pagination import Paginator
from gui.kit.theme import text_px
from gui.kit.widgets import Card, Picture, fill, label, row

if TYPE_CHECKING:
    from engine.solver.review import Review

TWO_COLUMNS = 1000
"""From this window width, the praise and the tips stand side by side."""


class ReviewPage(Page):
    widest = 1280

    def __init__(self, nav: Navigator, record: Record, review: "Review") -> None:
        super().__init__(nav)
        self.public = not record.lesson  # It shows each pupil's total and mistakes.
        self._review, end = review, review.end
        self._ranked = not Scoresheet.of(record, end).hide_ranking
        self._seats = [each.seat for each in standings(end)] if self._ranked else end.order
        self._seat = next((seat for seat in self._seats if not end.seats[seat].player.computer), 0)
        self._is_lesson = bool(record.lesson)
        self._shows_numbers = False
        self._paginator = Paginator(30, self.rebuild)

    def title(self) -> str:
        return tr("Review")

    def _show_numbers(self, on: bool) -> None:
        self._shows_numbers = on
        self.rebuild()
        if on:
            self.scroll_to_end()

    def footer(self) -> list[QWidget]:
        caption = tr("Show luck and skill in numbers")
        return [] if self._is_lesson else [Switch(caption, self._shows_numbers, self._show_numbers)]

    def _pick(self, seat: int) -> None:
        self._seat = seat
        self.rebuild()

    def build(self, body: QBoxLayout) -> None:
        review, names = self._review, Scoresheet(self._review.end).names
        name, player = names[self._seat], review.players[self._seat]
        seats, finder = self._paginator.open(self._seats, names)
        fill(body, *finder)
        if len(names) > 1 and seats:
            captions = {seat: names[seat] for seat in sorted(seats, key=review.end.order.index)}
            fill(body, Choice(tr("Players"), captions, self._seat, self._pick))
        cards = praise(review.end, player, name), tips(review.end, player)
        if self.window().width() < text_px(TWO_COLUMNS):
            fill(body, *cards)
        else:
            both = row(*cards, gap=16)
            both.setStretch(0, 1)
            both.setStretch(1, 1)
            fill(body, both)
        if self._shows_numbers:
            if self._ranked and len(names) > 1 and len(review.moments) > 1:
                fill(body, self._chances(review, name))
            fill(body, self._luck_and_skill(review, seats, names))
        fill(body, None)

    def _luck_and_skill(self, review: "Review", seats: list[int], names: list[str]) -> Card:
        explanation = tr(
            "Expected is what perfect play gives on average. Luck is what the dice did to that."
            " Choices is what other moves than the best ones cost, on average."
        )
        title = label(tr("Luck or skill?"), 22, bold=True), label(explanation, 16, tone="soft")
        card, end = Card(*title, heading_line(), padding=16, gap=2), review.end
        for seat in seats:
            line = LuckAndSkillLine(
                tr("{name} (left)", name=names[seat]) if end.seats[seat].left else names[seat],
                end.look(seat),
                review.players[seat],
                end.rules.lowest_wins,
                partial(self._pick, seat),
            )
            line.setChecked(seat == self._seat)
            card.add(line)
        return card

    def _chances(self, review: "Review", name: str) -> QWidget:
        title = tr("Chance to win (an estimate)") if review.estimated else tr("Chance to win")
        chart = Picture(WinChart(review, self._seat).draw, title, 340, grows_with_text=True)
        swing = label(self._biggest_swing(review, name), 15, tone="soft")
        return Card(label(title, 22, bold=True), chart, None, swing, padding=16, gap=8)

    def _biggest_swing(self, review: "Review", name: str) -> str:
        steps = [
            (before.chances.get(self._seat, 0), after.chances.get(self._seat, 0), after.round)
            for before, after in pairwise(review.moments)
        ]
        before, after, round_ = max(steps, key=lambda step: abs(step[1] - step[0]))
        return tr(
            "Biggest swing for {name}: {where}, from {before} to {after}.",
            name=name,
            where=round_name(review.end.rules, round_),
            before=percent(before),
            after=percent(after),
        )
