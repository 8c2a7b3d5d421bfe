"""Seeded damage to a data folder, and a verdict on what Omkast made of it."""

import contextlib
import random
import shutil
from dataclasses import replace
from typing import NamedTuple

from engine.crazy.rules import CrazyRules
from engine.errors import Refusal
from engine.game import Game
from engine.players import Level, Player
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import history
from engine.store.class_rows import ClassPupil, SchoolClass
from engine.store.connections import PAGE_SIZE
from engine.store.errors import Missing
from engine.store.fairness import fairness
from engine.store.store import Store, latest_game
from engine.store.trophies import read_trophies
from tests.engine.store.playing import NOW, play_into, played, setup

PUPILS = tuple(ClassPupil(f"p{n}", f"Pupil {chr(65 + n)}", "Ek") for n in range(6))
KINDS = ("bit", "bits", "bytes", "page zeroed", "page misplaced", "cut short")
FOLDERS = ("closed", "killed", "no snapshots")


class Seen(NamedTuple):
    """All that a user can get out of a store."""

    games: dict
    classes: dict
    derived: list

    @staticmethod
    def of(store):
        ids = history.find(store)
        classes = {each.id: (each, store.classes.choices(each.id)) for each in store.classes.all()}
        derived = [
            [history.entry(store, id_) for id_ in ids],
            store.to_continue(),
            [store.classes.lessons(id_) for id_ in classes],
            read_trophies(store).results,
            fairness(store, False),
        ]
        return Seen({id_: store.load(id_) for id_ in ids}, classes, derived)


def make_folders(root):
    """One of each of FOLDERS, all with the same games. Returns what they hold."""
    store = Store(root / "closed")
    for name in ("2A", "2B"):
        pupils = tuple(replace(each, id=name + each.id) for each in PUPILS)
        store.classes.save(SchoolClass(name, name, pupils))
        store.classes.remember(name, {"pupils": {pupils[0].id: {"team": 1}}})
        players = [Player(each.given, each.id, level=Level.PAPER) for each in pupils]
        store.adopt(played(setup(PlussRules(2), players, name, lesson=Lesson(name))), NOW)
    for seed in range(6):
        store.adopt(played(setup(CrazyRules(), ["Åsa", "Bo"], f"game {seed}", seed=seed)), NOW)
    store.check_and_snapshot()
    record = played(setup(CrazyRules(), ["Cleo", "Dag"], "latest"), 30)
    play_into(store, Game(replace(record, moves=())), record.moves)
    shutil.copytree(root / "closed", root / "killed", ignore=shutil.ignore_patterns("*-shm"))
    seen = Seen.of(store)
    store.close()
    shutil.copytree(root / "closed", root / "no snapshots", ignore=shutil.ignore_patterns("snap*"))
    return seen


def damage(file, kind, chance):
    data = bytearray(file.read_bytes())
    used = [at for at, byte in enumerate(data) if byte]
    at = chance.choice(used)
    page = slice(at // PAGE_SIZE * PAGE_SIZE, (at // PAGE_SIZE + 1) * PAGE_SIZE)
    match kind:
        case "bit" | "bits":
            for each in chance.sample(used, 1 if kind == "bit" else 20):
                data[each] ^= 1 << chance.randrange(8)
        case "bytes":
            size = min(chance.randint(1, 3000), len(data) - at)
            data[at : at + size] = chance.randbytes(size)
        case "page zeroed":
            data[page] = bytes(len(data[page]))
        case "page misplaced":
            other = chance.randrange(len(data) // PAGE_SIZE) * PAGE_SIZE
            data[page] = data[other : other + PAGE_SIZE]
        case "cut short":
            del data[at:]
    file.write_bytes(data)


def verdict(root, before, seed):
    """Damage a copy of one of the folders, and start on it as the window does."""
    chance, which = random.Random(seed), FOLDERS[seed % len(FOLDERS)]
    folder = shutil.copytree(root / which, root / "damaged")
    try:
        log = which == "killed" and chance.random() < 0.7
        damage(
            folder / ("games.sqlite-wal" if log else "games.sqlite"), chance.choice(KINDS), chance
        )
        return which, _verdict(folder, before)
    finally:
        shutil.rmtree(folder)


def _verdict(folder, before):
    with contextlib.suppress(Refusal):
        if latest_game(folder).record != before.games["latest"]:
            return "SILENT: show"
    try:
        store = Store(folder)
    except Refusal:
        return "refused"
    store.check_and_snapshot()
    after, notices = Seen.of(store), store.take_notices()
    store.close()
    if not notices:
        return "harmless" if after == before else "SILENT"
    for id_, record in after.games.items():
        if record != replace(before.games[id_], moves=before.games[id_].moves[: len(record.moves)]):
            return "WRONG: other moves"
    if any(kept != before.classes[id_] for id_, kept in after.classes.items()):
        return "WRONG: another class"
    missing = {each.cause for notice in notices for each in notice.details.get("missing", ())}
    if not missing:
        return "told that it cannot save"
    if (after.games, after.classes) == (before.games, before.classes):
        return "recovered whole"
    return "WRONG: nothing missing" if missing == {Missing.NOTHING} else "lost some, and said so"
