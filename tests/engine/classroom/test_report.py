from datetime import date
from itertools import chain

import pytest

from engine.answers import answers_of
from engine.classroom.report import recent, report
from engine.classroom.results import Tally, kind_of, patterns
from engine.players import Level, Player, Pupil
from engine.pluss.rules import PlussRules
from engine.questions import Kind, Question, Topic
from engine.record import Lesson, Record
from engine.record_format import parse_moves
from engine.slips import Slip, slip_in
from tests.made_up_class import ACROSS, PLAIN, UNDER, class_report, game, said, sums


def report_of(records, names=None):
    return report([answers_of(each, each.replay()) for each in records], names)


def one_round(*answers):
    """6 + 5 − 2 + 6 − 3, with these moves after each step."""
    steps = [
        "throw 6 5 4 2 1, aside 1 2",
        "throw . . 5 3 2, aside 5",
        "throw . . 6 4 ., aside 3",
        "throw . . . 3 .",
    ]
    text = ", ".join(f"{step}, {said}" for step, said in zip(steps, answers, strict=True))
    return [move for move in text.split(", ") if move] + ["score"]


RIGHT = one_round("answer 11", "answer 9", "answer 15", "answer 12")
SHAKY = one_round("answer 11", "answer 8, answer 9", "answer 14, answer 16", "reveal")


def played(players, *moves, rounds=2, **more):
    return Record(PlussRules(rounds=rounds), tuple(players), parse_moves([*chain(*moves)]), **more)


def test_a_teams_answers_belong_to_the_member_of_that_round():
    team = Player("Revene", level=Level.PAPER, members=(Pupil("Åsa", "a"), Pupil("Bo", "b")))
    found = report_of([played([team], RIGHT, SHAKY)], {"a": "Åsa", "b": "Bo"})
    asa, bo = found.pupils
    assert (asa.name, asa.total, asa.missed) == ("Åsa", Tally(4, 4), [])
    assert [(each.terms, each.tries) for each in bo.missed] == [
        ((11, -2), (8, 9)),
        ((9, 6), (14, 16)),
    ]
    assert [bo.by_kind[kind] for kind in found.kinds] == [(0, 0), (0, 0), (1, 3)]
    assert found.whole_class.total == Tally(5, 7)


def test_many_games_add_up_under_todays_names():
    record = played([Player("Bo", "b", level=Level.PAPER)], SHAKY)
    found = report_of([record, record], {"a": "Åsa", "b": "Bo E."})
    assert [(each.name, each.total) for each in found.pupils] == [
        ("Åsa", (0, 0)),
        ("Bo E.", (2, 6)),
    ]
    assert report_of([record, record], {"b": "Bo"}).most_missed == [((11, -2), 2), ((9, 6), 2)]
    assert report_of([record], {"b": "Bo"}).most_missed == []


def test_namesakes_without_ids_stay_two():
    found = report_of([played([Player("Emma", level=Level.PAPER)] * 2, RIGHT, RIGHT)])
    assert [each.name for each in found.pupils] == ["Emma 1", "Emma 2"]


def test_whole_rounds_and_own_totals_are_kinds_of_their_own():
    moves = [*one_round("", "", "", "answer 12"), "answer 13"]
    found = report_of([played([Player("Bo", level=Level.HEAD)], moves, rounds=1, own_totals=True)])
    assert [found.pupils[0].by_kind[kind] for kind in found.kinds] == [(0, 0)] * 3 + [
        (1, 1),
        (0, 1),
    ]


def test_everyone_plays_has_no_pupils():
    moves = one_round("", "", "", "")
    found = report_of([played([Player("3B")], moves, lesson=Lesson("3b", everyone=True))])
    assert (found.pupils, found.weeks, len(found.games)) == ((), [], 1)


def test_a_sum_is_of_its_hardest_kind_only():
    asked = [said(*terms, 0) for terms in [(6, 4), (10, -3), (12, -4), (8, 5), (3, -5), (-2, 6)]]
    assert [kind_of(each).name for each in asked] == [
        *("ADDING", "SUBTRACTING", "CROSSING_TEN", "CROSSING_TEN", "BELOW_ZERO", "BELOW_ZERO")
    ]


@pytest.mark.parametrize(
    ("start", "change", "answer", "slip"),
    [
        (8, 5, 12, Slip.COUNTED_THE_START),
        (8, 5, 14, None),
        (12, -4, 9, Slip.COUNTED_THE_START),
        (12, -4, 7, None),
        (2, -5, -2, Slip.COUNTED_THE_START),
        (9, -3, 12, Slip.ADDED),
        (9, 3, 6, None),
        (3, -5, 2, Slip.LOST_THE_MINUS),
        (3, -5, 8, Slip.ADDED),
        (5, -3, -2, None),
        (0, -3, 3, None),
        (8, 5, 13, None),
    ],
)
def test_slips(start, change, answer, slip):
    assert slip_in(said(start, change, answer)) is slip


def test_a_long_sum_shows_no_slip():
    assert patterns([Question(Topic.ROUND, 0, (1, 1, -6, 1, -2), (5,))] * 3) == {}


