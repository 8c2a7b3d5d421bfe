import json
import sys
from dataclasses import asdict

import pytest

from engine.record_format import from_json
from gui.system.settings import Settings, load_settings, save_settings


def test_settings_of_version_1_open_whole(data):
    stored = json.loads((data / "format-1" / "settings.json").read_text("utf-8"))
    del stored["version"]
    settings = load_settings(data / "format-1")
    assert stored.pop("reduced_motion")
    assert settings.less_movement == "on"
    assert stored.items() <= asdict(settings).items()
    assert [player.name for player in from_json(settings.last_table).players] == ["Åsa", "Maskinen"]


def test_what_is_saved_is_loaded(data, tmp_path):
    settings = load_settings(data / "format-1")
    save_settings(settings, tmp_path)
    assert load_settings(tmp_path) == settings


def test_one_damaged_setting_costs_only_itself(tmp_path):
    (tmp_path / "settings.json").write_text('{"theme": 7, "calm": true}', "utf-16")
    assert load_settings(tmp_path) == Settings(calm=True)


def test_reading_the_settings_does_not_wait_for_chardet(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    (tmp_path / "settings.json").write_text('{"calm": true}', "utf-8-sig")
    assert load_settings(tmp_path).calm


@pytest.mark.parametrize(
    ("stored", "system_asks", "reduced"),
    [
        ({}, True, True),
        ({}, False, False),
        ({"less_movement": "off"}, True, False),
        ({"less_movement": "on"}, False, True),
        ({"reduced_motion": True}, False, True),
        ({"reduced_motion": False}, True, True),
    ],
)
def test_less_movement_is_on_off_or_as_the_system_asks(
    omkast, monkeypatch, stored, system_asks, reduced
):
    monkeypatch.setattr("gui.system.appearance.system_reduces_motion", lambda: system_asks)
    assert omkast(animation=True, **stored).window.preferences.pace.reduced_motion == reduced


def test_the_dice_can_be_made_to_roll_although_the_system_says_no(omkast, monkeypatch):
    monkeypatch.setattr("gui.system.appearance.system_reduces_motion", lambda: True)
    app = omkast(animation=True)
    app.command("settings")
    app.click("Off")
    assert app.window.preferences.animated
