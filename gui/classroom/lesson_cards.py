"""The cards on which a lesson is set up. Each change goes into the plan, then `changed` is told."""

import secrets
from collections.abc import Callable
from operator import setitem
from typing import Any

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from engine.classroom import length
from engine.classroom.plan import LessonPlan, Way
from engine.classroom.teams import TEAM_COUNTS
from engine.games import for_school
from engine.players import Level
from engine.record import Record
from gui.classroom.team_board import TeamBoard
from gui.classroom.words import team_names
from gui.kit.controls import Button, Choice, Stepper, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import tr, trn
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Card, Part, column, heading, label, row
from gui.screens.house_rules import house_rule_controls, length_controls
from gui.words.players import level_names


class LessonCards:
    def __init__(self, plan: LessonPlan, changed: Callable[[], object]) -> None:
        self._plan, self._changed = plan, changed

    def _then_show(self, change: Callable[..., object], *first: object) -> Callable[..., None]:
        def act(*values: Any) -> None:
            change(*first, *values)
            self._changed()

        return act

    def _setter(self, field: str) -> Callable[..., None]:
        return self._then_show(setattr, self._plan, field)

    def _deal(self, count: int | None = None) -> None:
        self._plan.deal(secrets.randbits(63), count)

    def _set_way(self, way: Way) -> None:
        if way is Way.TEAMS and not self._plan.dealt:
            self._deal()
        self._plan.way = way

    def attendance(self, *buttons: QWidget) -> Card:
        plan = self._plan
        here = tr("{here} of {all} are here", here=len(plan.present), all=len(plan.pupils))
        ticks = QGridLayout()
        ticks.setSpacing(0)
        across = 4 if theme.text > 1 else 6
        for place, (pupil, name) in enumerate(plan.pupils.items()):
            tick = Switch(
                name, pupil not in plan.absent, self._then_show(plan.set_present, pupil), 16
            )
            tick.setObjectName(f"present {pupil}")
            tick.setAccessibleDescription(tr("Here today"))
            tick.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            ticks.addWidget(tick, *divmod(place, across))
        for place in range(across):
            ticks.setColumnStretch(place, 1)
        return Card(row(heading(here), *buttons, gap=2), ticks, padding=14, gap=4)

    def way(self, record: Record) -> Card:
        plan = self._plan
        ways = {
            Way.ONE_BY_ONE: tr("One by one"),
            Way.TEAMS: tr("In teams"),
            Way.TOGETHER: tr("The whole class together"),
        }
        question = tr("How to play")
        card = Card(padding=14, gap=4)
        card.add(_line(question, Choice(question, ways, plan.way, self._then_show(self._set_way))))
        if plan.way is not Way.TOGETHER and plan.rules.asks_sums:
            levels = {player.level for player in record.players} or {plan.level}
            level = None if len(levels) > 1 else levels.pop()
            everyone = tr("Everyone’s level")
            choice = Choice(everyone, level_names(), level, self._then_show(plan.set_everyone))
            card.add(_line(everyone, choice, label(_level_line(level), 16, tone="soft")))
        elif plan.rules.asks_sums:
            card.add(_line("", label(_level_line(Level.TOGETHER), 16, tone="soft")))
        if record.players:
            lengths = length_controls(record, self._then_show(plan.set_rule))
            card.add(_line(tr("Length"), Flow(*lengths, *self._length(record), gap=8)))
        return card

    def _length(self, record: Record) -> list[QWidget]:
        plan, minutes = self._plan, length.minutes(record)
        turns = trn("{n} turn", "{n} turns", length.turns(record))
        too_long = minutes > length.LESSON_MINUTES
        text = (
            tr("{turns}, about {minutes} min: more than a lesson", turns=turns, minutes=minutes)
            if too_long
            else tr("{turns}, about {minutes} min", turns=turns, minutes=minutes)
        )
        parts: list[QWidget] = [label(text, 18, too_long, "negative" * too_long, wrap=False)]
        if count := plan.suggestion:
            caption = tr("Play in {count} teams", count=count)
            parts.append(Button(caption, self._then_show(self._deal, count), size=17))
        return parts

    def teams(self) -> list[Part]:
        plan, count = self._plan, len(self._plan.teams.members)
        tools: list[QWidget] = [
            label(tr("Teams"), 22, bold=True, wrap=False),
            Stepper(tr("Teams"), count, TEAM_COUNTS, self._then_show(self._deal)),
            Button(tr("Deal again"), self._then_show(self._deal, count), size=17),
        ]
        needed = plan.teams.rounds_needed
        if needed <= plan.rules.rounds:
            tools.append(label(tr("Drag a name to move it."), 16, tone="soft", wrap=False))
        elif needed not in plan.rules.choices().get("rounds", ()):
            tools.append(
                label(
                    tr("There are too few rounds for everyone to throw."),
                    tone="highlight",
                    wrap=False,
                )
            )
        else:
            caption = tr("Play {count} rounds, so that everyone gets a turn", count=needed)
            tools.append(Button(caption, self._then_show(plan.set_rule, "rounds", needed), size=17))
        return [Flow(*tools), TeamBoard(plan, self._changed)]

    def more(self) -> list[Part]:
        plan = self._plan
        games = {each.game: each.title for each in for_school()}
        card = Card(padding=14, gap=4)
        card.add(_line(tr("Game"), Choice(tr("Game"), games, plan.game, self._setter("game"))))
        for question, control in house_rule_controls(plan.rules, self._then_show(plan.set_rule)):
            card.add(_line(question, Flow(control), width=150 if len(question) < 20 else 330))
        switches = [
            Switch(tr("Hide the rankings"), plan.hide_ranking, self._setter("hide_ranking"), 17),
            Switch(tr("We throw real dice"), plan.real_dice, self._setter("real_dice"), 17),
        ]
        if plan.rules.asks_sums:
            own = tr("The players add up their own totals")
            switches.append(Switch(own, plan.own_totals, self._setter("own_totals"), 17))
        card.add(Flow(*switches, gap=4))
        has_levels = plan.rules.asks_sums and plan.way is not Way.TOGETHER and plan.present
        return [card, self._levels()] if has_levels else [card]

    def _levels(self) -> Card:
        plan = self._plan
        players: list[tuple[str | int, str]] = (
            [(team, team_names()[team]) for team, some in enumerate(plan.teams.members) if some]
            if plan.way is Way.TEAMS
            else [(pupil, plan.pupils[pupil]) for pupil in plan.present]
        )
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(px(12))
        across = 1 if theme.text > 1 else 2
        for place, (who, name) in enumerate(players):
            set_level = self._then_show(setitem, plan.own_levels, who)
            choice = Choice(name, level_names(), plan.level_of(who), set_level, 14)
            grid.addLayout(_line(name, choice, width=130), *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
        return Card(heading(tr("A level for each")), grid, padding=14, gap=4)


def _line(name: str, *parts: QWidget | Flow, width: float = 150) -> QBoxLayout:
    """A caption in the margin, so that the choices line up. Large text has no room for one."""
    caption = label(name, 18, bold=True)
    if theme.text > 1:
        return column(*[caption] * bool(name), *parts, gap=0)
    caption.setFixedWidth(text_px(width))
    line = row(caption, *parts, gap=6)
    for place in range(1, line.count()):
        line.setStretch(place, 1)
    return line


def _level_line(level: Level | None) -> str:
    return {
        Level.SHOW: tr("Omkast works each step out."),
        Level.PAPER: tr("The pupil answers each step, with the number line in view."),
        Level.HEAD: tr("The pupil gives only the round’s result."),
        Level.TOGETHER: tr("Each answer stays hidden until you reveal it."),
        None: tr("The levels differ; see More choices."),
    }[level]
