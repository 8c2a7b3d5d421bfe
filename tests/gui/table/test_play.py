"""Whole games, and the keys of the contract."""

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from engine.players import Player
from gui.main import main
from gui.table.view import Role, Spot
from tests.driver import moves_to_row, moves_until


@pytest.mark.parametrize("animation", [False, True])
@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_a_whole_game_is_played_and_saved(omkast, game, by_mouse, animation):
    app = omkast(animation).start(game)
    app.play_out(by_mouse, paint=by_mouse != animation)
    assert app.state.finished
    assert app.view.players[0].place == 1
    assert app.window.store.load(app.window.session.game.setup.id).replay() == app.state


def test_keeps_persist_between_throws_and_can_be_released(omkast):
    app = omkast().start(moves=moves_to_row("Thup"))
    app.press("Space", "1", "3")
    assert app.button("action1").accessibleName() == "Reroll 3 dice"
    app.press("Space")
    assert [die.spot is Spot.SHELF for die in app.view.dice] == [True, False, True, False, False]
    app.press("1", "Space")
    assert [[word == "." for word in move.split()[1:]] for move in app.moves[-2:]] == [
        [True, False, True, False, False],
        [False, False, True, False, False],
    ]


def test_with_every_die_kept_the_button_is_off_and_says_why(omkast):
    app = omkast().start(moves=moves_to_row("Thup"))
    app.press("Space", *"12345")
    before = app.moves
    app.press("Space")
    assert app.moves == before
    assert not app.button("action1").isEnabled()
    assert app.button("action1").accessibleDescription() == "You are keeping all the dice"


def test_space_never_writes_a_score_even_on_the_write_button(omkast):
    app = omkast().start(moves=moves_to_row("Yap"))
    app.press("Space")
    app.button("action2").setFocus()
    app.press("Space", "Space")
    assert app.moves[-1].startswith("throw")
    app.press("Return")
    assert app.moves[-1] == "score"


def test_a_double_click_throws_once(omkast):
    app = omkast(animation=True).start()
    app.click("action1", "action1", "action1")
    assert len(app.moves) == 1
    assert app.director.motion.clip is None


