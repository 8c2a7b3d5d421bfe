"""Every screen and every paper, by name. A new page needs one entry in SCENES.

The name of a page's scene begins with the name of its class.

A scene is given a Stage, and leaves its window showing what is to be looked at. To show something
else, it returns a function that makes the widget or the Paper. That is called for each look.
"""

from dataclasses import replace
from functools import partial

from engine.classroom import practice
from engine.classroom.report import report
from engine.crazy.rules import CrazyRules
from engine.players import Level, Player, Pupil, Skill
from engine.pluss.rules import PlussRules
from engine.pluss.trail import STOPS
from engine.record import Lesson, Record
from gui.classroom.practice_sheets import practice_paper
from gui.classroom.report_paper import report_paper
from gui.export.pdf import protocol_paper
from gui.games.pluss.paper import LessonPapers
from gui.games.registry import GAME_UIS
from tests.made_up_class import CLASS, NAMES, climb, lesson

FAMILY = tuple(map(Player, ("Astrid", "Björn", "Cleo", "Farmor")))
CRAZY = Record(CrazyRules(), FAMILY[:2])
PLUSS = Record(PlussRules(rounds=2), FAMILY[:2])
TO_FIFTY = Record(PlussRules(rounds=2, start=45, target=50), FAMILY[:2])
WITH_TROLL = Record(PlussRules(rounds=2), (FAMILY[0], Player("Troll", computer=Skill.EASY)))
EVERYONE = Record(
    PlussRules(rounds=2),
    (Player(CLASS.name, level=Level.TOGETHER),),
    lesson=Lesson(CLASS.id, everyone=True),
)
PUPILS = [Pupil(each.given, each.id) for each in CLASS.pupils]
TEAMS = Record(
    PlussRules(rounds=2),
    tuple(
        Player(name, level=Level.PAPER, members=tuple(PUPILS[number::4]))
        for number, name in enumerate(["Bears", "Foxes", "Owls", "Wolves"])
    ),
    lesson=Lesson(CLASS.id),
)


def at_once(state):
    return True


def thrown(state):
    return bool(state.turn and state.turn.thrown)


def asked(state):
    return state.question is not None


def on_row(row, is_thrown):
    round_ = [each.name for each in CrazyRules().rows].index(row)
    return lambda state: state.round == round_ and thrown(state) == is_thrown


def at_level(record, level):
    return replace(record, players=tuple(replace(each, level=level) for each in record.players))


def real_dice(record):
    return replace(record, real_dice=True)


def start_with_four_and_a_saved_game(stage):
    stage.play(Record(PlussRules(rounds=1), FAMILY)).play(Record(CrazyRules(), FAMILY), thrown)
    stage.window.go_home()
    stage.page.read_trophies()
    return stage.go("Farmor", "Forest Troll")


def start_with_fifteen(stage):
    cousins = tuple(Player(each.given, level=Level.PAPER) for each in CLASS.pupils[:11])
    stage.play(Record(PlussRules(), cousins), thrown)
    start_with_four_and_a_saved_game(stage)


def person_with_a_misspelling(stage):
    stage.play(Record(PlussRules(), (Player("Astird"),)), thrown)
    start_with_four_and_a_saved_game(stage).go("Astird", "Change Astird").press("Ctrl+A")
    stage.type("Astrid")
    stage.go("Done", "Yes", "Change Astrid", "I do the sums myself")


def wrong_answer(stage):
    stage.play(at_level(PLUSS, Level.PAPER), asked)
    stage.press(*str(stage.state.question.answer + 1), "Return")


def right_answer(stage):
    stage.play(at_level(TO_FIFTY, Level.PAPER), asked)
    stage.press(*str(stage.state.question.answer), "Return")


def undo_question(stage):
    stage.play(CRAZY, thrown)

    def ask_again():
        for dialog in stage.window.stack.dialogs:
            dialog.dismiss()
        return stage.go("undo").window

    return ask_again


def cover(stage, code):
    stage.uncovers = False
    stage.window.preferences.change(cover_code=code)
    stage.teach(0).go("history")


def correction(stage):
    stage.start("crazy", FAMILY, ["final 1 1 2 3 4", "score"], real_dice=True).go("correct")


