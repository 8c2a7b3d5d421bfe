"""The cards on which a lesson is set up. Each change goes into the plan, then `changed` is told."""

import secrets
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from engine.classroom import length
from engine.classroom.plan import LessonPlan, Mode
from engine.classroom.teams import TEAM_COUNTS, Teams
from engine.games import for_school
from engine.players import Level
from engine.record import Record
from gui.classroom.mode_cards import mode_cards
from gui.classroom.team_board import TeamBoard
from gui.games.registry import ui_of
from gui.kit.controls import Button, Choice, Stepper, Switch
from gui.kit.flow import Flow
from gui.kit.i18n import listing, tr, trn
from gui.kit.theme import text_px, theme
from gui.kit.widgets import Card, Part, column, heading, label, row
from gui.screens.house_rules import house_rule_controls, length_controls
from gui.words.players import level_names


class LessonCards:
    """Makes the widgets of Other ways to play from a plan and the record that it gives."""

    def __init__(self, plan: LessonPlan, record: Record, changed: Callable[[], object]) -> None:
        self._plan, self._record, self._changed = plan, record, changed

    def _action(self, change: Callable[..., object], *first: object) -> Callable[..., None]:
        """A control's handler, which calls `change(*first, *values)` and reports the change."""

        def act(*values: Any) -> None:
            change(*first, *values)
            self._changed()

        return act

    def _switch(self, caption: str, field: str) -> Switch:
        change = self._action(setattr, self._plan, field)
        return Switch(caption, getattr(self._plan, field), change, 17)

    def _deal(self, count: int) -> None:
        self._plan.deal(secrets.randbits(63), count)

    @property
    def _shared_level(self) -> Level | None:
        """The level of all who are here, or None if they have different ones."""
        levels = set(map(self._plan.level_of, self._plan.present)) or {self._plan.level}
        return None if len(levels) > 1 else levels.pop()

    def modes(self) -> QWidget:
        return mode_cards(self._plan.mode, self._action(self._plan.set_mode))

    def summary(self) -> Part:
        """Two lines that sum up the folded choices, so that none from last week is a surprise."""
        record, rules = self._record, self._record.rules
        if not record.players:
            return label(tr("Nobody is ticked."), 19, True)
        minutes = length.minutes(record)
        too_long = minutes > length.LESSON_MINUTES
        takes = (
            tr("about {n} min: more than a lesson", n=minutes)
            if too_long
            else tr("about {n} min", n=minutes)
        )
        rounds = trn("{n} round", "{n} rounds", rules.rounds)
        choices = [rounds] if rules.numbered else []
        choices += ui_of(rules).words.active_rules(rules)
        if rules.asks_sums and self._plan.playing:
            level = self._shared_level
            choices.append(level_names()[level] if level else tr("Different levels"))
        choices += [caption for field, caption in self._switches() if getattr(self._plan, field)]
        lines = [label(f"{rules.title} · {takes}", 19, True, "highlight" if too_long else "")]
        if choices:
            lines.append(label(" · ".join(dict.fromkeys(choices)), 15, tone="soft"))
        return column(*lines, gap=0)

    def _switches(self) -> list[tuple[str, str]]:
        """The plan's switches that apply to this game and mode, as field and caption."""
        rules, columns = self._record.rules, self._plan.mode is not Mode.EVERYONE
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

    def head_count(self) -> str:
        plan = self._plan
        if plan.for_the_group:
            return trn("{n} pupil", "{n} pupils", len(plan.present))
        return tr("{here} of {all} are here", here=len(plan.present), all=len(plan.pupils))

    def attendance(self) -> Card:
        """A tick for each pupil who is here."""
        plan, present = self._plan, set(self._plan.present)
        ticks = QGridLayout()
        ticks.setSpacing(0)
        across = 3 if theme.text > 1 else 5
        for place, (pupil, name) in enumerate(plan.pupils.items()):
            tick = Switch(name, pupil in present, self._action(plan.set_present, pupil), 16)
            tick.setObjectName(f"present {pupil}")
            tick.setAccessibleDescription(tr("Here today"))
            tick.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            ticks.addWidget(tick, *divmod(place, across))
        for place in range(across):
            ticks.setColumnStretch(place, 1)
        if plan.mode is not Mode.ONE_BY_ONE:
            return Card(heading(tr("Untick those who are away")), ticks, padding=14, gap=4)
        notes = [self.head_count()]
        if plan.present:
            notes.append(tr("{name} starts", name=self._record.players[0].name))
        # “Small”, and not “support”: the class may be reading.
        who = {False: tr("The whole class"), True: tr("A small group")}
        set_who = self._action(setattr, plan, "only_the_group")
        ask = tr("Tick those who play") if plan.for_the_group else tr("Untick those who are away")
        top = row(heading(ask), label(" · ".join(notes), 17, tone="soft", wrap=False))
        top.setStretch(0, 1)
        none = Button(tr("None", "tick no pupil"), self._action(plan.start_new_group), size=16)
        choice = Flow(Choice(tr("Who plays"), who, plan.only_the_group, set_who, 16), none, gap=24)
        return Card(top, choice, ticks, padding=14, gap=4)

    def teams(self, old: Teams) -> list[Part]:
        """The teams and their controls. The `old` teams can be had back after a stray click."""
        plan, rules, count = self._plan, self._record.rules, len(self._plan.teams.members)
        tools: list[QWidget] = [
            label(tr("Teams"), 19, bold=True, wrap=False),
            Stepper(tr("Teams"), count, TEAM_COUNTS, self._action(self._deal)),
            Button(tr("Deal again"), self._action(self._deal, count), size=16),
        ]
        old = old.with_only(plan.pupils) if old.members else plan.teams
        if changed := old != plan.teams:
            back = self._action(plan.set_teams, old)
            tools.append(Button(tr("Back to the old teams"), back, "quiet", 16, "undo"))
        needed = max(map(len, plan.teams_today))
        if needed <= rules.rounds:
            hint = tr("Drag a name to move it. Those who have had fewest turns go first.")
            if not changed:
                tools.append(label(hint, 15, tone="soft", wrap=False))
        elif needed not in rules.choices().get("rounds", ()):
            hint = tr("There are too few rounds for everyone to throw.")
            tools.append(label(hint, 16, tone="highlight", wrap=False))
        else:
            caption = tr("Play {count} rounds, so that everyone gets a turn", count=needed)
            tools.append(Button(caption, self._action(plan.set_rule, "rounds", needed), size=16))
        parts: list[Part] = [Flow(*tools), TeamBoard(plan, self._changed)]
        if plan.on_loan:
            names = listing([plan.pupils[pupil] for pupil in plan.on_loan])
            note = tr("In another team just for today, to even the teams out: {names}", names=names)
            parts.insert(1, label(note, 16, tone="highlight"))
        return parts

    def more(
        self, show_levels: Callable[[], object], below_zero_switch: Callable[[], Switch]
    ) -> Card:
        """The choices under More choices."""
        plan, rules = self._plan, self._record.rules
        set_rule = self._action(plan.set_rule)
        games = {each.game: each.title for each in for_school()}
        game = Choice(tr("Game"), games, plan.game, self._action(plan.set_game))
        card = Card(_line(tr("Game"), game), padding=14, gap=4)
        if lengths := length_controls(self._record, set_rule):
            card.add(_line(tr("Length"), *lengths))
        if rules.asks_sums and plan.playing:
            usual, set_level = tr("The class’s level"), self._action(setattr, plan, "level")
            card.add(_line(usual, Choice(usual, level_names(), plan.level, set_level)))
            note = _level_line(plan.level)
            if own := len(plan.own_levels.keys() & plan.pupils):
                note += " " + trn(
                    "{n} pupil keeps their own level.", "{n} pupils keep their own levels.", own
                )
            card.add(_line("", label(note, 16, tone="soft")))
            card.add(
                _line("", Flow(Button(tr("A level for each pupil") + "…", show_levels, size=16)))
            )
        switches = [self._switch(caption, field) for field, caption in self._switches()]
        if rules.asks_sums:
            switches.append(below_zero_switch())
        card.add(Flow(*switches, gap=4))
        for question, control in house_rule_controls(rules, set_rule):
            card.add(_line(question, Flow(control), width=150 if len(question) < 20 else 330))
        return card


def no_list_card() -> Card:
    """What stands in for the choices of a way to play that calls pupils up by name."""
    title = label(tr("This needs the pupils’ names"), 28, bold=True)
    why = label(tr("Here the pupils take turns at the screen, and you get a report of their sums."))
    for line in (title, why):
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return Card(title, why, padding=32)


def _line(name: str, *parts: QWidget | Flow, width: float = 150) -> QBoxLayout:
    """Controls with their caption in the margin; under large text, with the caption above."""
    caption = label(name, 18, bold=True)
    if theme.text > 1:
        return column(caption, *parts, gap=0) if name else column(*parts, gap=0)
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
