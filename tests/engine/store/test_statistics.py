import math
from dataclasses import replace

import pytest

from engine.crazy.rules import CrazyRules
from engine.game import Game
from engine.players import Player, Pupil, Skill
from engine.pluss.goals import GOALS
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import history, people, statistics
from engine.store.fairness import TAIL, fair_range, fairness
from engine.store.trophies import news_of, read_trophies
from tests.engine.store.playing import (
    NOW,
    one_round,
    played,
    round_worth,
    setup,
    to_continue,
    with_moves,
)


def fill(store, *records):
    for day, record in enumerate(records, 1):
        store.adopt(
            replace(record, date=f"2026-01-{day:02}T12:00:00"), f"2026-02-{day:02}T12:00:00"
        )


def careers(store, name):
    return statistics.careers(read_trophies(store).cabinet(name).results)


def table(store, index=0):
    return [
        (name, len(each.results), sum(it.won for it in each.results), each.best, each.mean)
        for name in read_trophies(store).cabinets
        for each in careers(store, name)[index : index + 1]
    ]


def duels(store, name):
    found = careers(store, name)[0].duels(statistics.read_results(store), people.family(store))
    return [(each.rival, each.ahead, each.level, each.behind) for each in found]


def test_history_is_searched_by_player_and_game(store):
    team = Player("Röd", members=(Pupil("Åsa"),))
    fill(
        store,
        one_round("pluss", {"Åsa": 5, "100%": 7}),
        setup(CrazyRules(), ["A\u030asa", "Bo"], "crazy"),
        setup(PlussRules(), [team], "team"),
    )
    assert history.find(store) == history.find(store, " åSA ") == ["team", "crazy", "pluss"]
    assert history.find(store, "bo åsa") == history.find(store, "CRAZY") == ["crazy"]
    assert history.find(store, "%") == ["pluss"]
    assert history.find(store, "åsa", "pluss-og-minus", unfinished=True) == ["team"]
    assert history.find(store, "\ud800") == history.find(store, "'") == []


def test_an_entry_has_the_winners_first_unless_the_ranking_is_hidden(store):
    scores = {"A": 2, "B": 9, "C": 9}
    hidden = one_round("hidden", scores, lesson=Lesson(hide_ranking=True))
    fill(store, one_round("tie", scores), hidden, played(setup(PlussRules(), "AB", "on"), 17))
    tie, hidden, on = (history.entry(store, id_) for id_ in ("tie", "hidden", "on"))
    assert tie.players == (("B", 1, 9, True), ("C", 2, 9, True), ("A", 0, 2, False))
    assert [(each.name, each.won) for each in hidden.players] == [(name, False) for name in scores]
    assert (tie.round, on.round, on.rounds, hidden.lesson) == (None, 2, 5, True)


def test_games_wins_best_and_mean_with_a_tie_shared(store):
    fill(
        store,
        one_round("1", {"a\u030asa": 4, "Bo": 8}),
        one_round("2", {"Bo": 6, "ÅSA": 6}),
        one_round("3", {"Åsa": 11}),
    )
    assert table(store) == [("Åsa", 3, 1, 11, 7.0), ("Bo", 2, 2, 8, 7.0)]
    assert careers(store, "Åsa")[0].totals == [4, 6, 11]
    assert duels(store, "Åsa") == [("Bo", 0, 1, 1)]


def test_games_under_a_misspelt_name_follow_the_merge(store):
    fill(store, one_round("1", {"Elsa": 4, "Bo": 8}), one_round("2", {"Elza": 9, "Bo": 6}))
    family = people.family(store)
    people.merge(store, family.named("Elza"), family.named("Elsa"))
    assert careers(store, "Elsa")[0].totals == [4, 9]
    assert duels(store, "Bo") == [("Elsa", 1, 0, 1)]


def test_each_goal_has_its_own_records(store):
    rules = [PlussRules(1).with_goal(goal) for goal in GOALS.values()]
    fill(store, *(played(setup(each, "A", str(n))) for n, each in enumerate(rules)))
    assert [career.variant.rules for career in careers(store, "A")] == rules


def test_lowest_wins_flips_bests_and_duels_and_is_kept_apart(store):
    lowest = [one_round(str(own), {"A": own, "B": 6}, "lowest") for own in (2, 4)]
    fill(store, *lowest, one_round("highest", {"A": 9}))
    assert table(store) == [("A", 2, 2, 2, 3.0), ("B", 2, 0, 6, 6.0)]
    assert table(store, 1) == [("A", 1, 0, 9, 9.0)]
    assert duels(store, "A") == [("B", 2, 0, 0)]


