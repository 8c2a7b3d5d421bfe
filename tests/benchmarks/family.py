"""A data folder in which a family of four has played a game each day."""

from dataclasses import replace
from datetime import datetime, timedelta

from settings import size

from engine.crazy.rules import CrazyRules
from engine.pluss.rules import PlussRules
from engine.store import game_rows
from engine.store.saved import SavedGame
from engine.store.store import Store
from engine.store.summaries import summarise
from tests.engine.store.playing import NOW, played, setup

FAMILY = ("Astrid", "Björn", "Cleo", "Farmor")
DIFFERENT_GAMES = size(200, 4)


def save_daily_games(folder, days):
    """Whole games up to yesterday, three in four of them Crazy. One more is unfinished."""
    kinds = [CrazyRules(), CrazyRules(), CrazyRules(), PlussRules()]
    made = []
    for seed in range(DIFFERENT_GAMES):
        record = played(setup(kinds[seed % 4], FAMILY, seed=seed))
        state = record.replay()
        made.append((SavedGame.of(record, state, NOW), summarise(record, state)))

    def change(connection):
        for number in range(days):
            day = (datetime.now() - timedelta(days - number)).isoformat(timespec="seconds")
            saved, summary = made[number % DIFFERENT_GAMES]
            saved = replace(saved, id=str(number), activity=saved.activity._replace(played=day))
            summary.put(connection, game_rows.put(connection, saved))

    store = Store(folder)
    store.database.write(change)
    store.adopt(played(setup(CrazyRules(), FAMILY), 100), datetime.now().isoformat())
    store.close()
