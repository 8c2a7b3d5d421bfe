import pytest

from engine import referee
from engine.errors import Illegal
from engine.players import MOST_PLAYERS, Level, Player, Pupil, Skill, told_apart
from engine.pluss.rules import PlussRules
from engine.standings import winners
from engine.state import Seat
from tests.engine.tables import ROUND, at_row, crazy, play, pluss, refusal

THROW, REST = ROUND.split(",", 1)


def table(players, *scripts, rounds=3):
    return pluss(players, *scripts, rules={"rounds": rounds}).replay()


def turns_to_come(state):
    """Who plays which round from here on, as in "A1 B1"; next_up must foretell each."""
    turns = []
    while not state.finished:
        turns.append(f"{state.player.name}{state.round + 1}")
        foretold, state = state.next_up, play(state, REST if state.turn.begun else ROUND)
        assert foretold == (None if state.finished else (state.seat, state.round))
    return " ".join(turns)


@pytest.mark.parametrize(
    ("so_far", "to_come"),
    [
        ([], "A1 B1 C1 A2 B2 C2 A3 B3 C3"),
        ([*[ROUND] * 7, "join D"], "D1 D2 B3 C3 D3"),
        ([*[ROUND] * 7, THROW, "join D"], "B3 D1 D2 C3 D3"),
        ([*[ROUND] * 6, "leave 2"], "A3 C3"),
        ([*[ROUND] * 6, THROW, "leave 1"], "B3 C3"),
        ([*[ROUND] * 6, THROW, "leave 2"], "A3 C3"),
        ([*[ROUND] * 8, "leave 3"], ""),
        ([*[ROUND] * 4, "order 3 1 2"], "C2 B2 C3 A3 B3"),
        ([*[ROUND] * 4, THROW, "order 3 1 2"], "B2 C2 C3 A3 B3"),
        ([*[ROUND] * 6, THROW, "order 2 1 3"], "A3 B3 C3"),
        ([*[ROUND] * 6, "order 2 1 3", THROW, "order 3 2 1"], "B3 C3 A3"),
        ([*[ROUND] * 6, "order 2 1 3", THROW, "order 1 2 3"], "B3 A3 C3"),
        (["finish"], "A1 B1 C1"),
        ([*[ROUND] * 4, "finish"], "B2 C2"),
        ([*[ROUND] * 4, "join D", "finish"], "D1 B2 C2 D2"),
        ([*[ROUND] * 4, "finish", "join D"], "D1 B2 C2 D2"),
    ],
)
def test_who_plays_when(so_far, to_come):
    assert turns_to_come(table("ABC", *so_far)) == to_come


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("leave 0", Illegal.NO_SUCH_PLAYER),
        ("leave 1, leave 1", Illegal.ALREADY_LEFT),
        ("leave 1, leave 2", Illegal.LAST_PLAYER),
        ("order 1", Illegal.BAD_ORDER),
        ("order 1 1", Illegal.BAD_ORDER),
        ("order 2 3", Illegal.BAD_ORDER),
        ("finish, finish", Illegal.ALREADY_LAST_ROUND),
        (f"{ROUND}, {ROUND}, {ROUND}, {ROUND}, finish", Illegal.ALREADY_LAST_ROUND),
    ],
)
def test_an_impossible_change_is_refused(script, cause):
    assert refusal(table("AB"), script).cause is cause


def test_a_refusal_counts_players_from_one():
    assert str(refusal(table("AB"), "rename 4 C")) == "there is no player 4"


def test_the_table_holds_a_thousand():
    assert refusal(table("A" * (MOST_PLAYERS - 1)), "join B, join C").details == {"most": 1000}


def test_a_bid_begins_a_turn():
    assert play(at_row("Ztilhsak", "AB"), "order 2 1").seat == 1
    assert play(at_row("Ztilhsak", "AB"), "bid 18, order 2 1").seat == 0


def test_someone_who_leaves_keeps_their_column_and_cannot_win():
    state = table("AB", ROUND, "leave 1", "finish", ROUND.replace(". 3 .", ". 6 ."))
    assert (state.total(0), state.total(1), winners(state)) == (12, 9, [1])


def test_a_latecomer_gets_a_free_look():
    assert table("AB", "join C").seats[2].player.look == 2
    players = [Player("A", look=2), Player("B"), Player("C", look=3)]
    assert [seat.player.look for seat in table(players, "join D, join E").seats[3:]] == [0, 4]
    assert table([Player("A", look=-1)], "join B").seats[1].player.look == 0


