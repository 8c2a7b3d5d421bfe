import json
import sys
from dataclasses import asdict

from engine.record_format import from_json
from gui.system.settings import Settings, load_settings, save_settings


def test_settings_of_version_1_open_whole(data):
    stored = json.loads((data / "format-1" / "settings.json").read_text("utf-8"))
    del stored["version"]
    settings = load_settings(data / "format-1")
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
