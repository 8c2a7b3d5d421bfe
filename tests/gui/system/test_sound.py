"""Sound and speech follow the computer's output, and announcements do not cancel each other."""

import sys

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from gui.system import speech
from gui.system.sound import Sounds

multimedia = pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
pytestmark = pytest.mark.qt_log_ignore("PulseAudio", extend=True)  # There may be no sound server.


def change_the_output(listener):
    listener.findChild(multimedia.QMediaDevices).audioOutputsChanged.emit()


def test_sounds_are_loaded_anew_when_a_loudspeaker_turns_up(qtbot, monkeypatch):
    qtbot.addWidget(window := QWidget())
    sounds, loads = Sounds(window), []
    monkeypatch.setattr(sounds, "_load_effects", lambda: loads.append("load") or {})
    sounds.play("ding")
    sounds.play("ding")
    assert len(loads) == 1
    change_the_output(sounds)
    assert len(loads) == 2


def test_the_voice_is_made_anew_when_the_output_changes(qtbot, monkeypatch):
    voices = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    real = voices.QTextToSpeech
    monkeypatch.setattr(voices, "QTextToSpeech", lambda parent: real("mock", parent))
    qtbot.addWidget(window := QWidget())
    announcer = speech.Announcer(window)
    assert announcer.set_aloud(True)
    first = announcer.voice
    change_the_output(announcer)
    assert announcer.voice not in (None, first)
    announcer.set_aloud(False)
    change_the_output(announcer)
    assert announcer.voice is None


def test_two_announcements_in_a_row_are_made_as_one(qtbot, monkeypatch):
    qtbot.addWidget(window := QWidget())
    announced = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(speech, "_announce", lambda _, text: announced.append(text))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        speech.tell_screen_reader(window, "Åsa gets 0.")
        speech.tell_screen_reader(window, "Bo’s turn.")
    qtbot.waitUntil(lambda: bool(announced))
    assert announced == ["Åsa gets 0. Bo’s turn."]
