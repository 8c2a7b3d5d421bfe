"""The teacher's card for a stop on Troll Mountain: all that is needed to teach it, on one page."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from engine.pluss.tasks import NUMBER, Task
from engine.pluss.trail import PuzzleKind, Stop
from gui.games.pluss import instructions
from gui.games.pluss.blanks import typeset
from gui.games.pluss.lesson_sheet import EXAMPLE_THROWS, example_round
from gui.games.pluss.round_sheet import GAP
from gui.games.pluss.trail_words import numbered_title, stop_words
from gui.kit.canvas import LEFT, Canvas, square
from gui.kit.cube import draw_flat_die
from gui.kit.i18n import tr
from gui.kit.rects import columns, strip
from gui.paper.pages import BODY, COLOURS, Block, Paper, Passage
from gui.paper.printable import text_height
from gui.words.sums import equation

_TYPE_SIZES = (14, 13, 12)
_MARGIN = 100
"""For the name of a section."""
_MARK = 20
"""For the number or the dot before an item."""
_AIR = 3
_EXAMPLE_HEIGHT = 84

_Item = tuple[str, str]
"""A mark, which may be empty, and a text."""


def teacher_card(stop: Stop) -> Paper:
    """The card, in the largest type that keeps it on one page with this computer's font."""
    for size in _TYPE_SIZES:
        card = _card(stop, size)
        if card.page_count == 1:
            break
    return card


def _card(stop: Stop, size: int) -> Paper:
    section = partial(_section, size=size)
    words = stop_words(stop.number)
    questions = [("•", question) for question in words.questions]
    listen = tr("Listen for: {answer}", answer=words.listen_for)
    sections = [
        section(tr("Aim"), [("", words.aim)], bold=True),
        section(tr("The game"), [("", " ".join(_game(stop)))]),
        Block(_EXAMPLE_HEIGHT, partial(_draw_example, stop)),
        section(tr("The lesson"), list(_steps(stop))),
        section(tr("Ask the class"), [*questions, ("", listen)]),
        section(tr("Slips to expect"), [("•", slip) for slip in words.slips]),
        section(tr("Key"), list(_key(stop))),
        section(tr("Curriculum"), [("", words.curriculum)]),
    ]
    needs = tr(
        "{rounds} rounds. You need a projector, and a sheet and a pencil for each pupil.",
        rounds=stop.rules.rounds,
    )
    return Paper(numbered_title(stop.number), needs, [Passage(sections)], tr("Teacher’s card"))


def _game(stop: Stop) -> Iterator[str]:
    rules = stop.rules
    yield tr("Omkast throws the same dice for all, four times a round, and each pupil picks.")
    yield tr("Dice that are not picked are thrown again.")
    yield from instructions.goal_rules(rules)
    yield instructions.who_wins(rules)
    if not rules.start and not rules.lowest_wins:
        yield tr("If a pupil lands below zero, hop there together.")


def _draw_example(stop: Stop, canvas: Canvas, rect: QRectF) -> None:
    """Draw a round: each throw, with the dice that are not picked faded, and its sum."""
    names = tr("Pick two: plus"), tr("Pick one: minus"), tr("Pick one: plus"), tr("The last: minus")
    turn = example_round(stop)
    sums = [turn.terms[:-3], *(step.terms for step in turn.steps[-3:])]
    cells = columns(rect.adjusted(_MARGIN, 0, 0, -8), len(names), GAP)
    for cell, name, throw, terms in zip(cells, names, EXAMPLE_THROWS, sums, strict=True):
        canvas.box(cell, 8, None, COLOURS.ink_soft, 0.7)
        canvas.text(strip(cell, 3, 20), name, 13, COLOURS.ink)
        picked = turn.dice[:2] if cell is cells[0] else [abs(terms[-1])]
        for place, face in enumerate(throw):
            canvas.setOpacity(1 if face in picked else 0.35)
            x = cell.center().x() + 26 * (place - (len(throw) - 1) / 2)
            draw_flat_die(canvas, square(x, cell.top() + 37, 23), face, "#ffffff", COLOURS.ink)
        canvas.setOpacity(1)
        canvas.text(strip(cell, 52, 20), equation(terms), 14, COLOURS.ink, bold=True)


def _steps(stop: Stop) -> Iterator[_Item]:
    """What the teacher does, in order. Names in quotation marks are those of the buttons."""
    start = tr(
        "Choose “Classroom” and this lesson. Tick “Show on the projector”, and press “Start”."
        " Space or a clicker moves on. The clicker’s back button steps between the choices."
    )
    throw = tr(
        "Throw. The pupils pick, and write their own sum. Press “Everyone is ready”, click the "
        "dice that one pupil picked, and let the class answer before you show the answer. Do so "
        "at all four throws."
    )
    end = tr(
        "Last, press “Add up the rounds”. The pupils add up their own, and together you add up "
        "the board’s and the troll’s. The class climbs on, win or lose."
    )
    leave = tr("The pupils do A, B and C alone. Collect the sheets: they show who needs more time.")
    for place, step in enumerate((start, throw, _after_a_round(stop), end, leave), 1):
        yield f"{place}.", step


