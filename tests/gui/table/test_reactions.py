import pytest

from engine.crazy.rows import Stunt
from engine.notation import parse_move
from engine.players import Level, Player, Skill
from engine.record import Lesson
from gui.games.crazy.view import CrazyEffect
from gui.kit.cast import Mood
from gui.table.motion import Effect
from tests.driver import moves_to_row, moves_until
from tests.engine.tables import ROUND, moves, round_of

LOW, LOWER = round_of(1, 1, 6, 1, 1), round_of(1, 1, 6, 1, 6)


def judged(app):
    judge = app.director.judge
    judge.wake()
    app.qtbot.waitUntil(lambda: not judge.busy, timeout=60000)
    app.director.refresh()
    app.settle()
    return app


def at(omkast, row, *played, players=("Åsa", "Bo"), **settings):
    app = omkast(animation=True, **settings)
    return judged(app.start(players=players, moves=[*moves_to_row(row, len(players)), *played]))


def clips_of(app, move):
    """Each is painted once."""
    app.window.session.play(parse_move(move))
    motion, seen = app.director.motion, []
    while motion.clip:
        seen.append(motion.clip)
        motion.advance(motion.clip.milliseconds * 3 // 4)
        app.window.repaint()
        motion.advance(motion.clip.milliseconds)
    return seen


@pytest.mark.parametrize(
    ("faces", "mood"), [("6 6 6 5 5", Mood.CHEERS), ("1 1 1 2 2", Mood.OOPS), ("3 3 3 4 4", None)]
)
def test_the_animal_reacts_once_the_dice_have_landed_and_then_sits_still(omkast, faces, mood):
    app = at(omkast, "Yap")
    clips = clips_of(app, f"throw {faces}")
    assert clips[0].flight
    assert [clip.view.mood for clip in clips] == ([None, None, mood] if mood else [None, None])
    assert app.view.mood is mood
    assert not app.director.busy


def test_the_solver_waits_for_the_first_throw_which_is_still_cheered(omkast):
    app = omkast(animation=True).start(players=("Åsa", "Bo"), moves=moves_to_row("Yap", 2))
    app.window.repaint()
    assert not app.director.judge.awake
    app.window.session.play(parse_move("throw 6 6 6 6 6"))
    assert not app.director.judge.awake
    app.director.motion.finish()
    app.qtbot.waitUntil(lambda: not app.director.judge.busy, timeout=60000)
    assert app.director.motion.clip.effect is Effect.REACTION
    assert app.view.mood is Mood.CHEERS


def test_a_reaction_costs_no_press(omkast):
    app = at(omkast, "Yap")
    app.window.session.play(parse_move("throw 6 6 6 6 5"))
    app.director.motion.advance(9999)  # The dice land,
    app.director.motion.advance(9999)  # and line up.
    app.director._guarded_until = 0
    assert app.director.motion.clip.effect is Effect.REACTION
    app.press("Return")
    assert app.moves[-1] == "score"


def test_with_rerolls_left_it_waits_until_the_score_is_written(omkast):
    app = at(omkast, "Uggle-Gluten", "throw 1 1 1 1 2")
    assert app.view.mood is None
    assert [clip.view.mood for clip in clips_of(app, "score")][:2] == [Mood.OOPS, None]


def test_a_bid_that_is_hit_gets_a_banner(omkast):
    app = at(omkast, "Ztilhsak", "bid 10")
    assert clips_of(app, "throw 2 2 2 2 2")[-1].banner.text == "Bullseye! Exactly 10!"


@pytest.mark.parametrize("players", [("Åsa", "Bo"), ("Åsa", Player("T", computer=Skill.EASY))])
def test_the_blindfold_hides_the_mood_until_it_comes_off(omkast, players):
    app = at(omkast, "Crazy", "throw 6 6 6 6 6", "throw 6 6 6 6 6", players=players)
    clips = clips_of(app, "throw 6 6 6 6 6")
    assert not any(clip.view.mood or clip.banner for clip in clips)
    assert not app.view.mood
    claims, unmasked = app.view.claims, clips_of(app, "score")[0].view
    assert unmasked.mood is Mood.CHEERS
    assert unmasked.revealed_claims == claims


def test_snurr_is_cheered_if_it_turns_out_larger(omkast):
    app = omkast(animation=True)
    *played, _ = moves_until(11)
    spin = next(
        c for c in clips_of(app.start(moves=played), "score") if c.effect is CrazyEffect.SNURR
    )
    summa, snurr = (app.state.column(0)[row] for row in ("Summa", "Snurr"))
    assert summa != snurr
    assert spin.view.mood is (Mood.CHEERS if snurr > summa else Mood.OOPS)


@pytest.mark.parametrize(("script", "mood"), [(ROUND, Mood.CHEERS), (LOWER, None)])
def test_nothing_is_given_away_while_an_answer_is_owed_and_no_answer_is_groaned_at(
    omkast, script, mood
):
    app = omkast(animation=True)
    judged(app.start("pluss-og-minus", [Player("Åsa", level=Level.HEAD)], moves(script)[:-1]))
    assert app.state.question
    assert app.view.mood is None
    clips_of(app, f"answer {app.state.question.answer}")
    assert app.view.mood is mood


@pytest.mark.parametrize(
    ("settings", "options", "banners"),
    [
        ({}, {}, ["Bo takes the lead!"]),
        ({}, {"lesson": Lesson("class", hide_ranking=True)}, []),
        ({}, {"own_totals": True}, []),
        ({"calm": True}, {}, []),
        ({"reduced_motion": True}, {}, []),
    ],
)
def test_a_new_leader_is_announced_unless_secret_or_quiet(omkast, settings, options, banners):
    app = omkast(animation=True, **settings)
    app.start("pluss-og-minus", moves=moves(LOW, LOWER, LOWER, ROUND)[:-1], **options)
    assert [clip.banner.text for clip in clips_of(app, "score") if clip.banner] == banners


def test_a_calm_game_has_no_moods_and_less_movement_only_still_ones(omkast, tmp_path):
    calm = at(omkast, "Yap", calm=True)
    assert not any(clip.view.mood for clip in clips_of(calm, "throw 6 6 6 6 6"))
    still = at(omkast, "Yap", reduced_motion=True, folder=tmp_path / "other")
    assert clips_of(still, "throw 6 6 6 6 6") == []
    assert still.view.mood is Mood.CHEERS


def test_every_stunt_has_an_act_of_its_own_that_moves_with_the_throw(qapp):
    from gui.games.crazy.pictures import draw_act
    from tests.gui.kit.test_cast import drawn

    pictures = {drawn(draw_act, 96, stunt, 1, sway) for stunt in Stunt for sway in (0, 1)}
    assert len(pictures) == 2 * len(Stunt)