def replay(stage):
    stage.play(PLUSS).window.pages.replay(stage.window.session.game_id)


def at_a_puzzle(stage, stop, keys):
    """The puzzle after the last round of a lesson, once `keys` have been pressed."""

    def last_round_is_over(state):
        return state.round == 2 and state.turn.may_score and not state.question

    taught = replace(EVERYONE.lesson, stop=stop)
    record = replace(EVERYONE, rules=STOPS[stop - 1].rules, lesson=taught)
    stage.teach(0).play(record, last_round_is_over).press("Space", *keys.split())
    return stage


def climbed(stage, stops):
    climb(stage.teach(0).window.store, range(1, stops + 1))
    return stage


def other_ways(stage):
    return stage.teach(0).go("classroom", "Other ways")


def class_report(stage):
    return report(stage.teach().window.store.classes.lessons(CLASS.id), None)


def report_on_paper(stage):
    return partial(report_paper, class_report(stage), CLASS.name)


def practice_on_paper(stage):
    return partial(practice_paper, practice.sheets(class_report(stage), 1)[:1], CLASS.name)


def protocol_on_paper(stage, record):
    return partial(protocol_paper, stage.play(record).window.session.game.record)


def crazy_row(stage, row, is_thrown):
    stage.play(CRAZY, on_row(row, is_thrown))