def _after_a_round(stop: Stop) -> str:
    troll = tr("Then see what the troll got from the same dice.")
    if not stop.puzzles:
        return f"{tr('After each round, “Show the best”, and ask who got it.')} {troll}"
    puzzle = tr("After each round comes “The troll’s puzzle”. Give quiet time to think.")
    if len(stop.puzzles) == 1:
        return f"{puzzle} {_puzzle(stop.puzzles[0])} {troll}"
    each = (f"{tr('Round {n}', n=n)}: {_puzzle(kind)}" for n, kind in enumerate(stop.puzzles, 1))
    return "\n".join((puzzle, *each, troll))


def _puzzle(kind: PuzzleKind) -> str:
    return {
        PuzzleKind.HOW_DID_YOU_THINK: tr(
            "Press “How did you think?”, and click each way that a pupil describes. The ways are "
            "drawn for all to compare, and the answer comes last."
        ),
        PuzzleKind.HIDDEN_DIE: tr(
            "The paw hides a number. Click the pupils’ guesses to try them, and then “Go "
            "backwards”."
        ),
        PuzzleKind.OUR_RESULTS: tr(
            "Ask for a show of hands for each result, and click its number once for each hand. If"
            " the dice cannot give it, click that pupil’s dice and check together. Press "
            "“Everyone is counted” for a question about the bars."
        ),
        PuzzleKind.EVERY_WAY: tr(
            "The troll names a result. Click the dice of each way that the pupils find. “Show a "
            "way” helps if they are stuck."
        ),
        PuzzleKind.TROLLS_MISTAKE: tr(
            "One of the troll’s sums is wrong. Click the one that the class suspects, and let "
            "them explain before you “Put it right”."
        ),
        PuzzleKind.SAME_MORE_OR_LESS: tr(
            "A sign is missing between two sums. Vote, click <, = or >, and hear the reasons "
            "before you “Show it on the line”."
        ),
    }[kind]


def _key(stop: Stop) -> Iterator[_Item]:
    for letter, task in zip("ABC", stop.exit_sums, strict=False):
        yield letter, _answers([task])
    yield "", tr("The challenge: {answers}", answers=_answers(stop.harder))
    if any(task.has_a_pair for task in (*stop.exit_sums, *stop.harder)):
        yield "", tr("The first two dice may change places. That counts as the same way.")


def _answers(tasks: Sequence[Task]) -> str:
    answers = []
    for task in tasks:
        for symbols in task.key:
            # Square brackets show the teacher which of the numbers the pupil has written.
            pairs = zip(task.symbols, symbols, strict=True)
            answer = typeset([f"[{it}]" if blank == NUMBER else it for blank, it in pairs])
            if task.blanks:
                answers.append(answer)
            elif symbols == task.symbols:
                answers.append(tr("The troll is right: {sum}", sum=answer))
            else:
                answers.append(tr("The troll is wrong. It should be {sum}", sum=answer))
    return ";    ".join(answers)


def _with_whole_sums(text: str) -> str:
    """The same with no-break spaces round signs, so that no line ends in the middle of a sum."""
    return re.sub(" ([−+=<>]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", text)


def _section(name: str, items: Sequence[_Item], size: int, bold: bool = False) -> Block:
    """Make a block with a name in the margin, and the items beside it."""
    items = [(mark, _with_whole_sums(text)) for mark, text in items]
    width = BODY.width() - _MARGIN
    indents = [_MARK if mark else 0 for mark, _ in items]
    heights = [
        text_height(text, size, width - indent, bold)
        for (_, text), indent in zip(items, indents, strict=True)
    ]
    line = text_height("A", size, width)

    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.line(COLOURS.ink_soft, 0.5, (rect.left(), rect.top()), (rect.right(), rect.top()))
        top = 2.0 * _AIR
        margin = QRectF(rect.left(), rect.top() + top, _MARGIN - 16, 0)
        margin.setHeight(text_height(name, size, margin.width(), bold=True))
        canvas.text(margin, name, size, COLOURS.table, True, LEFT, wrap=True)
        beside = rect.adjusted(_MARGIN, 0, 0, 0)
        for (mark, text), indent, height in zip(items, indents, heights, strict=True):
            canvas.text(strip(beside, top, line), mark, size, COLOURS.table, True, LEFT)
            words = strip(beside, top, height).adjusted(indent, 0, 0, 0)
            canvas.text(words, text, size, COLOURS.ink, bold, LEFT, wrap=True)
            top += height + _AIR

    return Block(sum(heights) + _AIR * (len(items) + 3), draw)