def test_the_guard_passes_and_ignored_presses_do_not_extend_it(omkast, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr("gui.table.director.monotonic", lambda: clock[0])
    app = omkast(animation=True).start()
    for clock[0] in (100.0, 100.1, 100.2, 100.29):
        app.press("Space")
    assert len(app.moves) == 1
    for clock[0], key in ((100.31, "Return"), (100.4, "Space"), (100.6, "Space")):
        app.press(key)
    assert app.moves[1:] == ["score"]


@pytest.mark.parametrize("key", [Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_1])
def test_a_held_key_is_ignored(omkast, key):
    app = omkast().start(moves=moves_to_row("Thup"))
    app.press("Space")
    before = app.view
    held = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(app.window.focusWidget(), held)
    assert app.view is before


@pytest.mark.parametrize("row", ["Spel", "Bwap", "Uggle", "Chomp", "Yap-yap"])
def test_nothing_gives_the_result_away_while_the_dice_tumble(omkast, row):
    app = omkast(animation=True).start(moves=moves_to_row(row))
    heard = []
    app.director.announced.connect(heard.append)
    app.press("T", "Space")
    view = app.view
    assert (view.equation, view.verdict, view.hint, view.preview) == ("", "", "", None)
    assert (view.action(Role.WRITE).label, view.action(Role.WRITE).intent) == ("Write", None)
    assert not view.danger
    assert not any(die.name or die.hinted for die in view.dice)
    assert not view.sums
    assert view.gauge is None or view.gauge.value is None
    assert app.window.table.protocol.model.preview is None
    assert not heard
    app.settle()
    assert app.view.preview == (None if row in ("Bwap", "Chomp") else app.state.turn.points)
    assert len(heard) == 1


def test_a_reroll_to_the_same_faces_is_still_seen(omkast):
    app = omkast().start(moves=[*moves_to_row("Thup"), "throw 1 2 3 4 5"])
    board = app.window.table.board
    before = board.view_layout.poses
    app.start(moves=[*moves_to_row("Thup"), "throw 1 2 3 4 5", "throw 1 2 3 4 5"])
    after = board.view_layout.poses
    assert all((old.x, old.y) != (new.x, new.y) for old, new in zip(before, after, strict=True))


@pytest.mark.parametrize(("rule", "picked_up"), [("pick-up", True), ("stays", False)])
def test_the_floor_die_stays_out_until_it_is_picked_up(omkast, rule, picked_up):
    app = omkast().start(moves=["throw 1 1 6 4 (5)"], rules={"floor_die": rule})
    assert app.view.dice[4].spot is Spot.OFF_TABLE
    app.press("Space")
    assert app.moves[-1].endswith(".")
    app.click("die5", "action1")
    assert (app.state.turn.floor is None) == picked_up


def test_the_bid_is_typed_stepped_or_clicked(omkast):
    app = omkast().start(moves=moves_to_row("Ztilhsak"))
    app.press("4", "Space")
    assert app.state.turn.bid is None
    app.press("2", "1", "Right", "Space")
    assert app.moves[-1] == "bid 22"
    app.press("Ctrl+Z")
    app.click("30", "Bid")
    assert app.state.column(0)["Kashlitz"] == 30


def test_pluss_og_minus_writes_one_equation_for_each_step(omkast):
    moves = ["throw 6 5 4 2 1", "aside 1 2", "throw . . 5 3 2", "aside 5", "throw . . 6 4 ."]
    app = omkast().start("pluss-og-minus", moves=moves)
    app.press("4", "3", "Space")
    assert app.view.steps == ("6 + 5 = 11", "11 − 2 = 9", "9 + 6 = 15")
    assert [die.slot for die in app.view.dice if die.spot is Spot.SLOT] == [0, 1, 3, 2]


def test_the_result_shares_a_tie_and_only_ctrl_n_plays_again(omkast, data):
    app = omkast()
    app.window.pages.open_file(data / "records" / "pluss-tie.omkast")
    assert app.view.title == "A tie! Bjørn and Kari win."
    assert [who.place for who in app.view.players] == [1, 1]
    app.button("Play again").setFocus()
    app.press("Space", "Return", "PgDown")
    assert app.state.finished
    app.press("Ctrl+N")
    assert app.moves == []
    assert [seat.player.name for seat in app.state.seats] == ["Kari", "Bjørn"]


def test_lowest_wins_flips_the_podium_and_is_shown_in_play(omkast, data):
    app = omkast()
    app.window.pages.open_file(data / "records" / "pluss-lowest-wins.omkast")
    assert app.view.title == "Kari wins!"
    assert app.window.table.board.footer == "House rules: 1 round · Lowest total wins"


def test_a_personal_best_is_announced(omkast):
    app = omkast()
    for first in ("throw 1 1 1 1 1", "throw 6 6 1 1 1"):
        rest = ["aside 1 2", "throw . . 1 1 1", "aside 3", "throw . . . 1 1", "aside 4"]
        app.start("pluss-og-minus", ["Åsa"], [first, *rest, "throw . . . . 1"], {"rounds": 1})
        app.press("Return")
    assert app.view.players[0].praise == "A personal best!"


def test_undo_after_thup_takes_summa_and_snurr_back(omkast):
    app = omkast().start(players=["Åsa"], moves=moves_until(6, players=1))
    model = app.window.table.protocol.model
    assert model.index(6, 0).data()
    assert model.index(7, 0).data()
    app.press("Ctrl+Z")
    assert [model.index(row, 0).data() for row in (5, 6, 7)] == ["", "", ""]


def test_undo_after_the_last_turn_takes_the_result_back(omkast):
    app = omkast().start(moves=moves_until(30))
    app.click("undo")
    assert app.view.title == "Crazy"
    assert app.window.store.to_continue().id == app.window.session.game.setup.id


def test_undo_past_a_throw_asks_once_and_the_same_dice_come_again(omkast):
    app = omkast().start()
    app.press("Space", "Return", "Space")
    played = app.moves
    app.press("Ctrl+Z", "Space")
    assert app.moves == played, "Space must not say yes"
    app.press("Ctrl+Z")
    app.click("Undo")
    assert app.moves == played[:1]
    assert app.window.session.game.setup.rewound
    app.press("Return", "Space")
    assert app.moves == played
    app.press("Ctrl+Z")
    assert app.moves == played[:1]


@pytest.mark.parametrize("change", [{"language": "nb"}, {"theme": "dark"}, {"large_text": True}])
def test_picked_dice_outlast_a_change_of_looks(omkast, change):
    app = omkast().start("pluss-og-minus")
    app.press("Space", "2", "4")
    app.window.preferences.change(**change)
    app.window.resize(1024, 768)
    app.press("Space")
    assert app.moves[-1] == "aside 2 4"


@pytest.mark.parametrize(
    ("lang", "name", "headline"),
    [
        ("sv", "Björn", "Björns tur"),
        ("sv", "Lars", "Lars tur"),
        ("nb", "Lars", "Lars’ tur"),
        ("nb", "Kari", "Karis tur"),
        ("en", "<b>Bo</b>", "<b>Bo</b>’s turn"),
    ],
)
def test_whose_turn_it_is(omkast, lang, name, headline):
    assert omkast(lang=lang).start(players=[Player(name)]).view.headline == headline


def test_reduced_motion_moves_nothing_but_keeps_the_guard(omkast):
    app = omkast(animation=True, reduced_motion=True).start()
    app.press("Space")
    assert app.director.motion.clip is None
    assert app.director._guarded_until > 0


@pytest.mark.parametrize("game", ["crazy", "pluss-og-minus"])
def test_no_timer_runs_when_nothing_moves(omkast, game):
    app = omkast(animation=True).start(game, ["Åsa"])

    def check():
        app.window.preferences.flush()  # Kept dice are written once, a moment after the click.
        if not app.view.timed_step:
            assert not [timer for timer in app.window.findChildren(QTimer) if timer.isActive()]

    app.play_out(each=check)
    assert app.state.finished


def test_negative_totals_are_sorted_drawn_charted_and_exported_as_numbers(omkast, tmp_path):
    def round_(last):
        picks = ["throw 1 1 1 1 1", "aside 1 2", "throw . . 6 6 6", "aside 3", "throw . . . 1 1"]
        return [*picks, "aside 4", f"throw . . . . {last}", "score"]

    moves = [*round_(6), *round_(1), *round_(6), *round_(1)]
    app = omkast().start("pluss-og-minus", moves=moves, rules={"rounds": 2})
    assert [
        (line[-1], who.name)
        for line, who in zip(app.view.running_totals, app.view.players, strict=True)
    ] == [
        (-8, "Bo"),
        (-18, "Åsa"),
    ]
    assert app.window.table.protocol.model.index(2, 0).data() == "−18"
    csv = tmp_path / "game.csv"
    main(["export", "--data-dir", str(app.folder), "--lang", "en", "--to", str(csv)])
    assert "Total;-18;-8" in csv.read_text("utf-8").splitlines()
    app.window.commands.named["medals"].trigger()
    app.click("Charts")
    app.window.grab()
    charts = [each.accessibleName() for each in app.page.findChildren(QWidget)]
    assert {"The latest totals: −18", "The latest totals: −8"} & set(charts)
