"""Each way to lose a game, tried on the real program in a process of its own."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from engine.record_format import read_record
from engine.store.store import latest_game

resource = pytest.importorskip("resource")

ROOT = Path(__file__).parents[3]
UNFINISHED = ROOT / "tests/data/records/crazy-unfinished.omkast"
KILLS = int(os.environ.get("OMKAST_KILLS", 20))
NEW_GAME = ("--game", "crazy", "--players", "Åsa,Bo", "--seed", "1")
A_TURN = ("press", "Space", "Return")


class Program:
    def __init__(self, folder, *arguments):
        options = ["--data-dir", folder, "--lang", "en", "--no-animation", *arguments]
        # -B: under a limit on files, Python would keep bytecode that is cut off.
        self.process = subprocess.Popen(
            [sys.executable, "-B", "-m", "tests.gui.remote", *map(str, options)],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def send(self, *command):
        print(json.dumps(command, default=str), file=self.process.stdin, flush=True)

    def do(self, *command):
        self.send(*command)
        return json.loads(self.process.stdout.readline())

    def limit_files_to(self, size):
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def quit(self):
        self.do("quit")
        assert self.process.wait(30) == 0

    def kill(self):
        """kill -9. Returns the whole lines that were still to be read."""
        self.process.kill()
        with self.process:
            return self.process.stdout.read().split("\n")[:-1]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/settings.json").write_text('{"muted": true}')
    return tmp_path / "data"


@pytest.fixture
def start(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    started = []

    def start_(*arguments, folder=folder):
        started.append(Program(folder, *arguments))
        return started[-1]

    yield start_
    for program in started:
        if not program.process.stdout.closed:
            program.kill()


def run(folder, *arguments):
    command = [sys.executable, "-m", "gui", *map(str, arguments), "--data-dir", str(folder)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=60)


def saved(folder):
    return [str(move) for move in latest_game(folder).record.moves]


def one_turn_played(start):
    program = start(*NEW_GAME)
    moves = program.do(*A_TURN)["moves"]
    assert len(moves) == 2
    program.quit()
    return moves


def test_after_kill_9_every_move_that_was_shown_is_there_and_the_game_goes_on(start, folder):
    chance, shown = random.Random(9), []
    crowd = ",".join(f"P{number}" for number in range(10 + 2 * KILLS))
    for kill in range(KILLS):
        program = start() if kill else start("--game", "crazy", "--players", crowd)
        screen = program.do("press", "Return") if kill else program.do("look")
        assert screen["dialogs"] == []
        # One more may have been saved, but not yet shown.
        assert screen["moves"][: len(shown)] == shown
        assert len(screen["moves"]) <= len(shown) + 1
        program.send("play_for_ever", kill)
        shown = [*screen["moves"], program.process.stdout.readline().strip()]
        time.sleep(chance.uniform(0, 0.05))
        shown += program.kill()
    assert saved(folder)[: len(shown)] == shown
    assert len(shown) >= KILLS


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_on_a_full_disk_there_is_one_notice_and_the_moves_are_saved_later(start, folder, tmp_path):
    program = start(*NEW_GAME)
    before = program.do(*A_TURN)["moves"]
    program.limit_files_to(2000)
    (notice,) = program.do("press", "Space")["dialogs"]
    assert "the disk is full" in notice
    program.do("click", "OK")
    screen = program.do("press", "Return", "Space", "Return")
    assert (len(screen["moves"]), screen["dialogs"], saved(folder)) == (6, [], before)

    program.do("press", "Ctrl+E")
    program.do("click", "Save as record file")
    program.do("choose", tmp_path / "meanwhile.omkast")
    assert list(map(str, read_record(tmp_path / "meanwhile.omkast").moves)) == screen["moves"]
    program.do("click", "OK", "Back")

    program.limit_files_to(resource.RLIM_INFINITY)
    screen = program.do("press", "Space")
    program.kill()
    assert saved(folder) == screen["moves"]
    assert len(screen["moves"]) == 7


def test_a_folder_that_cannot_be_made_is_written_when_it_can(start, tmp_path):
    (tmp_path / "stick").write_text("a file, where a folder is needed")
    folder = tmp_path / "stick/omkast"
    program = start(*NEW_GAME, folder=folder)
    (notice,) = program.do("look")["dialogs"]
    assert str(folder) in notice
    program.do("click", "OK")
    screen = program.do(*A_TURN)
    assert (len(screen["moves"]), screen["dialogs"]) == (2, [])
    (tmp_path / "stick").unlink()
    program.quit()
    assert saved(folder) == screen["moves"]


def test_a_damaged_database_is_set_aside_and_its_game_continues(start, folder):
    moves, file = one_turn_played(start), folder / "games.sqlite"
    damaged = bytes(2000) + file.read_bytes()[2000:]
    file.write_bytes(damaged)
    refused = run(folder, "show")
    assert (refused.returncode, file.read_bytes()) == (2, damaged)
    assert "damaged" in refused.stderr
    program = start()
    (notice,) = program.do("look")["dialogs"]
    assert "Games recovered: 1" in notice
    assert "damaged-1.sqlite" in notice
    program.do("click", "OK")
    assert program.do("press", "Return")["moves"] == moves
    assert (folder / "damaged-1.sqlite").read_bytes() == damaged


def test_a_newer_database_or_record_is_refused_by_name_and_untouched(folder, tmp_path):
    with closing(sqlite3.connect(folder / "games.sqlite")) as connection:
        connection.executescript("PRAGMA application_id = 0x4f6d6b61; PRAGMA user_version = 7")
    record = tmp_path / "newer.omkast"
    record.write_text('{"format": "omkast", "version": 3}')
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for arguments, version in (((), "database version 7"), ((record,), "format version 3")):
        refused = run(folder, *arguments)
        assert refused.returncode == 2
        assert refused.stderr.endswith(f"from a newer Omkast ({version})\n")
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_a_second_start_hands_its_file_or_game_to_the_first_and_subcommands_work_meanwhile(
    start, folder
):
    program = start(*NEW_GAME)
    program.do(*A_TURN)
    sheet = json.loads(run(folder, "show", "--json").stdout)
    assert [list(player["rows"]) for player in sheet["players"]] == [["Spel"], []]
    assert program.do("minimize")["minimized"]
    assert run(folder, UNFINISHED).returncode == 0
    screen = program.do("look")
    assert screen["moves"] == list(map(str, read_record(UNFINISHED).moves))
    assert not screen["minimized"]
    assert (
        run(folder, "--game", "pluss-og-minus", "--players", "Liv", "--seed", "5").returncode == 0
    )
    assert program.do("look")["moves"] == []
    assert program.do("press", "Space")["moves"] == list(map(str, latest_game(folder).record.moves))
    assert (latest_game(folder).record.players[0].name, latest_game(folder).record.seed) == (
        "Liv",
        5,
    )


@pytest.mark.parametrize("settings", [b"\xff\0{", b'{"theme": "?", "last_table": {"players": 1}}'])
def test_damaged_settings_give_the_defaults_and_lose_no_game(start, folder, settings):
    moves = one_turn_played(start)
    (folder / "settings.json").write_bytes(settings)
    screen = start().do("press", "Return")
    assert (screen["moves"], screen["dialogs"]) == (moves, [])


def test_an_unexpected_exception_is_logged_and_told_and_play_goes_on(start, folder):
    program = start(*NEW_GAME)
    program.do(*A_TURN)
    (message,) = program.do("fail")["dialogs"]
    assert str(folder / "errors.log") in message
    assert "Traceback" not in message
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()
    program.do("click", "OK")
    moves = program.do(*A_TURN)["moves"]
    program.kill()
    assert saved(folder) == moves
    assert len(moves) == 4
