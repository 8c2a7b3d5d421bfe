from dataclasses import replace

import pytest

from engine.crazy.rules import CrazyRules
from engine.game import Game
from engine.games import MEDALS
from engine.medals import Hat, hat_of, with_hat, without_hat
from engine.players import Level, Player, Skill
from engine.pluss.rules import PlussRules
from engine.record import Lesson
from engine.store import people
from engine.store.trophies import news_of, read_trophies
from tests.engine.store.playing import NOW, one_round, round_worth, setup, with_moves

TROLL = Player("Troll", computer=Skill.NORMAL)


def keys(store, name):
    return {medal.key for medal in read_trophies(store).cabinet(name).medals}


def cup(store, month):
    return [(person.name, points) for person, points in read_trophies(store).cup(month)]


def cups(store, name, this_month):
    trophies = read_trophies(store)
    return trophies.cups_won(trophies.cabinet(name), this_month)


def pluss(rules, players, *scores, id="game"):
    moves = (move for each in scores for move in round_worth(each))
    return with_moves(setup(rules, players, id), *moves)


def half_of_crazy(half, *hands):
    """A half with real dice. A hand is its faces, after any bid and a colon."""
    moves = []
    for hand in hands:
        bid, _, faces = hand.rpartition(":")
        throws = [f"throw {faces}"] * 3 if faces.endswith("!") else [f"final {faces}"]
        moves += [*([f"bid {bid}"] if bid else []), *(each.rstrip("!") for each in throws), "score"]
    return with_moves(setup(CrazyRules(half=half), "A", real_dice=True), *moves)


@pytest.mark.parametrize(
    ("rules", "own", "trolls", "won"),
    [
        (PlussRules(1), 9, 4, {"highest/normal"}),
        (PlussRules(1, start=37), 9, 4, {"highest/normal"}),
        (PlussRules(1), 4, 4, set()),
        (PlussRules(1), 4, 9, set()),
        (PlussRules(1, "lowest"), 4, 9, {"lowest/normal"}),
        (PlussRules(1, target=5), 5, 9, {"landing/normal"}),
        (PlussRules(1, target=5), 9, 5, set()),
        (PlussRules(1, "lowest", target=5), 9, 5, set()),
    ],
)
def test_a_troll_is_beaten_at_one_goal_even_if_someone_else_wins(store, rules, own, trolls, won):
    store.adopt(pluss(rules, ["A", TROLL, "B"], own, trolls, 11), NOW)
    assert keys(store, "A") == {"first-game", *won}


@pytest.mark.parametrize(
    ("bid", "dink_dink", "won"),
    [
        ("25:5 5 5 4 6", "1 2 3 4 6", {"bid", "bold-bid"}),
        ("24:5 5 4 4 6", "1 2 3 4 6", {"bid"}),
        ("25:5 5 4 4 6", "5 4 3 2 1", {"straight"}),
        ("26:5 5 5 5 5", "1 2 3 4 6", {"five-alike"}),
    ],
)
def test_the_medals_of_crazys_second_half(store, bid, dink_dink, won):
    dull = "1 2 3 4 5"
    hands = dull, dull, dull, bid, dull, dink_dink, dull, f"{dull}!", dull
    store.adopt(half_of_crazy("second", *hands), NOW)
    assert keys(store, "A") == {"first-game", *won}


@pytest.mark.parametrize(("thup", "won"), [("6 6 6 2 1", {"snurr"}), ("6 6 6 1 1", set())])
def test_a_summa_of_105_gives_the_snurr_medal_and_104_does_not(store, thup, won):
    hands = "1 1 2 2", "6 6 6 6 5", "3 3 3 3 1", "4 4 4 4 1", "1 2 3 4 6", thup
    store.adopt(half_of_crazy("first", *hands), NOW)
    assert keys(store, "A") == {"first-game", *won}


@pytest.mark.parametrize(("first", "won"), [(2, True), (5, False)])
def test_a_comeback_begins_alone_in_last_place(store, first, won):
    store.adopt(pluss(PlussRules(2), "AB", first, 5, 11, 1), NOW)
    assert ("comeback" in keys(store, "A")) == won


@pytest.mark.parametrize(
    ("rules", "won"),
    [(PlussRules(5), True), (PlussRules(4), False), (PlussRules(5, target=7), False)],
)
def test_the_best_dice_count_only_in_five_rounds_without_a_target(store, rules, won):
    store.adopt(pluss(rules, "A", *[7] * rules.rounds), NOW)
    assert ("best-dice" in keys(store, "A")) == won


