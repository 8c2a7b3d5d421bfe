"""What the menu and the result screen can do with the game at the table."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.correction import typed_dice
from gui.kit.i18n import tr
from gui.table.command import Command

if TYPE_CHECKING:
    from gui.app.window import Window


def obey(window: "Window", command: Command) -> None:
    game = window.session.game
    if command is Command.PLAY_AGAIN:
        window.start_game(game.rematch())
    elif command is Command.NEW_GAME:
        window.go_home()
    elif command is Command.REVIEW:
        from gui.coach.review_page import ReviewPage

        window.open(ReviewPage(window, game.record))
    elif command is Command.REPORT:
        from gui.classroom.report_page import ReportPage

        window.open(ReportPage(window, [game.record]))


def undo(window: "Window") -> None:
    session = window.session
    step = session.game.next_undo()
    if step is None:
        return
    if step.past_throw and not session.game.setup.rewound:
        question = tr(
            "The dice have already been thrown. If you undo, the same dice will come again, "
            "and this game will not count as a personal best."
        )
        window.ask(question, tr("Undo"), lambda: session.undo(step))
    else:
        session.undo(step)


def correct(window: "Window", seat: int, round_: int) -> None:
    if typed_dice(window.session.state, seat, round_):
        from gui.screens.correction import CorrectionPage

        window.open(CorrectionPage(window, seat, round_))


def toggle_ranking(window: "Window") -> None:
    record = window.session.game.record
    assert record.lesson
    lesson = replace(record.lesson, hide_ranking=not record.lesson.hide_ranking)
    window.session.rewrite(replace(record, lesson=lesson))
