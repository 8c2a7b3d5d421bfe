"""One press too many does no harm, and the next press is plain."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.moves import Reveal, Score
from engine.players import Level, Player, Skill
from gui.system.held_keys import HeldKeys
from gui.table.command import Command
from gui.table.view import Role, Spot
from tests.driver import moves_to_row

COMPUTER = Player("Dator", computer=Skill.EASY)


def yellow(app):
    return [each.role for each in app.view.actions if each.primary]


@pytest.mark.parametrize(
    ("row", "dice", "roles"),
    [
        ("Poyl", "6 1 2 3 5", [Role.STEP]),
        ("Poyl", "4 1 2 3 5", []),
        ("Poyl", "4 4 4 4 4", [Role.WRITE]),
        ("Whomp", "3 3 3 1 2", []),
        ("Uggle", "6 6 6 6 6", [Role.STEP]),
        ("Uggle", "1 1 2 2 3", [Role.WRITE]),
        ("Thup", "1 6 6 6 6", []),
        ("Thup", "2 2 2 2 2", []),
        ("Thup", "5 6 6 6 6", []),
        ("Dink-Dink", "1 2 3 4 5", []),
    ],
)
def test_yellow_is_a_reroll_that_cannot_lose_and_never_advice(omkast, row, dice, roles):
    assert yellow(omkast().start(moves=[*moves_to_row(row), f"throw {dice}"])) == roles


def test_yellow_follows_the_players_own_picks(omkast):
    app = omkast().start(moves=[*moves_to_row("Thup"), "throw 5 6 6 6 6"])
    app.press("2")
    assert yellow(app) == [Role.STEP]
    app.press(*"1345")
    assert yellow(app) == [Role.WRITE]


@pytest.mark.parametrize("dice", ["1 1 1 1 1", "6 6 6 6 6"])
def test_yellow_tells_nothing_of_the_dice_under_the_blindfold(omkast, dice):
    assert yellow(omkast().start(moves=[*moves_to_row("Crazy"), *[f"throw {dice}"] * 2])) == []


def ends_something(intent):
    if isinstance(intent, tuple):
        return any(isinstance(move, Score | Reveal) for move in intent)
    return intent in (Command.PLAY_AGAIN, Command.NEW_GAME)


SUMS = [Player("Åsa", level=Level.PAPER), Player("Bo", level=Level.HEAD), "Cleo"]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("crazy", ["Åsa"], {}),
        ("crazy", ["Åsa"], {"real_dice": True}),
        ("pluss-og-minus", SUMS, {"rules": {"rounds": 1}}),
        ("pluss-og-minus", SUMS, {"rules": {"rounds": 1}, "real_dice": True, "own_totals": True}),
    ],
)
def test_no_button_that_ends_something_appears_where_the_last_one_was(
    omkast, game, players, options
):
    # Every sum is asked, so that each has an answer to give away.
    app, pressed = omkast(animation=True, ask_below_zero=True).start(game, players, **options), []
    board = app.window.table.board
    click = app.click

    def remembering(*names):
        pressed[:] = [app.button(names[-1]).geometry()]
        click(*names)

    def check():
        for (kind, index), intent in app.view.choices().items():
            if pressed and ends_something(intent):
                assert not board.hotspots.buttons[kind, index].geometry().intersects(pressed[0])

    app.click = remembering
    app.play_out(by_mouse=True, each=check, paint=False)
    assert app.state.finished


def test_clicks_too_many_in_shooka_spend_nothing(omkast):
    app = omkast(animation=True).start(moves=moves_to_row("Shooka"))
    app.click("Throw")
    app.settle()
    button, thrown = app.button("Shake"), app.moves
    spot = button.mapTo(app.window, button.rect().center() + QPoint(60, 0))
    for _ in range(11):
        app.click_at(spot)
        app.settle()
    assert app.moves == thrown
    assert not app.view.dark


def test_the_second_click_of_a_double_click_makes_no_move_however_slow(omkast):
    app = omkast().start(moves=moves_to_row("Thup"))
    button, before = app.button("Throw"), len(app.moves)
    spot = button.mapTo(app.window, button.rect().center())
    QTest.mouseDClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert len(app.moves) == before + 1


def click_at_time(button, milliseconds, slip=0):
    spot, left = QPointF(button.rect().center()) + QPointF(slip, 0), Qt.MouseButton.LeftButton
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, spot, button.mapToGlobal(spot), left, left, Qt.NoModifier)
        event.setTimestamp(milliseconds)
        QApplication.sendEvent(button, event)


@pytest.mark.parametrize(
    ("interval", "gap", "throws"), [(400, 450, 1), (400, 520, 2), (900, 850, 1), (900, 950, 2)]
)
def test_a_slow_double_click_that_slips_throws_once(omkast, qapp, request, interval, gap, throws):
    usual = qapp.doubleClickInterval()
    request.addfinalizer(lambda: qapp.setDoubleClickInterval(usual))
    qapp.setDoubleClickInterval(interval)
    app = omkast(animation=True).start(moves=moves_to_row("Thup"))
    click_at_time(app.button("action1"), 1000)
    app.settle()
    click_at_time(app.button("action1"), 1000 + gap, slip=20)
    assert len(app.state.turn.throws) == throws


def test_a_double_click_on_a_face_does_not_play_the_real_dice(omkast):
    app = omkast().start("pluss-og-minus", real_dice=True)
    app.press("1", "2", "3")
    click_at_time(app.button("pad6"), 1000)
    click_at_time(app.button("pad6"), 1200)
    assert app.moves == []
    click_at_time(app.button("pad6"), 1600)
    assert app.moves == ["throw 1 2 3 6 6"]


def test_a_key_that_x11_repeats_unmarked_acts_once(omkast, qapp):
    app = omkast().start(moves=moves_to_row("Thup"))
    window, before = app.window.windowHandle(), len(app.moves)
    HeldKeys(app.window).watch(window)

    def send(kind, timestamp):
        event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ")
        event.setTimestamp(timestamp)
        qapp.sendEvent(window, event)

    send(QEvent.Type.KeyPress, 100)
    for timestamp in (600, 640, 680):
        send(QEvent.Type.KeyRelease, timestamp)
        send(QEvent.Type.KeyPress, timestamp)
    assert len(app.moves) == before + 1
    send(QEvent.Type.KeyRelease, 700)
    send(QEvent.Type.KeyPress, 900)
    assert len(app.moves) == before + 2


@pytest.mark.parametrize("players", [["Åsa", COMPUTER], ["Åsa"]])
def test_in_yap_yap_a_computer_or_omkast_throws_unasked(omkast, players):
    app = omkast().start(players=players, moves=moves_to_row("Yap-yap", len(players)))
    app.wait_for_computers()
    assert (app.state.seat, len(app.state.turn.throws)) == (0, 3)


def test_in_yap_yap_a_computer_waits_for_the_person_who_throws_for_it(omkast):
    app = omkast().start(players=[COMPUTER, "Åsa"], moves=moves_to_row("Yap-yap"))
    app.wait_for_computers()
    assert app.view.prompt == "Åsa throws for Dator!"
    assert not app.state.turn.thrown
    app.press("Space", "Space", "Space")
    app.wait_for_computers()
    assert "Yap-yap" in app.state.column(0)


def test_a_real_die_that_is_clicked_takes_the_next_face(omkast):
    app = omkast().start(moves=moves_to_row("Thup"), real_dice=True)
    app.press(*"12345")
    app.click("die3")
    app.press("6", "Return")
    assert app.moves[-2] == "final 1 2 6 4 5"
    app.click("die5")
    app.press("2", "Return", *"1111", "Return")
    assert app.moves[-2] == "final 1 1 1 1 2"
    app.start("pluss-og-minus", real_dice=True).press(*"1234")
    app.click("die2")
    app.press("6", "5")
    assert app.moves == ["throw 1 6 3 4 5"]


def test_a_turn_of_pluss_og_minus_takes_eight_clicks(omkast):
    app = omkast().start("pluss-og-minus")
    app.click("Throw", "die1", "die2", "Throw", "die3", "Throw", "die4", "Throw")
    app.wait_for_computers()
    assert app.moves[-1] == "score"
    assert app.state.seat == 1
    app.click("undo")
    app.wait_for_computers()
    assert app.state.seat == 0


def test_by_keys_the_round_waits_for_enter(omkast):
    app = omkast().start("pluss-og-minus")
    app.press("Space", "1", "2", "Space", "Space", "3", "Space", "Space", "4", "Space", "Space")
    app.wait_for_computers()
    assert app.state.turn.may_score


@pytest.mark.parametrize("level", [Level.SHOW, Level.PAPER, Level.HEAD])
def test_a_click_on_a_die_in_its_slot_takes_the_pick_back(omkast, level):
    app = omkast().start("pluss-og-minus", [Player("Åsa", level=level)])
    app.click("Throw", "die1", "die2", "die2")
    assert [(die.spot, die.picked) for die in app.view.dice[:2]] == [
        (Spot.TABLE, True),
        (Spot.TABLE, False),
    ]
    app.click("die5")
    assert app.moves[1:] == ["aside 1 5"]
    assert not app.window.session.game.setup.rewound