def test_a_game_ended_early_is_compared_with_games_of_that_length(store):
    early = with_moves(setup(PlussRules(), "A", "early"), "finish", *round_worth(3))
    crazy = played(with_moves(setup(CrazyRules(), "A", "short"), "finish"))
    fill(store, early, one_round("one", {"A": 5}), crazy, played(setup(CrazyRules(), "A")))
    counts = [(each.variant, len(each.results)) for each in careers(store, "A")]
    assert sorted((each.rules.game, each.rounds, games) for each, games in counts) == [
        ("crazy", 1, 1),
        ("crazy", 15, 1),
        ("pluss-og-minus", 1, 2),
    ]


def test_who_stays_out_of_the_records(store):
    left = with_moves(setup(PlussRules(1), ["A", "Gone"], "left"), "leave 2", *round_worth(3))
    fill(
        store,
        one_round("pupils", {"A": 11}, lesson=Lesson()),
        one_round("rewound", {"A": 9, "B": 1}, rewound=True),
        setup(PlussRules(1), "A", "unfinished"),
        left,
    )
    assert table(store) == [("A", 2, 1, 3, 6.0), ("B", 1, 0, None, 1.0)]


def test_computers_and_namesakes_are_told_apart(store):
    players = {Player("Bo", computer=Skill.EASY): 9, "Bo": 5, "Emma": 1, Player("Emma", look=9): 2}
    fill(store, one_round("game", players))
    bests = [(name, best) for name, _, _, best, _ in table(store)]
    assert bests == [("Bo", 5), ("Emma 1", 1), ("Emma 2", 2)]
    assert sorted(duels(store, "Emma 2")) == [("Bo", 0, 0, 1), ("Bo", 0, 0, 1), ("Emma 1", 1, 0, 0)]


def test_undo_after_the_last_turn_takes_the_result_back(store):
    game = Game(one_round("game", {"A": 5}))
    store.save(game, 0, NOW)
    assert table(store) == [("A", 1, 0, 5, 5.0)]
    game.undo(game.next_undo())
    store.save(game, len(game.moves), NOW)
    assert statistics.read_results(store) == []
    assert to_continue(store) == "game"


def test_row_means_and_the_rest_come_back_the_same_when_the_cache_is_dropped(store):
    records = [played(setup(CrazyRules(), "AB", str(seed), seed=seed)) for seed in range(3)]
    fill(store, *records)
    before = table(store), fairness(store, False)
    store.database.write(lambda tables: tables.execute("DELETE FROM summaries"))
    assert (table(store), fairness(store, False)) == before
    columns = [record.replay().column(1) for record in records]
    expected = {name: sum(column[name] for column in columns) / 3 for name in columns[0]}
    assert careers(store, "B")[0].row_means == expected


@pytest.mark.parametrize(
    ("more", "seats"),
    [({}, [0]), ({"winner": "lowest"}, [1]), ({"rewound": True}, []), ({"lesson": Lesson()}, [])],
)
def test_a_personal_best_beats_an_earlier_game(store, more, seats):
    robot = Player("R", computer=Skill.EASY)
    earlier = one_round("1", {"A": 5, "B": 5, "C": 5, robot: 5}, more.get("winner", "highest"))
    latest = one_round("2", {"A": 6, "B": 4, "C": 5, robot: 9, "New": 11}, **more)
    fill(store, earlier, latest)
    assert list(news_of(store, Game(latest)).bests) == seats


def test_running_mean():
    assert statistics.running_mean([2, 4, 9, -1], 2) == [2, 3, 6.5, 4]


def test_fairness_counts_thrown_faces_with_real_dice_apart(store):
    real = setup(CrazyRules(), ["A", Player("R", computer=Skill.EASY)], "real", real_dice=True)
    moves = "final 6 6 6 6", "score", "throw 2 2 2 2 (3)", "score", "throw 1 1 1 1 5", "throw 4...."
    store.save(Game(with_moves(real, *moves)), 0, NOW)
    assert fairness(store, real_dice=True).counts == (4, 0, 0, 1, 1, 0)
    assert fairness(store, real_dice=False).counts == (0, 4, 1, 0, 0, 0)


def test_loaded_dice_fall_outside_the_range_and_ours_do_not(store):
    fill(store, one_round("ones", dict.fromkeys("ABCDEFGH", 1), real_dice=True))
    fill(store, played(setup(CrazyRules(), "ABCDEFGH")))
    assert fairness(store, True).outside == [1, 2, 3, 4, 5, 6]
    assert fairness(store, False).outside == []


@pytest.mark.parametrize("dice", [0, 1, 5, 30, 600])
def test_the_fair_range_agrees_with_exact_arithmetic(dice):
    chances = [math.comb(dice, count) * 5 ** (dice - count) / 6**dice for count in range(dice + 1)]
    likely = [n for n in range(dice + 1) if min(sum(chances[: n + 1]), sum(chances[n:])) > TAIL]
    assert list(fair_range(dice)) == likely