SCENES = {
    "StartPage": lambda s: s,
    "StartPage/four players and a saved game": start_with_four_and_a_saved_game,
    "StartPage/house rules": lambda s: s.go("House rules"),
    "StartPage/fifteen people": start_with_fifteen,
    "PersonEditor/someone new": lambda s: s.go("Someone new"),
    "PersonEditor/merged": person_with_a_misspelling,
    "SettingsPage": lambda s: s.go("settings"),
    "AboutPage": lambda s: s.go("about"),
    "RulesPage/Crazy": lambda s: s.go("help", "Crazy"),
    "RulesPage/Pluss": lambda s: s.go("help", "Pluss"),
    "PaperPage": lambda s: s.go("paper"),
    "PlayersPage": lambda s: s.play(WITH_TROLL, thrown).go("players"),
    "CorrectionPage": correction,
    "ExportPage": lambda s: s.play(PLUSS).go("export"),
    "ReviewPage": lambda s: s.play(PLUSS).window.pages.review(),
    "question": undo_question,
    "HistoryPage": lambda s: s.play(PLUSS).play(CRAZY, thrown).go("history"),
    "ReplayPage": replay,
    "PersonPage": lambda s: s.play(PLUSS).go("medals"),
    "PersonPage/only lessons": lambda s: s.teach(1).go("medals"),
    "ChartsPage": lambda s: s.play(PLUSS).go("medals", "Charts"),
    "FairnessPage": lambda s: s.play(PLUSS).go("medals", "Are the dice fair?"),
    **{
        f"crazy/{row.name}": partial(crazy_row, row=row.name, is_thrown=True)
        for row in CrazyRules().rows
    },
    "crazy/before the throw": partial(crazy_row, row="Spel", is_thrown=False),
    "crazy/nose": partial(crazy_row, row="Wonk", is_thrown=False),
    "crazy/mountain": partial(crazy_row, row="Uggle-Gluten", is_thrown=False),
    "crazy/bidding": partial(crazy_row, row="Ztilhsak", is_thrown=False),
    "crazy/hint": lambda s: s.play(CRAZY, on_row("Uggle", True)).go("hint"),
    "crazy/real dice": lambda s: s.play(real_dice(CRAZY), at_once),
    "crazy/finish": lambda s: s.play(Record(CrazyRules(), FAMILY)),
    "pluss/thrown": lambda s: s.play(PLUSS, thrown),
    "pluss/step by step": lambda s: s.play(at_level(PLUSS, Level.PAPER), asked),
    "pluss/wrong answer": wrong_answer,
    "pluss/mental maths": lambda s: s.play(at_level(PLUSS, Level.HEAD), asked),
    "pluss/goal": lambda s: s.play(TO_FIFTY, at_once),
    "pluss/stars": lambda s: s.play(TO_FIFTY, lambda state: state.turn.may_score),
    "pluss/right answer": right_answer,
    "pluss/real dice": lambda s: s.play(real_dice(PLUSS), at_once),
    "pluss/finish": lambda s: s.play(at_level(TO_FIFTY, Level.PAPER)),
    "ClassroomPage/no class": lambda s: s.go("classroom"),
    "ClassListPage": lambda s: s.go("classroom").paste("\n".join(NAMES.split())),
    "ClassroomPage/lesson 4": lambda s: climbed(s, 3).go("classroom"),
    "ClassroomPage/summit": lambda s: climbed(s, 10).go("classroom"),
    "OtherWaysPage/no list": lambda s: s.go("classroom", "Other ways"),
    "OtherWaysPage/everyone plays": lambda s: other_ways(s).go("Everyone plays"),
    "OtherWaysPage/teams": other_ways,
    "OtherWaysPage/one by one": lambda s: other_ways(s).go("One by one", "more"),
    "Cover": partial(cover, code=""),
    "Cover/with a code": partial(cover, code="1234"),
    "LevelsPage": lambda s: other_ways(s).go("more", "A level for each pupil"),
    "ClassPage": lambda s: s.teach(0).go("classroom", "Edit the class"),
    "ClassPlayersPage": lambda s: s.teach(0).play(TEAMS, thrown).go("players"),
    "ReportPage": lambda s: s.teach().go("classroom", "Teacher’s report"),
    "ReportLessonsPage": lambda s: s.teach().go("classroom", "Teacher’s report", "leave out"),
    "PracticeSheetsPage": lambda s: s.teach().go(
        "classroom", "Teacher’s report", "A worksheet for each pupil"
    ),
    "WarmUpPage": lambda s: s.teach().go("classroom", "Teacher’s report", "Start a warm-up"),
    "one screen/everyone plays": lambda s: s.teach(0).play(EVERYONE, asked).go("projector"),
    "one screen/everyone's finish": lambda s: s.teach(0).play(EVERYONE).go("projector"),
    "puzzle/how did you think": lambda s: at_a_puzzle(s, 9, "Space 1 2 3"),
    "puzzle/hidden die": lambda s: at_a_puzzle(s, 3, ""),
    "puzzle/our results": lambda s: at_a_puzzle(s, 4, "PgUp PgUp PgUp PgUp PgDown PgDown"),
    "puzzle/every way": lambda s: at_a_puzzle(s, 5, "Space 1 2"),
    "lesson's sums": lambda s: at_a_puzzle(s, 9, "Return Return Space Space Space"),
    "summit": lambda s: at_a_puzzle(s, 10, "Return Return Space Space Space Space"),
    "puzzle/the troll's mistake": lambda s: at_a_puzzle(s, 6, "1 2 3 4 Space"),
    "puzzle/same, more or less": lambda s: at_a_puzzle(s, 7, "2 Space"),
    "one screen/teams": lambda s: s.teach(0).play(TEAMS, asked).go("projector"),
    "one screen/crazy": lambda s: s.play(CRAZY, thrown).go("projector"),
    "wall/everyone plays": lambda s: s.teach(0).play(EVERYONE, thrown).wall(),
    "wall/teams": lambda s: s.teach(0).play(TEAMS, asked).wall(),
    "wall/teams' finish": lambda s: s.teach(0).play(TEAMS).wall(),
    "wall/who is in which team": lambda s: other_ways(s).wall(),
    "wall/mountain": lambda s: climbed(s, 7).go("classroom").wall(),
    "wall/rules": lambda s: s.go("help", "Pluss").wall(),
    "paper/protocol of Crazy": partial(protocol_on_paper, record=CRAZY),
    "paper/protocol of a class": lambda s: partial(protocol_paper, lesson(0, rounds=2)),
    "paper/last lesson": lambda s: LessonPapers(STOPS[-1]).paper,
    "paper/report": report_on_paper,
    "paper/practice": practice_on_paper,
    **{
        f"paper/{game} {number}": lambda s, printable=printable: printable.paper
        for game, ui in GAME_UIS.items()
        for number, printable in enumerate(ui.printables(), 1)
    },
}