def test_sums_right_at_the_first_try_add_up_from_game_to_game(store):
    def game(id, rounds, *tries):
        *throws, score = round_worth(5)
        record = setup(PlussRules(rounds), [Player("A", level=Level.HEAD)], id)
        return with_moves(record, *[*throws, *(f"answer {n}" for n in tries), score] * rounds)

    store.adopt(game("19 right", 19, 5), NOW)
    store.adopt(game("second try", 1, 9, 5), NOW)
    assert "twenty-sums" not in keys(store, "A")
    store.adopt(game("the twentieth", 1, 5), NOW)
    assert read_trophies(store).cabinet("A").hats == [Hat.PARTY, Hat.SCHOLAR]


def test_lessons_unfinished_and_deleted_games_give_nothing(store):
    store.adopt(one_round("lesson", {"A": 9, TROLL: 1}, lesson=Lesson()), NOW)
    store.adopt(pluss(PlussRules(2), ["A", TROLL], 9, 1, id="unfinished"), NOW)
    store.adopt(one_round("deleted", {"A": 9, TROLL: 1}), NOW)
    store.delete("deleted")
    assert keys(store, "A") == set()
    assert cup(store, NOW[:7]) == []


def test_a_medal_is_news_once_and_under_any_of_a_persons_names(store):
    def news(record):
        store.adopt(record, NOW)
        return {medal.key: seats for medal, seats in news_of(store, Game(record)).medals}

    first = news(one_round("1", {"Elza": 9, "Bo": 1, TROLL: 5}))
    assert first == {"first-game": (0, 1), "highest/normal": (0,)}
    people.rename(store, people.family(store).named("Elza"), "Elsa")
    assert news(one_round("2", {"Elsa": 9, "Bo": 9, TROLL: 5})) == {"highest/normal": (1,)}


def test_playing_gives_a_point_and_winning_two_but_trolls_get_none(store):
    for id, scores in enumerate(({"A": 9, "B": 1}, {"B": 1, TROLL: 9}, {"B": 5})):
        store.adopt(one_round(str(id), scores), NOW)
    assert cup(store, NOW[:7]) == [("B", 3), ("A", 2)]


def test_a_cup_is_won_when_its_month_is_over_and_stays(store):
    store.adopt(one_round("1", {"A": 9, "B": 9, "C": 1}), "2026-03-31T23:59:00")
    assert cups(store, "A", "2026-03") == []
    begun_in_march = replace(one_round("2", {"C": 9, "A": 1}), date="2026-03-31T23:59:30")
    store.adopt(begun_in_march, "2026-04-01T00:10:00")
    won = [cups(store, name, "2031-01") for name in "ABC"]
    assert won == [["2026-03"], ["2026-03"], ["2026-04"]]


def test_a_game_whose_date_is_lost_gives_no_cup(store):
    store.adopt(one_round("1", {"A": 9}), "")
    assert cups(store, "A", "2026-03") == []


def test_the_easiest_medal_left_is_suggested_to_whoever_has_fewest(store):
    little = Player("Troll", computer=Skill.EASY)
    store.adopt(one_round("1", {"A": 9, "B": 1, little: 5}), NOW)
    trophies = read_trophies(store)
    found = [trophies.suggestion(names) for names in (["A", "B"], ["A", "Stranger"])]
    assert [(person.name, medal.key) for person, medal in found] == [
        ("B", "highest/easy"),
        ("A", "lowest/easy"),
    ]


def test_each_medal_has_its_own_key_and_each_hat_one_medal():
    assert len({medal.key for medal in MEDALS}) == len(MEDALS)
    assert sorted(medal.hat for medal in MEDALS if medal.hat) == list(Hat)[1:]


@pytest.mark.parametrize("look", [0, 71, 999])
def test_a_hat_goes_on_and_off_any_seats_look(look):
    crowned = with_hat(with_hat(look, Hat.PARTY), Hat.CROWN)
    assert (hat_of(look), hat_of(crowned), without_hat(crowned)) == (Hat.NONE, Hat.CROWN, look)


def test_one_persons_many_medals_do_not_push_anothers_off_the_shelf(store):
    store.adopt(pluss(PlussRules(1), ["Elsa"], 9, id="first"), "2026-03-01T10:00:00")
    store.adopt(pluss(PlussRules(1), ["Bo", TROLL], 9, 4, id="second"), "2026-03-02T10:00:00")
    owners = [each.person.name for each in read_trophies(store).latest_medals()]
    assert owners == ["Bo", "Elsa", "Bo"]
