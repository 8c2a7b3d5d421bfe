"""What the review says to a player: first what went well, then a few tips with their reasons."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout

from engine.odds.choices import Choice
from engine.rules import Rules, Turn
from engine.state import State
from gui.games.registry import ui_of
from gui.kit.canvas import Canvas, square
from gui.kit.cast import Mood, draw_figure
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import listing, number, tr, trn
from gui.kit.theme import theme
from gui.kit.widgets import Card, Part, Picture, column, label, row
from gui.words.chances import faces_text
from gui.words.sums import points

if TYPE_CHECKING:
    from engine.solver.player_review import Comparison, PlayerReview, ThrowLuck

MOST_TIPS = 3
DIE_SIZE, DIE_SPACING, LINE_HEIGHT = 30, 38, 42


def round_name(rules: Rules, round_: int) -> str:
    return tr("Round {n}", n=round_ + 1) if rules.numbered else rules.row_name(round_)


def praise(end: State, player: "PlayerReview", name: str) -> Card:
    """The card that says what went well for a player."""
    look = end.look(player.seat)
    figure = Picture(
        lambda canvas, rect: draw_figure(canvas, rect, look, Mood.CHEERS), "", 200, 170
    )
    title = label(tr("What went well for {name}", name=name), 22, bold=True)
    facts = (label(fact, 19) for fact in _encouraging_facts(end, player))
    top = row(column(figure, None), column(title, *facts, None, gap=8))
    card = Card(top, padding=16, gap=10)
    if comparison := player.cleverest:
        where = _round_and_throw(end.rules, comparison.round, comparison.turn)
        why = ui_of(end.rules).reason_sentences(comparison.reason)[1]
        line = _choice_line(
            end.rules, comparison.turn, comparison.better, why, good=True, chosen=True
        )
        card.add(_remark(tr("A clever choice: {where}", where=where), line))
    if luck := player.luckiest:
        card.add(_luckiest_throw(end, player.seat, luck))
    card.add(None)
    return card


def _encouraging_facts(end: State, player: "PlayerReview") -> Iterator[str]:
    """Sentences about a player's game that are both true and kind."""
    if best := player.best_choices:
        yield (
            tr("The best choice, every time!")
            if best == player.choices
            else trn("Found the best choice {n} time.", "Found the best choice {n} times.", best)
        )
    if good := player.good_turns:
        yield trn(
            "{n} turn went better than it usually does for a perfect player.",
            "{n} turns went better than they usually do for a perfect player.",
            good,
        )
    if player.spent_to_win:
        yield tr("Gave up points for a better chance to win. Clever!")
    if best == 0 and good == 0:
        turns = len(end.seats[player.seat].turns)
        yield trn("Joined in for {n} turn.", "Joined in for {n} turns.", turns)


def _luckiest_throw(end: State, seat: int, luck: "ThrowLuck") -> QBoxLayout:
    rules, turns, turn = end.rules, end.seats[seat].turns, luck.turn
    before = rules.column(turns[: luck.round])
    written = {
        name: value
        for name, value in rules.column(turns[: luck.round + 1]).items()
        if name not in before
    }
    gave = listing([f"{name} {number(value)}" for name, value in written.items()])
    if len(written) == 1:
        gave = points(turns[luck.round].points, rules)
    dice = _dice_picture(rules, turn, sorted({*turn.loose, *turn.throws[-1].places}))
    title = tr("The luckiest throw: {where}", where=_round_and_throw(rules, luck.round, turn))
    return _remark(title, _beside(dice, label(tr("That turn gave {points}.", points=gave), 16)))


def tips(end: State, player: "PlayerReview") -> Card:
    """The card with a player's costliest mistakes, and what to try instead."""
    card = Card(label(tr("Tips for next time"), 22, bold=True), padding=16, gap=10)
    # One from each turn: a slip that is made twice running is one lesson.
    comparisons: dict[int, Comparison] = {}
    for comparison in player.mistakes:
        if comparison.reason:
            comparisons.setdefault(comparison.round, comparison)
    card.add(
        *(_tip(end.rules, comparison) for comparison in list(comparisons.values())[:MOST_TIPS])
    )
    if player.choices and not comparisons:
        card.add(label(tr("No tips needed. Well played!"), 20, True, "highlight"))
    card.add(None)
    if player.unjudged_turns:
        note = trn(
            "{n} turn is not judged (blindfold, or only the last dice typed in).",
            "{n} turns are not judged (blindfold, or only the last dice typed in).",
            player.unjudged_turns,
        )
        card.add(label(note, 15, tone="soft"))
    return card


def _tip(rules: Rules, comparison: "Comparison") -> QBoxLayout:
    turn, (worse, better) = comparison.turn, ui_of(rules).reason_sentences(comparison.reason)
    return _remark(
        _round_and_throw(rules, comparison.round, turn),
        _choice_line(rules, turn, comparison.worse, worse, good=False, chosen=True),
        _choice_line(rules, turn, comparison.better, better, good=True, chosen=False),
    )


def _remark(title: str, *lines: Part) -> QBoxLayout:
    return column(label(title, 18, bold=True), *lines, gap=2)


def _round_and_throw(rules: Rules, round_: int, turn: Turn) -> str:
    name = round_name(rules, round_)
    return tr("{row}, throw {count}", row=name, count=len(turn.throws)) if turn.throws else name


def _choice_line(
    rules: Rules, turn: Turn, choice: Choice, why: str, good: bool, chosen: bool
) -> QBoxLayout:
    """Shows one choice: its dice, its name and `why` it is good or not."""
    text, held = ui_of(rules).words.choice(choice, turn)
    what = tr("Chosen: {choice}", choice=text) if chosen else tr("Try: {choice}", choice=text)
    words = column(
        label(what, 16, good, "" if good else "soft"),
        label(why, 16, tone="" if good else "soft"),
        gap=0,
    )
    if not turn.thrown:
        return words
    return _beside(_dice_picture(rules, turn, list(turn.loose), held, good), words)


def _beside(dice: Picture, words: Part) -> QBoxLayout:
    line = row(dice, words, gap=8)
    line.setStretch(1, 1)
    return line


def _dice_picture(
    rules: Rules,
    turn: Turn,
    places: list[int],
    held: Collection[int] | None = None,
    good: bool = True,
) -> Picture:
    """Draws a row of dice. If `held` is given, those stand in frames and the others are faint."""
    off_table = ui_of(rules).words.places_off_table(turn)

    def draw(canvas: Canvas, rect: QRectF) -> None:
        ink = theme.palette.positive if good else theme.palette.ink_soft
        for count, place in enumerate(places):
            x = DIE_SPACING * (count + 0.5)
            if held and place in held:
                canvas.box(square(x, LINE_HEIGHT / 2, DIE_SIZE + 6), 9, ink)
            elif place in off_table:
                canvas.box(square(x, LINE_HEIGHT / 2, DIE_SIZE + 6), 9, None, ink, 1, dashed=True)
            canvas.setOpacity(1 if held is None or place in held else 0.6)
            draw_flat_die(canvas, square(x, LINE_HEIGHT / 2, DIE_SIZE - 2), turn.dice[place])
            canvas.setOpacity(1)

    faces = faces_text(tuple(turn.dice[place] for place in places))
    return Picture(draw, faces, LINE_HEIGHT, DIE_SPACING * len(places), grows_with_text=True)