SHORT, TOO_FAR, WILD, ADDED = said(8, 5, 12), said(8, 5, 14), said(9, -3, 2), said(9, -3, 12)


@pytest.mark.parametrize(
    ("missed", "found"),
    [
        ([SHORT], []),
        ([SHORT] * 2, [Slip.COUNTED_THE_START]),
        ([SHORT] * 2 + [TOO_FAR], []),
        ([SHORT] * 3 + [TOO_FAR], [Slip.COUNTED_THE_START]),
        ([SHORT] * 2 + [WILD] * 2, []),
        ([SHORT] * 2 + [ADDED] * 3, [Slip.ADDED, Slip.COUNTED_THE_START]),
        ([ADDED] * 2 + [WILD] * 4, [Slip.ADDED]),
        ([ADDED] * 2 + [WILD] * 5, []),
        ([said(0, -3, 3)] * 5, []),
        ([said(0, -3, 3), ADDED, said(3, -5, 2)], []),
    ],
)
def test_a_pattern_is_shown_more_than_once_and_more_than_by_chance(missed, found):
    assert list(patterns(missed)) == found


def test_hard_takes_three_misses():
    tallies = [(1, 2), (0, 2), (2, 4), (0, 3), (8, 11), (9, 12)]
    assert [Tally(*each).hard for each in tallies] == [False, False, False, True, True, False]


def test_what_the_class_can_do_and_finds_hard():
    each = sums(PLAIN, 5, 5) + sums(ACROSS, 3, 5) + sums(UNDER, 0, 2)
    found = class_report(game(0, Åsa=each, Bo=each))
    assert (found.sure, found.hard) == ([Kind.ADDING], [Kind.CROSSING_TEN])
    assert Kind.BELOW_ZERO not in found.judged


def test_a_support_group_does_not_speak_for_the_class():
    lesson = game(0, **{name: sums(ACROSS, 4, 4) for name in "ABCDE"})
    support = game(1, A=sums(ACROSS, 0, 20), B=sums(ACROSS, 0, 20))
    found = class_report(lesson, support)
    assert (found.sure, found.hard) == ([Kind.CROSSING_TEN], [])
    assert found.whole_class.total == Tally(20, 20)
    assert [each.name for each in found.need_a_hand] == ["A", "B"]
    assert len(found.weeks) == 2


@pytest.mark.parametrize(
    ("playing", "listed", "counts"), [(3, 0, False), (9, 0, True), (3, 6, False), (4, 6, True)]
)
def test_a_game_speaks_for_the_class_if_most_of_it_answered(playing, listed, counts):
    one_game = game(0, **{str(n): sums(PLAIN, 4, 4) for n in range(playing)})
    found = report([one_game], {str(n): str(n) for n in range(listed)})
    assert bool(found.judged) is counts


def test_one_pupils_trouble_is_not_the_classs():
    found = class_report(game(0, Åsa=sums(ACROSS, 6, 6), Bo=sums(ACROSS, 0, 8)))
    assert (found.hard, [each.name for each in found.need_a_hand]) == ([], ["Bo"])


@pytest.mark.parametrize(
    ("answers", "needs"),
    [
        (sums(PLAIN, 0, 7), False),
        (sums(PLAIN, 5, 8), True),
        (sums(PLAIN, 6, 9), False),
        (sums(PLAIN, 0, 12) + sums(PLAIN, 8, 8), False),
        (sums(ACROSS, 3, 8) + sums(PLAIN, 30, 30), True),
    ],
)
def test_who_needs_a_hand(answers, needs):
    assert bool(class_report(game(0, Bo=answers, Åsa=sums(ACROSS, 9, 9))).need_a_hand) is needs


def test_what_the_whole_class_finds_hard_singles_nobody_out():
    each = sums(PLAIN, 30, 30) + sums(UNDER, 3, 8)
    assert class_report(game(0, Bo=each, Åsa=each)).need_a_hand == []


def test_whoever_is_not_on_the_list_is_shown_but_not_counted():
    found = report([game(0, Gone=sums(PLAIN, 0, 8))], {"Bo": "Bo"})
    assert [each.name for each in found.pupils] == ["Bo", "Gone"]
    assert (found.need_a_hand, [each.name for each in found.too_few]) == ([], ["Bo"])


def test_weeks_run_from_monday_and_show_progress():
    days = ["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-04"]
    rights = [3, 4, 3, 8]
    found = report(game(0, day, Bo=sums(PLAIN, n, 8)) for day, n in zip(days, rights, strict=True))
    [bo] = found.pupils
    assert bo.by_week == {
        date(2026, 12, 21): (3, 8),
        date(2026, 12, 28): (7, 16),
        date(2027, 1, 4): (8, 8),
    }
    assert not bo.improving
    assert report(found.games[::3]).pupils[0].improving


def test_weeks_without_answers_do_not_push_the_answers_out():
    answered = [game(week, Bo=sums(PLAIN, 1, 1)) for week in range(8)]
    games = answered + [game(week) for week in range(8, 20)]
    assert recent(games) == games[2:]
    assert recent(games[2:]) == games[2:]
