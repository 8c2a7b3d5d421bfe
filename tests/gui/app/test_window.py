"""What holds for every screen."""

import os
import subprocess
import sys
import wave

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QWidget

import resources
from gui.kit.languages import best_language
from gui.kit.theme import PALETTES, theme
from gui.system import appearance
from gui.system.single_instance import Request
from gui.system.speech import in_words

PAGES = ["players", "correct", "export", "paper", "classroom", "history", "medals"]
PAGES += ["help", "settings", "about", "new"]


def opened(omkast, page, **options):
    app = omkast(**options).start(moves=["final 1 1 1 4", "score"], real_dice=True)
    app.window.commands.named[page].trigger()
    QApplication.processEvents()
    assert app.page is not app.window.table
    return app


@pytest.mark.parametrize("page", PAGES)
def test_every_control_has_a_name_and_tab_reaches_it(omkast, qtbot, page):
    app = opened(omkast, page)
    reached = set()
    for _ in range(120):
        app.press("Tab")
        reached.add(app.window.focusWidget())
    assert all(each.accessibleName() for each in reached)
    groups = {each.parent() for each in reached if getattr(each, "autoExclusive", bool)()}
    missed = [each for each in app.buttons() if each.isEnabled() and each not in reached]
    assert [each.accessibleName() for each in missed if each.parent() not in groups] == []
    app.page.setFocus()
    qtbot.waitUntil(lambda: not any(t.isActive() for t in app.window.findChildren(QTimer)))


@pytest.mark.parametrize(("lang", "large"), [("sv", False), ("nb", True)])
@pytest.mark.parametrize("page", PAGES)
def test_nothing_is_cut_off_at_the_side_on_a_small_screen(omkast, page, lang, large):
    app = opened(omkast, page, lang=lang, size=(1024, 768), large_text=large)
    area = next(each for each in app.page.findChildren(QScrollArea) if each.isVisible())
    assert area.widget().width() <= area.viewport().width()
    shown = [each for each in app.page.findChildren(QWidget) if each.isVisible()]
    assert max(each.mapTo(app.window, each.rect().topRight()).x() for each in shown) < 1024
    labels = [each for each in shown if isinstance(each, QLabel)]
    assert {each.textFormat() for each in labels} <= {Qt.TextFormat.PlainText}


@pytest.mark.parametrize("page", PAGES)
def test_no_english_is_left_on_a_swedish_page(omkast, page):
    app = opened(omkast, page, lang="sv")
    texts = [each.text() for each in app.page.findChildren(QLabel)]
    texts += [each.accessibleName() for each in app.page.findChildren(QWidget)]
    assert not {"and", "or", "the", "of", "to", "with"} & set(" ".join(texts).split())


def test_the_menu_works_by_keyboard(omkast):
    app = omkast().start()
    app.press("F10", "Down", "Down", "Down", "Down", "Return")
    assert app.moves == ["finish"]


def test_f1_shows_the_rules_of_the_game_in_play_under_its_house_rules(omkast):
    app = omkast().start(rules={"whomp": "triple"})
    app.press("F1")

    def texts():
        return [each.text() for each in app.page.findChildren(QLabel) if each.isVisible()]

    assert {"Now: Spel", "3 × 9 = 27 points"} <= set(texts())
    app.click("Pluss og minus")
    assert {"6 + 5 = 11", "11 − 2 = 9", "9 + 6 = 15", "15 − 3 = 12"} <= set(texts())
    app.press("Esc", "Space")
    assert len(app.moves) == 1


def test_the_language_changes_in_mid_game_through_the_settings(omkast):
    app = omkast().start()
    app.press("Space", "Ctrl+,")
    app.click("Norsk", "Mørkt", "Tilbake")
    assert app.view.headline == "Åsas tur"
    assert theme.palette is PALETTES["dark"]
    assert app.button("undo").accessibleName().startswith("Angre")


@pytest.mark.parametrize(
    ("locales", "language"),
    [(["nn-NO"], "nb"), (["no"], "nb"), (["sv_FI"], "sv"), (["fi", "sv"], "sv"), (["C"], "en")],
)
def test_the_systems_locale_picks_the_language(locales, language):
    assert best_language(locales) == language


def test_the_system_is_asked_about_motion_contrast_and_darkness(omkast, monkeypatch):
    class System:
        colorScheme = staticmethod(lambda: Qt.ColorScheme.Dark)
        contrastPreference = staticmethod(lambda: Qt.ContrastPreference.NoPreference)
        motionPreference = staticmethod(lambda: Qt.MotionPreference.ReducedMotion)

    app = omkast(animation=True).start()
    monkeypatch.setattr(appearance, "_system_hints", lambda: (System, System))
    app.window.apply_settings()
    app.press("Space")
    assert theme.palette is PALETTES["dark"]
    assert app.director.motion.clip is None
    System.contrastPreference = lambda: Qt.ContrastPreference.HighContrast
    app.window.apply_settings()
    assert theme.palette is PALETTES["contrast"]


def drop(app, path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime, *keys))


def test_a_dropped_record_opens_once_and_a_bad_one_changes_nothing(omkast, data):
    app = omkast()
    drop(app, data / "records" / "crazy-unfinished.omkast")
    app.press("Return")
    played = app.moves
    drop(app, data / "records" / "crazy-unfinished.omkast")
    assert app.moves == played
    drop(app, data / "records" / "illegal" / "fourth-throw.omkast")
    assert "Move 6" in app.window.stack.dialogs[0].text
    assert app.moves == played


