"""Games to put in a store, for its tests and its benchmark."""

import random
from dataclasses import replace

from engine import referee
from engine.crazy.moves import Bid
from engine.crazy.turn import CrazyTurn
from engine.game import Game
from engine.moves import Answer, Score
from engine.notation import parse_move
from engine.players import Player
from engine.pluss.moves import Aside
from engine.pluss.rules import PlussRules
from engine.record import Record
from engine.store import game_rows

NOW = "2026-03-01T18:00:00"


def next_move(state, seed, chance):
    turn = state.turn
    if state.question:
        return Answer(chance.choice([state.question.answer, 777]))
    if isinstance(turn, CrazyTurn):
        if turn.needs_bid:
            return Bid(chance.randint(15, 22))
        if turn.may_score and (not turn.throwable or chance.random() < 0.2):
            return Score()
        places = chance.sample(turn.throwable, chance.randint(1, 4)) if turn.may_keep else None
        return referee.dealt_throw(state, seed, places)
    if turn.to_set_aside:
        return Aside(tuple(chance.sample(turn.loose, turn.to_set_aside)))
    return Score() if turn.may_score else referee.dealt_throw(state, seed)


def setup(rules, players, id="game", **more):
    seated = tuple(Player(each) if isinstance(each, str) else each for each in players)
    return Record(rules, seated, id=id, **{"seed": 1, "date": NOW, **more})


def played(record, moves=None):
    """`record` played on at random: so many moves more, or to the end."""
    game, chance = Game(record), random.Random(record.seed)
    while not game.state.finished and len(game.moves) - len(record.moves) != moves:
        game.play(next_move(game.state, record.seed, chance))
    return game.record


def with_moves(record, *texts):
    return replace(record, moves=record.moves + tuple(map(parse_move, texts)))


def round_worth(points):
    """The moves of a Pluss og minus round that gives from 1 to 11."""
    first = min(6, points)
    return (
        *(f"throw {first} {points + 1 - first} 1 1 1", "aside 1 2", "throw . . 1 1 1", "aside 3"),
        *("throw . . . 1 1", "aside 4", "throw . . . . 1", "score"),
    )


def one_round(id, scores, winner="highest", **more):
    """A finished game in which each player gets the given score."""
    record = setup(PlussRules(1, winner), scores, id, **more)
    return with_moves(record, *(move for each in scores.values() for move in round_worth(each)))


def play_into(store, game, moves):
    """Play and save move by move, as the window does."""
    for move in moves:
        game.play(move)
        store.save(game, len(game.moves) - 1, NOW)


def to_continue(store):
    glance = store.to_continue()
    return glance and glance.id


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()


def spoil(store, id_, lines):
    """Give a game moves that do not replay, under a checksum that holds, as migration may."""
    saved = store.database.read(lambda tables: game_rows.read(tables, id_))
    store.database.write(lambda tables: game_rows.put(tables, replace(saved, lines=lines)))
    store.database.announce([id_])
