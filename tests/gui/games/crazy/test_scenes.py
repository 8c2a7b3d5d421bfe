"""Each stunt's scene. test_play.py plays through all of them by keys and by mouse."""

import pytest

from engine.crazy.rules import CrazyRules
from engine.players import Player, Skill
from gui.games.crazy.view import CrazyEffect
from gui.kit.cube import showing
from tests.driver import moves_to_row

ROWS = [row.name for row in CrazyRules().rows]


def at(omkast, row, players=("Åsa", "Bo"), **settings):
    app = omkast(animation=True, **settings)
    return app.start(players=players, moves=moves_to_row(row, len(players)))


def beat(app, *keys):
    for key in keys:
        app.press(key)
        app.settle(paint=True)


@pytest.mark.parametrize("row", ROWS)
def test_staging_changes_no_move(omkast, tmp_path, row):
    played = []
    for calm in (False, True):
        app = at(omkast, row, calm=calm, folder=tmp_path / str(calm))
        assert (app.view.stunt is None) == calm
        while app.state.seat == 0:
            app.step()
            app.settle(paint=True)
        played.append(app.moves)
    assert played[0] == played[1]


def test_bwap_flags_fives_and_counts_the_rerolls(omkast):
    moves = [*moves_to_row("Bwap"), "throw 5 1 2 5 3", "throw 1 . . . ."]
    app = omkast(animation=True).start(moves=moves)
    assert app.view.danger == (3,)
    assert app.view.equation == "1 of 2 rerolls done"


def test_summa_adds_up_and_then_spins_and_space_goes_beat_by_beat(omkast):
    app = at(omkast, "Thup")
    beat(app, "Space")
    app.press("Return")
    motion, protocol = app.director.motion, app.window.table.protocol.model
    assert motion.clip.effect is CrazyEffect.TALLY
    assert protocol.index(7, 0).data() == ""
    assert dict(app.view.tally) == app.state.column(0)
    app.press("Space")
    assert motion.clip.effect is CrazyEffect.SNURR
    app.press("Space")
    assert motion.clip is None
    assert app.moves[-1] == "score"


def test_the_yodel_is_confirmed_before_the_throw(omkast):
    app = at(omkast, "Uggle-Gluten")
    app.click("I have yodelled")
    app.settle()
    assert not app.state.turn.thrown
    beat(app, "Space")
    gauge = app.view.gauge
    assert (gauge.target, gauge.good, gauge.value) == (20, range(21, 31), sum(app.state.turn.dice))


def test_the_gauges_of_uggle_and_the_bid(omkast):
    app = at(omkast, "Uggle")
    assert app.view.gauge.good == range(5, 11)
    app.start(moves=[*moves_to_row("Ztilhsak"), "bid 18", "throw 6 6 4 2 2"])
    assert (app.view.gauge.target, app.view.gauge.value) == (18, 20)
    assert app.view.verdict == "That is 2 too many: −18 points"


def faces_up(app):
    return tuple(
        face for pose in app.window.table.board.view_layout.poses for face in showing(pose.turn)
    )


def test_chomp_shows_the_tops_while_the_player_chooses_and_the_undersides_at_the_end(omkast):
    app = omkast(animation=True).start(moves=[*moves_to_row("Chomp"), "throw 6 5 5 4 1"])
    assert faces_up(app) == (6, 5, 5, 4, 1)
    assert (app.view.equation, app.view.preview) == ("", None)
    app.click("Turn them over")
    assert app.state.column(0)["Chomp"] == 14
    app.press("Space")
    assert faces_up(app) == (1, 2, 2, 3, 6)
    assert app.view.equation == "1 + 2 + 2 + 3 + 6 = 14"


def test_chomp_turns_the_dice_over_by_itself_after_the_last_throw(omkast):
    app = at(omkast, "Chomp")
    beat(app, "Space", "Space", "2", "Space")
    assert faces_up(app) == tuple(7 - face for face in app.state.turn.dice)
    assert app.view.preview == app.state.turn.points


@pytest.mark.parametrize(("players", "thrower"), [(("Åsa", "Bo"), "Bo"), (("Åsa",), "Omkast")])
def test_yap_yap_calls_the_neighbour_and_shows_three_sums(omkast, players, thrower):
    app = at(omkast, "Yap-yap", players)
    assert app.view.prompt == f"{thrower} throws for Åsa!"
    beat(app, "Space", "1", "Space", "Space")
    assert app.view.sums == tuple(sum(throw.faces) for throw in app.state.turn.throws)
    assert app.view.preview == max(app.view.sums)


@pytest.mark.parametrize("calm", [False, True])
def test_under_the_blindfold_the_others_see_but_nothing_is_said(omkast, calm):
    app = at(omkast, "Crazy", calm=calm)
    heard = []
    app.director.announced.connect(heard.append)
    beat(app, *["Space"] * (1 if calm else 2), "1", "Space", "T")
    app.wait_for_computers()
    assert tuple(die.face for die in app.view.dice) == app.state.turn.dice
    assert set(heard) == {"The dice have landed."}
    assert [app.button(f"die{n}").accessibleName() for n in (1, 2)] == ["Die 1", "Die 2"]
    assert app.button("action2").accessibleName() == "Blindfold off!"
    assert not app.view.hint


def test_the_blindfold_comes_off_with_a_reveal(omkast):
    app = at(omkast, "Crazy")
    beat(app, "Space", "Space", "Space")
    points = app.state.turn.points
    app.press("Return")
    assert (app.view.prompt, app.view.preview) == ("Open your eyes!", points)


@pytest.mark.parametrize("truth_only", [False, True])
def test_among_computers_a_troll_reports_the_hidden_dice(omkast, truth_only):
    app = omkast(animation=True, truth_only=truth_only)
    players, fibs = ["Åsa", Player("Dator", computer=Skill.EASY)], 0
    for app.window.session.next_seed in range(6):
        app.start(players=players, moves=moves_to_row("Crazy"))
        beat(app, "Space")
        assert not any(die.face for die in app.view.dice)
        assert app.view.preview is None
        fibs += app.view.claims != app.state.turn.dice
    assert (fibs == 0) == truth_only