def test_a_latecomer_gets_the_level_that_everyone_else_has():
    pupils = [Player("A", level=Level.HEAD), Player("Robot", computer=Skill.EASY)]
    assert table(pupils, "join C").seats[2].player.level is Level.HEAD
    assert table([*pupils, "C"], "join D").seats[3].player.level is Level.SHOW


def test_a_name_or_a_level_changes_and_nothing_else():
    state = table([Player("A", id="a"), "B"], THROW, "rename 1 Åsa Berg", "level 1 paper")
    assert state.player == Player("Åsa Berg", id="a", level=Level.PAPER)
    assert state.turn == table("AB", THROW).turn
    assert refusal(crazy().start(), "level 1 paper").cause is Illegal.OTHER_GAME


def test_the_neighbour_is_the_next_to_play():
    assert table("A").neighbour is None
    assert table("AB").neighbour == 1
    assert table("AB", "leave 2").neighbour is None
    assert table("ABC", "leave 2").neighbour == 2
    assert table("ABC", ROUND).neighbour == 2
    assert table("ABC", ROUND, ROUND).neighbour == 0


def test_a_team_takes_the_rounds_in_turn():
    team = Player("Owls", members=(Pupil("A"), Pupil("B")))
    assert [Seat(team).member(round_).name for round_ in range(3)] == ["A", "B", "A"]
    assert Seat(Player("A")).member(0) is None


def test_namesakes_are_told_apart():
    assert told_apart(["Emma", "Bo", "Emma", "Emma 1"]) == ["Emma 2", "Bo", "Emma 3", "Emma 1"]


def test_a_table_starts_with_the_programs_dice_and_totals():
    assert referee.start(PlussRules(), [Player("A")]) == pluss("A").start()


def team(*scripts):
    owls = Player("Owls", level=Level.HEAD, members=(Pupil("A"), Pupil("B"), Pupil("C")))
    return play(referee.start(PlussRules(4), [owls, Player("D")]), *scripts)


@pytest.mark.parametrize(
    ("changes", "rounds"),
    [
        (["skip 1"], "BCAB"),
        (["home 1 1"], "BCBC"),
        (["home 1 2"], "ACAC"),
        (["member 1 E"], "ABCE"),
        (["home 1 3", "home 1 2", "member 1 C"], "ACAC"),
        (["lineup 1 3 1 2"], "CABC"),
        (["home 1 3", "lineup 1 3 2 1", "member 1 E"], "BAEB"),
    ],
)
def test_a_team_goes_on_in_turn_with_those_who_are_there(changes, rounds):
    state = team(*changes)
    foretold = [state.seats[0].member(round_).name for round_ in range(4)]
    for _ in range(4):
        state = play(state, ROUND.replace("score", "reveal, score"), ROUND)
    assert foretold == [state.seats[0].member(round_).name for round_ in range(4)] == list(rounds)


def test_a_new_order_does_not_take_a_begun_turn_from_its_member():
    assert team(THROW, "lineup 1 3 1 2").member.name == "A"


def test_a_team_plays_at_the_level_of_the_member_who_has_the_turn():
    first_step = THROW, "aside 1 2"
    assert team("level 1 paper 2", *first_step).question is None
    assert team("level 1 paper 2", "skip 1", *first_step).question is not None
    assert team("level 1 paper 1", "level 1 show").player.level is Level.SHOW


def test_a_sum_belongs_to_whoever_tried_it_first():
    asked = ROUND.rpartition(",")[0]
    assert team(asked, "skip 1", "answer 99").seats[0].asked == (1,)
    assert team(asked, "answer 99", "skip 1").seats[0].asked == (0,)


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ([], "skip 2", Illegal.NOT_A_TEAM),
        ([], "home 1 4", Illegal.NO_SUCH_MEMBER),
        (["home 1 1"], "home 1 1", Illegal.NO_SUCH_MEMBER),
        (["home 1 1", "home 1 2"], "home 1 3", Illegal.LAST_MEMBER),
        (["leave 1"], "member 1 E", Illegal.ALREADY_LEFT),
        ([], "lineup 1 1 2", Illegal.BAD_ORDER),
        ([], "level 1 show 4", Illegal.NO_SUCH_MEMBER),
        ([], "level 2 show 1", Illegal.NO_SUCH_MEMBER),
    ],
)
def test_what_a_team_cannot_do(before, move, cause):
    assert refusal(team(*before), move).cause is cause
