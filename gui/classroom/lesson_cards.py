"""The cards on which a lesson is set up. Each change goes into the plan, then `changed` is told."""

import secrets
from collections.abc import Callable
from operator import setitem
from typing import Any

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from engine.classroom import length
from engine.classroom.plan import LessonPlan, Mode
from engine.classroom.teams import TEAM_COUNTS, Teams
from engine.games import for_school
from engine.players import Level
from engine.record import Record
from gui.classroom.mode_cards import mode_cards
from gui.classroom.team_board import TeamBoard
from gui.classroom.words import team_names
from gui.games.registry import ui_of
from gui.kit.controls import Button, Choice, Stepper, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import tr, trn
from gui.kit.theme import px, text_px, theme
from gui.kit.widgets import Card, Part, column, heading, label, row
from gui.paper.printable import Printable, preview
from gui.screens.house_rules import house_rule_controls, length_controls
from gui.words.players import level_names


class LessonCards:
    def __init__(self, plan: LessonPlan, record: Record, changed: Callable[[], object]) -> None:
        self._plan, self._record, self._changed = plan, record, changed

    def _then_show(self, change: Callable[..., object], *first: object) -> Callable[..., None]:
        def act(*values: Any) -> None:
            change(*first, *values)
            self._changed()

        return act

    def _switch(self, caption: str, field: str) -> Switch:
        change = self._then_show(setattr, self._plan, field)
        return Switch(caption, getattr(self._plan, field), change, 17)

    def _deal(self, count: int) -> None:
        self._plan.deal(secrets.randbits(63), count)

    @property
    def _shared_level(self) -> Level | None:
        levels = {player.level for player in self._record.players} or {self._plan.level}
        return None if len(levels) > 1 else levels.pop()

    def ways(self) -> QWidget:
        return mode_cards(self._plan.way, self._then_show(self._plan.set_way))

    def summary(self) -> Part:
        """All that is folded away, so that nothing from last week comes as a surprise."""
        record, rules = self._record, self._record.rules
        if not record.players:
            return label(tr("Nobody is here."), 19, True)
        minutes = length.minutes(record)
        too_long = minutes > length.LESSON_MINUTES
        takes = (
            tr("about {n} min: more than a lesson", n=minutes)
            if too_long
            else tr("about {n} min", n=minutes)
        )
        rounds = trn("{n} round", "{n} rounds", rules.rounds)
        choices = [rounds] * rules.numbered + ui_of(rules).words.active_rules(rules)
        if rules.asks_sums and self._plan.playing:
            level = self._shared_level
            choices.append(level_names()[level] if level else tr("Different levels"))
        choices += [caption for field, caption in self._switches() if getattr(self._plan, field)]
        lines = [label(f"{rules.title} · {takes}", 19, True, "highlight" * too_long)]
        if choices:
            lines.append(label(" · ".join(dict.fromkeys(choices)), 15, tone="soft"))
        return column(*lines, gap=0)

    def _switches(self) -> list[tuple[str, str]]:
        """Those that mean something for this game and this way to play."""
        rules, columns = self._record.rules, self._plan.way is not Mode.EVERYONE
        switches = (
            (
                rules.takes_levels and not rules.asks_sums,
                "pupils_do_sums",
                tr("The pupils do the sums"),
            ),
            (columns, "hide_ranking", tr("Hide the rankings")),
            (True, "real_dice", tr("We throw real dice")),
            (columns and rules.asks_sums, "own_totals", tr("The players add up their own totals")),
        )
        return [(field, caption) for offered, field, caption in switches if offered]

    def everyone(self, sheet: Printable, show_sheet: Callable[[], object]) -> Card:
        steps = (
            tr("Give each pupil a sheet or a small whiteboard."),
            tr("Omkast throws for all. Everyone picks dice and does their own sums."),
            tr("Work one pupil’s picks through together. Can the class beat the troll?"),
        )
        lines = [
            row(label(str(number), 24, True, wrap=False), label(step, 19), gap=14)
            for number, step in enumerate(steps, 1)
        ]
        for line in lines:
            line.setStretch(1, 1)
        button = Button(tr("The pupils’ sheet…"), show_sheet, size=18)
        words = column(None, *lines, row(button, None), None, gap=14)
        whole = words if theme.text > 1 else row(preview(sheet.paper, 260), words, gap=28)
        return Card(whole, padding=16)

    def here(self) -> str:
        plan = self._plan
        return tr("{here} of {all} are here", here=len(plan.present), all=len(plan.pupils))

    def attendance(self) -> Card:
        plan = self._plan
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
        notes = [self.here()] if plan.way is Mode.ONE_BY_ONE else []
        if notes and plan.present:
            notes.append(tr("{name} starts", name=self._record.players[0].name))
        top = row(
            heading(tr("Untick those who are away")),
            label(" · ".join(notes), 17, tone="soft", wrap=False),
        )
        top.setStretch(0, 1)
        return Card(top, ticks, padding=14, gap=4)

    def teams(self, old: Teams) -> list[Part]:
        """`old` are last time's, which one click too many must not lose."""
        plan, rules, count = self._plan, self._record.rules, len(self._plan.teams.members)
        tools: list[QWidget] = [
            label(tr("Teams"), 19, bold=True, wrap=False),
            Stepper(tr("Teams"), count, TEAM_COUNTS, self._then_show(self._deal)),
            Button(tr("Deal again"), self._then_show(self._deal, count), size=16),
        ]
        old = old.with_only(plan.pupils) if old.members else plan.teams
        if changed := old != plan.teams:
            back = self._then_show(setattr, plan, "teams", old)
            tools.append(Button(tr("Back to the old teams"), back, "quiet", 16, "undo"))
        needed = max(map(len, plan.teams_today))
        if needed <= rules.rounds:
            hint = tr("Drag a name to move it. Those who have had fewest turns go first.")
            tools += [] if changed else [label(hint, 15, tone="soft", wrap=False)]
        elif needed not in rules.choices().get("rounds", ()):
            hint = tr("There are too few rounds for everyone to throw.")
            tools.append(label(hint, 16, tone="highlight", wrap=False))
        else:
            caption = tr("Play {count} rounds, so that everyone gets a turn", count=needed)
            tools.append(Button(caption, self._then_show(plan.set_rule, "rounds", needed), size=16))
        return [Flow(*tools), TeamBoard(plan, self._changed)]

    def more(self) -> list[Part]:
        plan, rules = self._plan, self._record.rules
        set_rule = self._then_show(plan.set_rule)
        games = {each.game: each.title for each in for_school()}
        game = Choice(tr("Game"), games, plan.game, self._then_show(plan.set_game))
        card = Card(_line(tr("Game"), game), padding=14, gap=4)
        if lengths := length_controls(self._record, set_rule):
            card.add(_line(tr("Length"), *lengths))
        if has_levels := rules.asks_sums and plan.playing:
            everyone, level = tr("Everyone’s level"), self._shared_level
            choice = Choice(everyone, level_names(), level, self._then_show(plan.set_all_levels))
            card.add(_line(everyone, choice))
            if level:
                card.add(_line("", label(_level_line(level), 16, tone="soft")))
        switches = (self._switch(caption, field) for field, caption in self._switches())
        card.add(Flow(*switches, gap=4))
        for question, control in house_rule_controls(rules, set_rule):
            card.add(_line(question, Flow(control), width=150 if len(question) < 20 else 330))
        return [card, self._levels()] if has_levels else [card]

    def _levels(self) -> Card:
        plan = self._plan
        names: dict[str | int, str] = {}
        names.update(enumerate(team_names()) if plan.way is Mode.TEAMS else plan.pupils.items())
        playing = set(plan.playing)
        lines = Flow(gap=0)
        for who in filter(playing.__contains__, names):
            set_level = self._then_show(setitem, plan.own_levels, who)
            choice = Choice(names[who], level_names(), plan.level_of(who), set_level, 14)
            line = QWidget()
            line.setLayout(_line(names[who], choice, width=120))
            line.setContentsMargins(0, 0, px(24), 0)
            lines.addWidget(line)
        return Card(heading(tr("A level for each")), lines, padding=14, gap=4)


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


def _level_line(level: Level) -> str:
    return {
        Level.SHOW: tr("Omkast works each step out."),
        Level.PAPER: tr("The pupil answers each step, with the number line in view."),
        Level.HEAD: tr("The pupil gives only the round’s result."),
    }[level]
