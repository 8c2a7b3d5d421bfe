"""What every game must pass: those that are registered, and one that only the tests know."""

import csv
import json

import openpyxl
import pypdf
import pytest
from PySide6.QtWidgets import QLabel

from engine import referee
from engine.classroom import length
from engine.games import GAMES
from engine.moves import Score
from engine.players import Player, Skill
from engine.record_format import read_record
from engine.sheet import Scoresheet
from engine.solver import outlook, winning
from engine.solver.games import SOLVERS, solver_for
from engine.solver.simulation import play_out
from gui.games.registry import GAME_UIS, ui_of
from gui.main import main
from tests.tiny_game import TopRules, TopUi


@pytest.fixture(params=[*GAMES, TopRules.game])
def rules(request, monkeypatch):
    if request.param == TopRules.game:
        monkeypatch.setitem(GAMES, TopRules.game, TopRules)
        monkeypatch.setitem(GAME_UIS, TopRules.game, TopUi())
    return GAMES[request.param]()


def texts(app):
    return [each.text() for each in app.page.findChildren(QLabel) if each.isVisible()]


def test_each_list_of_games_names_the_same_games():
    assert list(GAMES) == list(GAME_UIS) == list(SOLVERS)


def test_it_is_chosen_played_explained_and_replayed(rules, omkast):
    app = omkast(animation=True)
    app.click(rules.title, "play")
    wall = app.window.table.projected()
    wall.resize(1024, 768)
    app.step()
    app.settle(paint=True)
    wall.grab()  # Painting it must not raise.
    app.play_out()
    assert app.state.rules == rules

    sheet, model = Scoresheet(app.state), app.window.table.protocol.model
    assert tuple(sheet.cells(0)) == sheet.rows == rules.row_names
    for row in range(model.rowCount()):
        assert model.index(row, 0).data() in model.explanation(row, 0).lines[-1]
    assert len(app.view.players) == len(app.state.seats)

    app.window.pages.history()
    app.click("Step through")
    app.press("PgDown")
    shown = app.page.board.view_layout.view
    assert shown.state.turn == app.state.seats[0].turns[0]
    assert not shown.choices()
    app.page.grab()  # Painting it must not raise.


def test_its_review_and_charts_open_with_a_solver_or_without(rules, omkast):
    app = omkast().start(rules.game, ["Åsa"])
    app.play_out(paint=False)
    app.window.pages.review()
    if rules.game in SOLVERS:
        assert "What went well for Åsa" in texts(app)
    else:
        assert "does not know the best way to play" in app.window.stack.dialogs[0].text
        app.press("Escape")
    app.window.pages.person()
    app.click("Charts")
    app.qtbot.waitUntil(lambda: bool(app.page._perfect), timeout=20_000)
    assert any("perfect play" in text for text in texts(app)) == (rules.game in SOLVERS)


def test_undo_leads_back_to_the_first_choice(rules, omkast):
    app = omkast().start(rules.game, rewound=True)
    while app.state.seat == 0:
        app.step()
    before = app.window.session.game.record
    app.press("Ctrl+Z")
    assert before.moves[-1] == Score()
    assert app.moves == list(map(str, before.moves[:-1]))


def test_every_export_holds_the_score_sheet(rules, omkast, tmp_path, capsys):
    app = omkast().start(rules.game)
    app.play_out(paint=False)
    for suffix in ("omkast", "csv", "xlsx", "pdf"):
        to = tmp_path / f"game.{suffix}"
        assert main(["export", "--data-dir", str(app.folder), "--lang", "en", "--to", str(to)]) == 0
    sheet = Scoresheet(app.state)
    lines = [[row, sheet.cells(0)[row], sheet.cells(1)[row]] for row in sheet.rows]
    lines.append(["Total", sheet.total(0), sheet.total(1)])

    assert read_record(tmp_path / "game.omkast").replay() == app.state
    table = csv.reader((tmp_path / "game.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert list(table)[1 : len(lines) + 1] == [list(map(str, line)) for line in lines]
    cells = openpyxl.load_workbook(tmp_path / "game.xlsx").active.values
    assert list(map(list, cells))[1 : len(lines) + 1] == lines
    printed = pypdf.PdfReader(tmp_path / "game.pdf").pages[0].extract_text().replace("−", "-")
    assert all(" ".join(map(str, line)) in " ".join(printed.split()) for line in lines)
    main(["show", "--data-dir", str(app.folder), "--json"])
    assert json.loads(capsys.readouterr().out)["players"][1]["rows"] == sheet.cells(1)


def test_each_house_rule_has_words_and_a_place_on_the_rules_page(rules, omkast):
    words = ui_of(rules).words
    app = omkast().start(rules.game)
    app.press("F1")
    in_goals = {key for values in words.goals().values() for key in values}
    assert {*words.house_rules(), *in_goals} == set(rules.choices())
    for question, _ in words.house_rules().values():
        assert question in texts(app)
    for name in words.goals():
        assert name in " ".join(texts(app)).replace("\N{NO-BREAK SPACE}", " ")
    for key, values in rules.choices().items():
        others = [rules.with_rule(key, value) for value in values]
        assert len(set(map(words.rules_line, others))) == len(values)


def test_a_lesson_takes_it_with_its_house_rules(rules, omkast, data):
    app = omkast()
    app.window.pages.open_file(data / "class-lists" / "excel-no.csv")
    app.click("Keep the class", "Other ways", "More choices", rules.title)
    key, values = next(iter(rules.choices().items()))
    question, answers = ui_of(rules).words.house_rules()[key]
    wanted = values[-1] if answers else getattr(rules, key) + 1
    app.click(answers[wanted] if answers else f"{question}: more", "Start")
    fitted = length.longest_that_fits(app.window.session.game.setup)
    assert app.state.rules == fitted
    assert fitted in length.lengths(rules.with_rule(key, wanted))
    assert wanted != getattr(rules, key)


def test_its_paper_prints(qapp, rules):
    papers = [each.paper() for each in ui_of(rules).printables()]
    assert [paper.pdf()[:5] for paper in papers] == [b"%PDF-"] * len(papers)
    assert papers or rules.game == TopRules.game


@pytest.mark.parametrize("game", SOLVERS)
def test_its_solver_plays_it_and_its_figures_agree(game):
    rules, skills = GAMES[game](), [Skill.EASY, Skill.PERFECT]
    solver, start = solver_for(rules), referee.start(rules, [Player("A"), Player("B")])
    mean = solver.mean_total(rules.rounds)
    assert outlook.expected_total(start) == pytest.approx(mean)
    assert solver.final_totals(start, 1).mean == pytest.approx(mean)
    assert sum(rules.terms(solver.row_means())) == pytest.approx(mean)
    states = list(play_out(start, skills, seed=3))
    assert states[-1].finished
    for state in states[::7]:
        assert sum(winning.win_chances(state).values()) == pytest.approx(1)
