"""The review of a game: luck and skill for each player, and who was winning when."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.record import Record
from engine.sheet import Scoresheet
from engine.standings import standings
from gui.coach.accounts import AccountLine, heading_line
from gui.coach.mistakes import mistake, round_name
from gui.coach.win_chart import WinChart
from gui.kit.background import Background
from gui.kit.i18n import decimal, percent, tr, trn
from gui.kit.page import Navigator, Page
from gui.kit.theme import px, text_px
from gui.kit.widgets import Card, Picture, column, fill, label, row

if TYPE_CHECKING:
    from engine.solver.review import Review

SHOWN_MISTAKES = 3
LEAST_COST = 0.05
"""A choice that cost less would be shown as costing nothing."""
SHORT_LIST = 6
"""In a longer list of players the details open right under the one who is picked."""
TWO_COLUMNS = 1000


class ReviewPage(Page):
    widest = 1280

    def __init__(self, nav: Navigator, record: Record) -> None:
        super().__init__(nav)
        self._record = record
        self._review: Review | None = None
        self._seat = 0

        def work() -> "Review":
            from engine.solver.review import review

            return review(record)

        Background(self).run(work, self._show)

    def title(self) -> str:
        return tr("Luck or skill?")

    def _show(self, review: "Review") -> None:
        self._review = review
        self._ranked = not Scoresheet.of(self._record, review.end).hide_ranking
        people = (
            seat for seat in self._seats(review) if not review.end.seats[seat].player.computer
        )
        self._seat = next(people, 0)
        self.rebuild()

    def _pick(self, seat: int) -> None:
        self._seat = seat
        self.rebuild()
        content = self._scroll.widget() if self._scroll else None
        if (
            self._scroll
            and content
            and len(lines := content.findChildren(AccountLine)) > SHORT_LIST
        ):
            # The details have moved, and the list with them: bring the line to the top.
            picked = next(line for line in lines if line.isChecked())
            self._scroll.verticalScrollBar().setValue(picked.mapTo(content, QPoint()).y() - px(60))

    def _seats(self, review: "Review") -> list[int]:
        return (
            [each.seat for each in standings(review.end)]
            if self._ranked
            else list(review.end.order)
        )

    def build(self, body: QBoxLayout) -> None:
        if not (review := self._review):
            fill(body, label(tr("Going through the game…"), 24), None)
            return
        names = Scoresheet(review.end).names
        seats = self._seats(review)
        cut = len(seats) if len(seats) <= SHORT_LIST else seats.index(self._seat) + 1
        fill(body, self._accounts(review, seats[:cut], names), self._details(review, names))
        if seats[cut:]:
            body.addWidget(self._accounts(review, seats[cut:], names))
        explanation = tr(
            "Expected is what perfect play gives on average. Luck is what the dice did to that."
            " Choices is what other moves than the best ones cost, on average."
        )
        fill(body, label(explanation, 16, tone="soft"), None)

    def _accounts(self, review: "Review", seats: list[int], names: list[str]) -> Card:
        card, end = Card(heading_line(), padding=10, gap=0), review.end
        for seat in seats:
            line = AccountLine(
                tr("{name} (left)", name=names[seat]) if end.seats[seat].left else names[seat],
                end.look(seat),
                review.accounts[seat],
                end.rules.lowest_wins,
                partial(self._pick, seat),
            )
            line.setChecked(seat == self._seat)
            card.add(line)
        return card

    def _details(self, review: "Review", names: list[str]) -> QBoxLayout:
        choices = self._choices(review, names[self._seat])
        if not (self._ranked and len(names) > 1 and review.moments[1:]):
            return column(choices)
        chances = self._chances(review, names[self._seat])
        if self.window().width() < text_px(TWO_COLUMNS):
            return column(choices, chances, gap=16)
        both = row(choices, chances, gap=16)
        both.setStretch(0, 5)
        both.setStretch(1, 6)
        return both

    def _choices(self, review: "Review", name: str) -> QWidget:
        account = review.accounts[self._seat]
        card = Card(label(tr("{name}: costliest choices", name=name), 22, True), padding=16, gap=8)
        mistakes = [loss for loss in account.mistakes if abs(loss.points) >= LEAST_COST]
        card.add(*(mistake(review.end.rules, loss) for loss in mistakes[:SHOWN_MISTAKES]))
        if not mistakes and account.unjudged_turns < len(review.end.seats[self._seat].turns):
            card.add(label(tr("No mistakes to show. Well played!"), 20, True, "highlight"))
        notes = []
        if account.spent_to_win >= LEAST_COST:
            spent = decimal(account.spent_to_win)
            notes.append(
                tr(
                    "{points} points went on a better chance to win. That is no mistake.",
                    points=spent,
                )
            )
        if account.unjudged_turns:
            notes.append(
                trn(
                    "{n} turn is not judged (blindfold, or only the last dice typed in).",
                    "{n} turns are not judged (blindfold, or only the last dice typed in).",
                    account.unjudged_turns,
                )
            )
        card.add(None, *(label(note, 15, tone="soft") for note in notes))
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
