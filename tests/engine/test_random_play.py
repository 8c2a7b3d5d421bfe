"""Both games played at random, with every move judged by the engine and by the umpire."""

import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import referee
from engine.game import Game
from engine.games import GAMES
from engine.moves import Score
from engine.notation import parse_move
from engine.players import Level, Player, Skill
from engine.record import Record
from engine.record_format import dumps, loads, to_json
from engine.sheet import sheet
from tests.engine.umpire import Umpire

MOST_MOVES = 3000
TABLE_CHANGES = 6


def house_rules(game):
    choices = {key: values[:4] for key, values in GAMES[game].choices().items()}
    if "target" in choices:
        choices |= {"rounds": (1, 3), "target": ("none", 7), "start": (0, 3)}
    for values in itertools.product(*choices.values()):
        yield GAMES[game](**dict(zip(choices, values, strict=True)))


def throw(chance, places, floor=()):
    faces = [str(chance.randint(1, 6)) if place in places else "." for place in range(5)]
    return "throw " + " ".join(
        f"({face})" if place in floor and place in places else face
        for place, face in enumerate(faces)
    )


def turn_moves(chance, state):
    """Moves of every kind, most of them illegal. The state only helps to find a legal one."""

    def some(least, most):
        return chance.sample(range(5), chance.randint(least, most))

    yield throw(chance, range(5))
    yield throw(chance, range(5), some(1, 1))
    yield throw(chance, some(0, 4))
    yield throw(chance, some(4, 5), some(0, 2))
    if state.turn:
        yield throw(chance, state.turn.throwable)
    for places in (*([place] for place in range(5)), some(2, 2), some(2, 3)):
        yield "aside " + " ".join(str(place + 1) for place in places)
    faces = chance.choices("123456", k=chance.choice([3, 4, 5, 5, 6]))
    yield "final " + " ".join(faces) + chance.choice(["", " spoiled"])
    yield f"bid {chance.randint(5, 30)}"
    yield f"bid {chance.choice([-5, 4, 5, 30, 31])}"
    yield f"answer {chance.randint(-9, 17)}"
    yield f"answer {state.question.answer if state.question else 0}"
    yield from ("score", "reveal", "stop")


def table_moves(chance, state):
    seats = range(1, len(state.seats) + 1)
    anyone = chance.randint(0, len(seats) + 1)
    yield from (f"join J{len(seats)}", f"leave {anyone}", f"rename {anyone} R{anyone}", "finish")
    yield f"level {anyone} {chance.choice(list(Level))}"
    for order in (chance.sample(seats, len(seats)), chance.choices(seats, k=anyone + 1)):
        yield "order " + " ".join(map(str, order))


def play_at_random(record, seed):
    chance, game, umpire = random.Random(seed), Game(record), Umpire(to_json(record))
    changes = chance.randint(0, TABLE_CHANGES)

    def legal(texts):
        judged = {text: umpire.allows(text) for text in texts}
        assert {text: referee.is_legal(game.state, parse_move(text)) for text in judged} == judged
        return [text for text in judged if judged[text]]

    while not game.state.finished:
        before = game.state
        assert len(game.moves) < MOST_MOVES, "the game does not end"
        assert before.player.name == umpire.who.name
        choices = legal(turn_moves(chance, before))
        assert choices, "no move is legal"
        if chance.random() < (0.08 if before.turn else 0.3):
            at_table = legal(table_moves(chance, before))
            if at_table and changes:
                choices, changes = at_table, changes - 1
        text = chance.choice(choices)
        game.play(parse_move(text))
        umpire.play(text)
        after = game.state
        if not text.startswith(("throw", "aside")):
            assert sheet(after) == umpire.sheet()
        if game.moves[-1] == Score():
            assert before.next_up == ((after.seat, after.round) if after.turn else None)

    assert not legal([*turn_moves(chance, game.state), *table_moves(chance, game.state)])
    loaded = loads(dumps(game.record))
    assert loaded == game.record
    # A set: a state can be hashed only if it is frozen all through.
    assert {loaded.replay()} == {game.state}
    assert sheet(loaded.replay()) == umpire.sheet()


@st.composite
def records(draw, game):
    skills = st.sampled_from([None, None, None, *Skill])
    people = draw(st.lists(st.tuples(st.sampled_from(Level), skills), min_size=1, max_size=3))
    return Record(
        draw(st.sampled_from(list(house_rules(game)))),
        tuple(Player(f"P{n}", None, None, *person) for n, person in enumerate(people)),
        real_dice=draw(st.booleans()),
        own_totals=game != "crazy" and draw(st.booleans()),
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_set_of_house_rules(game):
    for seed, rules in enumerate(house_rules(game)):
        play_at_random(Record(rules, (Player("P"),), real_dice=seed % 3 == 0), seed)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=40)
@given(st.data(), st.integers(0, 2**32))
def test_any_table(game, data, seed):
    play_at_random(data.draw(records(game)), seed)