def test_a_dropped_class_list_goes_to_the_classroom(omkast, data):
    app = omkast()
    drop(app, data / "class-lists" / "excel-no.csv")
    assert type(app.page).__name__ == "ClassListPage"


def test_throws_and_scores_are_read_aloud(omkast, monkeypatch):
    app, said = omkast().start(moves=["throw 1 1 1 4 (5)"]), []
    monkeypatch.setattr(app.window.announcer, "announce", said.append)
    app.window.preferences.settings.muted = False
    app.press("Return", "Space")
    assert said[0] == "Åsa gets 3 points."
    assert said[1].startswith("Bo’s turn. Spel. One die goes on the floor!")
    assert said[2].startswith(", ".join(map(str, app.state.turn.on_table)))


@pytest.mark.parametrize(("lang", "has_voice"), [("nb", True), ("sv", False)])
def test_dice_are_read_aloud_where_there_is_a_voice(omkast, qtbot, lang, has_voice):
    speech = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    app = omkast(lang=lang).start()
    announcer = app.window.announcer
    engine = announcer._engine = speech.QTextToSpeech("mock", announcer)
    app.window.preferences.settings.muted = False
    assert announcer.set_aloud(True) == has_voice
    app.press("Space")
    assert (engine.state() == speech.QTextToSpeech.State.Speaking) == has_voice


def test_signs_are_spoken_as_words():
    assert in_words("3 − 5 = −2") == "3 minus 5 makes minus 2"
    assert in_words("Bo · 2 · 21 = 42") == "Bo · 2 times 21 makes 42"


def test_every_sound_in_a_game_exists(omkast):
    app, heard = omkast(animation=True).start(), []
    motion = app.director.motion
    motion.sounded.connect(heard.append)
    app.play_out(paint=False)
    app.start("pluss-og-minus", rules={"rounds": 1}).play_out(paint=False)
    assert {"felt1", "score", "keep", "yodel", "whomp", "hop", "win"} <= set(heard)
    for name in set(heard):
        files = (resources.FOLDER / "sounds").iterdir()
        file = next(each for each in files if each.stem.partition("-")[0] == name)
        with wave.open(str(file)) as sound:
            assert sound.getnframes()


def test_without_the_sound_library_the_game_plays_on_and_mute_is_remembered(omkast, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    app = omkast().start()
    app.click("sound")
    app.press("Space")
    app.qtbot.waitUntil(lambda: app.window.sounds._effects == {})
    app.press("Return")
    assert len(app.moves) == 2
    assert not app.window.sounds.muted
    assert not omkast().window.preferences.settings.muted


SCALED = """
from pathlib import Path
from gui.app.application import application
from gui.app.window import Flags, Window
from tests.driver import Driver
application()
window = Window(Path("data"), Flags("en", 1, no_animation=True))
window.resize(1001, 701)
window.show()
Driver(None, window).start(moves=["throw 1 1 1 4 (5)"])
window.grab().save("table.png")
board = window.table.board
die = board.view_layout.poses[0]
print(board.width(), die.x * board.unit, die.y * board.unit)
window.close()
"""


@pytest.mark.parametrize("scale", [1.5, 2])
def test_a_scaled_screen_gets_sharp_dice_and_no_seam(qapp, tmp_path, scale):
    env = os.environ | {"QT_SCALE_FACTOR": str(scale), "PYTHONPATH": str(resources.FOLDER.parent)}
    told = subprocess.check_output([sys.executable, "-c", SCALED], cwd=tmp_path, env=env)
    edge, x, y = (round(float(each) * scale) for each in told.split())
    picture = QImage(str(tmp_path / "table.png"))
    seam = [picture.pixelColor(edge + step, 4).green() for step in range(-3, 3)]
    assert max(seam) - min(seam) <= 3
    # Down through the one pip: from white to black and back, with a pixel at most in between.
    # Its own glint stays under 80.
    shades = [picture.pixelColor(x, y + step).green() for step in range(-30 * int(scale), 10)]
    assert min(shades) < 40
    assert sum(80 < shade < 245 for shade in shades) <= 2


def test_no_shortcut_works_under_a_question_or_while_a_name_is_typed(omkast):
    app = omkast().start()
    app.press("Space", "Ctrl+Z", "F1", "M", "Ctrl+N")
    assert app.page is app.window.table
    assert app.window.sounds.muted
    app.press("Esc", "P", "Tab", "Tab", "End", "M", "T")
    assert app.window.focusWidget().text().lower() == "åsamt"
    assert app.window.sounds.muted


def test_the_toolbar_the_menu_and_the_key_share_one_action(omkast):
    app = omkast().start()
    app.press("T")
    assert app.button("hint").isChecked()
    assert app.director.coach.on
    app.click("hint", "sound")
    assert not app.button("hint").isChecked()
    assert not app.director.coach.on
    assert app.button("sound").icon_name == "sound"
    assert not app.window.sounds.muted
    app.press("F10")
    assert app.window.commands.named["undo"] in app.window.commands.menu.actions()
    app.press("Esc")


def test_a_second_start_brings_a_maximised_window_back_as_it_was(omkast):
    window = omkast().window
    window.setWindowState(Qt.WindowState.WindowMaximized | Qt.WindowState.WindowMinimized)
    window.handle_request(Request())
    assert window.windowState() == Qt.WindowState.WindowMaximized
