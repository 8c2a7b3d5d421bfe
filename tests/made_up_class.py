"""Weeks of lessons for a class of made-up pupils, each with a way of their own to be wrong."""

import random
from dataclasses import replace
from datetime import datetime, timedelta

from engine import referee
from engine.answers import Answers
from engine.classroom.plan import LessonPlan
from engine.classroom.report import report
from engine.classroom.results import kind_of
from engine.moves import Answer, Score
from engine.players import Level, Player, Pupil
from engine.pluss.moves import Aside
from engine.pluss.rules import PlussRules
from engine.questions import Kind, Question, Topic
from engine.record import Lesson, Record
from engine.store.class_rows import ClassPupil, SchoolClass
from tests.made_up_games import played_until

NAMES = "Åsa Bjørn Noah Zoë Märta Liam Olivia Jakob Nora Filip Ella Lucas Maja Oskar Sofie Aksel"
NAMES += " Ingrid Yusuf Leah Isak Frida Theodor Amina Kasper Tuva Vetle Emma Ann-Charlotte"
CLASS = SchoolClass("3b", "3B", tuple(ClassPupil(each, each, "Lind") for each in NAMES.split()))
FIRST_LESSON = datetime(2026, 9, 1, 9)
MISSES = {Kind.CROSSING_TEN: 0.3, Kind.BELOW_ZERO: 0.45}
PLAIN, ACROSS, UNDER = (3, 4), (8, 5), (3, -5)


def said(start, change, answer):
    return Question(Topic.STEP, 0, (start, change), (answer,))


def sums(terms, right, asked):
    """The same sum again and again: first right, then wrong in no telling way."""
    return [said(*terms, sum(terms) + 3 * (n >= right)) for n in range(asked)]


def game(week, day=None, **answers):
    date = day or (FIRST_LESSON + timedelta(weeks=week)).isoformat()
    pupils = tuple((Pupil(name, name), tuple(each)) for name, each in answers.items())
    return Answers(None, date, CLASS.id, pupils)


def class_report(*games):
    """The report for a class of just those who answered in these games."""
    return report(games, {pupil.id: pupil.name for each in games for pupil, _ in each.pupils})


def first_try(name, question, week, chance):
    (start, change), right = question.terms, question.answer
    if name in ("Noah", "Maja", "Isak") and chance.random() < 0.6:
        return right - (1 if change > 0 else -1)
    if name == "Liam" and change < 0 and chance.random() < 0.7:
        return start - change
    if name == "Ella" and right < 0:
        return -right
    misses = MISSES.get(kind_of(question), 0.04) + (name == "Bjørn") * max(0, 0.8 - 0.25 * week)
    return right + chance.choice([-3, -2, -1, 1, 2]) if chance.random() < misses else right


def lesson(week, teams=0, pupils=28, rounds=5):
    """One by one, or in so many teams."""
    chance, names = random.Random(week), NAMES.split()[:pupils]
    players = [Player(name, name, level=Level.PAPER) for name in names]
    if teams:
        members = [tuple(Pupil(name, name) for name in names[n::teams]) for n in range(teams)]
        players = [Player(f"T{n}", level=Level.PAPER, members=m) for n, m in enumerate(members)]
    rules, moves = PlussRules(rounds=rounds), []
    state = referee.start(rules, players)
    while not state.finished:
        if question := state.question:
            seat = state.seats[state.seat]
            name = seat.member(question.round).name if teams else seat.player.name
            move = Answer(
                question.answer if question.tries else first_try(name, question, week, chance)
            )
        elif state.turn.to_set_aside:
            move = Aside(tuple(sorted(chance.sample(state.turn.loose, state.turn.to_set_aside))))
        else:
            move = Score() if state.turn.may_score else referee.dealt_throw(state, week)
        moves.append(move)
        state = referee.apply(state, move)
    date = (FIRST_LESSON + timedelta(weeks=week)).isoformat()
    return Record(rules, tuple(players), tuple(moves), date=date, lesson=Lesson(CLASS.id))


def teach(store, weeks, **how):
    store.classes.save(CLASS)
    for week in range(weeks):
        record = lesson(week, **how)
        store.adopt(record, record.date)


def climb(store, stops):
    """Saves a finished lesson of the trail at each of these stops, a week apart."""
    for week, stop in enumerate(stops):
        record = LessonPlan(CLASS.id, {}).trail_record(CLASS.name, stop)
        date = (FIRST_LESSON + timedelta(weeks=week)).isoformat()
        store.adopt(played_until(replace(record, date=date)), date)
