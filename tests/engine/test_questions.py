import pytest

from engine.errors import Illegal
from engine.players import Level, Player, Skill
from engine.questions import Question, Topic
from tests.engine.tables import ROUND, play, pluss, refusal

STEPS = [(6, 5), (11, -2), (9, 6), (15, -3)]


def asked(player):
    """The questions in the example round, which is worth 12 however they are answered."""
    state = pluss([player]).start()
    for move in ROUND.split(","):
        state = play(state, move)
        if state.question:
            state = play(state, "answer 99, answer 99")
    assert state.column(0) == {"1": 12}
    return [(question.topic, question.terms) for question in state.seats[0].questions]


@pytest.fixture
def owing():
    return pluss([Player("A", level=Level.PAPER)], "throw 6 5 4 2 1, aside 1 2").replay()


@pytest.fixture
def adding_up():
    players = ["A", Player("Robot", computer=Skill.EASY), "C"]
    return pluss(players, *[ROUND] * 6, rules={"rounds": 2}, own_totals=True).replay()


def test_each_level_is_asked_its_own_sums():
    assert asked(Player("A")) == []
    assert asked(Player("A", level=Level.PAPER)) == [(Topic.STEP, step) for step in STEPS]
    assert asked(Player("A", level=Level.TOGETHER)) == [(Topic.STEP, step) for step in STEPS]
    assert asked(Player("A", level=Level.HEAD)) == [(Topic.ROUND, (6, 5, -2, 6, -3))]
    assert asked(Player("A", level=Level.PAPER, computer=Skill.EASY)) == []


def test_play_waits_for_the_answer(owing):
    assert owing.question == Question(Topic.STEP, 0, (6, 5))
    assert refusal(owing, "throw . . 1 1 1").cause is Illegal.ANSWER_FIRST
    assert refusal(owing, "answer 10, throw . . 1 1 1").cause is Illegal.ANSWER_FIRST


@pytest.mark.parametrize(
    ("script", "tries", "solved", "revealed"),
    [
        ("answer 11", (11,), True, False),
        ("answer 10, answer 11", (10, 11), True, False),
        ("answer 10, answer 12", (10, 12), False, False),
        ("answer 10, reveal", (10,), False, True),
    ],
)
def test_a_question_closes_when_solved_revealed_or_missed_twice(
    owing, script, tries, solved, revealed
):
    state = play(owing, script)
    (question,) = state.seats[0].questions
    assert (question.tries, question.solved, question.revealed) == (tries, solved, revealed)
    assert refusal(state, "answer 11").cause is Illegal.NO_QUESTION


def test_people_add_up_their_own_columns_before_the_game_is_over(adding_up):
    assert (adding_up.seat, adding_up.question) == (0, Question(Topic.TOTAL, 2, (12, 12)))
    assert adding_up.next_up is None
    assert play(adding_up, "answer 1").seat == 0
    assert play(adding_up, "answer 24").seat == 2
    done = play(adding_up, "answer 24, answer 1, answer 2")
    assert done.finished
    assert done.question is None
    assert done.total(2) == 24


def test_only_answering_renaming_and_leaving_go_on_while_columns_are_added_up(adding_up):
    assert refusal(adding_up, "throw 1 1 1 1 1").cause is Illegal.ANSWER_FIRST
    for move in ("join D", "order 3 2 1", "level 1 head", "finish"):
        assert refusal(adding_up, move).cause is Illegal.ROUNDS_OVER
    assert play(adding_up, "answer 1, leave 2").question.tries == (1,)
    assert play(adding_up, "rename 1 Z, leave 1").seat == 2
    assert play(adding_up, "answer 24, leave 3").finished
